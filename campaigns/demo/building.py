"""Playing a sample's script."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import get_language

from campaigns.actions import lifecycle, moves, scenes, sheets, talk
from campaigns.actions.idempotency import WriteRequest, once
from campaigns.actions.unit_of_work import WriteResult
from campaigns.demo.scripts import Beat, Member, scripts
from campaigns.events.questions import question_of
from campaigns.state.snapshot import load_snapshot
from rules.engine import Perform
from rules.schema.base import Text


def _told(text: Text) -> str:
    return text.in_language(get_language())


def build_sample(request: WriteRequest, rulebook_id: str) -> str:
    """Make a campaign in the active language, with this user as its GM, and return its id."""
    script = scripts()[rulebook_id]

    def build() -> str:
        # The request's key covers the whole sample, so its steps carry none.
        asker = WriteRequest(request.user)
        stage = Stage(asker, lifecycle.create_campaign(asker, _told(script.name), rulebook_id))
        for name, member in script.cast.items():
            stage.enter(name, member)
        for name, member in script.cast.items():
            stage.enlist(name, member)
        stage.do(scenes.start_operation, _told(script.operation))
        stage.do(scenes.start_scene, _told(script.scene), _told(script.mission))
        for beat in script.beats:
            stage.play(beat)
        return stage.campaign_id

    return str(once(request, build))


@dataclass
class Stage:
    request: WriteRequest
    campaign_id: str
    keys: dict[str, str] = field(default_factory=lambda: {"": ""})

    def do(self, action: Callable[..., WriteResult], *args: Any, **kwargs: Any) -> WriteResult:
        return action(self.request, self.campaign_id, *args, **kwargs)

    def enter(self, name: str, member: Member) -> None:
        values = member.values | {path: _told(text) for path, text in member.texts.items()}
        if member.kind == "character" and not member.yours:
            values["owner"] = ""
        self.keys[name] = self.do(sheets.add_sheet, member.kind, values, member.preset).result

    def enlist(self, name: str, member: Member) -> None:
        """Once everyone is there, because creation may assign bonds."""
        if member.creation:
            move = load_snapshot(self.campaign_id).book.creation.move or ""
            self.perform(Perform(move, self.keys[name], answers={"playbook": member.creation}))
        if bonds := {f"bonds.{self.keys[other]}": value for other, value in member.bonds.items()}:
            self.do(sheets.set_values, self.keys[name], bonds)

    def play(self, beat: Beat) -> None:
        who, target = self.keys[beat.who], self.keys[beat.target]
        if beat.do == "ask":
            self.do(moves.ask_for_move, beat.move, [who], target)
        elif beat.do == "move":
            self.perform(Perform(beat.move, who, target, faces=beat.dice))
        else:
            self.do(talk.post, _told(beat.text), who, narration=beat.do == "narrate")

    def perform(self, command: Perform) -> None:
        """Make a move, and take the suggested answer to whatever it asks."""
        done = self.do(moves.make_move, command)
        while done.decisions:
            decision = done.decisions[0]
            done = self.do(moves.answer, decision.key, question_of(done.viewer, decision).suggested)
