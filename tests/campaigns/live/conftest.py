import pytest


@pytest.fixture
def two_workers(postgresql, redis, new_server):
    return new_server(workers=2, DATABASE_URL=postgresql.url, REDIS_URL=redis.url)
