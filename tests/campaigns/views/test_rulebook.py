import random
from contextlib import suppress
from itertools import permutations

import pytest
from bs4 import BeautifulSoup

from campaigns.actions import moves, undo
from campaigns.actions.rulebook import change_rulebook
from campaigns.events.questions import question_of
from library import store
from rules.authoring.patterns import PATTERNS
from rules.loading import shipped
from rules.words import Refusal
from tests.library.tabs import Tab
from tests.support.party import Party


def open_tab(party, path):
    return Tab(party.gm.client, f"/c/{party.id}/rulebook/{path}")


def switch(party, source):
    return party.gm.do(change_rulebook, store.save_version(source), party.snapshot.version)


def told(person):
    return " ".join(getattr(part, "text", "") for story in person.log for part in story.parts)


def test_a_house_rule_changes_this_campaign_alone_and_can_be_undone(club):
    before = club.snapshot.version
    open_tab(club, "house-rules/").press(typed={"fire.rows.direct.results.0": "critical"})
    assert club.snapshot.book.fire.rows["direct"].results[0] == "critical"
    assert store.find(club.gm.user, "filthy-huns") == before
    assert (club.anna.log[-1].kind, "Rows of the fire table › Direct" in told(club.anna)) == ("rulebook", True)
    club.gm.do(undo.undo, club.gm.log[-1].seq)
    assert club.snapshot.version == before


def test_saving_no_change_logs_nothing(club):
    seq = club.snapshot.seq
    open_tab(club, "house-rules/").press()
    assert club.snapshot.seq == seq


def test_fewer_boxes_are_previewed_and_their_marks_return_with_them(party):
    anna = party.anna
    anna.set(anna.sheet, {"stress.shock_2": 1})
    tab = open_tab(party, "house-rules/").press(typed={"harm.stress.shock.boxes": "1"})
    assert "Грач Shock: [ / ] (hidden, and kept)" in tab.text
    assert party.snapshot.book.harm.stress["shock"].boxes == 2
    tab.press()
    assert not anna.viewer.sheet(anna.sheet).has("stress.shock_2")
    assert "(comes back)" in tab.press(typed={"harm.stress.shock.boxes": "2"}).text
    tab.press()
    assert anna.viewer.sheet(anna.sheet).number("stress.shock_2") == 1


def test_a_switch_is_shown_first_and_a_round_trip_loses_no_value(party):
    anna, client, url = party.anna, party.gm.client, f"/c/{party.id}/rulebook/switch/?to=starter"
    anna.set(anna.sheet, {"stats.tactics": 2, "counters.gear": 0, "counters.smokes": 4, "wounds.head": 2})
    before = dict(party.snapshot.world[anna.sheet].values)
    preview = Tab(client, url)
    assert "Smokes: 4 (hidden, and kept)" in preview.text
    assert "Supplies: 3 (new)" in preview.text
    assert "smokes" in party.snapshot.book.counters
    client.post(url, {"seen": preview.page.find(attrs={"name": "seen"})["value"]})
    assert (party.snapshot.book.name.en, party.value(anna.sheet, "counters.supplies")) == ("The Open Road", 3)
    switch(party, shipped()["burning-waters"])
    assert party.snapshot.world[anna.sheet].values == before | {"counters.supplies": 3}


def test_a_preview_that_has_gone_stale_is_shown_again(club):
    client, url = club.gm.client, f"/c/{club.id}/rulebook/switch/?to=starter"
    seen = Tab(client, url).page.find(attrs={"name": "seen"})["value"]
    open_tab(club, "house-rules/").press(typed={"fire.overflow": "per_step"})
    assert "changed while this page was open" in client.post(url, {"seen": seen}).text
    assert club.snapshot.book.fire


def test_a_lower_cap_is_previewed_and_cuts_nothing(party):
    tab = open_tab(party, "edit/counters.gear/").press(typed={"counters.gear.max": "4", "counters.gear.start": "4"})
    assert "Gear: 6 (out of the new range" in tab.text
    tab.press()
    assert (party.snapshot.book.counters["gear"].max, party.value(party.anna.sheet, "counters.gear")) == (4, 6)


def test_old_events_read_as_they_did_and_an_open_choice_finishes_under_its_own_version(club):
    anna = club.anna
    anna.set(anna.sheet, {"counters.cash": 2})
    club.dice(6, 6)
    anna.move("scrounge")
    history = anna.log
    switch(club, shipped()["starter"])
    assert anna.log[: len(history)] == history
    anna.answer(pick=["jackpot"])
    while open_now := club.gm.viewer.decisions():
        club.gm.answer(open_now[0])
    assert club.value(anna.sheet, "counters.gear") == 6


def test_moves_made_from_patterns_play_as_they_read(party):
    anna = party.anna
    tab = open_tab(party, "edit/playbooks.medic/")
    for pattern in ("new_option", "spend", "mark_xp"):
        tab.press(f"add_move {pattern}")
    typed = {f"perks._new_{number}.name.en": name for number, name in enumerate(("Wingman", "Nerves", "Curious"), 1)}
    typed |= {"cards._new_1.move": "help", "cards._new_1.gain": "comrades_roll", "cards._new_1.bonus": "2"}
    tab.press(typed=typed | {"cards._new_2.counter": "gear", "cards._new_2.amount": "2"})
    party.gm.set(anna.sheet, {"perks.wingman": True, "perks.nerves": True, "perks.curious": True, "counters.gear": 5})

    anna.move("curious")
    assert party.value(anna.sheet, "counters.xp") == 1
    party.dice(6, 6, 6, 6)
    anna.move("help", target=party.boris.sheet, answers={"terms": {"perk_nerves__1": True}})
    assert party.value(anna.sheet, "counters.gear") == 3
    assert [part.total for part in anna.log[-1].parts if hasattr(part, "total")] == [13]
    anna.answer(pick=["wingman"])
    assert party.value(party.boris.sheet, "forward.1")["value"] == 2
    party.boris.move("help", target=anna.sheet)
    with pytest.raises(Refusal):
        party.boris.answer(pick=["wingman"])


def add_personal_move(party, key, name):
    tab = open_tab(party, f"for/{key}/?pattern=roll").press("in_full _new_1", {"perks._new_1.name.ru": name})
    effects = "procedures._new_1.bands.hit.effects"
    tab.press(f"add {effects}", {f"+{effects}": "forward"}).press()


def test_a_move_for_one_character_starts_from_the_same_patterns(party):
    page = open_tab(party, f"for/{party.anna.sheet}/").page
    assert [link["href"] for link in page.select(".patterns a")] == [f"?pattern={name}" for name in PATTERNS]
    tab = open_tab(party, f"for/{party.anna.sheet}/?pattern=stat_bonus").press(typed={"cards._new_1.stat": "luck"})
    assert tab.response.status_code == 422
    tab.press(typed={"perks._new_1.name.en": "Lucky"})
    assert party.snapshot.book.perks["lucky"].personal
    assert [party.value(person.sheet, "stats.luck") for person in (party.anna, party.boris)] == [1, 0]


def test_a_hidden_characters_own_option_is_named_to_no_player(party):
    mole = party.gm.add("character", "Крот", hidden=True)
    open_tab(party, f"for/{mole}/?pattern=new_option").press(typed={"perks._new_1.name.en": "Treason"})
    route = f"/api/v1/campaigns/{party.id}/rulebook/"
    assert ["Treason" in person.api.get(route).text for person in (party.gm, party.anna)] == [True, False]
    assert "Treason" not in told(party.anna) + party.anna.client.get(f"/c/{party.id}/rules/").text


def test_a_custom_move_belongs_to_one_character(party):
    add_personal_move(party, party.anna.sheet, "Чутьё")
    party.dice(5, 5)
    party.anna.move("chute")
    assert party.value(party.anna.sheet, "forward.1")["value"] == 1
    with pytest.raises(Refusal, match="needs_perk"):
        party.boris.move("chute")
    with pytest.raises(Refusal, match="forbidden"):
        party.boris.set(party.boris.sheet, {"perks.chute": True})


def test_a_hidden_characters_move_is_in_no_players_log_or_reference(party):
    add_personal_move(party, party.gm.add("character", "Крот", hidden=True), "Измена")
    assert "Измена" in told(party.gm)
    assert "Измена" not in told(party.anna) + party.anna.client.get(f"/c/{party.id}/rules/").text


def test_everyone_seated_reads_the_rules_and_only_the_gm_changes_them(party):
    assert "Assault" in party.watcher.client.get(f"/c/{party.id}/rules/?q=assault").text
    assert party.outsider.client.get(f"/c/{party.id}/rules/").status_code == 404
    pages = ["", "house-rules/", "edit/", "delete/weapons.rpg/", "switch/?to=starter", "source/", "copy/"]
    for page in [*pages, f"for/{party.anna.sheet}/"]:
        assert party.anna.client.post(f"/c/{party.id}/rulebook/{page}").status_code == 403, page
    with pytest.raises(Refusal, match="forbidden"):
        party.anna.do(change_rulebook, store.save_version(shipped()["starter"]), party.snapshot.version)


def test_a_gm_cannot_take_or_open_another_users_rulebook(party):
    theirs = store.add(party.anna.user, shipped()["starter"].replace("How hard the road is", "Private"))
    assert party.gm.client.get(f"/c/{party.id}/rulebook/switch/?to={theirs.id}").status_code == 404
    tab = open_tab(party, "house-rules/")
    response = party.gm.client.post(tab.url, tab.values() | {"base": theirs.version_id, "act": "odds"})
    assert "Private" not in BeautifulSoup(response.content, "html.parser").text


def test_a_campaigns_rulebook_can_be_kept_for_the_next_one(club):
    open_tab(club, "house-rules/").press(typed={"fire.overflow": "per_step"})
    club.gm.client.post(f"/c/{club.id}/rulebook/copy/")
    assert club.gm.user.rulebooks.get().version_id == club.snapshot.version


@pytest.mark.parametrize(("first", "second"), list(permutations(shipped(), 2)))
def test_random_play_goes_on_across_a_switch(transactional_db, monkeypatch, first, second):
    party, rng = Party(monkeypatch, first), random.Random(f"{first} {second}")
    gm, book = party.gm, party.snapshot.book
    party.dice(*(rng.randint(1, 6) for _ in range(2000)))
    others = [gm.add("unit", "", preset) for preset in list(book.presets)[-3:]]
    for key in (party.anna.sheet, party.boris.sheet) if book.fire else ():
        gm.set(key, {"cover": 3, "suppression": 1, "weapons.+": "shotgun", "counters.gear": 6})
    for source in (shipped()[first], shipped()[second]):
        switch(party, source)
        for _ in range(30):
            play_a_step(party, rng, [party.anna.sheet, party.boris.sheet], others)
    for _ in range(100):
        if open_now := gm.viewer.decisions():
            gm.answer(open_now[0])
    assert not gm.viewer.decisions()
    assert len(party.anna.log) > 20


def play_a_step(party, rng, characters, others):
    gm, open_now = party.gm, party.gm.viewer.decisions()
    if open_now and rng.random() < 0.5:
        decision = rng.choice(open_now)
        gm.do(moves.answer, decision.key, question_of(gm.viewer, decision).suggested)
        return
    actor, comrade = rng.sample(characters, 2)
    with suppress(Refusal):
        gm.move(rng.choice(list(party.snapshot.book.all_moves)), actor, target=rng.choice(["", comrade, *others]))
