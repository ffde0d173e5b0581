"""Arranging prepared scenes, and help on a miss. A scene and what is in it are sheets, and have the sheets' routes."""

from pydantic import Field
from rest_framework import serializers

from campaigns.actions import preparation
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.responses import Listing
from campaigns.api.sheets import Sheet, SheetList, serialize_sheet
from campaigns.rendering.event_json import Shape
from campaigns.rendering.running_scene import miss_help, next_scene, running_scene
from campaigns.visibility.rehearsal import onlooker_after_start
from rules.sheet import model
from rules.sheet.kinds import creatable_kinds

SCENE = CAMPAIGN + "scenes/<slug:key>/"


class SceneList(Listing):
    results: list[Sheet] = Field(description="In the order of play.")
    running: str | None = Field(description="The id of the one that is being played.")
    upcoming: str | None = Field(description="The id of the one that the GM's table offers to start.")


@operation(SceneList)
def list_scenes(call: Call) -> SceneList:
    """The scenes, both prepared and played. GM only."""
    viewer = call.viewer
    viewer.require_gm()
    running = running_scene(viewer)
    upcoming = next_scene(viewer)
    return SceneList(
        results=[serialize_sheet(viewer, scene.key) for scene in viewer.scenes()],
        next=None,
        running=running.key if running else None,
        upcoming=upcoming.key if upcoming else None,
    )


@operation(Sheet, status=201)
def copy_scene(call: Call, key: str) -> Sheet:
    """Make a prepared copy of a scene with all that is in it, next in the list. GM only."""
    copied = preparation.copy_scene(call.write_request, call.campaign_id, key)
    return serialize_sheet(copied.viewer, copied.result)


class ScenePlace(RequestSerializer):
    place = serializers.IntegerField(min_value=1, max_value=model.Sheet.order.most, help_text="Counting from 1.")


@operation(Outcome, ScenePlace)
def reorder_scene(call: Call, key: str) -> Outcome:
    """Put a scene at another place in the list. GM only."""
    return serialize_outcome(preparation.move_scene(call.write_request, call.campaign_id, key, call.data["place"]))


@operation(SheetList)
def view_scene_as_player(call: Call, key: str) -> SheetList:
    """Every sheet that someone with no character would see just after this scene has started. GM only.

    Nothing is changed.
    """
    onlooker = onlooker_after_start(call.viewer, key)
    keys = onlooker.sheet_keys(*creatable_kinds())
    return SheetList(results=[serialize_sheet(onlooker, seen) for seen in keys], next=None)


class MissQuery(RequestSerializer):
    actor = serializers.CharField(default="", allow_blank=True, help_text="The sheet that has missed.")


class Shooter(Shape):
    actor: str
    move: str = Field(description="The attack that it makes.")


class MissHelp(Shape):
    complications: list[str] = Field(description="The running scene's, a line each. Tell one as a narration.")
    shooters: list[Shooter] = Field(description="The enemies in the scene who can still fire.")
    clocks: list[str] = Field(description="The ids of the clocks that are not full, the running scene's first.")


@operation(MissHelp, MissQuery)
def get_miss_help(call: Call) -> MissHelp:
    """What is at hand to answer a miss with. GM only."""
    call.viewer.require_gm()
    at_hand = miss_help(call.viewer, call.data["actor"])
    return MissHelp(
        complications=list(at_hand.complications),
        shooters=[Shooter(actor=shooter.key, move=shooter.move) for shooter in at_hand.shooters],
        clocks=[clock.key for clock in at_hand.clocks],
    )


urlpatterns = [
    route(CAMPAIGN + "scenes/", "api_scenes", get=list_scenes),
    route(SCENE + "copy/", "api_copy_scene", post=copy_scene),
    route(SCENE + "reorder/", "api_reorder_scene", post=reorder_scene),
    route(SCENE + "as-player/", "api_scene_as_player", get=view_scene_as_player),
    route(CAMPAIGN + "miss/", "api_miss_help", get=get_miss_help),
]
