"""The response bodies that many routes share."""

from pydantic import ConfigDict, Field

from campaigns.rendering.event_json import Shape


class Refused(Shape):
    model_config = ConfigDict(extra="allow")

    code: str = Field(description="Stable, for programs.")
    detail: str = Field(description="A sentence in the language of `Accept-Language`.")


class Created(Shape):
    id: str
    warnings: list[str] = Field([], description="Of a rulebook: each part that cannot do anything, with its place.")


class Listing(Shape):
    next: str | None = Field(description="The address of the next page.")
