"""Mail, through the host's SMTP server."""

import re
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils.translation import gettext as _

from notices.links import unsubscribe_url
from notices.message import Message, shortened
from notices.models import Channel
from notices.transports.errors import DeadAddress, NotSent, Outage, Rejected

LONGEST_TEXT = 20_000
LONGEST_SUBJECT = 150
REST_SECONDS = 1
NO_SUCH_MAILBOX = (550, 551, 553)
# The server will not relay for Muster, or dislikes its sender address: the host's to mend, and no fault of the mailbox.
HOSTS_FAULT = re.compile(rb"5\.7\.|5\.1\.[78]\b|relay|sender|authenticat", re.IGNORECASE)


def label() -> str:
    return _("E-mail")


def is_on() -> bool:
    return bool(settings.EMAIL_IS_ON)


def fits(text: str) -> bool:
    return len(text) <= LONGEST_TEXT


def send(channel: Channel, message: Message) -> float:
    way_out = unsubscribe_url(channel)
    footer = _("To get no more notices at this address:")
    mail = EmailMessage(
        subject=shortened(message.subject, LONGEST_SUBJECT),
        body=f"{message.text}\n\n-- \n{footer}\n{way_out}\n",
        to=[channel.address],
        headers={
            "List-Unsubscribe": f"<{way_out}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
    try:
        mail.send()
    except OSError as error:
        raise _failure_from(error) from None
    return REST_SECONDS


def _failure_from(error: OSError) -> NotSent:
    if isinstance(error, SMTPRecipientsRefused):
        [(status, words)] = error.recipients.values()
        is_dead = status in NO_SUCH_MAILBOX and not HOSTS_FAULT.search(words)
        return DeadAddress(f"SMTP {status}") if is_dead else Outage(f"SMTP {status}")
    if isinstance(error, SMTPDataError) and error.smtp_code >= 500:
        return Rejected(f"SMTP {error.smtp_code}")
    if isinstance(error, SMTPResponseException):
        return Outage(f"SMTP {error.smtp_code}")
    return Outage(type(error).__name__)
