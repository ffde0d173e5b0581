import pytest


@pytest.fixture
def game(club):
    """Filthy Huns in Russian, with forum dice allowed, and Anna's character with Skill +2."""
    club.gm.set("table", {"typed_dice": True, "language": "ru"})
    club.anna.set(club.anna.sheet, {"stats.skill": 2})
    return club
