"""View-models for pasting dice: the preview of a paste, and the page that lists every waiting roll."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.events.description import Description, describe
from campaigns.forum.formulas import WaitingRoll, waiting_rolls
from campaigns.forum.matching import Match, Offer, match_paste
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.words import Refusal


@dataclass(frozen=True)
class OfferPreview:
    id: str
    text: str
    total: int | None
    """What a check comes to with Muster's own modifier. None for other rolls."""
    preselected: bool
    starred: bool
    warnings: tuple[str, ...]
    caution: str


@dataclass(frozen=True)
class RollPreview:
    waiting: WaitingRoll
    offers: tuple[OfferPreview, ...]
    why_no_offer: str

    @property
    def title(self) -> str:
        if self.waiting.who in self.waiting.formula:
            return self.waiting.formula
        return f"{self.waiting.who} · {self.waiting.formula}"

    @property
    def has_preselected(self) -> bool:
        return any(offer.preselected for offer in self.offers)


@dataclass(frozen=True)
class DicePreview:
    error: str = ""
    warnings: tuple[str, ...] = ()
    rolls: tuple[RollPreview, ...] = ()

    @property
    def has_offers(self) -> bool:
        return any(roll.offers for roll in self.rolls)


@dataclass(frozen=True)
class PastePage:
    may_enter_dice: bool
    waiting: tuple[WaitingRoll, ...]
    text: str
    link: str
    preview: DicePreview
    entered: tuple[Description, ...]
    """The events that the last paste made."""
    open_choice: str
    """The key of a decision that now waits for the reader, if any."""
    """A decision other than dice waits for this reader in the room."""

    @property
    def formulas(self) -> str:
        return "\n".join(roll.formula for roll in self.waiting)


def paste_page(viewer: Viewer, text: str = "", link: str = "", entered: Iterable[Event] = ()) -> PastePage:
    waiting = waiting_rolls(viewer)
    choices = [decision for decision in viewer.decisions() if decision.kind != "dice"]
    return PastePage(
        may_enter_dice=viewer.caller.types_dice,
        waiting=tuple(waiting),
        text=text,
        link=link,
        preview=dice_preview(viewer, waiting, text, link),
        entered=tuple(describe(seen) for seen in viewer.see_all(entered)),
        open_choice=next((choice.key for choice in choices if viewer.is_awaited(choice)), ""),
    )


def dice_preview(viewer: Viewer, waiting: list[WaitingRoll], text: str, link: str) -> DicePreview:
    if not text.strip():
        return DicePreview()
    try:
        paste = match_paste(viewer, waiting, text, link)
    except Refusal as refusal:
        return DicePreview(error=viewer.words(refusal.words))
    rolls = tuple(_roll_preview(viewer, match) for match in paste.matches)
    return DicePreview(warnings=paste.warnings, rolls=rolls)


def _roll_preview(viewer: Viewer, match: Match) -> RollPreview:
    offers = tuple(_offer_preview(viewer, match, offer) for offer in match.offers)
    return RollPreview(match.waiting, offers, match.why_no_offer)


def _offer_preview(viewer: Viewer, match: Match, offer: Offer) -> OfferPreview:
    total = offer.roll.thrown + match.waiting.modifier
    return OfferPreview(
        id=offer.id,
        text=offer.text,
        total=total if match.waiting.takes_sum else None,
        preselected=offer is match.preselected,
        starred=offer.roll.starred,
        warnings=tuple(viewer.words(warning) for warning in offer.warnings),
        caution=offer.caution,
    )
