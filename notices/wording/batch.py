from dataclasses import dataclass

from notices.message import Message
from notices.models import Notice


@dataclass(frozen=True)
class Batch:
    message: Message | None
    """None if the notices turn out to have nothing to tell."""
    settled: list[Notice]
    """Those that are done with once it is sent."""
    begun: Notice | None = None
    """One that is too long for a message, with its `sent_length` as it will be after this one."""
