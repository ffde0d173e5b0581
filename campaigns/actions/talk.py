"""Messages, whispers, narration, and making a secret public."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.errors import Denied, not_found
from campaigns.event_kinds.payloads import About, Revealed
from campaigns.events.queries import event_for
from rules.engine import Card
from rules.engine.entries import Answered, Checked, Entry, Fired
from rules.sheet.fields import TEXT_LENGTH
from rules.sheet.values import read_text


def _read_message(text: str) -> str:
    text = read_text(text, _("Message"), TEXT_LENGTH)
    if not text:
        raise Denied("empty_message", "malformed", _("Write something first."))
    return text


@player_action
def post(
    work: UnitOfWork, text: str, actor: str = "", to: Sequence[str] = (), secret: bool = False, narration: bool = False
) -> None:
    """In character where there is an actor. A whisper is for the GMs, its writer and the seats in `to`."""
    viewer = work.viewer
    if actor:
        viewer.own_sheet(actor)
    if not all(key in work.snapshot.seats for key in to):
        raise not_found()
    if narration:
        work.ledger.say(_read_message(text), "post")
    else:
        work.ledger.say(_read_message(text), "quote" if actor else "aside")
    secret = secret or bool(to)
    readers = list(to)
    if secret and not viewer.gm:
        readers.append(viewer.key)
    kind = event_kinds.POST if narration else event_kinds.MESSAGE
    work.log(kind, actor=actor, secret=secret, to=list(dict.fromkeys(readers)))


@gm_action
def reveal(work: UnitOfWork, seq: int) -> None:
    """A new event carries the content. Sheets that are still hidden stay so in it."""
    event = event_for(work.viewer, seq).event
    if not event.secret:
        raise Denied("not_secret", "rules", _("Everyone can already see this."))
    entries = [_without_thread(entry) for entry in event.logged if not isinstance(entry, Answered)]
    work.log(
        event_kinds.REVEAL,
        Revealed(about=(seq,), copy=True),
        actor="" if event.actor in work.snapshot.hidden else event.actor,
        move=event.move,
        version=event.version,
        card=Card(entries=entries),
    )


def _without_thread(entry: Entry) -> Entry:
    """A copy of a roll cannot be corrected: only the original can."""
    return entry.model_copy(update={"resume": None}) if isinstance(entry, Checked | Fired) else entry


@gm_action
def reveal_notes(work: UnitOfWork, key: str) -> None:
    """Put the GM's notes on a sheet into the log. A hidden sheet stays unnamed."""
    sheet = work.viewer.sheet(key)
    work.ledger.say(_read_message(sheet.gm_notes))
    work.log(event_kinds.MESSAGE, actor="" if sheet.hidden else key)


@gm_action
def let_stand(work: UnitOfWork, seq: int, text: str) -> None:
    """Note a mistake that the table has agreed to live with."""
    event = event_for(work.viewer, seq).event
    work.ledger.say(_read_message(text), "aside")
    work.log(event_kinds.NOTE, About(about=(seq,)), actor=event.actor, secret=event.secret, to=event.to)
