"""What every part of a rulebook is made of: bounded numbers, texts in two languages, ids and references."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator
from pydantic_core import PydanticCustomError

MAX_DICE = 20
MAX_COUNT = 9999

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Shift = Annotated[int, Field(ge=-20, le=20)]
Few = Annotated[int, Field(ge=0, le=MAX_DICE)]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Floor = Annotated[int, Field(ge=-99, le=0)]
WeaponKind = Literal["firearm", "melee", "other"]


@dataclass(frozen=True)
class Refers:
    """Marks a string as the id of an item in a section of the same rulebook, named by its dotted key."""

    section: str


StatId = Annotated[str, Refers("stats")]
CounterId = Annotated[str, Refers("counters")]
ConditionId = Annotated[str, Refers("conditions")]
MoveId = Annotated[str, Refers("all_moves")]
PerkId = Annotated[str, Refers("perks")]
PlaybookId = Annotated[str, Refers("playbooks")]
WeaponId = Annotated[str, Refers("weapons")]
TagId = Annotated[str, Refers("tags")]
GroupId = Annotated[str, Refers("groups")]
RowId = Annotated[str, Refers("fire.rows")]
FactorId = Annotated[str, Refers("fire.factors")]
RangeId = Annotated[str, Refers("fire.ranges")]
SizeId = Annotated[str, Refers("fire.sizes")]
OptionId = Annotated[str, Refers("options")]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class Text(Part):
    """Words in Russian, English or both. A plain string serves every reader."""

    ru: Annotated[str, StringConstraints(max_length=4000)] = ""
    en: Annotated[str, StringConstraints(max_length=4000)] = ""

    @model_validator(mode="before")
    @classmethod
    def _plain_string(cls, value: Any) -> Any:
        return {"en": value} if isinstance(value, str) else value

    def in_language(self, language: str) -> str:
        if language == "ru":
            return self.ru or self.en
        return self.en or self.ru

    def __bool__(self) -> bool:
        return bool(self.ru or self.en)


class Named(Part):
    name: Text
    """What players call it."""
    text: Text = Text()
    """Its rule, as shown on cards and in the reference."""
    starter: bool = False
    """True where the game's authors did not write it, so that the reference marks it as an addition."""

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not self.name:
            raise PydanticCustomError("empty_name", "The name is empty")
        return self


class Abbreviated(Named):
    short: Text = Text()
    """A few letters for narrow places."""

    @property
    def brief(self) -> Text:
        return self.short or self.name
