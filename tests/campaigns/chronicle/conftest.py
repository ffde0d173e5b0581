import pytest

from tests.campaigns.chronicle.record import play_a_scene


@pytest.fixture
def played(party):
    play_a_scene(party)
    return party
