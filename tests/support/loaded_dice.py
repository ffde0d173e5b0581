"""A server whose dice fall as a test says, so that a game in a browser can be checked against one worked on paper."""

import os
from importlib import import_module
from pathlib import Path

from django.apps import AppConfig

from tests.support.servers import Server


class LoadedServer(Server):
    settings = "tests.loaded_dice_settings"

    def __init__(self, folder, **options):
        self.dice_file = folder / "dice"
        super().__init__(folder, LOADED_DICE=str(self.dice_file), **options)

    def load(self, *faces):
        self.dice_file.write_text("".join(map(str, faces)))

    @property
    def unrolled(self):
        return [int(face) for face in self.dice_file.read_text()]


def roll_loaded_die():
    """A die that the test did not expect is a server error."""
    dice_file = Path(os.environ["LOADED_DICE"])
    face, *rest = dice_file.read_text()
    dice_file.write_text("".join(rest))
    return int(face)


class LoadedDice(AppConfig):
    name = "tests.support"

    def ready(self):
        import_module("campaigns.actions.unit_of_work").roll_die = roll_loaded_die
