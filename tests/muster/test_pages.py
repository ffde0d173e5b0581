"""What holds for every page: the security policy, the CSRF check, error answers and Russian."""

import os
import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.test import Client

from tests.support.project import PACKAGES, ROOT
from tests.support.services import find_program

INLINE = re.compile(r"""<style|\s(style|on[a-z]+)=["']|hx-on|<script(?![^>]*\s(src=|type="application/json))""")
# A download that is read from disk, where there is no server to fetch a stylesheet from.
STANDALONE = ROOT / "templates/chronicle/file.html"


@pytest.mark.parametrize("path", ["/account/login/", "/api/v1/docs/", "/nowhere/"])
def test_the_policy_allows_nothing_inline_and_no_eval(client, db, path):
    page = client.get(path)
    assert "default-src 'self'" in page["Content-Security-Policy"]
    assert "unsafe" not in page["Content-Security-Policy"]
    assert '"allowEval": false' in page.text


def test_no_template_has_an_inline_script_or_style():
    templates = sorted(set((ROOT / "templates").rglob("*.html")) - {STANDALONE})
    assert templates
    assert [str(file) for file in templates if INLINE.search(file.read_text(encoding="utf-8"))] == []


def test_a_post_without_the_csrf_token_changes_nothing(volkov):
    client = Client(enforce_csrf_checks=True)
    client.force_login(volkov)
    page = client.post("/account/tokens/", {"token_name": "бот"})
    assert (page.status_code, volkov.tokens.count()) == (403, 0)
    assert "This page has expired" in page.text


def test_an_error_is_a_page_a_sentence_or_json_according_to_who_asks(client, db):
    sentence = "There is nothing at this address, or you have no access to it."
    assert "<h1>Not found</h1>" in client.get("/nowhere/").text
    assert client.get("/nowhere/", headers={"HX-Request": "true"}).text == sentence
    assert client.get("/api/v1/nowhere/").json() == {"code": "not_found", "detail": sentence}


def test_a_crash_shows_our_page_and_none_of_the_cause(volkov, monkeypatch):
    monkeypatch.setattr("accounts.views.TokenForm", lambda: 1 / 0)
    client = Client(raise_request_exception=False, headers={"Accept-Language": "ru"})
    client.force_login(volkov)
    page = client.get("/account/")
    assert page.status_code == 500
    assert "<h1>Ошибка сервера</h1>" in page.text
    assert "ZeroDivision" not in page.text


def test_no_string_lacks_its_russian(tmp_path):
    find_program("xgettext", "gettext")
    for folder in [*PACKAGES, "locale", "templates"]:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    subprocess.run([sys.executable, "-m", "django", "makemessages", "-l", "ru"], cwd=tmp_path, env=env, check=True)
    file = tmp_path / "locale/ru/LC_MESSAGES/django.po"
    assert [entry.msgid for entry in polib.pofile(file) if not entry.obsolete and not entry.translated()] == []
    # A translation with other placeholders than its original would crash the page that shows it.
    subprocess.run(["msgfmt", "--check-format", "--output-file", tmp_path / "checked.mo", file], check=True)
