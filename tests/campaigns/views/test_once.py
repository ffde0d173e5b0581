"""Every form under a double tap and a lost reply, through a delaying proxy.

The forms are the POSTs of `tests.support.routes`, and those listed here, which are filled in from their pages.
"""

import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from string import Template
from urllib.parse import urljoin, urlsplit

import httpx
import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.test import Client
from django.urls import resolve, reverse
from django.utils.http import urlsafe_base64_encode

from accounts.models import Submission, Token, User
from accounts.tokens import token_from_header
from campaigns.actions import unit_of_work
from campaigns.models import Receipt, Seat
from campaigns.state import snapshot
from rules.loading import shipped
from tests.campaigns.views.stage import Stage, signed_in
from tests.campaigns.views.test_rulebook_update import edited
from tests.support.proxy import delaying_proxy
from tests.support.routes import ROUTES, unlisted
from tests.support.servers import PASSWORD
from tests.support.visits import soup

pytestmark = pytest.mark.sweep

CSRF_SECRET = "c" * 32
NEW_PASSWORD = "another horse entirely"
WHO_SENDS = ("anonymous", "gm", "owner")
"""A listed route is sent by the first of these who may."""


@dataclass(frozen=True)
class Form:
    role: str
    address: str
    typed: dict = field(default_factory=dict)
    page: str = ""
    """The page that has the form. Its controls are sent too, as they stand there."""


def on_page(role, address, **typed):
    return Form(role, address, typed, page=address)


def editor_forms(prefix):
    return [
        on_page("gm", prefix + "edit/", **{"name.ru": "Иначе"}),
        on_page("gm", prefix + "edit/stats.luck/", **{"stats.luck.name.ru": "Фарт"}, old_names="clear"),
        on_page("gm", prefix + "edit/playbooks._new/", **{"playbooks._new.name.ru": "Связист"}),
        on_page("gm", prefix + "order/stats/", order=["luck", "battle"]),
        on_page("gm", prefix + "edit/procedures._new/", **{"procedures._new.name.ru": "Новый ход"}),
        on_page("gm", prefix + "delete/procedures.give/"),
        on_page("gm", prefix + "house-rules/", **{"fire.rows.direct.results.0": "critical"}),
    ]


MORE_FORMS = [
    on_page("anonymous", "/account/signup/", username="новичок", password1=PASSWORD, password2=PASSWORD),
    on_page("anonymous", "/account/login/", login="$login", password=PASSWORD),
    on_page("anonymous", "/account/browser/$browser_link/"),
    on_page("forgetful", "$reset", password1=NEW_PASSWORD, password2=NEW_PASSWORD),
    on_page("gm", "/account/password/", oldpassword=PASSWORD, password1=NEW_PASSWORD, password2=NEW_PASSWORD),
    Form("gm", "/account/", {"name": "Иначе", "language": "en"}),
    Form("gm", "/account/logout/"),
    Form("gm", "/account/language/", {"language": "en"}),
    Form("gm", "/campaigns/sample/filthy-huns/"),
    Form("outsider", "/join/$invite/", {"name": "Чужой"}),
    on_page("guest", "/account/delete/"),
    Form("guest", "/account/keep/", {"username": "гость", "password1": PASSWORD, "password2": PASSWORD}),
    *editor_forms("/library/$book/"),
    *editor_forms("/c/$c/rulebook/"),
    on_page("gm", "/c/$c/rulebook/for/$sheet/?pattern=roll", **{"perks._new_1.name.ru": "Свой ход"}),
    on_page("gm", "/c/$c/rulebook/switch/?to=filthy-huns"),
    on_page("gm", "/c/$c/rulebook/update/"),
    Form("gm", "/c/$c/say/", {"dice": "2"}),
    Form("gm", "/c/$c/say/", {"text": "Смотрю", "move": "assess", "actor": "$sheet"}),
    Form("gm", "/c/$c/sheets/$sheet/edit/", {"adjust": "counters.gear=-1"}),
    Form("gm", "/c/$c/moves/assess/", {"actor": "$sheet"}),
    Form("gm", "/c/$c/decisions/$decision/"),
]


def listed_forms():
    for route in ROUTES:
        if route.method == "POST" and not route.api:
            role = next(role for role in WHO_SENDS if role in route.allowed)
            yield Form(role, route.address, route.body)


FORMS = [*listed_forms(), *MORE_FORMS]
STORE_NOTHING = {
    ("gm", "/host/users/$user/reset/"),
    ("anonymous", "/account/language/"),
    ("gm", "/c/$c/say/preview/"),
    ("gm", "/c/$c/say/move/"),
    ("gm", "/c/$c/moves/assess/"),
    ("gm", "/c/$c/decisions/$decision/"),
    ("gm", "/c/$c/events/$seq/correct/preview/"),
    ("gm", "/c/$c/forum/dice/preview/"),
    ("gm", "/c/$c/chronicle/posts/preview/"),
}
"""Any other form must change something, or sending it twice would prove nothing."""


def pattern_of(address):
    return resolve(urlsplit(address).path).route


def controls_of(form):
    """What a browser would send of a parsed form."""
    values = {}
    for control in form.select("input[name], textarea[name], select[name]"):
        if control.name == "textarea":
            sent = [control.text]
        elif control.name == "select":
            chosen = control.select("option[selected]") or control.select("option")[:1]
            sent = [option.get("value", option.text) for option in chosen]
        elif control.get("type") in ("checkbox", "radio"):
            sent = [control.get("value", "on")] if control.has_attr("checked") else []
        else:
            sent = [control.get("value", "")]
        values.setdefault(control["name"], []).extend(sent)
    return values


def stored_rows():
    models = apps.get_models(include_auto_created=True)
    return {model: list(model.objects.order_by("pk").values()) for model in models if model is not Submission}


def amounts(rows):
    """Two runs of one request give their rows different keys and times, but there are as many of them."""
    return {model.__name__: len(its_rows) for model, its_rows in rows.items()}


class Site:
    """The stage behind a proxy, with a browser for each role. `reset` takes back whatever has been sent."""

    def __init__(self, proxy, http):
        self.proxy = proxy
        self.http = http
        self.stage = Stage()
        gm = self.stage.callers["gm"].user
        gm.set_password(PASSWORD)
        gm.save()
        self.browsers = {role: signed_in(caller) for role, caller in self.stage.callers.items()}
        self.browsers["guest"] = Client()
        guest = User.objects.create(username="guest:1", is_guest=True, password=make_password(None))
        self.browsers["guest"].force_login(guest)
        self.browsers["forgetful"] = Client()
        gm.refresh_from_db()
        link = [urlsafe_base64_encode(str(gm.pk).encode()), default_token_generator.make_token(gm)]
        reset = self.browsers["forgetful"].get(reverse("account_reset_link", args=link)).url
        browser_link = self.browsers["gm"].post("/account/browser/").context["url"].split("/")[-2]
        self.ids = self.stage.ids | {"login": gm.username, "reset": reset, "browser_link": browser_link}
        self.start = stored_rows()

    def fill(self, text):
        if isinstance(text, list):
            return [self.fill(item) for item in text]
        return Template(text).substitute(self.ids)

    def reset(self):
        now = stored_rows()
        with transaction.atomic(), connection.cursor() as cursor:
            Submission.objects.all().delete()
            for model, rows in self.start.items():
                if now[model] != rows:
                    cursor.execute(f"DELETE FROM {model._meta.db_table}")
                    for row in rows:
                        model(**row).save_base(raw=True, force_insert=True)
        snapshot._cache.clear()

    def request_for(self, form, plain):
        """A function that sends the form, as the same tap each time: as a plain form does, or as htmx does."""
        browser = self.browsers[form.role]
        data = {}
        if form.page:
            page = soup(browser.get(self.fill(form.page)))
            for parsed in page.select("main form[method=post]")[:1]:
                data = controls_of(parsed)
        data |= {self.fill(name): self.fill(value) for name, value in form.typed.items()}
        files = {"file": ("file", self.stage.files[data.pop("file")])} if "file" in data else None

        cookies = {"csrftoken": CSRF_SECRET}
        if "sessionid" in browser.cookies:
            cookies["sessionid"] = browser.cookies["sessionid"].value
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}
        key = secrets.token_hex(16)
        if plain:
            data |= {"csrfmiddlewaretoken": CSRF_SECRET, "request_key": key}
        else:
            data.pop("csrfmiddlewaretoken", None)
            headers |= {"X-CSRFToken": CSRF_SECRET, "Idempotency-Key": key, "HX-Request": "true"}
        url = self.proxy.url + self.fill(form.address)
        return lambda: self.http.post(url, data=data, files=files, headers=headers)

    def lose_reply(self, send):
        """Returns the status that was lost."""
        with self.proxy.losing_replies(), pytest.raises(httpx.TransportError):
            send()
        return self.proxy.lost_statuses.pop()

    def forms_on_pages(self):
        """The route of each form that the GM's and a stranger's pages post, and whether it is a plain form."""
        is_plain = {}
        for route in ROUTES:
            if route.method != "GET" or route.api or re.search(r"^/chronicle/|files/chronicle|archive/", route.address):
                continue
            address = self.fill(route.address)
            role = "anonymous" if "anonymous" in route.allowed else "gm"
            response = self.browsers[role].get(address)
            if response.status_code != 200 or not response["Content-Type"].startswith("text/html"):
                continue
            for sender in soup(response).select("form[method=post], [hx-post]"):
                target = urljoin(address, sender.get("hx-post") or sender.get("action", ""))
                is_plain[pattern_of(target)] = not sender.has_attr("hx-post")
        return is_plain


def double_tap(send):
    with ThreadPoolExecutor(2) as pool:
        taps = [pool.submit(send), pool.submit(send)]
    return [tap.result() for tap in taps]


def outcome(response):
    return response.status_code, response.headers.get("Location"), response.headers.get("HX-Redirect")


@pytest.fixture
def site(transactional_db, live_server, monkeypatch):
    monkeypatch.setattr(unit_of_work, "roll_die", lambda: 4)
    with (
        delaying_proxy(live_server.thread.port, delay=0.01) as proxy,
        httpx.Client(
            trust_env=False, verify=False, timeout=60, limits=httpx.Limits(max_keepalive_connections=0)
        ) as http,
    ):
        yield Site(proxy, http)


def faults_of(site, form, plain):
    site.reset()
    send = site.request_for(form, plain)
    before = stored_rows()
    lost_status = site.lose_reply(send)
    after_one = stored_rows()
    if lost_status >= 400:
        yield f"it is refused with {lost_status}"
    changed = {model for model, rows in after_one.items() if rows != before[model]} - {Receipt}
    if not changed and (form.role, form.address) not in STORE_NOTHING:
        yield "it changes nothing"
    retry = send()
    if retry.status_code != lost_status or stored_rows() != after_one:
        yield f"a retry acts again, or gets {retry.status_code} for {lost_status}"

    site.reset()
    first, second = double_tap(send)
    if first.status_code != lost_status or outcome(first) != outcome(second):
        yield f"a double tap gets {outcome(first)} and {outcome(second)}"
    if amounts(stored_rows()) != amounts(after_one):
        yield "a double tap acts twice"


def test_every_form_acts_once_under_a_lost_reply_and_a_double_tap(site, monkeypatch):
    # So that the campaign has a new edition to take, and the uploaded rulebook differs from the library's.
    new_edition = edited(shipped()["burning-waters"], {"stats.luck.name.en": "Fortune"})
    monkeypatch.setitem(shipped(), "burning-waters", new_edition)
    site.stage.files["@rulebook"] = new_edition.encode()

    is_plain = site.forms_on_pages()
    covered = {pattern_of(site.fill(form.address)) for form in FORMS}
    assert unlisted() == []
    assert set(is_plain) - covered == set()

    faults = []
    for form in FORMS:
        plain = is_plain.get(pattern_of(site.fill(form.address)), bool(form.page))
        faults += [f"{form.role} {form.address}: {fault}" for fault in faults_of(site, form, plain)]
    assert not faults, "\n".join(faults)


def test_a_retried_join_gives_the_cookie_of_the_one_seat_that_it_made(site):
    send = site.request_for(Form("anonymous", "/join/$invite/", {"name": "Вера"}), plain=False)
    site.lose_reply(send)
    session = Session.objects.get(pk=send().cookies["sessionid"]).get_decoded()
    assert session["_auth_user_id"] == str(Seat.objects.get(name="Вера").user_id)


def test_a_reload_shows_the_same_token_and_a_new_tap_makes_another(site):
    form = Form("gm", "/account/tokens/", {"token_name": "Бот"})
    send = site.request_for(form, plain=True)
    made, reloaded = (re.search(r"muster1_[\w-]+", send().text)[0] for _ in range(2))
    assert made == reloaded
    assert token_from_header(f"Token {made}") == Token.objects.get(name="Бот")
    site.request_for(form, plain=True)()
    assert Token.objects.filter(name="Бот").count() == 2
