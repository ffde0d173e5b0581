"""Several results in one cell of the fire table, from the file and the editor to the log, a forum and the API."""

from fractions import Fraction

import pytest

from campaigns.actions import rulebook
from campaigns.api.calculator import Shot, solve_shot
from campaigns.events.parts import FirePart
from library import store
from rules.authoring.editing import with_value
from rules.engine.odds import fire_odds
from rules.loading import BadBook, load, shipped
from tests.rules.table import Table
from tests.support.party import Party

ROW = ["none", "stress", ["stress", "stress"], "wound", ["stress", "wound"], ["wound", "wound"]]
START = load(shipped()["burning-waters"]).fire.start
KEY = ("fire", "rows", START, "results")
BLAST = '\n[procedures.blast]\nname = "Blast"\ntarget.kind = "foe"\nbefore = [{ do = "attack", damage = 2 }]\n'
SOURCE = with_value(shipped()["burning-waters"], KEY, ROW) + BLAST


def test_every_result_of_a_cell_lands():
    table = Table(load(SOURCE), ann={}).enemy(grade="elite")
    table.move("ann", "blast", on="foe").answer("damage", "5 6")
    assert table["foe"].track == 1 + 2 + 2 + 2


def test_the_odds_count_faces_and_not_results():
    odds = fire_odds(load(SOURCE).fire.rows[START].results, 2)
    assert odds == {"stress": Fraction(3, 4), "wound": Fraction(3, 4), "critical": 0}


def test_the_calculator_gives_the_worst_result_and_all_of_them():
    shot = Shot(data={"damage": 2})
    shot.is_valid(raise_exception=True)
    solution = solve_shot(load(SOURCE), shot.validated_data)
    assert solution.results == ["none", "stress", "stress", "wound", "wound", "wound"]
    assert solution.all_results[3:] == [["wound"], ["wound", "stress"], ["wound", "wound"]]


def test_the_log_and_the_reference_name_each_result(db, monkeypatch):
    party = Party(monkeypatch)
    version = store.add(party.gm.user, SOURCE).version_id
    party.gm.do(rulebook.change_rulebook, version, party.snapshot.version)
    foe = party.gm.add("unit", "Foe")
    party.anna.move("blast", target=foe)
    party.dice(5, 1)
    party.gm.answer()
    shot = next(part for card in party.gm.log for part in card.parts if isinstance(part, FirePart))
    assert [result for result, _name in shot.results] == ["wound", "none"]
    assert [len(results) for results in shot.all_results] == [2, 1]
    for page in ("", "calculator/"):
        response = party.anna.client.get(f"/c/{party.id}/{page}", headers={"accept-language": "en"})
        assert "wound + stress" in response.text


def test_the_editor_sets_and_keeps_a_cell_of_two(fork):
    hack = fork("burning-waters")
    name = ".".join(KEY)
    hack.open("house-rules/").press(typed={f"{name}.5": "wound+wound"})
    assert hack.book.fire.rows[START].results[5] == ("wound", "wound")
    hack.open("house-rules/").press(typed={f"{name}.0": "stress"})
    assert hack.book.fire.rows[START].results[::5] == ("stress", ("wound", "wound"))


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        (KEY, [*ROW[:5], ["wound", "wond"]], "results[6]: “wond” will not do"),
        (KEY, [*ROW[:5], [["wound"]]], "results[6]: This needs one word in quotes"),
        (KEY, [*ROW[:5], ["wound"] * 4], "results[6]: "),
        (("accent",), ["rust", "rust"], "accent: This needs one word in quotes"),
        (("accent",), True, "accent: This needs one word in quotes"),
        (("procedures", "blast", "before"), [{"do": ["note"]}], "do: This needs one word in quotes"),
    ],
)
def test_a_wrong_list_is_one_fault_with_no_python_in_it(key, value, cause):
    with pytest.raises(BadBook) as caught:
        load(with_value(SOURCE, key, value))
    (sentence,) = caught.value.sentences("en")
    assert cause in sentence
    assert "['" not in sentence
    assert "True" not in sentence
