from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User


def signed_in(client):
    return client.get("/account/").status_code == 200


def test_a_session_signs_nobody_in_once_it_has_expired(client, db):
    client.force_login(User.objects.create_user("anna", display_name="Анна"))
    assert signed_in(client)
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert not signed_in(client)


def test_a_session_signs_nobody_in_once_its_user_is_inactive(client, db):
    client.force_login(User.objects.create_user("anna", display_name="Анна"))
    assert signed_in(client)
    User.objects.update(is_active=False)
    assert not signed_in(client)
