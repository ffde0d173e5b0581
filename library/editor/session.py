"""One request's work on a form of the editor: reading it, checking it and saving it."""

from typing import Any

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.limits import allow
from library import store
from library.editor.builder import ControlBuilder
from library.editor.keys import is_item, label_of, place_of
from library.editor.posted_form import pressed_button, read_value, rearrange
from library.editor.target import EditTarget
from rules.authoring.drafts import Draft, put
from rules.authoring.faults import cause
from rules.authoring.merging import merge
from rules.authoring.writing import write_draft
from rules.loading import BadBook, load
from rules.schema.introspection import Key, Shape, is_within, value_at
from rules.schema.references import Fault

POSTS_A_MINUTE = 120
UNLIMITED_ACTIONS = ("add", "remove", "up", "down", "odds", "add_move", "offer", "in_full", "give_move")
"""These only draw the form again, and do not count towards `POSTS_A_MINUTE`."""


class EditSession:
    """A form names the version that it was opened on, and only what the author changed in that version is saved.

    So a tab that was left open does not overwrite later edits without a warning.
    """

    def __init__(self, request: HttpRequest, target: EditTarget) -> None:
        self.request = request
        self.target = target
        # The version is signed because the form shows it, and an author may not read every stored version.
        self._signer = Signer(salt=target.url)
        self.digest = self._version_opened()
        self.draft = store.draft_of(self.digest)
        self.faults: list[Fault] = []
        self.warnings: list[str] = []
        self.focus: Key = ()
        self.checked_source = ""
        self.consequences: list[Any] = []

    def read_form(self, shapes: dict[Key, Shape]) -> str:
        """Read these keys from the posted form into the draft. Returns the action of the button that was pressed."""
        if self.request.method != "POST":
            return ""
        form = self.request.POST
        for key, shape in shapes.items():
            put(self.draft, key, read_value(form, key, shape, value_at(self.draft, key)))
        action, key = pressed_button(form)
        if any(is_within(key, root) for root in shapes):
            self.focus = rearrange(self.draft, form, action, key)
        if action not in UNLIMITED_ACTIONS and not allow("rulebook", str(self.request.user.pk), POSTS_A_MINUTE):
            self.warnings.append(_("Too many edits at once. Wait a minute, and try again."))
            return ""
        return action

    def check(self, draft: Draft, digest: str) -> bool:
        """Write a draft into the text of a version. Sets `faults`, or else `checked_source` and `consequences`."""
        source = write_draft(store.source_of(digest), draft)
        try:
            load(source)
        except BadBook as error:
            self.faults = list(error.faults)
            return False
        self.checked_source = source
        self.consequences = self.target.consequences(source)
        return True

    def save(self, finished: Draft, next_url: str) -> HttpResponse | None:
        """Returns None if the form must be shown again, with its faults, warnings or consequences."""
        opened = store.draft_of(self.digest)
        current = store.draft_of(self.target.digest)
        merged, conflicts = merge(opened, finished, current)
        if conflicts:
            self._warn_of(conflicts, merged, current)
            # The form moves on to the current version, so saving it again overrides the other edits.
            self.digest = self.target.digest
            self.draft, _conflicts = merge(opened, self.draft, current)
            return None
        if not self.check(merged, self.target.digest):
            return None
        if self.consequences and self.request.POST.get("seen") != self._checked_digest():
            return None
        try:
            response = self.target.save(self.checked_source, next_url)
        except BadBook as error:
            self.warnings += store.sentences(error)
            return None
        if response is None:
            self.warnings.append(_("Another edit was saved at the same moment. Save again."))
        return response

    def control_builder(self) -> ControlBuilder:
        return ControlBuilder(self.draft, get_language(), tuple(self.faults), self.focus)

    def render(self, template: str, **context: Any) -> HttpResponse:
        faults = [
            {"place": place_of(fault.key, self.draft), "cause": cause(fault, get_language())} for fault in self.faults
        ]
        return self.target.render(
            self.request,
            template,
            self._status(),
            base=self._signer.sign(self.digest),
            faults=faults,
            warnings=self.warnings,
            consequences=self.consequences,
            seen=self._checked_digest(),
            **context,
        )

    def _version_opened(self) -> str:
        try:
            return self._signer.unsign(self.request.POST.get("base", ""))
        except BadSignature:
            return self.target.digest

    def _warn_of(self, conflicts: list[Key], draft: Draft, current: Draft) -> None:
        places = "; ".join(place_of(key, draft) for key in conflicts)
        warning = _("Since you opened this form, these were changed elsewhere: %s. Save again to keep yours instead.")
        self.warnings.append(warning % places)
        for key in conflicts:
            if is_item(key) and value_at(current, key) is None:
                warning = _("“%s” was deleted. Saving brings it back, but not its uses in other rules.")
                self.warnings.append(warning % label_of(key, draft))

    def _checked_digest(self) -> str:
        """The page that shows the consequences posts this back, to confirm exactly that text and those consequences."""
        return store.digest_of(self.checked_source + repr(self.consequences))

    def _status(self) -> int:
        if self.faults:
            return 422
        return 409 if self.warnings else 200
