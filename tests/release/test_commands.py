"""The release's commands, flags and settings, as docs/hosting.md gave them."""

from io import StringIO

import pytest
from django.core.management import call_command, get_commands, load_command_class

from tests.release.released import FILES
from tests.support.servers import PASSWORD, submit

WRONG_PASSWORDS_ALLOWED = 5


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("serve", {"host": "127.0.0.1", "port": "8000", "workers": "1"}),
        ("serve --host 0.0.0.0 --port 9000 --workers 2", {"host": "0.0.0.0", "port": "9000", "workers": "2"}),
        ("demo", {"language": "en", "url": "http://127.0.0.1:8000"}),
        ("demo --language ru --url https://muster.example", {"language": "ru", "url": "https://muster.example"}),
        ("backup", {"file": "."}),
        ("backup move.zip", {"file": "move.zip"}),
        ("restore move.zip", {"file": "move.zip", "replace": "False"}),
        ("restore move.zip --replace", {"replace": "True"}),
        ("resetpassword anna", {"name": "anna", "create": "False"}),
        ("resetpassword anna --create", {"create": "True"}),
        ("token anna", {"name": "anna", "create": "False"}),
        ("token anna --create", {"create": "True"}),
        ("checkbook hack.toml", {"file": "hack.toml", "language": "en"}),
        ("checkbook hack.toml --language ru", {"language": "ru"}),
    ],
)
def test_a_released_command_line_means_the_same(line, options):
    name, *arguments = line.split()
    parser = load_command_class(get_commands()[name], name).create_parser("muster", name)
    parsed = vars(parser.parse_args(arguments))
    assert {option: str(parsed[option]) for option in options} == options


@pytest.mark.parametrize(
    ("file", "name"),
    [("burning-waters", "Burning Waters"), ("filthy-huns", "Filthy Huns"), ("starter", "The Open Road")],
)
def test_checkbook_accepts_a_released_rulebook(file, name):
    output = StringIO()
    call_command("checkbook", FILES / "rulebooks" / f"{file}.toml", stdout=output)
    assert name in output.getvalue()


@pytest.mark.django_db
def test_token_prints_only_a_token_that_works(client):
    output = StringIO()
    call_command("token", "anna", "--create", stdout=output)
    token = output.getvalue().removesuffix("\n")
    assert client.get("/api/v1/campaigns/", headers={"Authorization": f"Token {token}"}).status_code == 200


def signs_in_after_wrong_passwords(server, login):
    """Each try claims to come from another address."""
    browser = server.client()
    browser.get("/account/login/")
    for number in range(WRONG_PASSWORDS_ALLOWED + 1):
        browser.headers["X-Forwarded-For"] = f"192.0.2.{number + 1}"
        submit(browser, "/account/login/", login=login, password="a wrong one")
    submit(browser, "/account/login/", login=login, password=PASSWORD)
    return "sessionid" in browser.cookies


def test_the_released_settings_take_effect(new_server):
    server = new_server(MUSTER_RATE_LIMITS="off", MUSTER_TRUSTED_PROXIES="192.0.2.200")
    login = server.account().login
    assert (server.folder / "data" / "secret-key").exists(), "MUSTER_DATA"
    assert signs_in_after_wrong_passwords(server, login), "MUSTER_RATE_LIMITS"

    server.env.update(MUSTER_RATE_LIMITS="on", MUSTER_SIGNUP="off", MUSTER_PUBLIC_URL="http://muster.example")
    server.restart()
    assert not signs_in_after_wrong_passwords(server, login), "MUSTER_TRUSTED_PROXIES"
    browser = server.client()
    assert "password1" not in browser.get("/account/signup/").text, "MUSTER_SIGNUP"
    assert browser.get("/healthz", headers={"Host": "muster.example"}).status_code == 200, "MUSTER_PUBLIC_URL"
    assert browser.get("/account/login/", headers={"Host": "other.example"}).status_code == 400, "MUSTER_PUBLIC_URL"
