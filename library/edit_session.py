"""What the editing pages share, whether the rulebook lies on a shelf or is a campaign's."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.limits import allow
from library import store
from library.controls import Control, annotate
from library.submitted import action_of, name_of, read, rearrange
from rules.authoring import words
from rules.authoring.drafts import Draft, merged, put, written
from rules.authoring.faults import cause
from rules.authoring.items import listed_tables
from rules.loading import BadBook, load
from rules.schema.introspection import Key, Shape, value_at
from rules.schema.references import Fault

POSTS_A_MINUTE = 120


@dataclass(frozen=True)
class EditTarget:
    """A rulebook that is open for editing."""

    digest: str
    url: str
    """The contents page. The others lie under it."""
    save: Callable[[str, str], HttpResponse | None]
    """Takes the new text and where to go next. None if another edit was saved in the meantime."""
    context: dict[str, Any]
    """Has `layout`, the template that the pages extend."""
    consequences: Callable[[str], list[Any]] = lambda _source: []
    """What a new text would do to sheets, for library/consequences.html. If anything, the author confirms it."""

    def url_of(self, key: Key) -> str:
        """The page that edits a key."""
        table = next((table for table in listed_tables() if key[: len(table)] == table), None)
        page = key[: len(table) + 1] if table and len(key) > len(table) else key[: len(key) > 1]
        return f"{self.url}edit/{name_of(page)}/" if page else f"{self.url}edit/"

    def page(self, request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
        book = store.book_of(self.digest)
        shared = {"bench": self, "book_name": book.name.in_language(get_language()), "accent": book.accent}
        return render(request, template, shared | self.context | context, status=status)


@dataclass
class EditSession:
    """One request's work on a form. The form names the version that it was opened on, and only what was changed
    since then is saved, so a tab left open overwrites nothing unseen."""

    request: HttpRequest
    bench: EditTarget
    digest: str = field(init=False)
    draft: Draft = field(init=False)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    focus: Key = ()
    source: str = ""
    """The last text that passed its checks."""
    consequences: list[Any] = field(default_factory=list)

    def __post_init__(self) -> None:
        # Signed, because a form shows the version that it names, and not every version is this author's to read.
        self._signer = Signer(salt=self.bench.url)
        try:
            self.digest = self._signer.unsign(self.request.POST.get("base", ""))
        except BadSignature:
            self.digest = self.bench.digest
        self.draft = store.draft_of(self.digest)

    def take(self, shapes: dict[Key, Shape]) -> str:
        """Read the posted form into the draft, and give the button that was pressed."""
        if self.request.method != "POST":
            return ""
        for key, shape in shapes.items():
            put(self.draft, key, read(self.request.POST, key, shape, value_at(self.draft, key)))
        action, key = action_of(self.request.POST)
        if any(key[: len(root)] == root for root in shapes):
            self.focus = rearrange(self.draft, self.request.POST, action, key)
        is_cheap = action in ("add", "remove", "up", "odds")
        if not is_cheap and not allow("rulebook", str(self.request.user.pk), POSTS_A_MINUTE):
            self.warnings.append(_("Too many edits at once. Wait a minute, and try again."))
            return ""
        return action

    def checked(self, draft: Draft, digest: str) -> str | None:
        """The text of a draft of this version, unless it has faults."""
        source = written(store.source_of(digest), draft)
        try:
            load(source)
        except BadBook as error:
            self.faults = list(error.faults)
            return None
        self.source, self.consequences = source, self.bench.consequences(source)
        return source

    def save(self, finished: Draft, next_url: str) -> HttpResponse | None:
        base, current = store.draft_of(self.digest), store.draft_of(self.bench.digest)
        result, conflicts = merged(base, finished, current)
        if conflicts:
            places = "; ".join(self._place(key, result) for key in conflicts)
            told = _("Since you opened this form, these were changed elsewhere: %s. Save again to keep yours instead.")
            self.warnings.append(told % places)
            self.digest, self.draft = self.bench.digest, merged(base, self.draft, current)[0]
        elif source := self.checked(result, self.bench.digest):
            if self.consequences and self.request.POST.get("seen") != self._seen:
                return None
            if response := self.bench.save(source, next_url):
                return response
            self.warnings.append(_("Another edit was saved at the same moment. Save again."))
        return None

    def page(self, template: str, roots: list[Control], **context: Any) -> HttpResponse:
        language = get_language()
        annotate(roots, self.faults, self.focus, language)
        faults = [
            {"place": self._place(fault.key, self.draft), "cause": cause(fault, language)} for fault in self.faults
        ]
        status = 422 if self.faults else 409 if self.warnings else 200
        context |= {"faults": faults, "warnings": self.warnings, "consequences": self.consequences, "seen": self._seen}
        return self.bench.page(self.request, template, status, base=self._signer.sign(self.digest), **context)

    @property
    def _seen(self) -> str:
        return sha256(self.source.encode()).hexdigest()

    def copy(self) -> Draft:
        return deepcopy(self.draft)

    def _place(self, key: Key, draft: Draft) -> str:
        return " › ".join(words.trail(key, draft, get_language()))
