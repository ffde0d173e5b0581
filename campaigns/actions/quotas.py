"""The quotas on campaigns and their text. They refuse only growth: dice, boxes, undo and short messages go on."""

from collections.abc import Iterable, Iterator

from django.conf import settings
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.errors import Denied
from campaigns.models import Event, Seat
from campaigns.roles import Role
from campaigns.state.snapshot import CampaignSnapshot, length_of
from rules.engine.entries import Changed, Said
from rules.sheet.fields import LINE_LENGTH
from rules.state import TABLE, Sheet


def check_room_for_campaign(user: User) -> None:
    most = settings.QUOTAS.campaigns
    if Seat.objects.filter(user=user, role=Role.GM, left=False).count() >= most:
        sentence = _("You are the GM of as many campaigns as this server allows: %(most)d. Delete or leave one first.")
        raise Denied("too_many_campaigns", "rules", sentence % {"most": most})


def check_sheet_count(sheets: Iterable[Sheet], added: int = 0) -> None:
    most = settings.QUOTAS.sheets
    if sum(sheet.key != TABLE and not sheet.removed for sheet in sheets) + added > most:
        raise Denied("too_many_sheets", "rules", _("A campaign holds at most %(most)d sheets.") % {"most": most})


def check_imported_sheets(sheets: list[Sheet]) -> None:
    check_sheet_count(sheets)
    check_sheets_length(sum(map(length_of, sheets)))


def check_sheets_length(length: int) -> None:
    if length > settings.QUOTAS.sheet_text:
        raise _sheets_full()


def text_length(events: Iterable[Event]) -> int:
    """The characters that people have written in them."""
    return sum(len(before) + len(after) for event in events for before, after in _texts(event))


def check_growth(before: CampaignSnapshot, after: CampaignSnapshot) -> None:
    """Every write calls this, and within the quotas it only compares three numbers."""
    quotas = settings.QUOTAS
    if after.sheets_length > quotas.sheet_text and _grows(before, after, on_sheets=True):
        raise _sheets_full()
    log_is_full = before.seq >= quotas.events or after.log_length > quotas.log_text
    if log_is_full and _grows(before, after, on_sheets=False):
        sentence = _(
            "This campaign's log has reached the server's limit, so it takes no new sheets and no text over %(most)d"
            " characters. Ask whoever runs the server to raise the limit."
        )
        raise Denied("log_full", "rules", sentence % {"most": LINE_LENGTH})


def _grows(before: CampaignSnapshot, after: CampaignSnapshot, on_sheets: bool) -> bool:
    if len(after.world) > len(before.world):
        return True
    if on_sheets and after.sheets_length - before.sheets_length <= 0:
        return False
    if any(event.declaration.amends or event.declaration.repeats_entries for event in after.latest):
        return False
    texts = (pair for event in after.latest for pair in _texts(event, with_posts=not on_sheets))
    return any(len(new) > max(len(old), LINE_LENGTH) for old, new in texts)


def _texts(event: Event, with_posts: bool = True) -> Iterator[tuple[str, str]]:
    """Each text that it writes, after the one that this replaces."""
    for entry in event.logged:
        if isinstance(entry, Changed):
            yield _text(entry.before), _text(entry.after)
        elif isinstance(entry, Said) and with_posts:
            yield "", _text(entry.words)


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _sheets_full() -> Denied:
    sentence = _(
        "The sheets and the dossier hold more text than this server allows a campaign. Shorten some, or ask whoever"
        " runs the server to raise the limit."
    )
    return Denied("sheets_full", "rules", sentence)
