from fractions import Fraction
from itertools import product

import pytest

from tests.support.party import Party
from tests.support.visits import get, soup


def shot(party, **query):
    page = soup(get(party.watcher, "calculator", **query))
    return page.select_one(".shot-summary b").text, page


def test_the_lit_row_and_the_odds_agree_with_counting_every_throw(party):
    # Direct, +1 automatic, +1 ambush, −1 concealment; 4 dice, −1 for partial cover.
    verdict, page = shot(party, damage=4, tags="automatic", factors=["ambush", "concealed"], cover=1)
    assert verdict == "Focused, 3d"
    [row] = page.select("tr.current")
    faces = [cell.text for cell in row.select("td")]
    assert (row.th.text, "".join(faces)) == ("Focused", "SSWWWX")
    throws = list(product(faces, repeat=3))
    expected = [Fraction(sum(letter in throw for throw in throws), len(throws)) for letter in "SWX"]
    assert [Fraction(exact.text) for exact in page.select(".chances .hint")] == expected


def test_sizes_and_suppression_move_the_row(party):
    assert shot(party, attacker_size="squad", target_size="soldier")[0] == "Concentrated, 3d"
    assert shot(party, suppression=2)[0] == "Incidental, 3d"


def test_a_mode_counts_only_for_a_weapon_that_has_it(club):
    assert shot(club, weapon="smg")[1].select("[name=mode][value=rapid]")
    assert shot(club, weapon="bat", mode="rapid", cover=2)[0] == shot(club, weapon="bat")[0]


def test_what_the_form_does_not_offer_is_not_counted(party):
    query = {"weapon": "ray", "damage": "-1", "cover": "99", "factors": "luck", "range": "far", "target_size": "\0"}
    assert shot(party, **query)[0] == "Direct, 3d"


@pytest.mark.parametrize("game", ["burning-waters", "filthy-huns"])
def test_every_weapon_on_offer_can_be_reckoned(transactional_db, monkeypatch, game):
    party = Party(monkeypatch, game)
    weapons = [option["value"] for option in shot(party)[1].select("[name=weapon] option")]
    assert len(weapons) > 10
    assert all(len(shot(party, weapon=key, range="extreme", outer=1)[1].select("tr.current")) == 1 for key in weapons)


def test_a_game_with_no_fire_table_has_no_calculator(transactional_db, monkeypatch):
    assert get(Party(monkeypatch, "starter").gm, "calculator").status_code == 404
