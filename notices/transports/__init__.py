"""One module for each service. To add another, write what `Transport` lists and name it in `TRANSPORTS`."""

from typing import Protocol

from notices.message import Message
from notices.models import Channel
from notices.transports import discord, email, push, telegram


class Transport(Protocol):
    def label(self) -> str: ...

    def is_on(self) -> bool:
        """The host has set up whatever it needs."""

    def fits(self, text: str) -> bool:
        """One message can hold this text."""

    def send(self, channel: Channel, message: Message) -> float:
        """Returns how many seconds the address must then be left alone, or raises a `NotSent`."""


TRANSPORTS: dict[str, Transport] = {"push": push, "telegram": telegram, "email": email, "discord": discord}


def turned_on() -> list[str]:
    return [name for name, transport in TRANSPORTS.items() if transport.is_on()]
