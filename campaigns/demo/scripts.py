"""The format of a sample's TOML file, which is named after its rulebook's id."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from rules.schema.base import Part, Text
from rules.state import SheetKind


class SampleSheet(Part):
    kind: SheetKind = "character"
    preset: str = ""
    creation: dict[str, str] = {}
    """A character's answer to the playbook form of the rulebook's creation move."""
    yours: bool = False
    """The visitor plays it. The other characters are free for their friends to claim."""
    texts: dict[str, Text] = {}
    values: dict[str, Any] = {}
    bonds: dict[str, int] = {}


class SampleEvent(Part):
    """One thing that has happened in the scene. `who` and `target` are ids of the script's sheets."""

    do: Literal["narrate", "say", "move", "ask"]
    who: str = ""
    move: str = ""
    target: str = ""
    text: Text = Text()
    dice: tuple[int, ...] = ()
    """Fixed, so that the story after a roll always fits it."""


class Script(Part):
    name: Text
    teaser: Text
    operation: Text
    scene: Text
    mission: Text
    sheets: dict[str, SampleSheet]
    events: tuple[SampleEvent, ...]


@cache
def scripts() -> dict[str, Script]:
    """By rulebook id."""
    found = {}
    for file in sorted(files(__package__).iterdir(), key=str):
        if file.name.endswith(".toml"):
            content = tomllib.loads(file.read_text("utf-8"))
            found[file.name.removesuffix(".toml")] = Script.model_validate(content)
    return found
