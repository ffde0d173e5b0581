"""The format of a sample's TOML file, which is named after its rulebook's id."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from rules.schema.base import Part, Text
from rules.state import SheetKind
from sheets.pictures import Jpeg, read_stored


class SampleSheet(Part):
    kind: SheetKind = "character"
    preset: str = ""
    creation: dict[str, str] = {}
    """A character's answer to the playbook form of the rulebook's creation move."""
    yours: bool = False
    """The visitor plays it. The other characters are free for their friends to claim."""
    texts: dict[str, Text] = {}
    """A text may link to an earlier entry of the dossier by its id in the script: `[the order](entry:order)`."""
    values: dict[str, Any] = {}
    scene: str = ""
    zone: str = ""
    paths: tuple[str, ...] = ()
    hidden_paths: tuple[str, ...] = ()
    """These four hold the ids of sheets that come earlier in the script."""
    picture: str = ""
    """A file in `pictures/`: a character's portrait, an entry's picture or the ground of a scene's map."""
    bonds: dict[str, int] = {}


class SampleEvent(Part):
    """One thing that has happened in the scene. `who` and `target` are ids of the script's sheets."""

    do: Literal["narrate", "say", "move", "step", "show", "ask"]
    who: str = ""
    move: str = ""
    target: str = ""
    text: Text = Text()
    """With a move, the post that it is attached to."""
    dice: tuple[int, ...] = ()
    """Fixed, so that the story after a roll always fits it."""


class Script(Part):
    name: Text
    teaser: Text
    operation: Text
    sheets: dict[str, SampleSheet]
    """The first scene among them is started, and the others stay prepared."""
    events: tuple[SampleEvent, ...]


def picture_named(name: str) -> Jpeg:
    return read_stored((files(__package__) / "pictures" / name).read_bytes())


@cache
def scripts() -> dict[str, Script]:
    """By rulebook id."""
    found = {}
    for file in sorted(files(__package__).iterdir(), key=str):
        if file.name.endswith(".toml"):
            content = tomllib.loads(file.read_text("utf-8"))
            found[file.name.removesuffix(".toml")] = Script.model_validate(content)
    return found
