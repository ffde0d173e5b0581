"""Messages, whispers, narration, and making a secret public."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.errors import Denied, not_found
from campaigns.events.queries import event_for
from rules.engine import Card
from rules.engine.entries import Answered, Tone
from rules.sheet.fields import TEXT_LENGTH
from rules.sheet.values import read_text


def _words(text: str) -> str:
    if not (text := read_text(text, _("Message"), TEXT_LENGTH)):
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
    tone: Tone = "post" if narration else "quote" if actor else "aside"
    work.ledger.say(_words(text), tone)
    secret = secret or bool(to)
    readers = list(dict.fromkeys([*to, *([] if viewer.gm else [viewer.key])])) if secret else []
    work.log("post" if narration else "message", actor, secret=secret, to=readers)


@gm_action
def reveal(work: UnitOfWork, seq: int) -> None:
    """A new event carries the content. Sheets that are still hidden stay so in it."""
    event = event_for(work.viewer, seq).event
    if not event.secret:
        raise Denied("not_secret", "rules", _("Everyone can already see this."))
    entries = [entry for entry in event.logged if not isinstance(entry, Answered)]
    card = Card(entries=[e.model_copy(update={"resume": None}) if hasattr(e, "resume") else e for e in entries])
    actor = "" if event.actor in work.snapshot.hidden else event.actor
    work.log("reveal", actor, card=card, move=event.move, version=event.version, data={"about": [seq], "copy": True})


@gm_action
def reveal_notes(work: UnitOfWork, key: str) -> None:
    """Put the GM's notes on a sheet into the log. A hidden sheet stays unnamed."""
    sheet = work.viewer.sheet(key)
    work.ledger.say(_words(sheet.text("gm_notes")))
    work.log("message", "" if sheet.has("hidden") else key)


@gm_action
def let_stand(work: UnitOfWork, seq: int, text: str) -> None:
    """Note a mistake that the table has agreed to live with."""
    event = event_for(work.viewer, seq).event
    work.ledger.say(_words(text), "aside")
    work.log("note", event.actor, secret=event.secret, to=event.to, data={"about": [seq]})
