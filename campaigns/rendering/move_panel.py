"""The panel on which a move is made: its rule, its form, and the choices that every move has."""

from dataclasses import dataclass

from campaigns.events.open_cards import ShownCard
from campaigns.events.parts import RANGES
from campaigns.events.questions import secrecy_warnings
from campaigns.rendering.move_form import MoveCard, card_of
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer
from rules.engine import Perform
from rules.schema.moves import Move


@dataclass(frozen=True)
class RuleLine:
    name: str
    text: str


@dataclass(frozen=True)
class MoveRule:
    name: str
    text: str
    bands: tuple[RuleLine, ...]
    options: tuple[RuleLine, ...]


@dataclass(frozen=True)
class MovePanel(ViewModel):
    template = "room/move.html"

    campaign_id: str
    card_id: str
    move_id: str
    gm: bool
    rule: MoveRule
    card: MoveCard
    actor_key: str
    actor_name: str
    target_key: str
    target_name: str
    is_secret: bool
    secrecy_warnings: tuple[str, ...]
    is_waived: bool
    types_dice: bool
    typed_faces: str
    can_ask: bool
    """A GM can ask the actor's player to make the move instead."""


def move_panel(viewer: Viewer, command: Perform, typed_faces: str, shown: ShownCard | None = None) -> MovePanel:
    """For a move of the rulebook that the viewer may make."""
    move = viewer.book.all_moves[command.move]
    has_actor = viewer.knows(command.actor)
    return MovePanel(
        campaign_id=viewer.campaign_id,
        card_id="move",
        move_id=command.move,
        gm=viewer.gm,
        rule=_rule(viewer, move),
        card=card_of(viewer, viewer.caller, command, command.actor, viewer.version, shown),
        actor_key=command.actor,
        actor_name=viewer.name_of(command.actor) if has_actor else "",
        target_key=command.target,
        target_name=viewer.name_of(command.target) if command.target else "",
        is_secret=command.secret,
        secrecy_warnings=tuple(secrecy_warnings(viewer, command)),
        is_waived=command.waived,
        types_dice=viewer.caller.types_dice,
        typed_faces=typed_faces,
        can_ask=viewer.gm and has_actor and not move.gm_only and _has_another_player(viewer, command.actor),
    )


def _has_another_player(viewer: Viewer, key: str) -> bool:
    sheet = viewer.sheet(key)
    other_players = viewer.directory.players().keys() - {viewer.key}
    return sheet.owner in other_players or sheet.deputy in other_players


def _rule(viewer: Viewer, move: Move) -> MoveRule:
    ways = [(viewer.words(way.name), way.bands) for way in move.ways.values()]
    ways.append(("", move.bands))
    bands = []
    for way_name, outcomes in ways:
        for band in reversed(RANGES):
            if band in outcomes and outcomes[band].text:
                bands.append(RuleLine(f"{way_name} {RANGES[band]}", viewer.words(outcomes[band].text)))
    options = (RuleLine(viewer.words(option.name), viewer.words(option.text)) for option in move.options.values())
    return MoveRule(viewer.words(move.name), viewer.words(move.text), tuple(bands), tuple(options))
