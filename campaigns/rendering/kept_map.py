"""An ended scene's map, for the chronicle."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import get_language

from campaigns.event_kinds.maps import MapState
from campaigns.rendering.map_drawing import Drawing, Ground, TokenLayer
from campaigns.rendering.view_model import ViewModel
from rules.words import Words, render


@dataclass(frozen=True)
class KeptMap(ViewModel):
    template = "map/kept.html"

    ground: Ground
    layers: tuple[TokenLayer, ...]
    occupants: tuple[tuple[str, str], ...]
    """Each zone that is not empty, with who is in it."""


def kept_map(state: MapState, picture_address: Callable[[str], str]) -> KeptMap:
    drawing = Drawing(state, _plain_words, picture_address(state.picture) if state.picture else "")
    return KeptMap(drawing.ground(), tuple(drawing.layers()), state.occupants())


def _plain_words(words: Words) -> str:
    """A map's words are the rulebook's, and name no sheet."""
    return render(words, get_language(), lambda _key: "")
