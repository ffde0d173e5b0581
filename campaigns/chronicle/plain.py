"""The parts of an event as lines of plain text, for search and for the Markdown file."""

from django.utils.translation import gettext as _

from campaigns.events.parts import ChangePart, CheckPart, DescriptionPart, DicePart, FirePart


def line_of(part: DescriptionPart) -> str:
    if isinstance(part, DicePart):
        line = _dice_line(part)
        return f"{line} · " + _("Forum dice") if part.typed else line
    if isinstance(part, ChangePart) and part.name:
        return f"{part.name}: {part.text}"
    return part.text


def _dice_line(roll: DicePart) -> str:
    faces = " ".join(map(str, roll.dice))
    if isinstance(roll, CheckPart):
        modifiers = "".join(f" {modifier}" for modifier in roll.modifiers)
        return f"({faces or roll.thrown}){modifiers} = {roll.total}, {roll.label}"
    if isinstance(roll, FirePart):
        sides = " → ".join(filter(None, (roll.shooter, roll.target)))
        setup = " · ".join(filter(None, (sides, roll.weapon, roll.row_sum, roll.dice_sum)))
        results = ", ".join(name for _result, name in roll.die_results)
        return f"{setup}: ({faces}) {results}"
    return f"({faces}) {roll.label}"
