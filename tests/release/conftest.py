import pytest

from tests.release.released import upgraded_server


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Today's server on the release's database. Each module has a copy of its own."""
    with upgraded_server(tmp_path_factory.mktemp("upgraded")) as server:
        yield server
