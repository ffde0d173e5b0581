import pytest

from tests.e2e.table import Table


@pytest.fixture
def table(server, new_page):
    return Table(server, new_page)
