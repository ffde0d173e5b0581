"""The dossier: who writes an entry, who sees it, and what follows it."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.actions import preparation, scenes, talk, undo
from campaigns.archive.importing import import_campaign
from campaigns.errors import Denied
from campaigns.events.unread import first_unread
from campaigns.models import Picture
from campaigns.visibility import viewer_for
from rules.sheet.entry_links import entry_link
from tests.campaigns.views.test_portraits import RED
from tests.support.visits import get, post, soup, soup_of


def write(person, name, **fields):
    response = post(person, "add_entry", name=name, **fields)
    assert response.status_code == 200, response.content
    return response["HX-Redirect"].split("/")[-2]


def listed(person, route="dossier", **query):
    return [name.text for name in soup_of(get(person, route, **query)).select(".entry-tile b")]


def texts_of(description):
    return [part.text for part in description.parts]


@pytest.fixture
def rogov(party):
    picture = SimpleUploadedFile("face.png", RED)
    return write(
        party.gm, "Рогов", category="person", text="Знает брод.", gm_notes="Предатель", hidden="1", image=picture
    )


def test_showing_an_entry_is_news_to_its_new_readers_and_hiding_it_is_not(party, rogov):
    [confided] = party.gm.set(rogov, {f"shown_to.{party.anna.seat}": True}).events
    assert first_unread(party.anna.viewer, "story") == confided.seq
    assert first_unread(party.boris.viewer, "story") is None
    [shown] = party.gm.set(rogov, {"hidden": False}).events
    assert first_unread(party.boris.viewer, "story") == shown.seq
    [hidden] = party.gm.set(rogov, {"hidden": True}).events
    assert hidden.stream == ""
    assert first_unread(party.boris.viewer, "story") is None


def test_an_entry_and_its_picture_follow_whom_it_is_shown_to(party, rogov):
    picture = party.value(rogov, "image")

    def readers():
        people = (party.anna, party.boris, party.watcher)
        found = [person for person in people if listed(person) == ["Рогов"]]
        assert found == [person for person in people if get(person, "entry", rogov).status_code == 200]
        assert found == [person for person in people if get(person, "picture", picture).status_code == 200]
        return found

    assert readers() == []
    shown = party.gm.set(rogov, {f"shown_to.{party.anna.seat}": True})
    assert readers() == [party.anna]
    party.gm.do(undo.undo, shown.events[0].seq)
    assert readers() == []
    party.gm.set(rogov, {f"shown_to.{party.boris.seat}": True})
    party.gm.set(rogov, {"hidden": False})
    assert readers() == [party.anna, party.boris, party.watcher]
    hidden_again = party.gm.set(rogov, {"hidden": True})
    assert readers() == []
    party.gm.do(undo.undo, hidden_again.events[0].seq)
    assert readers() == [party.anna, party.boris, party.watcher]


def test_a_player_is_told_of_an_entry_and_not_of_who_else_sees_it(party, rogov):
    party.gm.set(rogov, {f"shown_to.{party.anna.seat}": True})
    party.gm.set(rogov, {f"shown_to.{party.boris.seat}": True})
    assert texts_of(party.anna.log[-1]) == ["anna now sees this in the dossier."]
    assert party.anna.log[-1].actor == "Рогов"
    assert "boris now" not in get(party.anna, "room").text
    assert not party.anna.viewer.sheet(rogov).shown_to
    with pytest.raises(Denied, match="unknown_path"):
        party.gm.set(rogov, {"shown_to.nobody": True})


def test_a_hidden_voice_is_named_only_to_those_who_see_the_entry(party, rogov):
    party.gm.set(rogov, {f"shown_to.{party.anna.seat}": True})
    party.gm.do(talk.post, "Стой!", actor=rogov)
    assert (party.anna.log[-1].actor, party.boris.log[-1].actor) == ("Рогов", "Someone unseen")
    assert party.value(rogov, "image") in soup_of(get(party.anna, "room")).select("#log .face")[-1]["src"]


def test_a_link_is_a_plain_label_until_its_entry_is_shown(party, rogov):
    party.gm.do(talk.post, f"Вас ждёт {entry_link('кто-то [в тени]', rogov)}.", narration=True)

    def post_on(route):
        return soup_of(get(party.anna, route)).select(".prose:not(.prose-preview)")[-1]

    for route in ("room", "chronicle"):
        assert post_on(route).decode_contents().strip() == "<p>Вас ждёт кто-то [в тени].</p>"
    party.gm.set(rogov, {"hidden": False})
    for route in ("room", "chronicle"):
        assert post_on(route).a["href"] == f"/c/{party.id}/dossier/{rogov}/"


def test_a_players_note_is_shared_and_only_its_author_or_a_gm_changes_it(party):
    note = write(party.anna, "Позывные", text="Берёза — штаб")
    assert listed(party.boris) == ["Позывные"]
    assert not soup_of(get(party.boris, "room")).select("#stage > *, #scene_entries > *")
    assert post(party.boris, "save_entry", note, text="Нет").status_code == 403
    assert post(party.anna, "save_entry", note, hidden="1").status_code == 403
    assert post(party.anna, "save_entry", party.anna.sheet, name="Не заметка").status_code == 404
    assert post(party.gm, "save_entry", note, text="Берёза — КП").status_code == 200
    assert post(party.anna, "make_move", "assess", actor=note).status_code in range(400, 500)
    removed = post(party.anna, "remove_entry", note)
    assert (removed.status_code, listed(party.boris)) == (200, [])
    party.gm.do(undo.undo, party.gm.viewer.seq)
    assert party.boris.viewer.sheet(note).body == "Берёза — КП"


def test_a_stale_form_keeps_what_it_did_not_change_and_shows_a_conflict(party, rogov):
    form = {"was.name": "Рогов", "name": "Рогов", "was.text": "Знает брод.", "text": "Знает тропу."}
    party.gm.set(rogov, {"name": "Майор Рогов", "text": "Знает мост."})
    refused = post(party.gm, "save_entry", rogov, **form)
    assert (refused.status_code, party.value(rogov, "text")) == (409, "Знает мост.")
    theirs = {field["name"]: field["value"] for field in soup(refused).select("input")}
    assert theirs == {"theirs.text": "Знает мост."}
    assert post(party.gm, "save_entry", rogov, **form, **theirs).status_code == 200
    assert (party.value(rogov, "name"), party.value(rogov, "text")) == ("Майор Рогов", "Знает тропу.")


@pytest.mark.parametrize("fields", [{"name": " "}, {"category": "ship"}, {"text": "я" * 20_001}, {"scene": "none"}])
def test_a_bad_entry_stores_nothing(party, fields):
    sent = {"name": "Брод", "image": SimpleUploadedFile("map.png", RED)} | fields
    assert post(party.gm, "add_entry", **sent).status_code in (400, 409, 422)
    assert (listed(party.gm), Picture.objects.count()) == ([], 0)


def test_the_form_goes_back_only_to_a_page_of_this_site(party):
    assert post(party.gm, "add_entry", name="Брод", next="/c/x/")["HX-Redirect"] == "/c/x/"
    assert post(party.gm, "add_entry", name="Брод", next="//example.org/")["HX-Redirect"].startswith(f"/c/{party.id}/")


@pytest.mark.parametrize("route", ["dossier", "chronicle"])
def test_search_finds_only_what_the_reader_may_read(party, rogov, route):
    write(party.gm, "Тёмный брод", category="place")
    assert listed(party.gm, route, text="БРОД") == ["Рогов", "Тёмный брод"]
    assert listed(party.anna, route, text="брод") == listed(party.anna, route, text="темный") == ["Тёмный брод"]
    party.gm.set(rogov, {"hidden": False})
    assert (listed(party.gm, route, text="предатель"), listed(party.anna, route, text="предатель")) == (["Рогов"], [])


def test_an_entry_of_a_scene_is_in_the_room_while_that_scene_runs(party):
    bridge = party.gm.add("scene", "Мост")
    write(party.gm, "Будка", category="place", scene=bridge)
    assert (listed(party.anna), listed(party.gm, "room")) == ([], [])
    party.gm.do(scenes.start_prepared, bridge)
    assert listed(party.anna, "room") == ["Будка"]
    party.gm.do(scenes.start_prepared, party.gm.add("scene", "Мельница"))
    assert (listed(party.anna), listed(party.anna, "room")) == (["Будка"], [])


def test_a_copied_scene_links_to_its_own_entries(party):
    bridge = party.gm.add("scene", "Мост")
    booth = write(party.gm, "Будка", category="place", scene=bridge)
    party.gm.set(bridge, {"text": entry_link("Будка", booth)})
    copy = party.gm.do(preparation.copy_scene, bridge).result
    (new_booth,) = party.gm.viewer.scene_members(copy, "note")
    assert party.value(copy, "text") == f"[Будка](entry:{new_booth.sheet.key})"


@pytest.mark.parametrize("who", ["gm", "anna"])
def test_an_archive_brings_the_dossier_along(party, rogov, who):
    person = getattr(party, who)
    party.gm.set(rogov, {f"shown_to.{party.anna.seat}": True})
    note = write(party.boris, "Позывные", text=entry_link("Рогов", rogov))
    archive = get(person, "archive").getvalue()
    imported = import_campaign(person.request, BytesIO(archive))
    viewer = viewer_for(person.user.pk, imported)
    assert viewer.sheet(note).author == party.boris.seat
    assert viewer.sheet(rogov).confidants == ([party.anna.seat] if who == "gm" else [])
    assert Picture.objects.filter(campaign=imported, key=viewer.sheet(rogov).image).exists()
