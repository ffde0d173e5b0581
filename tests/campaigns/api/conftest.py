import pytest

from tests.campaigns.api.outside import Caller, Game


def _game(rulebook):
    game = Game(rulebook)
    game.anna, game.boris = game.player("Грач"), game.player("Док")
    return game


@pytest.fixture
def waters(transactional_db):
    return _game("burning-waters")


@pytest.fixture
def huns(transactional_db):
    return _game("filthy-huns")


@pytest.fixture
def caller(transactional_db):
    return Caller("Гость")
