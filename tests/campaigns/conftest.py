import pytest

from tests.campaigns.party import Party


@pytest.fixture
def party(transactional_db, monkeypatch):
    return Party(monkeypatch)


@pytest.fixture
def club(transactional_db, monkeypatch):
    return Party(monkeypatch, "filthy-huns")
