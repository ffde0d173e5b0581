from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.models import User
from campaigns.actions import cleanup, invites, lifecycle, pictures, talk, undo
from campaigns.actions.rulebook import change_rulebook
from campaigns.demo.building import build_sample
from campaigns.models import Campaign, Event, Invite, Picture, ReadMarker
from library import store
from library.models import Version
from rules.loading import shipped
from sheets.pictures import Jpeg
from tests.support.party import Party, Person

pytestmark = pytest.mark.django_db


def a_year_passes():
    then = timezone.now() - timedelta(days=365)
    Campaign.objects.update(created=then)
    Event.objects.update(at=then)
    ReadMarker.objects.update(at=then)
    User.objects.update(joined=then)
    Version.objects.update(last_used=then)
    Picture.objects.exclude(expires=None).update(expires=then)


def clean():
    output = StringIO()
    call_command("cleanup", stdout=output)
    return output.getvalue()


def guest():
    person = Person("guest")
    User.objects.filter(pk=person.user.pk).update(is_guest=True)
    return person


def with_campaign(person, is_sample=True):
    person.campaign = lifecycle.create_campaign(person.request, "Пример", "starter", is_sample=is_sample)
    return person


def text(number):
    return f"{shipped()['burning-waters']}\n# {number}"


def test_an_abandoned_sample_goes_with_its_guest_but_not_at_once():
    build_sample(guest().request, "burning-waters")
    guest()
    assert clean() == ""
    a_year_passes()
    assert clean() == "Removed samples: 1, guests: 2, rulebook versions: 0, pictures: 0\n"
    assert not Campaign.objects.exists()
    assert not User.objects.exists()


def test_any_sign_of_life_keeps_a_campaign_and_its_people():
    with_campaign(guest(), is_sample=False)
    with_campaign(Person("registered"))
    joined, invited, public, played, read = (with_campaign(guest()) for _ in range(5))
    invites.join(guest().request, joined.do(invites.invite, "player").result)
    Invite.objects.all().delete()
    invited.do(invites.invite, "player")
    Campaign.objects.filter(id=public.campaign).update(chronicle_key="public")
    store.add(guest().user, text(1))
    Person("with nothing")
    a_year_passes()
    played.do(talk.post, "Я здесь")
    ReadMarker.objects.filter(seat__campaign=played.campaign).delete()
    ReadMarker.objects.filter(seat__campaign=read.campaign).update(at=timezone.now())
    assert clean() == ""


def test_a_sample_that_is_played_during_the_cleanup_stays(monkeypatch):
    person = with_campaign(guest())
    a_year_passes()
    lock = cleanup._lock
    monkeypatch.setattr(cleanup, "_lock", lambda rows: person.do(talk.post, "Вернулся") and lock(rows))
    assert cleanup.remove_abandoned_samples() == 0


def test_only_versions_that_nothing_refers_to_go(monkeypatch):
    party = Party(monkeypatch)
    first = party.snapshot.version
    undone = store.save_version(text(1))
    party.gm.do(undo.undo, party.gm.do(change_rulebook, undone, first).events[0].seq)
    rulebook = store.add(party.gm.user, text(2))
    store.replace(rulebook, text(3))
    a_year_passes()
    fresh = store.save_version(text(4))
    assert "rulebook versions: 1" in clean()
    assert set(Version.objects.values_list("digest", flat=True)) == {first, undone, store.digest_of(text(3)), fresh}


def test_a_version_that_is_saved_again_during_the_cleanup_stays(monkeypatch):
    store.save_version(text(1))
    a_year_passes()
    referred_to = cleanup._versions_referred_to
    monkeypatch.setattr(cleanup, "_versions_referred_to", lambda: store.save_version(text(1)) and referred_to())
    assert cleanup.remove_unused_versions() == 0


def test_only_old_uploads_that_nothing_names_go(monkeypatch):
    party = Party(monkeypatch)
    anna = party.anna

    def upload():
        return anna.do(pictures.add_picture, Jpeg(b"jpeg", 1, 1)).result

    posted, in_notes, _unused = upload(), upload(), upload()
    party.gm.do(undo.undo, anna.do(talk.post, f"![](image:{posted})").events[0].seq)
    anna.set(anna.sheet, {"notes": f"![](image:{in_notes})"})
    assert clean() == ""
    a_year_passes()
    assert "pictures: 1" in clean()
    assert set(Picture.objects.values_list("key", flat=True)) == {posted, in_notes}
