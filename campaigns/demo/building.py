"""Building a sample campaign by playing its script."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import get_language

from campaigns.actions import dossier, lifecycle, maps, moves, scenes, sheets, talk
from campaigns.actions.idempotency import WriteRequest, once
from campaigns.actions.unit_of_work import WriteResult
from campaigns.demo.scripts import SampleEvent, SampleSheet, Script, picture_named, scripts
from campaigns.events.questions import question_of
from campaigns.state.snapshot import load_snapshot
from rules.engine import Perform
from rules.schema.base import Text
from rules.sheet.entry_links import with_new_links
from rules.state import TABLE, Sheet


def _translated(text: Text) -> str:
    return text.in_language(get_language())


def build_sample(request: WriteRequest, rulebook_id: str) -> str:
    """Make a campaign in the active language, with this user as its GM, and return its id."""
    script = scripts()[rulebook_id]
    # The request's idempotency key covers the whole sample, so its steps carry none.
    step_request = WriteRequest(request.user)
    return str(once(request, lambda: _play_script(step_request, script, rulebook_id)))


def _play_script(request: WriteRequest, script: Script, rulebook_id: str) -> str:
    campaign_id = lifecycle.create_campaign(request, _translated(script.name), rulebook_id, is_sample=True)
    builder = SampleBuilder(request, campaign_id)
    for sheet_id, sheet in script.sheets.items():
        builder.add_sheet(sheet_id, sheet)
    # Only once every sheet is there, because creating a character may assign bonds.
    for sheet_id, sheet in script.sheets.items():
        builder.finish_sheet(sheet_id, sheet)
    builder.run(sheets.set_values, TABLE, {Sheet.pitch.path: _translated(script.teaser)})
    builder.run(scenes.start_operation, _translated(script.operation))
    first_scene = next(sheet_id for sheet_id, sheet in script.sheets.items() if sheet.kind == "scene")
    builder.run(scenes.start_prepared, builder.keys[first_scene])
    for event in script.events:
        builder.play(event)
    return campaign_id


@dataclass
class SampleBuilder:
    request: WriteRequest
    campaign_id: str
    keys: dict[str, str] = field(default_factory=dict)
    """Each sheet's key in the campaign, by its id in the script."""

    def run(self, action: Callable[..., WriteResult], *args: Any, **kwargs: Any) -> WriteResult:
        return action(self.request, self.campaign_id, *args, **kwargs)

    def add_sheet(self, sheet_id: str, sheet: SampleSheet) -> None:
        texts = {path: self._text(text) for path, text in sheet.texts.items()}
        values = sheet.values | texts | self._links_of(sheet)
        if sheet.kind == "character" and not sheet.yours:
            values[Sheet.owner.path] = ""
        picture = picture_named(sheet.picture) if sheet.picture else None
        if sheet.kind == "note":
            key = self.run(dossier.add_entry, values, picture).result
        else:
            key = self.run(sheets.add_sheet, sheet.kind, values, sheet.preset, portrait=picture).result
        if sheet.kind == "scene" and picture:
            self.run(maps.set_picture, key, picture)
        self.keys[sheet_id] = key

    def _text(self, text: Text) -> str:
        return with_new_links(_translated(text), self.keys)

    def _links_of(self, sheet: SampleSheet) -> dict[str, Any]:
        places = {Sheet.scene.path: sheet.scene, Sheet.zone.path: sheet.zone}
        links: dict[str, Any] = {path: self.keys[other] for path, other in places.items() if other}
        links |= {Sheet.paths.at(self.keys[other]): True for other in sheet.paths}
        links |= {Sheet.hidden_paths.at(self.keys[other]): True for other in sheet.hidden_paths}
        return links

    def finish_sheet(self, sheet_id: str, sheet: SampleSheet) -> None:
        """Make its creation move, and set its bonds."""
        key = self.keys[sheet_id]
        if sheet.creation:
            move = load_snapshot(self.campaign_id).book.creation.move or ""
            self._make_move(Perform(move, key, answers={"playbook": sheet.creation}))
        if sheet.bonds:
            bonds = {Sheet.bonds.at(self.keys[other]): value for other, value in sheet.bonds.items()}
            self.run(sheets.set_values, key, bonds)

    def play(self, event: SampleEvent) -> None:
        actor = self.keys[event.who] if event.who else ""
        target = self.keys[event.target] if event.target else ""
        text = self._text(event.text)
        match event.do:
            case "ask":
                self.run(moves.ask_for_move, event.move, [actor], target)
            case "move":
                self._make_move(Perform(event.move, actor, target, faces=event.dice), text)
            case "step":
                self.run(maps.step, actor, target)
            case "show":
                self.run(sheets.set_values, target, {Sheet.hidden.path: False})
            case "say" | "narrate":
                self.run(talk.post, text, actor, narration=event.do == "narrate")

    def _make_move(self, command: Perform, text: str = "") -> None:
        """Make a move, and take the suggested answer to whatever it asks."""
        result = self.run(moves.make_move, command, text=text)
        while result.decisions:
            decision = result.decisions[0]
            suggested = question_of(result.viewer, decision).suggested
            result = self.run(moves.answer, decision.key, suggested)
