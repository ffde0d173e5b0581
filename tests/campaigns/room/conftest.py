import pytest

from tests.campaigns.room.table import Table


@pytest.fixture
def table(server, new_page):
    return Table(server, new_page)
