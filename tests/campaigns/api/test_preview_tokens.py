"""A preview's token, sent with the request itself."""


def test_a_move_is_refused_with_its_new_preview_and_a_retry_gets_the_first_outcome(huns):
    anna = huns.anna
    move = {"move": "stat_roll", "actor": anna.sheet, "answers": {"terms": {}}}
    old = anna.post("C/moves/preview/", **move)["preview_token"]
    anna.set(anna.sheet, {"forward.1": {"value": 1}})
    events = anna.events
    assert anna.refused("POST", "C/moves/", move | {"preview_token": old}) == 409
    assert (anna.refusal["code"], anna.events) == ("preview_changed", events)
    assert anna.refusal["preview"] == anna.post("C/moves/preview/", **move)

    confirmed = move | {"preview_token": anna.refusal["preview"]["preview_token"]}
    first = anna.ok("POST", "C/moves/", confirmed, **{"Idempotency-Key": "one"})
    assert anna.ok("POST", "C/moves/", confirmed, **{"Idempotency-Key": "one"}) == first


def test_both_ways_of_answering_take_a_token(huns):
    anna = huns.anna
    huns.gm.post("C/moves/ask/", move="stat_roll", actors=[anna.sheet])
    address = f"C/decisions/{anna.decisions[0]['id']}/"
    old = anna.post(address + "preview/")["preview_token"]
    anna.set(anna.sheet, {"forward.1": {"value": 1}})
    for route in ("answer/", "answers/"):
        assert anna.refused("POST", address + route, {"preview_token": old}) == 409
    assert anna.post(address + "answer/", preview_token=anna.refusal["preview"]["preview_token"])["events"]


def test_an_undo_takes_a_token(huns):
    gm = huns.gm
    gm.set(huns.anna.sheet, {"counters.cash": 2, "counters.xp": 1})
    address = f"C/events/{gm.events[-1]['seq']}/undo/"
    old = gm.post(address + "preview/")["preview_token"]
    gm.set(huns.anna.sheet, {"counters.cash": 5})
    assert gm.refused("POST", address, {"preview_token": old}) == 409
    assert gm.post(address, preview_token=gm.refusal["preview"]["preview_token"])["events"]


def test_a_target_that_has_left_the_scene_is_warned_of_and_outdates_the_token(waters):
    anna = waters.anna
    sentry = waters.gm.add("unit", "Sentry")
    move = {"move": "attack", "actor": anna.sheet, "target": sentry}
    old = anna.post("C/moves/preview/", **move)
    assert not any(form["target_warnings"] for form in old["forms"])

    waters.gm.set(sentry, {"absent": True})
    assert anna.refused("POST", "C/moves/", move | {"preview_token": old["preview_token"]}) == 409
    warnings = [warning for form in anna.refusal["preview"]["forms"] for warning in form["target_warnings"]]
    assert warnings == ["Sentry is out of the scene."]
    [decision] = anna.post("C/moves/", **move)["decisions"]
    assert (decision["notes"], decision["target_warnings"]) == ([], warnings)
