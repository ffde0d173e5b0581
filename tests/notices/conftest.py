from datetime import timedelta

import httpx
import pytest
from django.utils import timezone

from notices.delivery import deliver, due_channels
from notices.models import Channel
from notices.transports import web
from tests.support.party import Party
from tests.support.stand_ins import BOT_TOKEN, Services


@pytest.fixture
def party(transactional_db, monkeypatch):
    return Party(monkeypatch)


@pytest.fixture(autouse=True)
def services(monkeypatch, settings):
    """Every call that this process makes to a web service goes to the stand-ins."""
    settings.TELEGRAM_TOKEN = BOT_TOKEN
    with Services() as services, httpx.Client(transport=services.transport(), trust_env=False) as client:
        monkeypatch.setattr(web, "client", lambda: client)
        yield services


class Clock:
    """Stands still, and moves when told to."""

    def __init__(self, monkeypatch):
        # Ahead of the real time, which a column's default still reads.
        self.now = timezone.now() + timedelta(hours=1)
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def run(self, seconds=120):
        """Let the time pass, and do one round of the sender's work."""
        self.now += timedelta(seconds=seconds)
        for channel in due_channels():
            deliver(channel.pk)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def chat_of(services, clock):
    """Link a person's chat. Returns a function that lets notices gather, and gives the chat's new messages."""

    def link(person, language="en"):
        chat_id = 2**51 + person.user.pk
        Channel.objects.create(
            user=person.user, transport="telegram", address=chat_id, origin="http://lan:8000", language=language
        )
        read = 0

        def news(seconds=120):
            nonlocal read
            clock.run(seconds)
            new = services.chat(chat_id)[read:]
            read += len(new)
            return new

        return news

    return link
