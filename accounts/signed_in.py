from django.http import HttpRequest

from accounts.models import User


def user_of(request: HttpRequest) -> User:
    """For a view that only signed-in users reach."""
    assert isinstance(request.user, User)
    return request.user
