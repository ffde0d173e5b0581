from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.limits import allow
from accounts.models import NAME_LENGTH, User

PASSWORD_LENGTH = 200


class NameField(forms.CharField):
    """A name on one line, however it was pasted."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=NAME_LENGTH, **kwargs)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class NameForm(forms.Form):
    name = NameField(label=_("Your name"), help_text=_("What the others at the table see."))


class ProfileForm(NameForm):
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES, widget=forms.RadioSelect)


class TokenForm(forms.Form):
    token_name = NameField(label=_("What the token is for"))


def login_field(**options: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"})
    return forms.CharField(label=_("Login"), max_length=NAME_LENGTH, widget=widget, **options)


def password_field(label: Any, autocomplete: str = "current-password", **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, max_length=PASSWORD_LENGTH, strip=False, widget=widget, **options)


class NewPasswordForm(forms.Form):
    password1 = password_field(
        _("New password"), "new-password", validators=[validate_password], help_text=_("At least 8 characters.")
    )
    password2 = password_field(_("Password again"), "new-password")

    def clean_password2(self) -> str:
        password = self.cleaned_data.get("password1")
        repeated = self.cleaned_data["password2"]
        if password is not None and password != repeated:
            raise forms.ValidationError(_("The two passwords differ."))
        return repeated


class RegisterGuestForm(NewPasswordForm):
    username = login_field(help_text=_("Letters and digits, with no spaces."))
    field_order = ["username"]

    def clean_username(self) -> str:
        return get_adapter().clean_username(self.cleaned_data["username"])


class ResetPasswordForm(NewPasswordForm):
    def __init__(self, user: User, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.user = user

    def save(self) -> User:
        get_adapter().set_password(self.user, self.cleaned_data["password1"])
        return self.user


class DeleteAccountForm(forms.Form):
    password = password_field(_("Password"))

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not allow("password", str(self.user.pk), per_minute=5):
            raise forms.ValidationError(_("Too many tries. Wait a minute and try again."))
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("The password is wrong."))


# allauth's forms, with the fields above in place of its own, so that every page words them alike.


class LoginForm(allauth_forms.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(login=login_field(), password=password_field(_("Password")))


class SignupForm(allauth_forms.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(RegisterGuestForm().fields)
        # allauth checks the password itself.
        self.fields["password1"] = password_field(_("Password"), "new-password", help_text=_("At least 8 characters."))

    def custom_signup(self, request: HttpRequest, user: User) -> None:
        # The login is kept in lower case; the name starts as the login was typed.
        user.display_name = self["username"].value().strip()
        user.save()


class ChangePasswordForm(allauth_forms.ChangePasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(NewPasswordForm().fields, oldpassword=password_field(_("Current password")))
