"""A campaign is offered the new edition of its shipped rulebook. Each test ships one by changing `shipped()`."""

import pytest

from campaigns.actions import undo
from campaigns.actions.rulebook import change_rulebook
from campaigns.actions.rulebook_update import decline_update, offer_for, take_update
from campaigns.models import Event
from library import editions, store
from rules.authoring.drafts import draft_of, put
from rules.authoring.writing import write_draft
from rules.loading import shipped
from rules.schema.introspection import key_of, value_at
from rules.words import Refusal
from tests.campaigns.chronicle.record import archive_of, import_as
from tests.library.tabs import Tab
from tests.release.released import FILES, read
from tests.support.party import Party

HUNS = "filthy-huns"
KNIFE = "weapons.knife.damage"
BAT = "weapons.bat.damage"
TASER = "weapons.taser.damage"


def edited(source, values):
    draft = draft_of(source)
    for dotted, value in values.items():
        put(draft, key_of(dotted), value)
    return write_draft(source, draft)


@pytest.fixture
def ship(monkeypatch):
    return lambda values: monkeypatch.setitem(shipped(), HUNS, edited(shipped()[HUNS], values))


def play_by(party, source):
    return party.gm.do(change_rulebook, store.save_version(source), party.snapshot.version).events[0].seq


def house_rule(party, values):
    return play_by(party, edited(store.source_of(party.snapshot.version), values))


def rules(person, *dotted):
    draft = store.draft_of(person.viewer.version)
    return [value_at(draft, key_of(key)) for key in dotted]


def open_offer(party, query=""):
    return Tab(party.gm.client, f"/c/{party.id}/rulebook/update/{query}")


def confirm(tab):
    return tab.client.post(tab.url, {"seen": tab.page.find(attrs={"name": "seen"})["value"]}, follow=True)


def is_offered(person, page=""):
    return 'id="update-offer"' in person.client.get(f"/c/{person.campaign}/{page}").text


def test_only_the_gm_is_offered_it_and_nothing_changes_until_it_is_taken(club, ship):
    assert not is_offered(club.gm)
    house_rule(club, {KNIFE: 7})
    ship({KNIFE: 7, BAT: 9})
    assert (is_offered(club.gm), is_offered(club.anna)) == (True, False)
    assert rules(club.gm, BAT) != [9]
    confirm(open_offer(club))
    assert store.source_of(club.snapshot.version) == shipped()[HUNS]
    assert not is_offered(club.gm)


def test_an_edition_that_changes_no_rule_is_not_offered(club, monkeypatch):
    monkeypatch.setitem(shipped(), HUNS, shipped()[HUNS] + "# A comment\n")
    assert not is_offered(club.gm)


def test_changes_are_told_with_their_old_and_new_values(club, ship):
    ship({"fire.rows.direct.results.0": "critical", "counters.gear.max": 77, "weapons.knife.innate": True})
    house_rule(club, {"counters.gear.start": 1})
    text = open_offer(club).text
    assert "Direct › Results of faces 1–6 › 1 Was Stress Becomes Critical" in text
    assert "Knife › Everyone has it Was no Becomes yes" in text
    assert "Gear › At the start Yours 1 Edition 0" in text


def test_house_rules_stay_through_two_editions(club, ship):
    house_rule(club, {KNIFE: 7})
    house_rule(club, {"fire.rows.direct.results.0": "critical"})
    ship({BAT: 8, "fire.rows.direct.results.5": "none"})
    club.gm.do(take_update)
    ship({BAT: 9})
    assert "Changed both" not in open_offer(club).text
    club.gm.do(take_update)
    assert rules(club.gm, KNIFE, BAT) == [7, 9]
    assert rules(club.gm, "fire.rows.direct.results.0", "fire.rows.direct.results.5") == ["critical", "none"]


@pytest.mark.parametrize(("query", "damage"), [("", 7), (f"?give_up={KNIFE}", 8)])
def test_the_gm_chooses_where_both_changed_one_value(club, ship, query, damage):
    house_rule(club, {KNIFE: 7})
    ship({KNIFE: 8})
    tab = open_offer(club, query)
    assert "Knife › Damage dice Yours 7 Edition 8" in tab.page.find(id="disputed").get_text(" ", strip=True)
    confirm(tab)
    assert rules(club.gm, KNIFE) == [damage]
    assert not is_offered(club.gm)


def test_a_house_rule_that_cannot_work_is_shown_and_dropped_alone(club, ship):
    house_rule(club, {"counters.gear.start": 5, KNIFE: 7})
    ship({"counters.gear.max": 4})
    tab = open_offer(club)
    assert "Gear › At the start Yours 5 Edition 0" in tab.page.find(id="lost").get_text(" ", strip=True)
    confirm(tab)
    assert rules(club.gm, "counters.gear.start", "counters.gear.max", KNIFE) == [0, 4, 7]


def test_not_now_hides_this_edition_alone_and_it_can_still_be_taken(club, ship):
    ship({BAT: 8})
    seen_by_anna = club.anna.log
    for _tap in range(2):
        club.gm.client.post(f"/c/{club.id}/rulebook/update/decline/")
    assert Event.objects.filter(kind="edition_declined").count() == 1
    assert club.anna.log == seen_by_anna
    assert (is_offered(club.gm), is_offered(club.gm, "rulebook/")) == (False, True)
    ship({BAT: 9})
    assert is_offered(club.gm)
    club.gm.do(decline_update)
    confirm(open_offer(club))
    assert rules(club.gm, BAT) == [9]


def test_an_undone_update_is_offered_again(club, ship):
    house_rule(club, {KNIFE: 7})
    before = club.snapshot.version
    ship({BAT: 8})
    club.gm.do(undo.undo, club.gm.do(take_update).events[0].seq)
    assert (club.snapshot.version, is_offered(club.gm)) == (before, True)
    club.gm.do(undo.undo, club.snapshot.seq)
    assert (rules(club.gm, KNIFE, BAT), is_offered(club.gm)) == ([7, 8], False)


def test_a_second_tap_does_nothing_and_a_stale_page_shows_the_new_result(club, ship):
    ship({"counters.gear.max": 4})
    tab = open_offer(club)
    house_rule(club, {KNIFE: 7})
    assert "changed while this page was open" in confirm(tab).text
    tab = open_offer(club)
    club.anna.set(club.anna.sheet, {"counters.gear": 5})
    assert "out of the new range" in confirm(tab).text
    assert rules(club.gm, "counters.gear.max") != [4]
    tab = open_offer(club)
    confirm(tab)
    seq = club.snapshot.seq
    assert "up to date" in confirm(tab).text
    assert club.snapshot.seq == seq


def test_the_offer_follows_switches_and_their_undoing(party, ship):
    ship({TASER: 1})
    play_by(party, shipped()[HUNS])
    house_rule(party, {KNIFE: 7})
    ship({BAT: 8})
    own_game = play_by(party, shipped()["starter"].replace("The Open Road", "My road"))
    assert not is_offered(party.gm)
    party.gm.do(undo.undo, own_game)
    party.gm.do(take_update)
    assert rules(party.gm, TASER, KNIFE, BAT) == [1, 7, 8]


def test_an_imported_campaign_keeps_its_edition(club, ship):
    house_rule(club, {KNIFE: 7})
    ship({BAT: 8})
    club.gm.do(take_update)
    archive = archive_of(club.gm)
    assert shipped()[HUNS] in [version["source"] for version in archive["rulebooks"]]
    import_as(club.outsider, archive)
    ship({BAT: 9})
    club.outsider.do(take_update)
    assert rules(club.outsider, KNIFE, BAT) == [7, 9]


def test_an_archive_cannot_name_an_edition_that_it_does_not_hold(club, ship):
    house_rule(club, {KNIFE: 7})
    archive = archive_of(club.gm)
    private = store.save_version(edited(shipped()[HUNS], {BAT: 8}))
    archive["events"][-1]["data"] |= {"rulebook": HUNS, "edition": private}
    import_as(club.outsider, archive)
    assert offer_for(club.outsider.viewer.snapshot) is None


def test_the_releases_campaign_keeps_its_house_rule(club, ship):
    ship({BAT: 8})
    import_as(club.outsider, (FILES / "archive.json").read_bytes())
    club.outsider.do(take_update)
    assert store.draft_of(club.outsider.viewer.version) == draft_of(
        edited(shipped()[HUNS], {"fire.rows.direct.results.0": "critical"})
    )


def test_a_switch_that_the_release_logged_is_recognised(transactional_db, monkeypatch, ship):
    for rulebook_id in shipped():
        digest = store.digest_of(read(f"rulebooks/{rulebook_id}.toml"))
        assert editions.edition_with(digest) == editions.Edition(rulebook_id, digest)
    party = Party(monkeypatch, "starter")
    play_by(party, read(f"rulebooks/{HUNS}.toml"))
    house_rule(party, {KNIFE: 7})
    Event.objects.filter(kind="rulebook").update(data={})
    ship({BAT: 8})
    party.gm.do(take_update)
    assert rules(party.gm, KNIFE, BAT) == [7, 8]


def test_the_released_burning_waters_gains_the_new_moves_and_keeps_its_own_move_and_its_characters(party):
    play_by(party, read("rulebooks/burning-waters.toml"))
    party.anna.move("enlist", answers={"playbook": {"playbook": "soldier", "perk": "thick_skin"}})
    own_list = ["thick_skin", "stormer", "long_burst", "magpie"]
    house_rule(party, {"playbooks.soldier.perks": own_list, "perks.thick_skin.counters.tough": 2})
    before = dict(party.snapshot.world[party.anna.sheet].values)

    offer = open_offer(party)
    assert not offer.page.select("#lost, #disputed")
    assert "Not one step back" in offer.page.find(id="changes").text
    assert "Playbooks" in [section.text for section in offer.page.select("#changes summary strong")]
    confirm(offer)

    perks, toughness = rules(party.gm, "playbooks.soldier.perks", "perks.thick_skin.counters.tough")
    assert (set(perks), toughness) == ({*own_list, "dig_in", "payback", "count_rounds"}, 2)
    assert party.snapshot.world[party.anna.sheet].values == before


def test_a_player_can_neither_take_nor_decline_it(club, ship):
    ship({BAT: 8})
    for action in (take_update, decline_update):
        with pytest.raises(Refusal, match="forbidden"):
            club.anna.do(action)
