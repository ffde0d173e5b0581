from datetime import time
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.core.mail.message import sanitize_address
from django.utils.translation import gettext_lazy as _

from notices.models import Preferences

MAILBOX_LENGTH = 254
USUAL_QUIET = (time(23), time(8))


@cache
def _time_zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones() - {"localtime", "Factory"})]


def _time_field(label: Any) -> forms.TimeField:
    return forms.TimeField(label=label, required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M"))


class PreferencesForm(forms.Form):
    all_posts = forms.BooleanField(required=False)
    without_text = forms.BooleanField(required=False)
    quiet = forms.BooleanField(required=False)
    quiet_from = _time_field(_("Quiet from"))
    quiet_until = _time_field(_("Quiet until"))
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_time_zones, required=False)

    @classmethod
    def showing(cls, preferences: Preferences) -> "PreferencesForm":
        is_quiet = preferences.quiet_from is not None
        quiet_from, quiet_until = (preferences.quiet_from, preferences.quiet_until) if is_quiet else USUAL_QUIET
        initial = {
            "all_posts": preferences.all_posts,
            "without_text": preferences.without_text,
            "quiet": is_quiet,
            "quiet_from": quiet_from,
            "quiet_until": quiet_until,
            "time_zone": preferences.time_zone or "UTC",
        }
        form = cls(initial=initial)
        if not is_quiet:
            form.fields["time_zone"].widget.attrs["data-browsers-zone"] = True
        return form

    def clean(self) -> None:
        typed = self.cleaned_data
        if self.errors or not typed["quiet"]:
            return
        if None in (typed["quiet_from"], typed["quiet_until"]) or typed["quiet_from"] == typed["quiet_until"]:
            raise forms.ValidationError(_("Quiet hours need a start and a different end."))
        if not typed["time_zone"]:
            raise forms.ValidationError(_("Choose your time zone."))

    @property
    def columns(self) -> dict[str, Any]:
        typed = self.cleaned_data
        return {
            "all_posts": typed["all_posts"],
            "without_text": typed["without_text"],
            "quiet_from": typed["quiet_from"] if typed["quiet"] else None,
            "quiet_until": typed["quiet_until"] if typed["quiet"] else None,
            "time_zone": typed["time_zone"],
        }


class MailboxForm(forms.Form):
    mailbox = forms.EmailField(max_length=MAILBOX_LENGTH)

    def clean_mailbox(self) -> str:
        """Django's validator lets through some addresses that its mailer then refuses."""
        mailbox: str = self.cleaned_data["mailbox"]
        try:
            sanitize_address(mailbox, "utf-8")
        except ValueError:
            raise forms.ValidationError("invalid") from None
        return mailbox


class ForgottenPasswordForm(forms.Form):
    who = forms.CharField(label=_("Your login or e-mail address"), max_length=MAILBOX_LENGTH)
