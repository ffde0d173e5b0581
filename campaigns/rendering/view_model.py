"""View-models and their two caches. Neither cache has a key that is written by hand."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from sys import getsizeof
from typing import ClassVar, TypeVar, TypeVarTuple

from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from rules import caching

HTML_BYTES_KEPT = 24_000_000

Arguments = TypeVarTuple("Arguments")
Built = TypeVar("Built")


@dataclass(frozen=True)
class ViewModel:
    """A frozen, filtered value whose fields are the whole context of its template.

    So equal view-models give equal HTML in one language, and the view-model itself is the cache key.
    A field may hold another view-model, which the template draws with `{{ field.html }}`.
    """

    template: ClassVar[str]

    def template_name(self) -> str:
        return self.template

    def context(self) -> dict[str, object]:
        """Override it to add what follows from the fields alone, and is too costly to work out for each reader."""
        # A copy, because a template stores its own variables in it.
        return dict(vars(self))

    def render(self) -> SafeString:
        """Without the cache, for a view-model that is seldom seen twice."""
        template = Engine.get_default().get_template(self.template_name())
        # The numbers are whole, and read the same in every language. Localising them only takes time.
        return SafeString(template.render(Context(self.context(), use_l10n=False)).strip())

    def html(self) -> SafeString:
        key = (self, get_language())
        html = html_cache.get(key)
        if html is None:
            html = self.render()
            html_cache.put(key, html, _size_of(html))
        return html


def _size_of(html: str) -> int:
    """An entry's size in bytes, on the guess that its view-model is about as large as its HTML."""
    return 2 * getsizeof(html) + 1000


html_cache: caching.SizedCache[tuple[ViewModel, str], SafeString] = caching.SizedCache(HTML_BYTES_KEPT)


def shared(build: Callable[[*Arguments], Built]) -> Callable[[*Arguments], Built]:
    """Build once for all readers who pass the same arguments in the same language.

    `build` must read nothing but its arguments, which are the filter's output: a `Directory`, a `VisibleSheet`
    and plain values.
    """

    @caching.derived.memoise
    def build_in(language: Hashable, *arguments: *Arguments) -> Built:
        return build(*arguments)

    @wraps(build)
    def build_or_reuse(*arguments: *Arguments) -> Built:
        return build_in(get_language(), *arguments)

    return build_or_reuse


@dataclass(frozen=True)
class Named:
    """A sheet, a seat or a part of the rulebook, as a list or a menu offers it."""

    key: str
    name: str
