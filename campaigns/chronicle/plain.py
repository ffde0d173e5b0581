"""A story's parts as lines of plain text, for search and for the Markdown file."""

from django.utils.translation import gettext as _

from campaigns.events.description import ChangePart, CheckPart, DescriptionPart, DicePart, FirePart


def line_of(part: DescriptionPart) -> str:
    if isinstance(part, ChangePart):
        return f"{part.name}: {part.text}" if part.name else part.text
    if not isinstance(part, DicePart):
        return part.text
    faces = " ".join(map(str, part.dice))
    if isinstance(part, CheckPart):
        modifiers = "".join(f" {modifier}" for modifier in part.modifiers)
        line = f"({faces or part.thrown}){modifiers} = {part.total}, {part.label}"
    elif isinstance(part, FirePart):
        sides = " → ".join(filter(None, (part.shooter, part.target)))
        setting = " · ".join(filter(None, (sides, part.weapon, part.row_sum, part.dice_sum)))
        line = f"{setting}: ({faces}) " + ", ".join(name for _result, name in part.results)
    else:
        line = f"({faces}) {part.label}"
    return f"{line} · " + _("Forum dice") if part.typed else line
