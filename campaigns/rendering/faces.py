"""The round picture beside a name: a portrait, or else an initial on a colour."""

from dataclasses import dataclass
from zlib import crc32

from django.urls import reverse

from campaigns.events.pictures import picture_address
from campaigns.rendering.view_model import ViewModel
from rules.state import Sheet

COLOURS = 6
"""As many as `faces.css` has."""


@dataclass(frozen=True)
class Face(ViewModel):
    template = "log/face.html"

    initial: str
    colour: str
    portrait_url: str = ""


NARRATOR = Face("★", "narrator")


def initial_face(key: str, name: str) -> Face:
    """A sheet or a seat keeps its colour for good."""
    initial = next((letter for letter in name if letter.isalnum()), "?")
    return Face(initial.upper(), f"colour-{crc32(key.encode()) % COLOURS}")


def sheet_face(campaign_id: str, sheet: Sheet) -> Face:
    """`sheet` has passed the filter."""
    if not sheet.face:
        return initial_face(sheet.key, sheet.name)
    if not sheet.portrait:
        return Face("", "", picture_address(campaign_id, sheet.face))
    url = reverse("portrait", args=[campaign_id, sheet.key])
    return Face("", "", f"{url}?v={sheet.portrait[:12]}")
