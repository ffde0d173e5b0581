"""The room's two streams. Each event is a region of its own, and `story_cards.js` gathers them into cards."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.event_kinds import STEP
from campaigns.event_kinds.payloads import Stream
from campaigns.events.calls import calls_reader
from campaigns.events.description import ChangePart, Description, FirePart, TextPart
from campaigns.events.prose import ProseLinks, prose_html
from campaigns.events.streams import STORY, TALK, StreamPage, read_around, read_before, stream_of
from campaigns.events.unread import Unread
from campaigns.events.waiting import is_undecided
from campaigns.rendering.cards import IN_LOG, can_reveal
from campaigns.rendering.dossier import entry_addresses
from campaigns.rendering.faces import NARRATOR, Face, initial_face, sheet_face
from campaigns.rendering.regions import Group, Region, Regions
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer
from rules.state import Sheet

GROUP_IDS: dict[str, str] = {STORY: "log", TALK: "talk"}
GIST_LENGTH = 120


@dataclass(frozen=True)
class StoryEvent(ViewModel):
    template = "log/story_event.html"

    story: Description
    campaign_id: str
    can_reveal: bool
    face: Face
    can_remind: bool
    calls_reader: bool
    offers_miss_help: bool
    is_undecided: bool

    def context(self) -> dict[str, object]:
        return vars(self) | {"gist": gist_of(self.story), "post_html": self._post_html()}

    def _post_html(self) -> SafeString | None:
        """None for a post in plain text."""
        post = self.story.post
        if not post or not post.markdown:
            return None
        room_url = reverse("room", args=[self.campaign_id])
        links = ProseLinks(event=f"{room_url}?at={{}}", entry=entry_addresses(self.campaign_id))
        return prose_html(post.text, links, post.pictures)


@dataclass(frozen=True)
class MoreButton(ViewModel):
    template = "log/more.html"

    direction: str
    """`before` or `after`."""
    seq: int


@dataclass(frozen=True)
class Opening:
    """Where a stream opens: at the linked event, or else at the first unread one, or else at its end."""

    linked: int
    """The event that the page's address names."""
    first_unread: int
    marker: int
    unread_count: int

    @property
    def seq(self) -> int:
        return self.linked or self.first_unread


def opening_of(unread: Unread, stream: Stream, linked: Description | None) -> Opening:
    first_unread = unread.first(stream) or 0
    return Opening(
        linked=linked.seq if linked and stream_of(linked) == stream else 0,
        first_unread=first_unread,
        marker=unread.marker(stream),
        unread_count=unread.count(stream) if first_unread else 0,
    )


def stream_at(viewer: Viewer, stream: str, seq: int = 0) -> Group:
    """The page around an event, or else the last page."""
    page = read_around(viewer, stream, seq) if seq else read_before(viewer, stream)
    return stream_group(viewer, stream, page)


def stream_group(viewer: Viewer, stream: str, page: StreamPage) -> Group:
    group_id = GROUP_IDS[stream]
    regions: Regions = [event_region(viewer, description) for description in page.descriptions]
    if page.older:
        regions.insert(0, Region(f"{group_id}-before", MoreButton("before", page.older)))
    if page.newer:
        regions.append(Region(f"{group_id}-after", MoreButton("after", page.newer)))
    return Group(group_id, regions)


def event_region(viewer: Viewer, story: Description) -> Region:
    is_miss = bool(story.check and story.check.tone == "miss" and not story.undone_by and not story.corrected_by)
    model = StoryEvent(
        story,
        viewer.campaign_id,
        can_reveal(viewer, story),
        _face_of(viewer, story),
        can_remind=viewer.gm and story.still_awaits,
        calls_reader=calls_reader(viewer, story),
        offers_miss_help=viewer.gm and is_miss,
        is_undecided=bool(story.awaits) and is_undecided(viewer, story.seq),
    )
    return Region(f"{IN_LOG}{story.seq}", model)


def _face_of(viewer: Viewer, story: Description) -> Face:
    if story.actor and viewer.has_sheet(story.actor_key):
        sheet = viewer.visible_sheet(story.actor_key).sheet
        if sheet.face:
            return sheet_face(viewer.campaign_id, sheet)
    if story.actor:
        return initial_face(story.actor_key, story.actor)
    is_narration = story.kind == "post" and story.stream == STORY
    return NARRATOR if is_narration else initial_face(story.author, story.by)


def gist_of(story: Description) -> str:
    """The event in one line, for a place that only points to it."""
    outcome = _new_conditions(story) or _warning_on_step(story) or _outcome_of(story)
    heading = "" if outcome.startswith(f"{story.heading} ") else story.heading
    gist = ": ".join(filter(None, (heading, outcome)))
    return gist[:GIST_LENGTH]


def _new_conditions(story: Description) -> str:
    """Being out of action or dying matters more than the box or the roll that led to it."""
    gained = [part for part in story.changes if part.path.startswith(Sheet.conditions.at("")) and part.after]
    return ", ".join(_with_name(part, part.text) for part in gained) if story.stream else ""


def _warning_on_step(story: Description) -> str:
    """A step is folded away, and yet the GM is to rule on a doubtful one."""
    warnings = (part.text for part in story.parts if isinstance(part, TextPart) and part.tone == "warn")
    return next(warnings, "") if story.kind == STEP.name else ""


def _with_name(part: ChangePart, change: str) -> str:
    return f"{part.name} · {change}" if part.name else change


def _outcome_of(story: Description) -> str:
    if story.check:
        return f"{story.check.total} · {story.check.label}"
    for part in story.parts:
        if isinstance(part, FirePart):
            return ", ".join(name for _result, name in part.die_results)
        if isinstance(part, ChangePart) and part.path not in story.implied:
            return _with_name(part, f"{part.box} {part.marks}" if part.box else part.text)
        if isinstance(part, TextPart):
            return part.text
    return ""
