"""Every path that a sheet can hold: its label, its range, and who may see and set it. Any other path is secret."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from rules.schema.base import MAX_COUNT, Named
from rules.schema.book import Book
from rules.state import FIGHTERS, SheetKind
from rules.words import Name, Words, say, series

Shape = Literal["number", "signed", "box", "flag", "text", "choice", "sheet", "seat", "arm", "bonus", "words", "record"]
Privacy = Literal["face", "detail", "private", "gm"]
"""`face`: whoever sees the sheet. `detail`: the same, but of an enemy only once shown. `private`: its keepers."""
Writer = Literal["keeper", "gm", "rules"]

NAME_LENGTH, LINE_LENGTH, TEXT_LENGTH = 80, 200, 20_000
ORDERS = ("spend_wounds", "spend_stress", "accept_boxes", "no_reaction")
KEY = re.compile(r"[a-z0-9_]{1,40}")


@dataclass(frozen=True)
class Field:
    label: Words
    shape: Shape = "number"
    least: int = 0
    most: int = MAX_COUNT
    choices: Mapping[str, Words] = field(default_factory=dict)
    privacy: Privacy = "detail"
    writer: Writer = "keeper"
    quiet: bool = False
    """Bookkeeping: the log keeps its changes for undo and does not print them."""
    other: str = ""
    """The sheet that the path itself names."""


def _plain(path: str, shape: Shape, privacy: Privacy = "detail", writer: Writer = "keeper", most: int = 99) -> Field:
    return Field(say(f"field_{path}"), shape, most=most, privacy=privacy, writer=writer)


BOOKKEEPING = Field("", "record", privacy="private", writer="rules", quiet=True)
COMMON = {
    "name": _plain("name", "text", "face", most=NAME_LENGTH),
    "hidden": _plain("hidden", "flag", "gm", "gm"),
    "removed": _plain("removed", "flag", "face", "gm"),
    "gm_notes": _plain("gm_notes", "text", "gm", "gm", TEXT_LENGTH),
}
FIGHTER = COMMON | {
    "owner": _plain("owner", "seat", "face", "gm"),
    "deputy": _plain("deputy", "seat", "face"),
    "enemy": _plain("enemy", "flag", "face", "gm"),
    "shown": _plain("shown", "flag", "face", "gm"),
    "absent": _plain("absent", "flag", "face"),
    "notes": _plain("notes", "text", "private", most=TEXT_LENGTH),
    "background": _plain("background", "text", most=TEXT_LENGTH),
    "last_shot": replace(BOOKKEEPING, privacy="gm"),
}
TRACKED = {
    "grade": replace(
        _plain("grade", "choice"), choices={grade: say(f"grade_{grade}") for grade in ("regular", "elite")}
    ),
    "track": _plain("track", "number", most=41),
    "out": _plain("out", "flag", "face"),
}
FIXED: dict[SheetKind, dict[str, Field]] = {
    "character": FIGHTER
    | {
        "callsign": _plain("callsign", "text", "face", most=NAME_LENGTH),
        "letter": _plain("letter", "text", "private", most=TEXT_LENGTH),
        "portrait": replace(_plain("portrait", "record", "face"), writer="rules"),
        "npc": _plain("npc", "flag", "face", "gm"),
        "status": replace(
            _plain("status", "choice", "face", "gm"), choices={s: say(f"status_{s}") for s in ("dead", "retired")}
        ),
        "unit": _plain("unit", "sheet"),
        "ride": _plain("ride", "sheet"),
        "holding": _plain("holding", "sheet"),
        "replaces": _plain("replaces", "sheet", writer="rules"),
        "lifted": BOOKKEEPING,
        "granted": BOOKKEEPING,
    },
    "unit": FIGHTER | TRACKED | {"members": _plain("members", "text", most=TEXT_LENGTH)},
    "vehicle": FIGHTER
    | TRACKED
    | {
        "out": _plain("crew_out", "flag", "face"),
        "armoured": _plain("armoured", "flag"),
        "armour": _plain("armour", "number", most=20),
        "durability": _plain("durability", "number", most=20),
    },
    "clock": COMMON
    | {
        "segments": replace(_plain("segments", "number", "face", "gm", 12), least=2),
        "filled": _plain("filled", "number", "face", "gm", 12),
    },
    "note": COMMON | {"text": _plain("text", "text", "face", "gm", TEXT_LENGTH)},
    "table": {
        "name": _plain("name", "text", "face", "gm", NAME_LENGTH),
        "operation": _plain("operation", "text", "face", "gm", LINE_LENGTH),
        "scene": _plain("scene", "text", "face", "gm", LINE_LENGTH),
        "mission": _plain("mission", "text", "face", "gm", LINE_LENGTH),
        "missions": _plain("missions", "number", "face", "gm", 20),
        "intel": _plain("intel", "number", "face", "gm"),
        "typed_dice": _plain("typed_dice", "flag", "face", "gm"),
        "public_rolls": _plain("public_rolls", "flag", "face", "gm"),
        "language": replace(_plain("language", "choice", "face", "gm"), choices={"ru": "Русский", "en": "English"}),
        "rulebook": _plain("rulebook", "record", "face", "rules"),
    },
}


def field_at(book: Book, kind: SheetKind, path: str) -> Field | None:
    if fixed := FIXED[kind].get(path):
        return fixed
    group, dot, item = path.partition(".")
    if dot and not KEY.fullmatch(item.replace(".", "_", group == "faults")):
        return None
    if kind == "table":
        return _table_field(group, item)
    if kind not in FIGHTERS:
        return None
    own = _character_field(book, group, item) if kind == "character" else _force_field(book, kind, group, item)
    return own or _fighter_field(book, group, item)


def _names(table: Mapping[str, Named]) -> dict[str, Words]:
    return {name: item.name for name, item in table.items()}


def _table_field(group: str, item: str) -> Field | None:
    if group == "away" and item:
        return Field(say("field_away"), "flag", privacy="face", writer="gm", quiet=True)
    if group == "pins" and item:
        return Field(say("field_pin"), "words", privacy="face", writer="gm", quiet=True)
    return None


def _character_field(book: Book, group: str, item: str) -> Field | None:
    match group:
        case "stats" if stat := book.stats.get(item):
            return Field(stat.name, "signed", stat.min, stat.max)
        case "counters" if counter := book.counters.get(item):
            return Field(counter.name, most=counter.max)
        case "bases" if (counter := book.counters.get(item)) and counter.pool:
            return Field(say("field_base", counter=counter.name), most=counter.max)
        case "wounds" if wound := book.harm.wounds.get(item):
            return Field(wound.name, "box", most=2)
        case "stress" if item in book.stress_boxes:
            return Field(book.harm.stress[book.stress_boxes[item]].name, "box", most=2)
        case "bonds" if book.bonds and item:
            label = say("field_bond", bond=book.bonds.name, other=Name(sheet=item))
            return Field(label, "signed", most=book.bonds.max, other=item)
        case "forward" if item:
            return Field(say("field_forward"), "bonus")
        case "reaction" if not item:
            return Field(say("field_reaction"), "choice", choices=_names(book.harm.stress))
        case "playbook" if not item:
            label_text = book.creation.playbook_name or say("field_playbook")
            return Field(label_text, "choice", choices=_names(book.playbooks), privacy="face")
        case "perks" if perk := book.perks.get(item):
            return Field(perk.name, "flag", writer="gm" if perk.personal else "keeper")
        case "taken" if book.advancement and (advance := book.advancement.options.get(item)):
            return Field(say("field_taken", what=advance.name), most=20)
        case "orders" if item in ORDERS:
            return Field(_order(book, item), "flag")
        case "used" | "rested" | "first_bonds" if item:
            return BOOKKEEPING
    return None


def _order(book: Book, order: str) -> Words:
    defence = {"spend_wounds": book.harm.wound_defence, "spend_stress": book.harm.stress_defence}.get(order)
    if order.startswith("spend_"):
        return say("order_spend", counter=book.counters[defence.counter].name if defence else "")
    return say(f"order_{order}")


def _force_field(book: Book, kind: SheetKind, group: str, item: str) -> Field | None:
    vehicles = book.vehicles if kind == "vehicle" else None
    match group, item.partition("."):
        case "size", ("", _, _) if book.fire:
            return Field(say("field_size"), "choice", choices=_names(book.fire.sizes))
        case "rating", ("", _, _):
            return Field(book.units.rating or say("field_rating"), "signed", -20, 20)
        case "supply", ("", _, _):
            return Field(book.units.supply or say("field_supply"))
        case "heavy" | "light", ("", _, _) if vehicles:
            return Field(getattr(vehicles, group).name, most=99)
        case "faults", ("heavy" | "light" as weight, _, fault) if vehicles:
            name = getattr(vehicles, weight).faults.get(fault)
            return Field(name, most=99, privacy="face") if name else None
    return None


def _fighter_field(book: Book, group: str, item: str) -> Field | None:
    fire = book.fire
    match group:
        case "conditions" if condition := book.conditions.get(item):
            return Field(condition.name, "flag", privacy="face")
        case "weapons" if item:
            return Field(say("field_weapon"), "arm")
        case "items" if item:
            return Field(say("field_item"), "text", most=LINE_LENGTH)
        case "suppression" if not item:
            return Field(series(step.name for step in fire.suppression[:1]) if fire else "", most=20, privacy="face")
        case "cover" if fire and not item:
            return Field(say("field_cover"), most=len(fire.cover), privacy="face")
        case "factors" if fire and (factor := fire.factors.get(item)):
            return Field(factor.name, "flag", privacy="face")
        case "ranges" if fire and item:
            label = say("field_range", other=Name(sheet=item))
            return Field(label, "choice", choices=_names(fire.ranges), privacy="face", other=item)
    return None
