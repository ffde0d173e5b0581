"""Messages, whispers, narration, and making a secret public."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.actions.desk import Desk, gm_action, player_action
from campaigns.log import event_for
from campaigns.refusals import Denied, not_found
from rules.engine import Card
from rules.entries import Answered, Tone
from rules.fields import TEXT_LENGTH
from rules.values import read_text


def _words(text: str) -> str:
    if not (text := read_text(text, _("Message"), TEXT_LENGTH)):
        raise Denied("empty_message", "malformed", _("Write something first."))
    return text


@player_action
def post(
    desk: Desk, text: str, actor: str = "", to: Sequence[str] = (), secret: bool = False, narration: bool = False
) -> None:
    """In character where there is an actor. A whisper is for the GMs, its writer and the seats in `to`."""
    viewer = desk.viewer
    if actor:
        viewer.own_sheet(actor)
    if not all(key in desk.room.seats for key in to):
        raise not_found()
    tone: Tone = "post" if narration else "quote" if actor else "aside"
    desk.ledger.say(_words(text), tone)
    secret = secret or bool(to)
    readers = list(dict.fromkeys([*to, *([] if viewer.gm else [viewer.key])])) if secret else []
    desk.log("post" if narration else "message", actor, secret=secret, to=readers)


@gm_action
def reveal(desk: Desk, seq: int) -> None:
    """A new event carries the content. Sheets that are still hidden stay so in it."""
    event = event_for(desk.viewer, seq).event
    if not event.secret:
        raise Denied("not_secret", "rules", _("Everyone can already see this."))
    entries = [entry for entry in event.logged if not isinstance(entry, Answered)]
    card = Card(entries=[e.model_copy(update={"resume": None}) if hasattr(e, "resume") else e for e in entries])
    actor = "" if event.actor in desk.room.hidden else event.actor
    desk.log("reveal", actor, card=card, move=event.move, version=event.version, data={"about": [seq], "copy": True})


@gm_action
def reveal_notes(desk: Desk, key: str) -> None:
    """Put the GM's notes on a sheet into the log. A hidden sheet stays unnamed."""
    sheet = desk.viewer.sheet(key)
    desk.ledger.say(_words(sheet.text("gm_notes")))
    desk.log("message", "" if sheet.has("hidden") else key)


@gm_action
def let_stand(desk: Desk, seq: int, text: str) -> None:
    """Note a mistake that the table has agreed to live with."""
    event = event_for(desk.viewer, seq).event
    desk.ledger.say(_words(text), "aside")
    desk.log("note", event.actor, secret=event.secret, to=event.to, data={"about": [seq]})
