"""Mail, through a real SMTP server."""

import pytest
from django.test import Client

from campaigns.actions import talk
from notices.models import Channel
from tests.support.servers import PASSWORD
from tests.support.stand_ins import MailServer, links_in

MAILBOX = "anna@example.org"


@pytest.fixture
def smtp(settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST = "127.0.0.1"
        settings.EMAIL_PORT = server.port
        settings.DEFAULT_FROM_EMAIL = "Muster <muster@example.org>"
        yield server


@pytest.fixture
def new_mail(smtp, clock):
    def new_mail(seconds=120):
        clock.run(seconds)
        mails, smtp.mails = smtp.mails, []
        return mails

    return new_mail


def add(person, mailbox=MAILBOX):
    return person.client.post("/notices/email/", {"mailbox": mailbox})


@pytest.fixture
def confirmed(party, new_mail):
    add(party.anna)
    Client().post(links_in(new_mail()[0])[0])


def whisper(party):
    party.gm.do(talk.post, "Засада", to=[party.anna.seat])


def test_an_address_gets_nothing_until_a_person_confirms_it(party, new_mail):
    party.anna.user.language = "ru"
    party.anna.user.save()
    add(party.anna, f"  {MAILBOX} ")
    [mail] = new_mail(0)
    assert (mail["From"], mail["To"]) == ("Muster <muster@example.org>", MAILBOX)
    assert mail["Subject"] == "Muster: подтвердите адрес"
    confirmation, way_out = links_in(mail)

    stranger = Client()
    stranger.get(confirmation)
    stranger.post(way_out.replace("unsubscribe", "confirm"))
    stranger.post(f"/notices/confirm/{Channel.objects.get().key}/")
    whisper(party)
    assert new_mail() == []

    for _ in range(2):
        assert "is confirmed" in stranger.post(confirmation).text
    assert "_auth_user_id" not in stranger.session
    whisper(party)
    [mail] = new_mail()
    assert mail["Subject"].strip() == "Перевал · Грач: gm шепчет вам"
    assert "Засада" in mail.get_content()


def test_the_old_address_serves_until_the_new_one_is_confirmed(party, confirmed, new_mail):
    add(party.anna, "mistyped@example.org")
    [mistyped] = new_mail()
    add(party.anna, "new@example.org")
    [new] = new_mail()
    assert "has expired" in Client().post(links_in(mistyped)[0]).text
    whisper(party)
    assert [mail["To"] for mail in new_mail()] == [MAILBOX]
    Client().post(links_in(new)[0])
    whisper(party)
    assert [mail["To"] for mail in new_mail()] == ["new@example.org"]


def test_a_mail_programs_button_unsubscribes_and_the_page_subscribes_again(party, confirmed, new_mail):
    whisper(party)
    [mail] = new_mail()
    way_out = links_in(mail)[-1]
    assert mail["List-Unsubscribe"].strip() == f"<{way_out}>"
    program = Client(enforce_csrf_checks=True)
    program.get(way_out)
    assert Channel.objects.get().state == "on"

    whisper(party)
    assert program.post(way_out, {"List-Unsubscribe": "One-Click"}).status_code == 200
    whisper(party)
    assert new_mail() == []
    party.anna.client.post("/notices/channels/", {"resume": Channel.objects.get().key})
    whisper(party)
    assert len(new_mail()) == 1


def forget(who, **options):
    return Client().post("/account/password/forgotten/", {"who": who}, **options)


def test_a_confirmed_address_resets_a_password_at_the_owners_address(party, confirmed, new_mail, settings):
    settings.ALLOWED_HOSTS = ["*"]
    forget(MAILBOX.upper(), headers={"Host": "elsewhere.example"})
    [mail] = new_mail(1)
    link = links_in(mail)[0]
    assert link.startswith("http://testserver/account/password/reset/")
    forget(party.anna.user.username)
    assert new_mail(300) == []
    forget(party.anna.user.username.upper())
    assert len(new_mail()) == 1

    browser = Client()
    form = browser.get(link).url
    assert "_auth_user_id" not in browser.session
    browser.post(form, {"password1": PASSWORD, "password2": PASSWORD})
    party.anna.user.refresh_from_db()
    assert party.anna.user.check_password(PASSWORD)
    assert "has been used" in Client().get(link, follow=True).text


def test_an_unconfirmed_or_unknown_address_resets_nothing_and_the_answer_is_the_same(party, new_mail):
    add(party.anna)
    new_mail()
    for who in (MAILBOX, party.anna.user.username, "nobody@example.org"):
        assert "a link is on its way" in forget(who).text
    assert new_mail() == []


@pytest.mark.parametrize(
    ("refusal", "state", "arrive"),
    [("550 5.1.1 No such user", "dead", 0), ("451 4.7.1 Greylisted", "on", 1), ("550 5.7.1 Relaying denied", "on", 1)],
)
def test_only_a_mailbox_that_is_gone_is_switched_off(party, confirmed, smtp, new_mail, refusal, state, arrive):
    smtp.refusals = [refusal]
    whisper(party)
    assert new_mail() == []
    assert len(new_mail()) == arrive
    assert Channel.objects.get().state == state


@pytest.mark.parametrize("typed", ["", "anna", "a@example.org, b@example.org", "a@example.org\nBcc: b@example.org"])
def test_what_is_no_address_is_refused(party, typed):
    assert add(party.anna, typed).status_code == 400
    assert not Channel.objects.exists()


def test_with_no_mail_server_the_pages_say_so(party, settings):
    settings.EMAIL_IS_ON = False
    assert "has not turned this on" in party.anna.client.get("/notices/").text
    assert add(party.anna).status_code == 409
    assert "/forgotten/" not in Client().get("/account/login/").text
