"""Setting up the caller's notices."""

from pydantic import Field

from campaigns.api.operations import Call, operation, route
from campaigns.rendering.event_json import Shape
from notices.channels import Visitor, new_telegram_link


class TelegramStart(Shape):
    url: str = Field(description="A `t.me` link that ends in `?start=CODE`. It works for one chat, within an hour.")


@operation(TelegramStart)
def link_telegram(call: Call) -> TelegramStart:
    """Make a link to the server's Telegram bot.

    The private chat that sends `/start CODE` gets the caller's notices. Refused with 409 if the server has no bot.
    """
    return TelegramStart(url=new_telegram_link(Visitor.of(call.request)))


urlpatterns = [route("notices/telegram/", "api_link_telegram", post=link_telegram)]
