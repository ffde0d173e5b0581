"""The host's pages."""

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from campaigns.models import Campaign, Picture
from tests.campaigns.api.outside import Game
from tests.campaigns.views.stage import signed_in
from tests.support.servers import PASSWORD
from tests.support.visits import soup

PAGES = ("/host/", "/host/campaigns/", "/host/users/")


@pytest.fixture
def host(transactional_db):
    call_command("host", "Хозяин", "--create")
    client = Client()
    client.force_login(User.objects.get(username="хозяин"))
    return client


def test_only_a_named_host_finds_the_pages(host):
    assert [host.get(page).status_code for page in PAGES] == [200] * 3
    assert 'href="/host/"' in host.get("/").text
    call_command("host", "хозяин", "--remove")
    assert [host.get(page).status_code for page in PAGES] == [404] * 3
    assert "/host/" not in host.get("/").text


def test_campaigns_come_largest_first_with_none_of_their_text(host):
    long, pictured, short = Game("burning-waters"), Game("burning-waters"), Game("burning-waters")
    for _ in range(5):
        long.gm.post("C/messages/", text="Тайная тропа")
    long.gm.add("character", "Тайный агент")
    Picture.objects.create(campaign_id=pictured.id, width=1, height=1, image=b"x" * 500_000)

    links = soup(host.get("/host/campaigns/")).select("a[href$='/delete/']")
    assert [link["href"].split("/")[3] for link in links] == [pictured.id, long.id, short.id]
    for page in (*PAGES, f"/host/campaigns/{long.id}/delete/"):
        assert "Тайн" not in host.get(page).text
    assert host.get(f"/c/{long.id}/").status_code == 404


def test_a_campaign_is_deleted_only_by_its_name(host):
    game = Game("burning-waters")
    address = f"/host/campaigns/{game.id}/delete/"
    assert "nothing was deleted" in host.post(address, {"name": "Не то"}).text
    assert Campaign.objects.count() == 1
    assert host.post(address, {"name": " перевал "}).url == "/host/campaigns/"
    assert Campaign.objects.count() == 0
    assert host.post(address, {"name": "Перевал"}).status_code == 404


def test_a_block_ends_sessions_and_tokens_until_it_is_lifted(host):
    game = Game("burning-waters")
    browser = signed_in(game.gm)
    address = f"/host/users/{game.gm.user.pk}/block/"

    def statuses():
        return browser.get(f"/c/{game.id}/").status_code, browser.get("/api/v1/campaigns/").status_code

    for _ in range(2):
        host.post(address, {"blocked": "1"})
        assert statuses() == (302, 401)
    host.post(address)
    assert statuses() == (200, 200)


def test_a_host_cannot_be_blocked(host):
    assert host.post(f"/host/users/{User.objects.get().pk}/block/", {"blocked": "1"}).status_code == 404


def test_a_password_link_sets_a_new_password(host):
    user = User.objects.create_user("забывчивый")
    link = soup(host.post(f"/host/users/{user.pk}/reset/")).select_one("#reset-link")["value"]
    browser = Client()
    browser.post(browser.get(link).url, {"password1": PASSWORD, "password2": PASSWORD})
    user.refresh_from_db()
    assert user.check_password(PASSWORD)


@pytest.mark.parametrize("typed", ["анна", "ПЕТРОВА", " Anna ", "ANN"])
def test_a_user_is_found_by_name_or_login(host, typed):
    User.objects.create_user("anna", display_name="Анна Петрова")
    found = soup(host.get("/host/users/", {"name": typed})).select("li strong")
    assert [name.text for name in found] == ["Анна Петрова"]


def test_closed_sign_up_admits_only_the_invited(host):
    code = Game("burning-waters").gm.post("C/invites/", role="player")["code"]
    newcomer = {"username": "новичок", "password1": PASSWORD, "password2": PASSWORD}
    host.post("/host/signup/", {"closed": "1"})
    before = User.objects.count()
    Client().post("/account/signup/", newcomer)
    Client().post("/campaigns/sample/burning-waters/")
    assert User.objects.count() == before
    assert "/account/signup/" not in Client().get("/").text
    Client().post(f"/join/{code}/", {"name": "Гость"})
    assert User.objects.count() == before + 1

    host.post("/host/signup/")
    Client().post("/account/signup/", newcomer)
    assert User.objects.filter(username="новичок").exists()
