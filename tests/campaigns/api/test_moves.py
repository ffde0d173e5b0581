"""Moves, dice, harm and decisions."""

import pytest

from tests.campaigns.api.outside import Game, marked, parts, rolls

MOVES = {
    "burning-waters": "engagement assault attack hit_the_deck battle_action keep_it_together assess help "
    "critical_wound impose_will petition scrounge letter_home npc_action downtime resupply",
    "filthy-huns": "floor_it attack_vehicle shoot brawl assault covering_fire take_cover push_yourself battle_action "
    "assess rally help blow_off_steam scrounge insist right_person legal gang",
}
ON_A_COMRADE = ("help", "impose_will", "insist")
WITH_NO_CHECK = ("attack", "hit_the_deck", "letter_home", "downtime", "resupply")


@pytest.mark.sweep
@pytest.mark.parametrize("rulebook", MOVES)
@pytest.mark.parametrize(("dice", "band"), [([1, 2], "miss"), ([4, 4], "partial"), ([5, 5], "hit")])
def test_every_move_can_be_played_to_its_end_on_suggestions_alone(transactional_db, rulebook, dice, band):
    game = Game(rulebook)
    gm = game.gm
    gm.add("unit", "Взвод", {"enemy": False, "supply": 1})
    for move in MOVES[rulebook].split():
        purse = {"counters.gear": 3} | ({"counters.cash": 1} if rulebook == "filthy-huns" else {})
        actor, comrade = gm.add("character", move, purse), gm.add("character", "Товарищ")
        given = {"target": comrade if move in ON_A_COMRADE else None, "dice": None if move in WITH_NO_CHECK else dice}
        events = gm.settle(gm.move(move, actor, **given))
        assert events[0]["move"] == move
        assert [found for _, found in rolls(events)][:1] == ([] if move in WITH_NO_CHECK else [band]), move
        assert gm.decisions == [], move


@pytest.mark.parametrize(
    ("move", "dice", "band"),
    [
        ("assess", [3, 3], "miss"),
        ("assess", [3, 4], "partial"),
        ("assess", [4, 5], "partial"),
        ("assess", [4, 6], "hit"),
        ("assess", [6, 6], "hit"),
        ("engagement", [5, 6], "hit"),
        ("engagement", [6, 6], "crit"),
        ("critical_wound", [1, 1], "miss"),
        ("critical_wound", [5, 5], "hit"),
    ],
)
def test_a_band_is_named_by_the_total_alone(waters, move, dice, band):
    events = waters.gm.settle(waters.gm.move(move, waters.anna.sheet, dice=dice))
    assert [(e["roll"]["dice"], e["roll"]["total"], e["roll"]["band"]) for e in events if "roll" in e] == [
        (dice, sum(dice), band)
    ]


def test_the_server_rolls_when_no_dice_are_given(waters):
    roll = waters.anna.move("assess")["events"][0]["roll"]
    assert (len(roll["dice"]), roll["total"], roll["typed"]) == (2, sum(roll["dice"]), False)


def test_a_player_gives_dice_only_once_the_gm_allows_it(waters):
    anna = waters.anna
    assert anna.refused("POST", "C/moves/", {"move": "assess", "actor": anna.sheet, "dice": [6, 6]}) == 403
    waters.allow_typed_dice()
    assert anna.move("assess", dice=[6, 6])["events"][0]["roll"]["typed"]


@pytest.mark.parametrize("dice", [[], [3], [1, 2, 3], [0, 3], [3, 7], [1.5, 2], [True, 2], "33"], ids=str)
def test_dice_that_do_not_fit_are_400(waters, dice):
    assert waters.gm.refused("POST", "C/moves/", {"move": "assess", "actor": waters.anna.sheet, "dice": dice}) == 400


def test_a_move_that_cannot_be_made_says_why_and_changes_nothing(waters):
    anna = waters.anna
    anna.set(anna.sheet, {"counters.gear": 0})
    before = anna.state(), anna.events
    assert anna.refused("POST", "C/moves/", {"move": "dance", "actor": anna.sheet}) == 400
    assert anna.refused("POST", "C/moves/", {"move": "assess"}) == 400
    assert anna.refused("POST", "C/moves/", {"move": "assess", "actor": waters.boris.sheet}) == 403
    assert anna.refused("POST", "C/moves/", {"move": "assault", "actor": anna.sheet, "waive": True}) == 403
    assert anna.refused("POST", "C/moves/", {"move": "assess", "actor": "nobody"}) == 404
    assert anna.refused("POST", "C/moves/", {"move": "assault", "actor": anna.sheet}) == 409
    assert (anna.state(), anna.events) == before
    assert rolls(waters.gm.move("assault", anna.sheet, waive=True)["events"])


def test_what_a_request_left_out_comes_back_as_a_decision_and_its_dice_wait(waters):
    waters.anna.set(waters.anna.sheet, {"stats.luck": 2})
    outcome = waters.gm.move("battle_action", waters.anna.sheet, dice=[4, 4])
    (decision,) = outcome["decisions"]
    assert (len(outcome["events"]), rolls(outcome["events"])) == (1, [])
    assert [option["id"] for option in decision["options"]] == ["battle", "tactics", "luck"]
    assert rolls(waters.anna.answer(stat="luck")["events"]) == [(10, "hit")]


def test_answers_sent_with_a_move_are_not_asked_for(waters):
    terms = {"stat": "luck", "modifier": -1, "why": "Туман"}
    outcome = waters.gm.move("battle_action", waters.anna.sheet, dice=[4, 3], answers={"terms": terms})
    assert outcome["events"][0]["roll"]["modifiers"][-1] == {"label": "Туман", "value": -1}
    assert rolls(outcome["events"]) == [(6, "miss")]


def test_a_later_roll_of_a_chain_with_given_dice_is_asked_for(huns):
    gm, thug = huns.gm, huns.gm.add("unit", "Вышибала")
    huns.anna.set(huns.anna.sheet, {"weapons.1": "pistol"})
    gm.move("shoot", huns.anna.sheet, target=thug, dice=[4, 4])
    (asked,) = gm.answer(gm.decisions[0])["decisions"]
    count = asked["min"]
    assert (asked["kind"], asked["suggested"], asked["max"]) == ("dice", {"roll": True}, count)
    address = f"C/decisions/{asked['id']}/answer/"
    assert gm.refused("POST", address, {"dice": [1] * (count + 1)}) == gm.refused("POST", address, {}) == 400
    assert huns.anna.refused("POST", address, {"dice": [6] * count}) == 403
    assert parts(gm.answer(asked, dice=[5] * count)["events"], "fire")[0]["dice"] == [5] * count


def test_an_external_move_waits_for_its_first_dice_too(waters):
    (asked,) = waters.gm.move("assess", waters.anna.sheet, external=True)["decisions"]
    assert (asked["kind"], asked["min"], asked["max"]) == ("dice", 2, 2)
    assert not waters.anna.answer()["events"][0]["roll"]["typed"]


def test_a_pick_lists_the_options_in_the_games_order_and_checks_the_answer(waters):
    anna = waters.anna
    (pick,) = waters.gm.move("assault", anna.sheet, dice=[4, 4])["decisions"]
    assert (pick["kind"], pick["sheet"], pick["max"]) == ("pick", anna.sheet, 2)
    assert [option["id"] for option in pick["options"]] == ["seize", "suppress", "opening", "attack", "save_skin"]
    address = f"C/decisions/{pick['id']}/answer/"
    for wrong in (["seize", "suppress", "opening"], ["seize", "seize"], ["flee"], "seize", None):
        assert anna.refused("POST", address, {"pick": wrong}) == 400
    assert waters.boris.refused("POST", address, {"pick": ["opening"]}) == 403
    anna.answer(pick, pick=["opening"])
    assert anna.refused("POST", address, {"pick": ["opening"]}) == 409
    assert anna.refused("POST", "C/decisions/nothing/answer/", {}) == 404


def test_a_decision_is_listed_for_its_owner_and_the_gm_and_only_named_to_whoever_waits_on_it(waters):
    waters.allow_typed_dice()
    (theirs,) = waters.anna.move("impose_will", target=waters.boris.sheet, dice=[5, 5])["decisions"]
    assert (theirs["sheet"], theirs["options"], theirs["suggested"]) == (waters.boris.sheet, [], None)
    listed = [[d["id"] for d in who.decisions] for who in (waters.anna, waters.boris, waters.gm)]
    assert listed == [[], [theirs["id"]], [theirs["id"]]]


def test_a_held_result_is_a_decision_whose_suggestion_settles_it(huns):
    outcome = huns.gm.move("legal", huns.anna.sheet, dice=[3, 3])
    assert [decision["kind"] for decision in outcome["decisions"]] == ["hold"]
    assert huns.anna.state()["counters"]["xp"] == 0
    assert huns.anna.answer()["decisions"] == []
    assert huns.anna.state()["counters"]["xp"] == 1


def test_a_bonus_forward_survives_damage_dice_and_serves_only_the_first_check(waters):
    gm, anna = waters.gm, waters.anna
    gm.move("help", waters.boris.sheet, target=anna.sheet, dice=[5, 5])
    waters.boris.answer(pick=["assist"])
    assert parts(anna.settle(anna.move("attack", target=gm.add("unit", "Враг"))), "fire")
    totals = [gm.move("assess", anna.sheet, dice=[3, 3])["events"][0]["roll"]["total"] for _ in range(2)]
    assert totals == [7, 6]


def test_harm_counts_as_an_attack_and_its_victim_places_it(waters):
    anna = waters.anna
    anna.set(anna.sheet, {"counters.tough": 1, "counters.grit": 1})
    assert anna.refused("POST", "C/harm/", {"target": anna.sheet, "wounds": 1}) == 403
    assert waters.gm.refused("POST", "C/harm/", {"target": anna.sheet}) == 400
    waters.gm.post("C/harm/", target=anna.sheet, stress=2, wounds=2)
    anna.answer(stress_1="shock_1", wound_1="body")
    state = anna.state()
    assert (marked(state["stress"]), marked(state["wounds"])) == ({"shock_1": 1}, {"body": 1})
    assert (state["counters"]["tough"], state["counters"]["grit"]) == (1, 1)


def test_of_two_players_after_the_last_supply_one_gets_it_and_the_other_is_told_who(waters):
    unit = waters.gm.add("unit", "Взвод", {"enemy": False, "supply": 1})
    for who in (waters.anna, waters.boris):
        who.set(who.sheet, {"counters.gear": 0})
    first, second = (who.move("resupply", target=unit)["decisions"][0] for who in (waters.anna, waters.boris))
    taken = waters.anna.answer(first)
    assert waters.boris.refused("POST", f"C/decisions/{second['id']}/answer/", second["suggested"]) == 409
    assert "Игрок Грач" in waters.boris.refusal["detail"]
    assert (taken["events"][0]["by"], waters.gm.state(unit)["supply"]) == ("Игрок Грач", 0)
    assert sum(who.state()["counters"]["gear"] for who in (waters.anna, waters.boris)) == 6


def test_a_preview_gives_questions_and_exact_odds_and_changes_nothing(waters):
    anna = waters.anna
    anna.set(anna.sheet, {"stats.luck": 1})
    before = anna.events
    preview = anna.post("C/moves/preview/", move="battle_action", actor=anna.sheet, answers={"terms": {"stat": "luck"}})
    assert [(form["name"], form["answer"]["stat"]) for form in preview["forms"]] == [("terms", "luck")]
    assert preview["odds"] == [pytest.approx({"miss": 10 / 36, "partial": 16 / 36, "hit": 10 / 36})]
    assert anna.events == before


def test_a_decision_can_be_previewed_and_answered_with_its_follow_ups(huns):
    anna = huns.anna
    third = huns.gm.add("character", "Пастор")
    (pick,) = huns.gm.move("rally", anna.sheet, dice=[4, 4])["decisions"]
    answers = {"pick": {"pick": ["gear"]}, "comrade": {"comrade": third}}
    preview = anna.post(f"C/decisions/{pick['id']}/preview/", answers=answers)
    assert [(p["sheet"], p["path"], p["after"]) for p in parts([preview], "change")] == [(third, "counters.gear", 1)]
    assert anna.state(third)["counters"]["gear"] == 0
    assert anna.post(f"C/decisions/{pick['id']}/answers/", answers=answers)["decisions"] == []
    assert anna.state(third)["counters"]["gear"] == 1


def test_the_gm_asks_for_a_move_and_hands_on_or_cancels_the_decision(waters):
    gm, anna, boris = waters.gm, waters.anna, waters.boris
    hers, his = gm.post("C/moves/ask/", move="assess", actors=[anna.sheet, boris.sheet])["decisions"]
    gm.post(f"C/decisions/{his['id']}/cancel/")
    gm.post(f"C/decisions/{hers['id']}/reassign/", member=boris.member)
    assert anna.decisions == []
    event = boris.answer()["events"][0]
    assert (event["actor"], event["by"], "roll" in event) == (anna.sheet, "Игрок Док", True)


def test_free_dice_are_logged(waters):
    (thrown,) = parts(waters.anna.post("C/dice/", count=4, label="Жребий")["events"], "dice")
    assert (len(thrown["dice"]), thrown["label"]) == (4, "Жребий")


def test_scenes_and_operations_begin_and_end(waters):
    gm, enemy = waters.gm, waters.gm.add("unit", "Враг")
    gm.post("C/operation/", title="Шторм")
    gm.post("C/scene/", title="Мост", mission="Удержать")
    assert [waters.anna.get("C/")[name] for name in ("operation", "scene", "mission")] == ["Шторм", "Мост", "Удержать"]
    gm.post("C/scene/end/", clear=["enemies"], completed=True)
    assert (gm.get("C/")["scene"], gm.get("C/")["missions"], gm.refused("GET", f"C/sheets/{enemy}/")) == ("", 1, 404)
    assert [decision["move"] for decision in gm.post("C/operation/end/")["decisions"]] == ["letter_home"] * 2
