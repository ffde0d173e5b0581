"""Messages about a channel itself."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.reset_links import reset_path
from notices.links import absolute, confirmation_url
from notices.message import Message
from notices.models import Channel, Notice
from notices.wording.batch import Batch


def _linked(channel: Channel) -> Message:
    if channel.campaign:
        sentence = _("The story and the rolls of “%(name)s” will appear here. /stop ends that.")
    else:
        sentence = _("This chat is linked to %(name)s. I will write here when it is your turn. /stop ends that.")
    return Message("Muster", sentence % {"name": channel.campaign or channel.user})


def _test(channel: Channel) -> Message:
    sentence = _("This is a test from Muster. Notices will reach you here.")
    if channel.campaign:
        sentence = _("This is a test from Muster. The campaign's feed will appear here.")
    return Message(_("Muster: a test"), sentence, sentence, absolute(channel, reverse("notices")))


def _confirmation(channel: Channel) -> Message:
    """It holds nothing that a user has typed, since it may go to a stranger."""
    lines = [
        _("To get Muster's notices at this address, confirm it within three days:"),
        confirmation_url(channel),
        "",
        _("If you did not ask for this, do nothing, and no notices will come."),
    ]
    return Message(_("Muster: confirm your address"), "\n".join(lines))


def _password_reset(channel: Channel) -> Message:
    user = channel.user
    assert user
    lines = [
        _("Set a new password for the login %(login)s here. The link works once, within a day.")
        % {"login": user.username},
        absolute(channel, reset_path(user)),
        "",
        _("If you did not ask for this, do nothing: your password stays as it is."),
    ]
    return Message(_("Muster: a new password"), "\n".join(lines))


_MESSAGES = {
    Notice.Kind.LINKED.value: _linked,
    Notice.Kind.TEST.value: _test,
    Notice.Kind.CONFIRMATION.value: _confirmation,
    Notice.Kind.PASSWORD_RESET.value: _password_reset,
}
SERVICE_KINDS = tuple(_MESSAGES)


def service_batch(channel: Channel, notice: Notice) -> Batch:
    return Batch(_MESSAGES[notice.kind](channel), [notice])
