from tests.campaigns.api.outside import marked, rolls


def test_undo_of_a_move_reverses_the_later_answers_of_its_chain_and_closes_its_decisions(waters):
    gm, anna = waters.gm, waters.anna
    before = gm.all("C/sheets/")
    move = gm.move("assault", anna.sheet, target=gm.add("unit", "Враг", {"weapons.1": "rifle"}), dice=[5, 5])
    assert anna.answer(pick=["opening", "attack"])["decisions"]
    undo = gm.undo(move["events"][0])
    assert ([event["kind"] for event in undo["events"]], gm.decisions) == (["undo"], [])
    assert gm.all("C/sheets/")[:2] == before
    assert gm.get(f"C/events/{move['events'][0]['seq']}/")["roll"]["dice"] == [5, 5]


def test_undo_of_any_event_reverses_its_whole_request(waters):
    gm, units = waters.gm, [waters.gm.add("unit", name) for name in ("Раз", "Два")]
    events = gm.post("C/harm/", targets=units, stress=1)["events"]
    assert [gm.state(unit)["track"] for unit in units] == [1, 1]
    gm.undo(events[-1])
    assert [gm.state(unit)["track"] for unit in units] == [0, 0]


def test_undo_of_an_answer_reopens_its_decision_on_the_same_dice(waters):
    gm, anna = waters.gm, waters.anna
    (pick,) = gm.move("assault", anna.sheet, dice=[5, 5])["decisions"]
    undo = gm.undo(anna.answer(pick=["opening"])["events"][0])
    assert undo["decisions"] == gm.decisions == [pick]
    assert (waters.boris.state()["forward"], anna.state()["counters"]["gear"]) == ({}, 5)
    anna.answer(pick=["seize", "suppress", "save_skin"])
    assert rolls(gm.events) == [(10, "hit")]


def test_dice_that_waited_for_an_undone_answer_serve_the_next_one(waters):
    gm, anna = waters.gm, waters.anna
    gm.move("battle_action", anna.sheet, dice=[2, 3])
    gm.undo(anna.answer(stat="luck")["events"][0])
    assert anna.answer(stat="battle")["events"][0]["roll"]["dice"] == [2, 3]


def test_undoing_twice_is_409(waters):
    event = waters.gm.move("assess", waters.anna.sheet, dice=[1, 1])["events"][0]
    waters.gm.undo(event)
    assert waters.gm.refused("POST", f"C/events/{event['seq']}/undo/") == 409
    assert waters.anna.state()["counters"]["xp"] == 0


def test_a_conflict_is_409_with_the_conflicts_and_the_gm_may_apply_the_rest(waters):
    gm, anna = waters.gm, waters.anna
    gm.set(anna.sheet, {"wounds.head": 1, "stress.shock_1": 1})
    edit = gm.events[-1]
    anna.set(anna.sheet, {"wounds.head": 2})
    assert gm.refused("POST", f"C/events/{edit['seq']}/undo/") == 409
    assert [(c["sheet"], c["path"], c["now"]) for c in gm.refusal["conflicts"]] == [(anna.sheet, "wounds.head", 2)]
    assert anna.state()["stress"]["shock_1"] == 1
    gm.undo(edit, despite_conflicts=True)
    assert (anna.state()["stress"]["shock_1"], anna.state()["wounds"]["head"]) == (0, 2)


def test_a_preview_of_an_undo_lists_what_the_undo_then_does_and_changes_nothing(waters):
    gm, anna = waters.gm, waters.anna
    gm.set(anna.sheet, {"wounds.head": 1, "stress.shock_1": 1})
    edit = gm.events[-1]
    anna.set(anna.sheet, {"wounds.head": 2})
    log = gm.events
    preview = gm.post(f"C/events/{edit['seq']}/undo/preview/")
    assert (preview["seqs"], preview["later"]) == ([edit["seq"]], [log[-1]["seq"]])
    assert [part["path"] for part in preview["parts"]] == ["stress.shock_1"]
    assert gm.events == log

    assert gm.refused("POST", f"C/events/{edit['seq']}/undo/") == 409
    assert preview["conflicts"] == [conflict["text"] for conflict in gm.refusal["conflicts"]]
    assert preview["parts"] == gm.undo(edit, despite_conflicts=True)["events"][0]["parts"]
    assert gm.refused("POST", f"C/events/{edit['seq']}/undo/preview/") == 409


def test_a_player_undoes_their_own_last_edit_and_never_a_roll(waters):
    anna = waters.anna
    roll = anna.move("assess")["events"][0]
    anna.set(anna.sheet, {"counters.gear": 1})
    edit = anna.events[-1]
    assert anna.refused("POST", f"C/events/{roll['seq']}/undo/") == 403
    assert waters.boris.refused("POST", f"C/events/{edit['seq']}/undo/") == 403
    anna.undo(edit)
    assert anna.state()["counters"]["gear"] == 6


def test_harm_on_the_wrong_sheet_is_undone_past_a_later_edit(huns):
    gm, anna = huns.gm, huns.anna
    harm = gm.post("C/harm/", target=anna.sheet, wounds=2)
    anna.answer(spend_wounds=1, wound_1="body")
    assert (marked(anna.state()["wounds"]), anna.state()["counters"]["tough"]) == ({"body": 1}, 0)
    anna.set(anna.sheet, {"counters.cash": 5})
    gm.undo(harm["events"][0])
    state = anna.state()
    assert (marked(state["wounds"]), state["counters"]["tough"], state["counters"]["cash"]) == ({}, 1, 5)
    assert [(e["kind"], bool(e["undone_by"])) for e in anna.events[-4:]] == [
        ("harm", True),
        ("placed", True),
        ("edit", False),
        ("undo", False),
    ]


def test_a_correction_reads_the_same_dice_again(waters):
    gm = waters.gm
    event = gm.move("assess", waters.anna.sheet, dice=[3, 3])["events"][0]
    (corrected,) = gm.post(f"C/events/{event['seq']}/correct/", place=event["roll"]["place"], modifier=1)["events"]
    assert (corrected["roll"]["dice"], corrected["roll"]["total"], corrected["about"]) == ([3, 3], 7, [event["seq"]])
    assert waters.anna.state()["counters"]["xp"] == 0
    assert gm.refused("POST", f"C/events/{event['seq']}/correct/", {"place": 99}) == 409
