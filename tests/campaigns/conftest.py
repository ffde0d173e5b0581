import pytest

from tests.campaigns.chronicle.record import play_a_scene
from tests.support.party import Party


@pytest.fixture
def party(transactional_db, monkeypatch):
    return Party(monkeypatch)


@pytest.fixture
def club(transactional_db, monkeypatch):
    return Party(monkeypatch, "filthy-huns")


@pytest.fixture
def played(party):
    play_a_scene(party)
    return party
