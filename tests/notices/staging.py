"""What the routes of notices need in order to succeed, for the tests that walk every route."""

from notices.channels import bot_id
from notices.models import Channel, TelegramBot
from notices.transports.push import server_key
from tests.support.stand_ins import BOT_NAME, WEBHOOK


def stage_notices(gm, campaign_id):
    """Returns the values of their `$names`."""
    server_key()
    TelegramBot.objects.create(id=bot_id(), username=BOT_NAME)
    where = {"origin": "http://testserver", "language": "ru"}
    mailbox = Channel.objects.create(user=gm, transport="email", address="gm@example.org", **where)
    feed = Channel.objects.create(campaign_id=campaign_id, transport="discord", address=WEBHOOK, **where)
    return {"channel": mailbox.key, "feed": feed.key}
