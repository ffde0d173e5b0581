from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import NAME_LENGTH, User


class NameField(forms.CharField):
    """A name on one line, however it was pasted."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=NAME_LENGTH, **kwargs)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class NameForm(forms.Form):
    name = NameField(label=_("Your name"), help_text=_("What the others at the table see."))


class ProfileForm(NameForm):
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)


class TokenForm(forms.Form):
    token_name = NameField(label=_("What the token is for"))


class SignupForm(allauth_forms.SignupForm):
    def custom_signup(self, request: HttpRequest, user: User) -> None:
        # The login is kept in lower case; the name starts as the login was typed.
        user.display_name = self["username"].value().strip()
        user.save()


class KeepGuestForm(forms.Form):
    username = forms.CharField(
        label=_("Login"), max_length=NAME_LENGTH, widget=forms.TextInput({"autocomplete": "username"})
    )
    password1 = forms.CharField(
        label=_("Password"),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        validators=[validate_password],
    )
    password2 = forms.CharField(label=_("Password again"), widget=forms.PasswordInput({"autocomplete": "new-password"}))

    def clean_username(self) -> str:
        return get_adapter().clean_username(self.cleaned_data["username"])

    def clean_password2(self) -> str:
        again = self.cleaned_data["password2"]
        if again != self.cleaned_data.get("password1", again):
            raise forms.ValidationError(_("The two passwords differ."))
        return again
