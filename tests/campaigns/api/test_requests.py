"""What holds for every route: tokens, refusals, lists and request keys."""

import pytest
from django.test import Client
from openapi_spec_validator import validate

from tests.campaigns.api.outside import Caller

KEY = {"Idempotency-Key": "one"}


def test_the_schema_is_valid_openapi_and_needs_no_token(client, capsys):
    response = client.get("/api/v1/schema/", headers={"Accept": "*/*"})
    validate(response.json())
    assert "/api/v1/campaigns/{campaign_id}/moves/" in response.json()["paths"]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("header", [{}, {"Authorization": "Token wrong"}, {"Authorization": "Bearer"}])
def test_without_a_valid_token_the_answer_is_401(waters, header):
    response = Client().get(waters.gm.url("C/sheets/"), headers=header)
    assert (response.status_code, set(response.json())) == (401, {"code", "detail"})


def test_a_browser_session_is_no_token(waters, client):
    client.force_login(waters.gm.user)
    assert client.get(waters.gm.url("C/sheets/")).status_code == 401


def test_whoever_makes_a_campaign_is_its_gm_and_an_invite_seats_a_player(waters):
    assert waters.gm.get("C/")["role"] == "gm"
    assert [(c["id"], c["name"], c["role"]) for c in waters.anna.all("campaigns/")] == [
        (waters.id, "Перевал", "player")
    ]
    assert [member["role"] for member in waters.anna.all("C/members/")] == ["gm", "player", "player"]


def test_accepting_an_invite_again_keeps_the_seat_and_the_role(waters):
    code = waters.gm.post("C/invites/", role="spectator")["code"]
    assert waters.gm.post(f"invites/{code}/accept/")["role"] == "gm"
    assert len(waters.gm.all("C/members/")) == 3


def test_an_unknown_invite_is_404_and_an_unknown_rulebook_400(caller):
    assert caller.refused("POST", "invites/nothing/accept/") == 404
    assert caller.refused("POST", "campaigns/", {"name": "Перевал", "rulebook": "chess"}) == 400


def test_an_outsider_cannot_tell_a_campaign_from_nothing_even_by_a_malformed_body(waters):
    there, nowhere = Caller("Чужой", waters.id), Caller("Чужой", "nothing")
    assert there.refused("POST", "C/moves/", "{") == nowhere.refused("POST", "C/moves/", "{") == 404
    assert there.refusal == nowhere.refusal


@pytest.mark.parametrize(
    "body",
    ["{", "[]", "null", "3", b"\xff", '{"text": NaN}', '{"text": "\\ud800"}', '{"text": "a\\u0000"}', "[" * 100_000],
    ids=lambda body: str(body[:20]),
)
def test_a_malformed_body_is_400_and_logs_nothing(waters, body):
    before = waters.gm.events
    assert waters.gm.refused("POST", "C/messages/", body) == 400
    assert waters.gm.events == before


def test_a_body_that_is_not_sent_as_json_is_400(waters):
    response = waters.gm.client.post(waters.gm.url("C/messages/"), {"text": "Привет"})
    assert (response.status_code, response.json()["code"]) == (400, "malformed")


def test_an_empty_form_does_not_reveal_a_sheet(waters):
    url = waters.gm.url(f"C/sheets/{waters.gm.add('unit', 'Засада', hidden=True)}/")
    assert waters.gm.client.patch(url, CONTENT_TYPE="application/x-www-form-urlencoded").status_code == 400
    assert waters.gm.client.get(url).json()["hidden"]


def test_a_body_saved_with_a_bom_is_read(waters):
    outcome = waters.gm.ok("POST", "C/messages/", '{"text": "Привет"}\r\n'.encode("utf-8-sig"))
    assert outcome["events"][0]["parts"][0]["text"] == "Привет"


def test_a_misspelt_field_is_named_and_a_null_one_counts_as_left_out(waters):
    body = {"move": "assess", "actor": waters.anna.sheet}
    assert waters.gm.refused("POST", "C/moves/", body | {"secrte": True}) == 400
    assert "secrte" in waters.gm.refusal["detail"]
    assert "roll" in waters.gm.ok("POST", "C/moves/", body | {"target": None, "dice": None})["events"][0]


def test_an_unknown_address_or_method_is_refused_in_json(waters):
    assert waters.gm.refused("GET", "C/nothing/") == 404
    assert waters.gm.refused("PUT", "C/moves/") == 405


def test_a_refusal_speaks_the_language_asked_for(waters):
    waters.anna.set(waters.anna.sheet, {"counters.gear": 0})
    body = {"move": "assault", "actor": waters.anna.sheet}
    assert waters.anna.refused("POST", "C/moves/", body, **{"Accept-Language": "ru"}) == 409
    russian = waters.anna.refusal
    waters.anna.refused("POST", "C/moves/", body, **{"Accept-Language": "en"})
    assert russian["code"] == waters.anna.refusal["code"] == "cannot_pay"
    assert "Gear" in waters.anna.refusal["detail"]
    assert "Gear" not in russian["detail"]


def test_events_come_oldest_first_in_pages_and_after_a_seq(waters):
    waters.gm.post("C/messages/", text="Тайна", secret=True)
    waters.gm.post("C/messages/", text="Всем")
    seqs = [event["seq"] for event in waters.anna.events]
    assert seqs == [1, 2, 3, 4, 5, 7]
    assert [event["seq"] for event in waters.anna.all("C/events/?limit=1")] == seqs
    assert [event["seq"] for event in waters.anna.all("C/events/?after=4")] == [5, 7]
    assert waters.anna.get("C/events/?after=7") == {"results": [], "next": None}
    assert waters.anna.refused("GET", "C/events/?after=soon") == 400
    assert waters.anna.refused("GET", "C/events/6/") == waters.anna.refused("GET", f"C/events/{10**30}/") == 404


def test_two_quick_rolls_are_two_events_and_one_sent_twice_is_one_event_and_one_xp(waters):
    gm, body = waters.gm, {"move": "assess", "actor": waters.anna.sheet, "dice": [5, 5]}
    start = gm.get("C/")["seq"]
    for _ in range(2):
        gm.ok("POST", "C/moves/", body)
    assert len(gm.all(f"C/events/?after={start}")) == 2
    first, again = (gm.ok("POST", "C/moves/", body | {"dice": [1, 1]}, **KEY) for _ in range(2))
    assert first == again
    assert len(gm.all(f"C/events/?after={start}")) == 3
    assert waters.anna.state()["counters"]["xp"] == 1


def test_a_key_with_another_body_or_address_is_409(waters):
    waters.gm.ok("POST", "C/messages/", {"text": "Раз"}, **KEY)
    assert waters.gm.refused("POST", "C/messages/", {"text": "Два"}, **KEY) == 409
    assert waters.gm.refused("POST", "C/events/2/note/", {"text": "Раз"}, **KEY) == 409


def test_a_key_is_its_users_own(waters):
    outcomes = [who.ok("POST", "C/messages/", {"text": "Раз"}, **KEY) for who in (waters.anna, waters.boris)]
    assert [outcome["events"][0]["by"] for outcome in outcomes] == ["Игрок Грач", "Игрок Док"]


def test_a_refused_request_does_not_use_up_its_key(waters):
    anna, body = waters.anna, {"move": "assault", "actor": waters.anna.sheet}
    anna.set(anna.sheet, {"counters.gear": 0})
    assert anna.refused("POST", "C/moves/", body, **KEY) == 409
    anna.set(anna.sheet, {"counters.gear": 1})
    anna.ok("POST", "C/moves/", body, **KEY)
    assert anna.state()["counters"]["gear"] == 0


def test_a_repeat_is_filtered_afresh(waters):
    sniper = waters.gm.add("unit", "Кукушка")
    body = {"move": "assault", "actor": waters.anna.sheet, "target": sniper}
    assert "Кукушка" in str(waters.anna.ok("POST", "C/moves/", body, **KEY))
    waters.gm.set(sniper, {"hidden": True})
    again = str(waters.anna.ok("POST", "C/moves/", body, **KEY))
    assert "Кукушка" not in again
    assert sniper not in again


@pytest.mark.parametrize(
    ("address", "body"),
    [
        ("campaigns/", {"name": "Вторая", "rulebook": "filthy-huns"}),
        ("C/invites/", {"role": "player"}),
        ("C/sheets/", {"kind": "unit", "name": "Взвод"}),
        ("C/events/5/undo/", None),
    ],
)
def test_any_write_takes_a_key(waters, address, body):
    assert waters.gm.ok("POST", address, body, **KEY) == waters.gm.ok("POST", address, body, **KEY)
