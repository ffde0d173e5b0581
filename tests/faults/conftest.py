import pytest

from tests.campaigns.party import Party

pytest.register_assert_rewrite("tests.faults.play")


@pytest.fixture
def party(transactional_db, monkeypatch):
    return Party(monkeypatch)


@pytest.fixture
def two_workers(postgresql, redis, new_server):
    return new_server(workers=2, DATABASE_URL=postgresql.url, REDIS_URL=redis.url)
