import pytest

from accounts.models import User
from library import store
from rules.loading import shipped
from tests.library.tabs import Tab


class Hack:
    """A rulebook in the signed-in author's library."""

    def __init__(self, client, rulebook):
        self.client = client
        self.rulebook = rulebook
        self.url = f"/library/{rulebook.id}/"

    def open(self, path=""):
        return Tab(self.client, self.url + path)

    @property
    def source(self):
        self.rulebook.refresh_from_db()
        return store.source_of(self.rulebook.version_id)

    @property
    def book(self):
        self.rulebook.refresh_from_db()
        return store.book_of(self.rulebook.version_id)


@pytest.fixture
def author(db, client):
    user = User.objects.create_user("author")
    client.force_login(user)
    return user


@pytest.fixture
def fork(client, author):
    return lambda book_id="filthy-huns": Hack(client, store.add(author, shipped()[book_id]))
