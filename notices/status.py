"""How notices are faring, for the host. Nothing here holds a game's text, an address or a token."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count
from django.utils.translation import gettext as _

from notices.channels import bot_id
from notices.models import Channel, TelegramBot
from notices.transports import TRANSPORTS, telegram

MOST_LISTED = 100


@dataclass(frozen=True)
class FailingDelivery:
    service: str
    owner: str
    """A login, a campaign's id, or empty for the bot's own polling."""
    problem: str
    since: datetime | None
    waiting: int = 0
    switched_off: bool = False


def services() -> list[tuple[str, bool]]:
    """Each one's name, and whether it is turned on."""
    return [(transport.label(), transport.is_on()) for transport in TRANSPORTS.values()]


def failing_deliveries() -> list[FailingDelivery]:
    """The bot's own trouble first, and then the newest."""
    failing = []
    bot = TelegramBot.objects.filter(pk=bot_id()).exclude(problem="").first()
    if bot and telegram.is_on():
        failing.append(FailingDelivery(telegram.label(), "", bot.problem, bot.failing_since))
    channels = Channel.objects.exclude(problem="").select_related("user").annotate(waiting=Count("notices"))
    for channel in channels.order_by("-failing_since")[:MOST_LISTED]:
        owner = channel.user.username if channel.user else _("The feed of %(id)s") % {"id": channel.campaign_id}
        service = TRANSPORTS[channel.transport].label()
        is_dead = channel.state == Channel.State.DEAD
        failing.append(
            FailingDelivery(service, owner, channel.problem, channel.failing_since, channel.waiting, is_dead)
        )
    return failing
