from datetime import timedelta

from django.db.models import F

from campaigns.actions import idempotency, talk
from campaigns.models import Receipt


def test_a_request_key_is_kept_for_a_week_and_then_swept_by_later_writes(party, monkeypatch):
    def say(key):
        return talk.post(idempotency.WriteRequest(party.anna.user, key), party.id, "Приём").events[0].seq

    def wait(**time):
        Receipt.objects.update(at=F("at") - timedelta(**time))

    monkeypatch.setattr(idempotency, "SWEEP_EVERY", 1)
    first = say("one")
    wait(days=6, hours=23)
    second = say("two")
    assert say("one") == first
    wait(hours=2)
    say("three")
    assert Receipt.objects.count() == 2
    assert say("two") == second
