"""What preparation gives the GM's table: the next scene, the running one's secrets, and help on a miss."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.events.open_decisions import open_titles
from campaigns.events.prose import ProseLinks, prose_html
from campaigns.rendering.dossier import entry_addresses_for
from campaigns.rendering.gm_tools import OPEN_TITLES_LISTED
from campaigns.rendering.view_model import Named, ViewModel
from campaigns.visibility import Viewer
from rules.sheet.derived import attack_move
from rules.state import FIGHTERS, TABLE, Sheet


def running_scene(viewer: Viewer) -> Sheet | None:
    key = viewer.sheet(TABLE).running_scene
    return next((scene for scene in viewer.scenes() if scene.key == key), None)


def next_scene(viewer: Viewer) -> Sheet | None:
    """The first that waits after the last one played, or else the first that was skipped."""
    scenes = viewer.scenes()
    running = running_scene(viewer)
    played = [running] if running else [scene for scene in scenes if not scene.prepared]
    later = scenes[scenes.index(played[-1]) :] if played else []
    return next((scene for scene in [*later, *scenes] if scene.prepared), None)


def _complications(scene: Sheet | None) -> tuple[str, ...]:
    lines = scene.complications.splitlines() if scene else []
    return tuple(line.strip() for line in lines if line.strip())


@dataclass(frozen=True)
class NextScene(ViewModel):
    template = "preparation/next.html"

    campaign_id: str
    scene: Named
    ends_a_scene: bool


def next_scene_button(viewer: Viewer) -> NextScene | None:
    following = next_scene(viewer) if viewer.gm else None
    if not following:
        return None
    ends_a_scene = bool(viewer.sheet(TABLE).scene_title)
    return NextScene(viewer.campaign_id, Named(following.key, following.name), ends_a_scene)


@dataclass(frozen=True)
class SceneSecrets(ViewModel):
    template = "preparation/secrets.html"

    campaign_id: str
    key: str
    """Empty unless a prepared scene is running."""
    text: SafeString
    complications: int


def scene_secrets(viewer: Viewer) -> SceneSecrets:
    running = running_scene(viewer)
    links = ProseLinks(entry=entry_addresses_for(viewer))
    return SceneSecrets(
        campaign_id=viewer.campaign_id,
        key=running.key if running else "",
        text=prose_html(running.gm_notes, links) if running else SafeString(),
        complications=len(_complications(running)),
    )


@dataclass(frozen=True)
class StartQuestion(ViewModel):
    """Asked before a scene starts in place of a running one."""

    template = "preparation/start.html"

    campaign_id: str
    scene: Named
    running_title: str
    mission: str
    asks_outcome: bool
    """The scene has a mission, or the game counts missions."""
    open_titles: tuple[str, ...]
    then_table: bool
    """It was asked on another page than the table."""


def start_question(viewer: Viewer, key: str, then_table: bool) -> StartQuestion:
    table = viewer.sheet(TABLE)
    return StartQuestion(
        campaign_id=viewer.campaign_id,
        scene=Named(key, viewer.sheet(key).name),
        running_title=table.scene_title,
        mission=table.mission,
        asks_outcome=bool(table.scene_title and (table.mission or viewer.book.operations.closing_move)),
        open_titles=open_titles(viewer, OPEN_TITLES_LISTED),
        then_table=then_table,
    )


@dataclass(frozen=True)
class Shooter:
    key: str
    name: str
    move: str
    is_hidden: bool


@dataclass(frozen=True)
class OpenClock:
    key: str
    name: str
    filled: int
    segments: int


@dataclass(frozen=True)
class MissHelp(ViewModel):
    template = "preparation/miss.html"

    campaign_id: str
    victim: Named | None
    """Whoever missed. None if the GM has opened this with no roll."""
    complications: tuple[str, ...]
    shooters: tuple[Shooter, ...]
    clocks: tuple[OpenClock, ...]
    has_stress: bool


class MissAnswers(MissHelp):
    template = "preparation/miss_answers.html"


def miss_help(viewer: Viewer, actor_key: str) -> MissHelp:
    fighters = [sheet for sheet in viewer.sheets(*FIGHTERS) if sheet.in_play]
    victim = next((sheet for sheet in fighters if sheet.key == actor_key), None)
    running = running_scene(viewer)
    # The running scene's own clocks come first.
    clocks = sorted(viewer.sheets("clock"), key=lambda clock: not running or clock.scene != running.key)
    return MissHelp(
        campaign_id=viewer.campaign_id,
        victim=Named(victim.key, victim.name) if victim else None,
        complications=_complications(running),
        shooters=_shooters(viewer, fighters, at_enemy=bool(victim and victim.enemy)),
        clocks=tuple(
            OpenClock(clock.key, clock.name, clock.filled, clock.segments)
            for clock in clocks
            if clock.filled < clock.segments
        ),
        has_stress=bool(victim and victim.is_character and viewer.book.harm.stress),
    )


def _shooters(viewer: Viewer, fighters: list[Sheet], at_enemy: bool) -> tuple[Shooter, ...]:
    """The enemies who are in the scene and can still fight."""
    if at_enemy:
        return ()
    shooters = []
    for sheet in fighters:
        move = attack_move(viewer.book, sheet)
        if move and sheet.enemy and not sheet.absent and not viewer.fate_of(sheet.key):
            shooters.append(Shooter(sheet.key, sheet.name, move, sheet.hidden))
    return tuple(shooters)
