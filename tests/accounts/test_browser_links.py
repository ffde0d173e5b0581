from datetime import timedelta

import pytest
import segno
from django.test import Client
from django.utils import timezone

from accounts.models import BrowserLink, User
from tests.support.servers import PASSWORD
from tests.support.visits import soup


def new_guest(name):
    browser = Client()
    browser.force_login(User.objects.create(username=f"guest:{name}", display_name=name, is_guest=True))
    return browser


def who(browser):
    page = browser.get("/account/")
    return soup(page).h1.text if page.status_code == 200 else None


def make_link(browser):
    return soup(browser.post("/account/browser/")).find(id="browser-link")["value"]


def use(link, browser=None, **fields):
    browser = browser or Client()
    browser.get(link)
    browser.post(link, fields)
    return browser


@pytest.fixture
def phone(db):
    return new_guest("Анна")


def test_a_guests_link_signs_in_one_browser_however_often_it_was_previewed(phone):
    link = make_link(phone)
    previewer = Client()
    assert [previewer.get(link).status_code for _ in range(2)] == [200, 200]
    laptop = use(link)
    assert [who(browser) for browser in (previewer, phone, laptop, use(link))] == [None, "Анна", "Анна", None]
    assert laptop.cookies["sessionid"]["max-age"] == 400 * 24 * 3600


def test_the_qr_code_holds_the_link_and_the_database_does_not(phone):
    page = soup(phone.post("/account/browser/"))
    link = page.find(id="browser-link")["value"]
    assert page.select_one(".qr-code")["src"] == segno.make_qr(link).svg_data_uri(scale=5, light="white")
    secret = link.split("/")[-2]
    assert secret not in repr(list(BrowserLink.objects.values()))


def test_a_link_ends_in_ten_minutes_or_with_the_next_link_or_with_a_new_password(phone):
    replaced = make_link(phone)
    expired = make_link(phone)
    assert who(use(replaced)) is None
    assert timedelta(minutes=9) < BrowserLink.objects.get().expires - timezone.now() <= timedelta(minutes=10)
    BrowserLink.objects.update(expires=timezone.now())
    assert who(use(expired)) is None
    before_the_password = make_link(phone)
    phone.post("/account/keep/", {"username": "anna", "password1": PASSWORD, "password2": PASSWORD})
    assert who(use(before_the_password)) is None


def test_the_browser_whose_answer_was_lost_can_try_again(phone):
    link = make_link(phone)
    laptop = Client()
    laptop.get(link)
    cookie = laptop.cookies["csrftoken"].value
    laptop.post(link)
    laptop.cookies.clear()
    laptop.cookies["csrftoken"] = cookie
    assert who(use(link, laptop)) == "Анна"


def test_a_link_replaces_a_guest_only_with_their_consent(phone):
    link = make_link(phone)
    other = new_guest("Борис")
    assert "the guest Борис" in soup(other.get(link)).text
    assert who(use(link, other)) == "Борис"
    assert who(use(link, other, abandon_guest="on")) == "Анна"


def test_the_browser_that_made_a_link_does_not_spend_it(phone):
    link = make_link(phone)
    use(link, phone, abandon_guest="on")
    assert who(use(link)) == "Анна"
