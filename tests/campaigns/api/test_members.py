from tests.campaigns.api.outside import Caller


def test_a_revoked_invite_leaves_the_list_and_seats_nobody(waters):
    gm = waters.gm
    code = gm.post("C/invites/", role="spectator")["code"]
    assert gm.all("C/invites/")[-1] == {"code": code, "role": "spectator", "member": None, "expires": None}
    assert gm.send("DELETE", f"C/invites/{code}/").status_code == 204
    assert code not in str(gm.all("C/invites/"))
    assert Caller("Поздний").refused("POST", f"invites/{code}/accept/") == 404


def test_a_new_role_holds_from_the_next_request(waters):
    anna = waters.anna
    waters.gm.ok("PATCH", f"C/members/{anna.member}/", {"role": "spectator"})
    assert anna.refused("POST", "C/messages/", {"text": "Я тут"}) == 403


def test_whoever_leaves_or_is_removed_is_an_outsider_and_a_gm_can_free_their_character(waters):
    anna, boris = waters.anna, waters.boris
    assert boris.refused("POST", f"C/sheets/{anna.sheet}/claim/") == 409
    anna.ok("DELETE", f"C/members/{anna.member}/")
    assert boris.refused("POST", f"C/sheets/{anna.sheet}/claim/") == 409
    waters.gm.set(anna.sheet, {"owner": ""})
    assert boris.post(f"C/sheets/{anna.sheet}/claim/")["state"]["owner"] == boris.member
    waters.gm.ok("DELETE", f"C/members/{boris.member}/")
    assert [(who.refused("GET", "C/"), who.all("campaigns/")) for who in (anna, boris)] == [(404, [])] * 2
    assert waters.gm.refused("DELETE", f"C/members/{waters.gm.member}/") == 409


def test_a_seat_is_handed_over_with_its_character(waters):
    code = waters.gm.post(f"C/members/{waters.anna.member}/handover/")["code"]
    heir = Caller("Она же", waters.id)
    assert heir.post(f"invites/{code}/accept/")["member"] == waters.anna.member
    heir.set(waters.anna.sheet, {"counters.gear": 1})
    assert waters.anna.refused("GET", "C/") == 404


def test_a_campaign_is_deleted_only_under_its_own_name(waters):
    assert waters.gm.refused("POST", "C/delete/", {"name": "Другая"}) == 400
    assert waters.gm.send("POST", "C/delete/", {"name": "Перевал"}).status_code == 204
    assert waters.anna.refused("GET", "C/") == 404
