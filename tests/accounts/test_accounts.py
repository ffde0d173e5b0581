import re

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import Token, User
from accounts.tokens import create_token, token_from_header
from tests.support.servers import PASSWORD

pytestmark = pytest.mark.django_db
NEW_PASSWORD = " другой длинный пароль "


def sign_up(client, login, password=PASSWORD):
    return client.post("/account/signup/", {"username": login, "password1": password, "password2": password})


def signs_in(login, password):
    return Client().post("/account/login/", {"login": login, "password": password}).status_code == 302


def signed_in(client):
    return client.get("/account/").status_code == 200


@pytest.fixture
def guest(client):
    user = User.objects.create_user("guest:1", display_name="Грач")
    User.objects.update(is_guest=True)
    client.force_login(user)
    return user


def test_a_cyrillic_login_works_in_any_case_and_with_stray_spaces(client):
    sign_up(client, " Пётр ")
    assert User.objects.get().display_name == "Пётр"
    assert signs_in("ПЁТР ", PASSWORD)


@pytest.mark.parametrize(
    ("login", "password", "field"),
    [
        ("ВОЛКОВ", PASSWORD, "username"),
        ("two words", PASSWORD, "username"),
        ("guest:2", PASSWORD, "username"),
        ("nul\0", PASSWORD, "username"),
        ("x" * 61, PASSWORD, "username"),
        ("grach", "short", "password1"),
        ("grach", "password123", "password1"),
        ("grach", "я" * 201, "password1"),
    ],
)
def test_a_bad_sign_up_names_the_field_and_makes_nobody(client, volkov, login, password, field):
    assert field in sign_up(client, login, password).context["form"].errors
    assert User.objects.count() == 1


def test_closed_sign_up_makes_nobody(client, settings):
    settings.SIGNUP_OPEN = False
    assert "Sign-up is closed" in sign_up(client, "grach").text
    assert not User.objects.exists()


def test_a_guest_who_sets_a_password_stays_the_same_user_and_signed_in(client, guest):
    client.post("/account/keep/", {"username": "Грач", "password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    guest.refresh_from_db()
    assert (guest.username, guest.is_guest) == ("грач", False)
    assert signed_in(client)
    assert signs_in("грач", NEW_PASSWORD)


def test_a_guest_cannot_take_a_login_in_use(client, guest, volkov):
    page = client.post("/account/keep/", {"username": "волков", "password1": PASSWORD, "password2": PASSWORD})
    assert "This login is taken" in page.text


def test_a_full_account_cannot_use_the_guests_form_to_skip_its_password(client, volkov):
    client.force_login(volkov)
    client.post("/account/keep/", {"username": "other", "password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    assert signs_in("волков", PASSWORD)


def test_changing_the_password_needs_the_old_one_and_signs_other_devices_out(client, volkov):
    phone = Client()
    phone.force_login(volkov)
    client.force_login(volkov)
    change = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert "The password is wrong" in client.post("/account/password/", change | {"oldpassword": "guess"}).text
    client.post("/account/password/", change | {"oldpassword": PASSWORD})
    assert (signed_in(client), signed_in(phone), signs_in("волков", NEW_PASSWORD)) == (True, False, True)


def test_a_reset_link_sets_a_password_once(client, volkov):
    link = call_command("resetpassword", "Волков").splitlines()[-1]
    client.post(client.get(link).url, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    assert signed_in(client)
    assert (signs_in("волков", PASSWORD), signs_in("волков", NEW_PASSWORD)) == (False, True)
    assert "has been used" in Client().get(link, follow=True).text


def test_the_chosen_language_follows_the_user_to_another_device(client, volkov):
    client.force_login(volkov)
    assert client.post("/account/language/", {"language": "ru", "next": "/account/"}).url == "/account/"
    phone = Client(headers={"Accept-Language": "en"})
    phone.post("/account/login/", {"login": "волков", "password": PASSWORD})
    assert "Токены API" in phone.get("/account/").text


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "/\\example.org", "account"])
def test_the_language_switch_leads_nowhere_but_this_site(client, elsewhere):
    assert client.post("/account/language/", {"language": "ru", "next": elsewhere}).url == "/"


def test_a_token_is_shown_once_stored_hashed_and_dies_when_revoked(client, volkov):
    client.force_login(volkov)
    secret = re.search(r"muster1_[\w-]+", client.post("/account/tokens/", {"token_name": "бот"}).text)[0]
    assert secret not in client.get("/account/").text + str(Token.objects.values().get())
    token = token_from_header(f"Token {secret}")
    assert token.user == volkov
    client.post(f"/account/tokens/{token.pk}/revoke/")
    assert token_from_header(f"Token {secret}") is None


def test_nobody_revokes_anothers_token(client, guest, volkov):
    create_token(volkov, "бот")
    assert client.post(f"/account/tokens/{Token.objects.get().pk}/revoke/").status_code == 404


def test_the_twenty_first_token_is_refused(client, volkov):
    client.force_login(volkov)
    pages = [client.post("/account/tokens/", {"token_name": "бот"}) for _ in range(21)]
    assert "Revoke one first" in pages[-1].text
    assert Token.objects.count() == 20


def test_the_token_command_makes_a_user_only_when_told_to():
    with pytest.raises(CommandError, match="--create"):
        call_command("token", "Бот")
    first, second = call_command("token", "Бот", "--create"), call_command("token", "бот", "--create")
    assert first != second
    assert token_from_header(f"Token {first}").user == token_from_header(f"Token {second}").user


def test_deleting_an_account_needs_its_password_and_takes_its_tokens(client, volkov):
    create_token(volkov, "бот")
    client.force_login(volkov)
    assert "The password is wrong" in client.post("/account/delete/", {"password": "guess"}).text
    client.post("/account/delete/", {"password": PASSWORD})
    assert (User.objects.count(), Token.objects.count(), signed_in(client)) == (0, 0, False)


def test_a_guest_deletes_their_account_by_confirming(client, guest):
    client.get("/account/delete/")
    assert User.objects.exists()
    client.post("/account/delete/")
    assert not User.objects.exists()
