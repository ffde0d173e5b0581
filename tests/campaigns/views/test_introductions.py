"""A new character's face and background, and the GM's pitch."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.actions import invites
from tests.campaigns.views.test_portraits import RED
from tests.support.visits import get, post


def create(person, content):
    face = SimpleUploadedFile("face.png", content)
    return post(person, "add_sheet", kind="character", name="Сова", background="Из Тулы.\r\nСвязистка.", image=face)


def test_a_character_is_made_with_a_face_and_a_background(party):
    assert create(party.anna, RED).status_code == 204
    owl = party.boris.viewer.sheets("character")[-1]
    assert (owl.name, owl.background) == ("Сова", "Из Тулы.\nСвязистка.")
    assert get(party.boris, "portrait", owl.key)["Content-Type"] == "image/jpeg"


def test_a_file_that_is_no_picture_makes_no_character(party):
    assert create(party.anna, b"not a picture").status_code == 400
    assert "Сова" not in party.gm.viewer.names("character").values()


def test_an_invitation_shows_the_pitch_that_only_a_gm_writes(party, client):
    assert post(party.anna, "edit_sheet", "table", path="pitch", text="Моя игра").status_code == 403
    post(party.gm, "edit_sheet", "table", path="pitch", text="*Зима* <script>")
    code = party.gm.do(invites.invite, "player").result
    assert "<em>Зима</em> &lt;script&gt;" in client.get(reverse("join", args=[code])).text
    assert "<em>Зима</em>" in get(party.anna, "members").text
