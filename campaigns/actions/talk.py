"""Messages, whispers, narration and notes."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.pictures import keep_pictures
from campaigns.actions.turns import await_answers
from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.audience import GMS, Audience
from campaigns.errors import Denied
from campaigns.event_kinds.payloads import About, Posted, Stream
from campaigns.events.pictures import pictures_to_post
from campaigns.events.queries import event_for
from rules.engine.entries import Said, Tone
from rules.sheet.fields import TEXT_LENGTH
from rules.sheet.values import clean_text


def read_post(text: str) -> str:
    text = clean_text(text)
    if len(text) > TEXT_LENGTH:
        sentence = _("The text has {count} characters, and the limit is {most}. Shorten it, or send it in parts.")
        raise Denied("too_long", "malformed", sentence.format(count=len(text), most=TEXT_LENGTH))
    if not text:
        raise Denied("empty_message", "malformed", _("Write something first."))
    return text


def write_post(work: UnitOfWork, text: str, tone: Tone = "post", earlier: Said | None = None) -> None:
    """Begin the next event with a person's words. An edit gives the `earlier` version."""
    words = read_post(text)
    pictures = pictures_to_post(work.viewer, words, earlier)
    keep_pictures(work, [picture.id for picture in pictures])
    work.ledger.log(Said(words=words, tone=tone, markdown=True, pictures=pictures))


@player_action
def post(
    work: UnitOfWork,
    text: str,
    actor: str = "",
    to: Sequence[str] = (),
    secret: bool = False,
    narration: bool = False,
    stream: Stream | None = None,
    awaits: Sequence[str] = (),
    due: datetime | None = None,
) -> None:
    """In character where there is an actor. A whisper is for the GMs, its writer and the seats in `to`."""
    if actor:
        work.viewer.own_sheet(actor)
    audience = work.viewer.address(Audience.chosen(secret, to))
    if narration:
        write_post(work, text)
    else:
        write_post(work, text, "quote" if actor else "aside")
    kind = event_kinds.POST if narration else event_kinds.MESSAGE
    if awaits and not stream:
        stream = "story"
    event = work.log(kind, Posted(addressed=True, stream=stream), actor=actor, audience=audience)
    await_answers(work, event, awaits, due)


@gm_action
def reveal_notes(work: UnitOfWork, key: str) -> None:
    """Put the GM's notes on a sheet into the log. A hidden sheet stays unnamed."""
    sheet = work.viewer.sheet(key)
    work.ledger.say(read_post(sheet.gm_notes))
    work.log(event_kinds.MESSAGE, actor="" if sheet.is_secret else key)


@gm_action
def let_stand(work: UnitOfWork, seq: int, text: str) -> None:
    """Note a mistake that the table has agreed to live with. The note is for those who can read the event."""
    event = event_for(work.viewer, seq).event
    work.ledger.say(read_post(text), "aside")
    note = About(about=(seq,), addressed=event.payload.addressed)
    audience = GMS if event.is_wholly_withdrawn else event.audience
    work.log(event_kinds.NOTE, note, actor=event.actor, audience=audience)
