"""The payload of the events that say which edition of a shipped rulebook a campaign took or declined."""

from typing import Annotated

from pydantic import StringConstraints

from campaigns.event_kinds.payloads import Payload


class AboutEdition(Payload):
    """Both fields are empty for a change of rules that takes no shipped text."""

    rulebook: Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]{0,40}$")] = ""
    """The id of a shipped rulebook."""
    edition: Annotated[str, StringConstraints(pattern=r"^([0-9a-f]{64})?$")] = ""
    """The digest of its text as shipped, with no house rules."""
