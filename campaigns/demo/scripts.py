"""What a sample's file holds. Sheets are named by their ids in the file, and a file by its rulebook's id."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from rules.schema.base import Part, Text
from rules.state import SheetKind


class Member(Part):
    kind: SheetKind = "character"
    preset: str = ""
    creation: dict[str, str] = {}
    """A character's answer to the playbook form of the rulebook's creation move."""
    yours: bool = False
    """The visitor plays it. The other characters are free for their friends to claim."""
    texts: dict[str, Text] = {}
    values: dict[str, Any] = {}
    bonds: dict[str, int] = {}


class Beat(Part):
    """One step of the scene so far."""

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
    cast: dict[str, Member]
    beats: tuple[Beat, ...]


@cache
def scripts() -> dict[str, Script]:
    paths = sorted((path for path in files(__package__).iterdir() if path.name.endswith(".toml")), key=str)
    return {p.name.removesuffix(".toml"): Script.model_validate(tomllib.loads(p.read_text("utf-8"))) for p in paths}
