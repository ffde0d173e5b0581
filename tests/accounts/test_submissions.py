"""The edges of a form that is sent again. tests/campaigns/views/test_once.py sends every form."""

import re
from base64 import urlsafe_b64decode
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from accounts import submissions
from accounts.models import Submission, Token, User


@pytest.fixture
def browser(volkov, client):
    client.force_login(volkov)
    client.get("/account/")
    return client


def make_token(browser, name="Бот", **fields):
    return browser.post("/account/tokens/", {"token_name": name, "request_key": "tab"} | fields)


def secret_in(response):
    return re.search(r"muster1_[\w-]+", response.text)[0]


def age_submissions(**time):
    Submission.objects.update(at=F("at") - timedelta(**time))


def test_a_kept_answer_is_unreadable_in_the_database(browser):
    secret = secret_in(make_token(browser))
    kept = Submission.objects.get().answer
    assert secret not in kept
    assert b"Content-Type" not in urlsafe_b64decode(kept)


def test_the_same_key_with_other_fields_or_from_another_browser_is_a_new_request(browser):
    other = Client()
    other.force_login(User.objects.create_user("другой"))
    answers = [make_token(browser), make_token(browser, "Второй"), make_token(other)]
    assert len({secret_in(answer) for answer in answers}) == 3


def test_a_form_sent_before_the_scripts_have_loaded_acts_once_for_each_time_its_page_is_opened(browser):
    for opened in (1, 2):
        csrf_token = str(browser.get("/account/").context["csrf_token"])
        for _tap in range(2):
            make_token(browser, request_key="", csrfmiddlewaretoken=csrf_token)
        assert Token.objects.count() == opened


def test_an_answer_that_changed_nothing_is_not_kept(browser):
    make_token(browser, name="")
    assert not Token.objects.exists()
    assert not Submission.objects.exists()


def test_a_repeat_gives_up_on_a_slow_first_request_and_takes_over_from_a_dead_one(browser, monkeypatch):
    monkeypatch.setattr(submissions, "LONGEST_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(submissions.connection, "close", lambda: None)
    make_token(browser)
    Token.objects.all().delete()
    Submission.objects.update(answer="")
    assert make_token(browser).status_code == 503
    assert not Token.objects.exists()

    monkeypatch.setattr(submissions, "LONGEST_WAIT_SECONDS", 30)
    age_submissions(minutes=3)
    assert make_token(browser).status_code == 200
    assert Token.objects.count() == 1


def test_an_answer_is_kept_for_a_week(browser):
    first = secret_in(make_token(browser))
    age_submissions(days=6, hours=23)
    make_token(browser, "Второй")
    assert secret_in(make_token(browser)) == first
    age_submissions(hours=2)
    make_token(browser, "Третий")
    assert Submission.objects.count() == 2
