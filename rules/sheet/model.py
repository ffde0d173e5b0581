"""A sheet, and every field that a sheet can hold. `rules.sheet.kinds` says which kind holds which."""

from dataclasses import dataclass, field
from typing import Annotated, Any

import pydantic
from pydantic import StringConstraints

from rules.schema.base import MAX_COUNT, Few, Part, Shift, Text
from rules.schema.modifiers import Modifier, Span
from rules.sheet import book_fields
from rules.sheet.field_types import (
    ANY_FIGHTER,
    LINE_LENGTH,
    NAME_LENGTH,
    TEXT_LENGTH,
    ChoiceField,
    FlagField,
    FlagGroup,
    LinkField,
    NumberField,
    NumberGroup,
    ObjectGroup,
    PictureField,
    RecordField,
    RecordGroup,
    SeatField,
    TextField,
    TextGroup,
)
from rules.words import Name, Words, say

SheetKind = str
"""The name of a kind in `rules.sheet.kinds.KINDS`."""

# The states of a wound or stress box.
EMPTY = 0
SLASHED = 1
CROSSED = 2

MAP_REACH = 5000

ShortId = Annotated[str, StringConstraints(max_length=40)]
Digest = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


class CarriedWeapon(Part):
    """A weapon on a sheet: one of the rulebook's, with whatever its owner changed, or a made-up one."""

    base: ShortId = ""
    name: Annotated[str, StringConstraints(max_length=NAME_LENGTH)] = ""
    damage: Few | None = None
    tags: Annotated[tuple[ShortId, ...], pydantic.Field(max_length=20)] = ()
    until: Span | None = None
    """When a lent weapon goes back."""


class Bonus(Part):
    """A modifier that waits for its holder's next check."""

    value: Shift = 1
    source: ShortId = ""
    scene: bool = False


class LastingModifier(Modifier):
    """A modifier that a move or a person has put on a sheet."""

    against: ShortId = ""
    """The key of the only target that it applies to."""
    until: Span = "scene"
    once: bool = False

    @property
    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True) | {"until": self.until}


class Loan(Part):
    """An amount that was added to a stat or a counter, and is to be taken back."""

    path: Annotated[str, StringConstraints(pattern=r"^(stats|counters)\.[a-z0-9_]{1,40}$")]
    by: Shift
    own: Annotated[int, pydantic.Field(ge=-2 * MAX_COUNT, le=2 * MAX_COUNT)] = 0
    """What the sheet had there without any loan."""
    until: Span
    label: Text = Text()

    @property
    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


class LastShot(Part):
    """What a combatant's last attack card held, to suggest on the next one."""

    weapon: str = ""
    targets: list[str] = []
    factors: list[str] = []


class Position(Part):
    """A target's cover, its own factors, and its range from one shooter."""

    cover: Few = 0
    factors: tuple[ShortId, ...] = ()
    range: ShortId = ""


class Sighting(Part):
    """The position that a player gave a target. It holds until the target's sheet says something new."""

    chosen: Position
    on_sheet: Position


class Operation(Part):
    """An operation, as its closing move needs to know it."""

    number: Annotated[int, pydantic.Field(ge=0)] = 0
    title: Annotated[str, StringConstraints(max_length=LINE_LENGTH)] = ""
    missions: Few = 0


@dataclass
class Sheet:
    """A flat map from a path such as `stats.luck` to a value. A value that is 0, false or empty is left out."""

    key: str
    kind: SheetKind
    values: dict[str, Any] = field(default_factory=dict)

    # Most kinds
    name = TextField(privacy="face", most=NAME_LENGTH)
    hidden = FlagField(privacy="gm", writer="gm", exported=False)
    removed = FlagField(privacy="face", writer="gm", exported=False)
    gm_notes = TextField(privacy="gm", writer="gm", most=TEXT_LENGTH)
    scene = LinkField(links_to="scene", privacy="face", writer="gm")
    prepared = FlagField(privacy="gm", writer="rules", quiet=True, exported=False, on_undo="keep")
    """It is a scene that has not started, or belongs to one. `rules.engine.preparation` keeps this true."""

    # Anyone who fights
    zone = LinkField(links_to="zone", privacy="face")
    owner = SeatField(privacy="face", writer="gm")
    deputy = SeatField(privacy="face", cloned=False)
    enemy = FlagField(privacy="face", writer="gm", exported=False)
    shown = FlagField(privacy="face", writer="gm", exported=False)
    absent = FlagField(privacy="face", exported=False)
    notes = TextField(privacy="private", most=TEXT_LENGTH)
    background = TextField(most=TEXT_LENGTH)
    weapons = ObjectGroup(label=say("field_weapon"), shape="arm", stored_as=CarriedWeapon, always_listed=True)
    items = TextGroup(label=say("field_item"), most=LINE_LENGTH, always_listed=True)
    conditions = FlagGroup(in_book=book_fields.condition, privacy="face", cloned=False, always_listed=True)
    forward = ObjectGroup(shape="bonus", stored_as=Bonus, cloned=False, exported=False, always_listed=True)
    modifiers = ObjectGroup(shape="modifier", stored_as=LastingModifier, privacy="face", cloned=False, exported=False)
    suppression = NumberField(
        in_book=book_fields.suppression,
        level_name=book_fields.suppression_name,
        most=20,
        privacy="face",
        cloned=False,
        exported=False,
        cleared_with_scene=True,
        on_undo="recount",
    )
    cover = NumberField(
        in_book=book_fields.cover,
        level_name=book_fields.cover_name,
        privacy="face",
        exported=False,
        cleared_with_scene=True,
        on_undo="conflict",
    )
    factors = FlagGroup(
        in_book=book_fields.factor,
        privacy="face",
        exported=False,
        cleared_with_scene=True,
        always_listed=True,
    )
    ranges = TextGroup(
        in_book=book_fields.range_to,
        shape="choice",
        links_to=ANY_FIGHTER,
        privacy="face",
        exported=False,
        cleared_with_scene=True,
    )
    last_shot = RecordField(stored_as=LastShot, privacy="gm", cloned=False, exported=False, cleared_with_scene=True)
    sightings = RecordGroup(stored_as=Sighting, privacy="gm", cloned=False, exported=False, cleared_with_scene=True)
    """By the target's key. A player's attack card cannot change the target's sheet, so the shooter's remembers it."""

    # Characters
    callsign = TextField(privacy="face", most=NAME_LENGTH)
    letter = TextField(privacy="private", most=TEXT_LENGTH, cloned=False)
    portrait = PictureField(stored_as=Digest, privacy="face", writer="rules", exported=True)
    npc = FlagField(privacy="face", writer="gm", exported=False)
    status = ChoiceField(
        choices={"dead": say("status_dead"), "retired": say("status_retired")},
        privacy="face",
        writer="gm",
        cloned=False,
    )
    playbook = ChoiceField(in_book=book_fields.playbook, privacy="face")
    unit = LinkField(links_to="unit")
    ride = LinkField(links_to="vehicle")
    holding = LinkField(links_to="character", cloned=False)
    replaces = LinkField(links_to="character", writer="rules", cloned=False)
    stats = NumberGroup(in_book=book_fields.stat, shape="signed", always_listed=True)
    counters = NumberGroup(in_book=book_fields.counter, always_listed=True)
    bases = NumberGroup(in_book=book_fields.counter_base)
    traits = TextGroup(in_book=book_fields.trait, most=LINE_LENGTH)
    wounds = NumberGroup(
        in_book=book_fields.wound,
        shape="box",
        most=CROSSED,
        cloned=False,
        on_undo="conflict",
        always_listed=True,
    )
    stress = NumberGroup(
        in_book=book_fields.stress_box,
        shape="box",
        most=CROSSED,
        cloned=False,
        on_undo="conflict",
        always_listed=True,
    )
    reaction = ChoiceField(in_book=book_fields.reaction, cloned=False, cleared_with_scene=True, on_undo="keep")
    bonds = NumberGroup(
        in_book=book_fields.bond,
        shape="signed",
        links_to="character",
        exported=False,
        always_listed=True,
    )
    loans = ObjectGroup(shape="loan", stored_as=Loan, exported=False)
    perks = FlagGroup(in_book=book_fields.perk, stored_as=bool | str, always_listed=True)
    """The stored value is true, or else says what gave the perk."""
    taken = NumberGroup(in_book=book_fields.advance, most=20)
    orders = FlagGroup(in_book=book_fields.order, always_listed=True)
    lifted = RecordField(stored_as=list[str], cloned=False, exported=False)
    """The conditions that are off a comrade only while this character holds them."""
    granted = RecordField(stored_as=dict[str, int])
    """What the playbook added to each path, to take back if the playbook changes."""
    used = RecordGroup(stored_as=str, cloned=False, exported=False)
    """For each move that may be made only once, the span after which it may be made again."""
    rested = RecordGroup(stored_as=int, cloned=False, exported=False)
    """For each remedy, how many boxes it has treated for free."""
    first_bonds = RecordGroup(stored_as=str, exported=False)
    """The comrades who were given the starting bonds."""
    unwritten = RecordGroup(stored_as=Operation, cloned=False, exported=False)
    """By number, the closed operations whose closing move the character has yet to make."""
    honoured = RecordField(stored_as=list[int], cloned=False, exported=False)
    """The numbers of the operations in which the character has had XP for valour."""

    # Units and vehicles
    grade = ChoiceField(choices={"regular": say("grade_regular"), "elite": say("grade_elite")})
    track = NumberField(most=41, cloned=False, on_undo="recount")
    hits = NumberField(most=20)
    """If set, the track has this many boxes, and each result of any kind crosses one."""
    out = FlagField(privacy="face", cloned=False)
    size = ChoiceField(in_book=book_fields.size)
    rating = NumberField(in_book=book_fields.rating, shape="signed", least=-20, most=20)
    supply = NumberField(in_book=book_fields.supply, most=MAX_COUNT)
    members = TextField(most=TEXT_LENGTH)
    armoured = FlagField()
    armour = NumberField(most=20)
    durability = NumberField(most=20)
    heavy = NumberField(in_book=book_fields.heavy_damage, cloned=False, on_undo="recount")
    light = NumberField(in_book=book_fields.light_damage, cloned=False, on_undo="recount")
    faults = NumberGroup(in_book=book_fields.fault, id_parts=2, privacy="face", cloned=False, on_undo="recount")

    # Clocks and notes
    segments = NumberField(privacy="face", writer="gm", least=2, most=12, auto_control=True)
    filled = NumberField(privacy="face", writer="gm", most=12, cloned=False, on_undo="recount")
    body = TextField(path="text", privacy="face", writer="gm", most=TEXT_LENGTH, auto_control=True)
    image = PictureField(privacy="face", writer="gm")
    category = ChoiceField(
        choices={name: say(f"category_{name}") for name in ("person", "place", "document", "note")},
        privacy="face",
    )
    """Its section of the dossier. A GM's note that has none is pinned under the scene's heading."""
    author = SeatField(privacy="face", writer="rules", quiet=True, cloned=False)
    """The player who wrote a note, and may edit it."""
    shown_to = FlagGroup(label=say("field_shown_to"), privacy="gm", writer="gm", quiet=True, cloned=False)
    """By seat, those who see a note although it is hidden."""

    # Scenes and their zones
    order = NumberField(privacy="gm", writer="gm", most=9999, on_undo="conflict")
    complications = TextField(privacy="gm", writer="gm", most=TEXT_LENGTH)
    """One to a line."""
    start_zone = LinkField(links_to="zone", privacy="gm", writer="gm")
    paths = FlagGroup(in_book=book_fields.path_to, links_to="zone", privacy="face", writer="gm", always_listed=True)
    hidden_paths = FlagGroup(in_book=book_fields.hidden_path_to, links_to="zone", privacy="gm", writer="gm")
    x = NumberField(
        label="x", privacy="face", writer="gm", least=-MAP_REACH, most=MAP_REACH, quiet=True, on_undo="keep"
    )
    y = NumberField(
        label="y", privacy="face", writer="gm", least=-MAP_REACH, most=MAP_REACH, quiet=True, on_undo="keep"
    )
    """A zone's centre on the map. With both at 0, `rules.engine.map_layout` finds it a place."""

    # The table
    pitch = TextField(privacy="face", writer="gm", most=TEXT_LENGTH)
    """What the game is about. Whoever has an invite link reads it."""
    operation = TextField(privacy="face", writer="gm", most=LINE_LENGTH)
    scene_title = TextField(path="scene", privacy="face", writer="gm", most=LINE_LENGTH, cleared_with_scene=True)
    mission = TextField(privacy="face", writer="gm", most=LINE_LENGTH, cleared_with_scene=True)
    running_scene = LinkField(links_to="scene", privacy="face", writer="rules", quiet=True, cleared_with_scene=True)
    """Empty while the scene that is being played has no sheet."""
    missions = NumberField(privacy="face", writer="gm", most=20)
    operation_number = RecordField(stored_as=Annotated[int, pydantic.Field(ge=0)])
    """Rises whenever an operation begins or is closed."""
    intel = NumberField(privacy="face", writer="gm")
    vital_intel = NumberField(privacy="face", writer="gm")
    typed_dice = FlagField(privacy="face", writer="gm")
    public_rolls = FlagField(privacy="face", writer="gm")
    language = ChoiceField(choices={"ru": "Русский", "en": "English"}, privacy="face", writer="gm")
    rulebook = TextField(shape="record", stored_as=Digest, privacy="face", writer="rules")
    away = FlagGroup(label=say("field_away"), privacy="face", writer="gm", quiet=True, on_undo="keep")
    pins = ObjectGroup(
        label=say("field_pin"),
        shape="words",
        stored_as=Words,
        privacy="face",
        writer="gm",
        quiet=True,
        on_undo="keep",
    )

    @property
    def ref(self) -> Name:
        return Name(sheet=self.key)

    @property
    def in_play(self) -> bool:
        return not self.removed and not self.status and not self.prepared

    @property
    def is_secret(self) -> bool:
        """It does not exist for players."""
        return self.hidden or self.prepared

    @property
    def face(self) -> str:
        """The id of the picture that stands beside its words."""
        return self.image if self.kind == "note" else self.portrait

    @property
    def confidants(self) -> list[str]:
        """The seats that see it although it is secret."""
        return self.shown_to.keys() if self.hidden and not self.prepared else []

    @property
    def is_character(self) -> bool:
        return self.kind == "character"

    @property
    def is_unit(self) -> bool:
        return self.kind == "unit"

    @property
    def is_vehicle(self) -> bool:
        return self.kind == "vehicle"

    # These four read a path that arrives as data. A path that the code knows is read through its field.

    def has(self, path: str) -> bool:
        return path in self.values

    def number(self, path: str) -> int:
        return int(self.values.get(path, 0))

    def text(self, path: str) -> str:
        return str(self.values.get(path, ""))

    def under(self, group: str) -> dict[str, Any]:
        prefix = f"{group}."
        return {path.removeprefix(prefix): value for path, value in self.values.items() if path.startswith(prefix)}

    def free_path(self, group: str) -> str:
        """A path for one more weapon, item or bonus, after those that it has."""
        numbers = [int(item) for item in self.under(group) if item.isdecimal()]
        return f"{group}.{max(numbers, default=0) + 1}"

    def copy(self) -> "Sheet":
        return Sheet(self.key, self.kind, dict(self.values))


World = dict[str, Sheet]

SECRECY_PATHS = (Sheet.hidden.path, Sheet.prepared.path)
"""The values that `Sheet.is_secret` depends on."""


def decides_who_sees(path: str) -> bool:
    return path in SECRECY_PATHS or path.startswith(Sheet.shown_to.at(""))
