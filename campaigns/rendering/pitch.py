"""The field in which a GM writes the pitch for their game."""

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.visibility import Viewer
from rules.state import TABLE, Sheet
from sheets.controls import SelfSavingText


def pitch_control(viewer: Viewer) -> SelfSavingText:
    return SelfSavingText(
        name="text",
        label=viewer.words(Sheet.pitch.label),
        hint=_("The setting, the tone, how often to post. Whoever opens an invite link reads it. It saves itself."),
        value=viewer.sheet(TABLE).pitch,
        max_length=Sheet.pitch.most,
        multiline=True,
        path=Sheet.pitch.path,
        post_url=reverse("edit_sheet", args=[viewer.campaign_id, TABLE]),
    )
