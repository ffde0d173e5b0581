"""What the chronicle works out from the log: a sheet as it stood, the fallen, and everyone's dice."""

from typing import Any

from pydantic import Field

from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.responses import Listing
from campaigns.api.sheet_state import nested_state
from campaigns.api.sheets import SHEET
from campaigns.chronicle.chart import Bar
from campaigns.chronicle.dice_stats import dice_stats_of
from campaigns.chronicle.fallen import fallen_of
from campaigns.chronicle.past import sheet_then
from campaigns.errors import not_found
from campaigns.rendering.event_json import Shape


class PastSheet(Shape):
    name: str
    state: dict[str, Any] = Field(description="As a sheet's `state`, but a number of 0 is left out.")


@operation(PastSheet)
def get_past_sheet(call: Call, key: str, seq: int) -> PastSheet:
    """A sheet as it stood just after an event. It holds only what the caller could see both then and now."""
    viewer = call.viewer
    then = sheet_then(viewer, key, min(seq, viewer.seq))
    if not then:
        raise not_found()
    return PastSheet(name=then.sheet.name, state=nested_state(viewer.version, then.sheet))


class Fallen(Shape):
    id: str
    name: str
    seq: int | None = Field(description="Of the event in which they died. Null where the caller did not see it.")
    where: str = Field(description="The operation and the scene.")
    last_letter: str


class FallenList(Listing):
    results: list[Fallen]


@operation(FallenList)
def list_fallen(call: Call) -> FallenList:
    """The characters who have died, in that order."""
    results = [
        Fallen(
            id=character.key,
            name=character.name,
            seq=character.death.seq if character.death else None,
            where=character.where,
            last_letter=character.last_letter,
        )
        for character in fallen_of(call.viewer)
    ]
    return FallenList(results=results, next=None)


class CharacterDice(Shape):
    name: str
    sums: list[int] = Field(description="How often a check's dice came to 2, 3, … 12.")
    faces: list[int] = Field(description="How often a die showed 1, 2, … 6.")


class DiceStats(Shape):
    characters: list[CharacterDice]
    complete: bool = Field(description="While it is false, ask again: a long log takes several requests.")


def _counts(bars: tuple[Bar, ...]) -> list[int]:
    return [bar.count for bar in bars]


@operation(DiceStats)
def get_dice_stats(call: Call) -> DiceStats:
    """Each character's dice. Only rolls made in the open count."""
    stats = dice_stats_of(call.viewer)
    characters = [
        CharacterDice(name=character.name, sums=_counts(character.sums), faces=_counts(character.faces))
        for character in stats.characters
    ]
    return DiceStats(characters=characters, complete=stats.is_complete)


urlpatterns = [
    route(SHEET + "at/<int:seq>/", "api_past_sheet", get=get_past_sheet),
    route(CAMPAIGN + "chronicle/fallen/", "api_fallen", get=list_fallen),
    route(CAMPAIGN + "chronicle/dice/", "api_dice_stats", get=get_dice_stats),
]
