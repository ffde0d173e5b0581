"""An undo long after: what later events did stays, and the sheets stay legal."""

import pytest

from campaigns.actions import moves, scenes, sheets, undo
from campaigns.actions.rulebook import change_rulebook
from campaigns.models import Event
from library import store
from rules.authoring.editing import with_value
from rules.engine import Perform
from tests.campaigns.actions.test_undo import refused
from tests.campaigns.chronicle.record import archive_of, import_as


@pytest.fixture(params=["stored today", "stored by the release"])
def age(request):
    """Call it before the undo. The release stored no assignments."""

    def forget_assignments():
        if request.param == "stored today":
            return
        for event in Event.objects.all():
            event.data.pop("assigned", None)
            changed = {f"{entry['sheet']}:{entry['path']}" for entry in event.entries if entry["type"] == "changed"}
            event.touches = f" {' '.join(changed)} " if changed else ""
            event.save()

    return forget_assignments


def harm(party, answer, **amounts):
    event = party.gm.do(moves.deal_harm, [party.anna.sheet], **amounts).events[0]
    party.anna.answer(**answer)
    return event


def critical(party, box, *dice):
    party.dice(*dice)
    return harm(party, {"critical_1": box}, criticals=1)


def annas(party, group):
    return party.snapshot.world[party.anna.sheet].under(group)


def undo_of(party, event, **more):
    return party.gm.do(undo.undo, event.seq, **more).events[0]


def take_cover(club, *dice):
    club.dice(*dice)
    event = club.gm.move("take_cover", club.anna.sheet, waived=True).events[0]
    club.anna.answer()
    return event


def test_a_second_critical_keeps_its_victim_out_of_action(club, age):
    first = critical(club, "left_arm")
    second = critical(club, "left_leg")
    age()
    undo_of(club, first)
    assert annas(club, "wounds") == {"left_leg": 2}
    assert refused(lambda: club.anna.move("shoot")).code == "forbidden_by"
    undo_of(club, second)
    assert annas(club, "wounds") == annas(club, "conditions") == {}


@pytest.mark.parametrize(("second_roll", "left"), [((6, 6), "dying"), ((3, 3), "last_gasp"), ((1, 1), "bleeding")])
def test_the_second_critical_s_own_roll_decides_once_the_first_is_undone(party, age, second_roll, left):
    first = critical(party, "left_arm", 6, 6)
    critical(party, "left_leg", *second_roll)
    assert set(annas(party, "conditions")) == {"out_of_action", "dying"}
    age()
    undo_of(party, first)
    assert set(annas(party, "conditions")) == {"out_of_action", left}


def test_what_came_of_a_critical_goes_with_it_and_returns_with_it(club):
    wound = critical(club, "left_arm")
    club.gm.set(club.anna.sheet, {"conditions.stabilised": True})
    undone = undo_of(club, wound)
    assert annas(club, "conditions") == {}
    undo_of(club, undone)
    assert set(annas(club, "conditions")) == {"out_of_action", "stabilised"}


def test_a_new_wound_on_a_healed_leg_stays(club, age):
    first = harm(club, {"spend_wounds": 1, "wound_1": "left_leg"}, wounds=2)
    club.gm.set(club.anna.sheet, {"wounds.left_leg": 0})
    harm(club, {"wound_1": "left_leg"}, wounds=1)
    placed = club.snapshot.seq
    age()

    panel = club.gm.client.get(f"/c/{club.id}/events/{first.seq}/", headers={"Accept-Language": "ru"}).text
    assert f"Грач, Левая нога: остаётся «[ / ]», как после №{placed}." in panel
    undo_of(club, first)

    assert (annas(club, "wounds"), annas(club, "counters")["tough"]) == ({"left_leg": 1}, 1)


def test_an_undo_that_would_take_nothing_back_is_refused_even_despite_conflicts(club, age):
    first, _healed, last = (club.gm.set(club.anna.sheet, {"wounds.head": mark}).events[0] for mark in (1, 0, 1))
    age()
    refusal = refused(lambda: undo_of(club, first, despite_conflicts=True))
    assert refusal.words.startswith("Nothing is left to undo")
    assert f"№{last.seq}" in refusal.words
    assert refused(lambda: undo.preview_undo(club.gm.viewer, first.seq)).words == refusal.words
    assert Event.objects.get(pk=first.pk).undone_by is None


def test_under_fire_again_after_it_was_shaken_off_stays(club, age):
    first = take_cover(club, 6, 6)
    club.dice(6, 6)
    club.anna.move("push_yourself")
    take_cover(club, 6, 6)
    age()
    undo_of(club, first)
    assert club.value(club.anna.sheet, "suppression") == 1


def test_a_second_stun_that_changed_nothing_stays_until_it_too_is_undone(club, age):
    club.dice(6, 6, 6, 6)
    shock = next(key for key, move in club.snapshot.book.all_moves.items() if move.name.en == "Shock check")
    first, second = (club.boris.move(shock, target=club.anna.sheet).events[0] for _ in range(2))
    age()
    undo_of(club, first)
    assert set(annas(club, "conditions")) == {"stunned"}
    undo_of(club, second)
    assert annas(club, "conditions") == {}


def test_an_imported_campaign_still_knows_what_was_set_again(club):
    first = club.gm.set(club.anna.sheet, {"conditions.burning": True, "stats.resolve": 1}).events[0]
    club.gm.set(club.anna.sheet, {"conditions.burning": True})
    assert "assigned" not in str(archive_of(club.anna))
    club.id = club.gm.campaign = import_as(club.gm, archive_of(club.gm))
    undo_of(club, first)
    assert (annas(club, "conditions"), annas(club, "stats")) == ({"burning": True}, {})


def test_toughness_that_was_refilled_is_not_given_back_twice(club, age):
    attack = harm(club, {"spend_wounds": 1, "wound_1": "body"}, wounds=2)
    club.gm.move("refill", "")
    age()
    undo_of(club, attack)
    assert (annas(club, "counters")["tough"], annas(club, "wounds")) == (1, {})


def test_toughness_that_was_gained_since_stays_on_top_of_what_is_given_back(club, age):
    attack = harm(club, {"spend_wounds": 1, "wound_1": "body"}, wounds=2)
    club.gm.do(sheets.adjust, club.anna.sheet, "counters.tough", 1)
    age()
    undo_of(club, attack)
    assert annas(club, "counters")["tough"] == 2


def test_a_pool_refilled_to_a_higher_base_falls_with_that_base(club, age):
    raised = club.gm.set(club.anna.sheet, {"bases.tough": 2}).events[0]
    club.gm.move("refill", "")
    age()
    undo_of(club, raised)
    assert annas(club, "counters")["tough"] == annas(club, "bases")["tough"] == 1


def test_an_undo_of_an_undo_keeps_rolled_over_xp_in_range(party):
    anna = party.anna
    anna.set(anna.sheet, {"counters.xp": 3})
    first, second = (anna.do(sheets.adjust, anna.sheet, "counters.xp", 1).events[0] for _ in range(2))
    undo_of(party, first)
    undone = undo_of(party, second)
    assert (party.value(anna.sheet, "counters.xp"), party.value(anna.sheet, "counters.advances")) == (3, 0)
    undo_of(party, undone)
    assert (party.value(anna.sheet, "counters.xp"), party.value(anna.sheet, "counters.advances")) == (4, 0)


def test_a_number_that_was_typed_in_since_stays(party):
    anna = party.anna
    party.dice(1, 1)
    miss = anna.move("scrounge").events[0]
    anna.set(anna.sheet, {"counters.xp": 3})
    undo_of(party, miss)
    assert party.value(anna.sheet, "counters.xp") == 3


def test_a_unit_that_a_later_hit_would_have_finished_stays_out(party):
    squad = party.gm.add("unit", "Отделение", grade="regular")
    first, _second = (party.gm.do(moves.deal_harm, [squad], wounds=9, criticals=1).events[0] for _ in range(2))
    assert refused(lambda: undo_of(party, first)).words.startswith("Nothing is left to undo")
    assert party.value(squad, "out") is True


def test_an_undo_brings_nothing_of_an_ended_scene_back(club):
    club.gm.set(club.anna.sheet, {"suppression": 2})
    club.dice(6, 6)
    freed = club.anna.move("push_yourself").events[0]
    club.gm.do(scenes.end_scene, ["positions"])
    undo_of(club, freed)
    assert club.value(club.anna.sheet, "suppression") == 0


def test_a_loan_ends_when_the_ownership_is_undone(club):
    given = club.gm.set(club.boris.sheet, {"owner": club.anna.seat}).events[0]
    club.gm.set(club.boris.sheet, {"deputy": club.gm.seat})
    undo_of(club, given)
    assert (club.value(club.boris.sheet, "owner"), club.value(club.boris.sheet, "deputy")) == (club.boris.seat, 0)


def test_undos_of_undos_alternate_the_sheet_the_mark_and_the_decision(party):
    party.dice(4, 4)
    move = party.anna.move("assault").events[0]
    waiting = list(party.snapshot.decisions)
    last = move
    for stands in (False, True, False, True, False):
        last = undo_of(party, last)
        assert party.value(party.anna.sheet, "counters.gear") == (5 if stands else 6)
        assert (Event.objects.get(pk=move.pk).undone_by is None) == stands
        assert list(party.snapshot.decisions) == (waiting if stands else [])


def test_an_undo_reads_only_the_events_that_wrote_its_values(party, django_assert_max_num_queries, monkeypatch):
    anna = party.anna
    spent = anna.do(sheets.adjust, anna.sheet, "counters.gear", -1).events[0]
    for number in range(20):
        anna.set(anna.sheet, {"callsign": str(number)})
    read = []
    monkeypatch.setattr("campaigns.events.history.writes_of", lambda event: read.append(event.seq) or [])
    with django_assert_max_num_queries(12):
        undo.preview_undo(party.gm.viewer, spent.seq)
    assert read == [spent.seq]


# The rulebook

CELL = ("fire", "rows", "direct", "results")
ALL_CRITICAL = ["critical"] * 6
LUCK = {"name": "Luck", "start": 2}


def change(party, key, value):
    version = party.snapshot.version
    changed = store.save_version(with_value(store.source_of(version), key, value))
    return party.gm.do(change_rulebook, changed, version).events[0]


def test_one_change_of_the_rules_is_reversed_and_a_later_one_stays(club):
    shipped = club.snapshot.book.fire.rows["direct"].results
    first = change(club, CELL, ALL_CRITICAL)
    change(club, ("counters", "cash", "name"), "Баксы")
    undone = undo_of(club, first)
    book = club.snapshot.book
    assert (book.fire.rows["direct"].results, book.counters["cash"].name.en) == (shipped, "Баксы")
    undo_of(club, undone)
    book = club.snapshot.book
    assert (list(book.fire.rows["direct"].results), book.counters["cash"].name.en) == (ALL_CRITICAL, "Баксы")


def test_an_added_counter_goes_from_the_rules_as_well_as_from_the_sheets(club):
    added = change(club, ("counters", "luck"), LUCK)
    change(club, CELL, ALL_CRITICAL)
    undo_of(club, added)
    assert "luck" not in club.snapshot.book.counters
    assert list(club.snapshot.book.fire.rows["direct"].results) == ALL_CRITICAL


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        (("counters", "luck", "name"), "Удача", "The same rule was changed again"),
        (("moves", "legal", "cost"), {"luck": 1}, "Later changes of the rules depend on this one"),
    ],
)
def test_a_change_of_the_rules_that_a_later_one_builds_on_is_not_undone(club, key, value, reason):
    added = change(club, ("counters", "luck"), LUCK)
    change(club, key, value)
    assert refused(lambda: undo_of(club, added, despite_conflicts=True)).words.startswith(reason)
    assert (club.value(club.anna.sheet, "counters.luck"), Event.objects.get(pk=added.pk).undone_by) == (2, None)


# Removed sheets


def enemy_shoots(club):
    """The shot waits for Anna to say whether she takes cover. Returns the event that added the enemy."""
    club.gm.set(club.anna.sheet, {"counters.gear": 1})
    enemy = club.gm.add("unit", "Коп", **{"weapons.+": "pistol"})
    added = Event.objects.get(kind="sheet", actor=enemy)
    club.gm.do(moves.make_move, Perform("npc_attack", enemy, club.anna.sheet, answers={"shot": {}}))
    assert [decision.form for decision in club.anna.awaited] == ["react"]
    return added


REMOVALS = {
    "undo": undo_of,
    "edit": lambda club, added: club.gm.set(added.actor, {"removed": True}).events[0],
    "scene": lambda club, added: club.gm.do(scenes.end_scene, ["enemies"]).events[0],
}


@pytest.mark.parametrize("way", REMOVALS)
def test_a_removed_enemy_s_shot_is_withdrawn_and_returns_with_it(club, way):
    removal = REMOVALS[way](club, enemy_shoots(club))
    assert club.snapshot.decisions == {}
    undo_of(club, removal)
    assert [decision.form for decision in club.anna.awaited] == ["react"]


@pytest.mark.parametrize("way", REMOVALS)
def test_an_enemy_removed_while_its_target_takes_cover_does_not_fire(club, way):
    added = enemy_shoots(club)
    club.dice(6, 6)
    club.anna.answer(choice="react")
    REMOVALS[way](club, added)
    answered = club.anna.answer()
    assert not any(event.has_roll for event in answered.events)
    assert club.snapshot.decisions == {}


def test_harm_already_dealt_is_still_placed_after_the_scene_s_enemies_are_cleared(club):
    enemy_shoots(club)
    club.dice(1, 1)
    club.anna.answer(choice="stay")
    club.gm.do(scenes.end_scene, ["enemies"])
    assert [decision.kind for decision in club.anna.awaited] == ["harm"]
