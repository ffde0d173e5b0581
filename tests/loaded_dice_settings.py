"""The test server's settings, with dice that a test chooses."""

from tests.server_settings import *  # noqa: F403
from tests.server_settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.support.loaded_dice.LoadedDice"]
