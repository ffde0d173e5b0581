"""Search, the chronicle's files and public link, and character files."""

import json
from urllib.parse import quote

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaigns.chronicle import search
from tests.campaigns.views.stage import picture


def say(caller, text, **fields):
    return caller.post("C/messages/", text=text, **fields)["events"][0]["seq"]


def found(caller, query):
    return [event["seq"] for event in caller.all(f"C/search/?{query}")]


def upload(caller, address, file, **headers):
    return caller.client.post(caller.url(address), {"file": file}, headers=headers)


def test_search_pages_through_what_the_caller_may_see_newest_first(waters, monkeypatch):
    monkeypatch.setattr(search, "PAGE", 2)
    anna = waters.anna
    public = [say(anna, f"Ёлка {number}", actor=anna.sheet) for number in range(3)]
    secret = say(waters.gm, "Ёлка заминирована", secret=True)
    (roll,) = anna.move("assess")["events"]
    assert found(waters.boris, "text=" + quote("елка")) == public[::-1]
    assert found(waters.gm, "text=" + quote("елка")) == [secret, *public[::-1]]
    assert found(anna, "kind=rolls") == found(anna, f"move=assess&sheet={anna.sheet}") == [roll["seq"]]
    assert [anna.refused("GET", f"C/search/?{query}") for query in ("kind=x", "before=0", "text=%00")] == [400] * 3


def test_the_chronicle_comes_as_the_page_s_files(waters):
    say(waters.gm, "Шёл **дождь**.", narration=True)
    say(waters.anna, "Отойду")

    def file(query):
        return waters.boris.send("GET", f"C/chronicle/?{query}").getvalue().decode()

    assert "Шёл **дождь**." in file("")
    assert "<strong>дождь</strong>" in file("markup=html")
    assert ["Отойду" in file(query) for query in ("talk=false", "")] == [False, True]


def test_the_public_link_stays_until_it_is_revoked_and_never_comes_back(waters):
    gm = waters.gm
    assert gm.get("C/chronicle/link/") == {"url": None}
    link = gm.post("C/chronicle/link/")
    assert gm.post("C/chronicle/link/") == gm.get("C/chronicle/link/") == link
    assert Client().get(link["url"]).status_code == 200
    assert gm.ok("DELETE", "C/chronicle/link/") == {"url": None}
    assert gm.post("C/chronicle/link/") != link
    assert Client().get(link["url"]).status_code == 404


def test_a_character_travels_with_its_portrait_and_once_for_a_request_key(waters):
    gm, anna, boris = waters.gm, waters.anna, waters.boris
    gm.set(anna.sheet, {"stats.luck": 2, "gm_notes": "Дезертир"})
    upload(anna, f"C/sheets/{anna.sheet}/portrait/", picture())
    address = f"C/sheets/{anna.sheet}/export/"
    asked = [gm.get(address), gm.get(f"{address}?secrets=true"), anna.get(f"{address}?secrets=true")]
    assert ["gm_notes" in file["values"] for file in asked] == [False, True, False]

    def send(content, key):
        return upload(boris, "C/import-character/", SimpleUploadedFile("a.json", content), **{"Idempotency-Key": key})

    made, again = (send(json.dumps(asked[0]).encode(), "one").json() for _try in range(2))
    assert made == again
    state = made["state"]
    assert (made["name"], state["stats"]["luck"], state["owner"]) == ("Грач", 2, boris.member)
    assert boris.client.get(f"/c/{waters.id}/images/{state['portrait']}/").status_code == 200
    assert send(b"{}", "two").json()["code"] == "bad_archive"
