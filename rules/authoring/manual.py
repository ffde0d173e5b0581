"""Prints docs/rulebook-reference.md from the schema."""

import inspect
import json
import sys
from collections.abc import Iterator
from dataclasses import replace

from rules.authoring import words
from rules.schema import effects
from rules.schema.base import Part
from rules.schema.introspection import EFFECTS, Field, Shape, fields_of, models_in

HEAD = """# Rulebook reference

Every key of a rulebook file. [Your own hack](hacks.md) is the guide.
`python -m rules.authoring.manual > docs/rulebook-reference.md` makes this page from `rules/schema/`.

A *text* is a string, or `{ ru = "…", en = "…" }` with either or both. An *id* starts with a small Latin letter, and
has up to 40 such letters, digits and underscores. A key whose default is "none" is switched off by leaving it out.
"""
PLAIN = {"text": "text", "flag": "`true` or `false`", "word": "string", "effect": "[effect](#effects)"}


def reference() -> str:
    models = [model for model in dict.fromkeys(models_in()) if model not in EFFECTS.values()]
    sections = [HEAD, *(_section(f"## {model.__name__}", model) for model in models)]
    sections.append(f"## Effects\n\n{effects.__doc__}")
    sections += [_section(f'### `do = "{do}"`', model) for do, model in EFFECTS.items()]
    return "\n".join(sections)


def _section(heading: str, model: type[Part]) -> str:
    paragraphs = [heading]
    if model.__doc__:
        paragraphs.append(inspect.cleandoc(model.__doc__))
    if rows := list(_rows(model)):
        paragraphs.append("\n".join(["| Key | Holds | Default | Meaning |", "|---|---|---|---|", *rows]))
    return "\n\n".join(paragraphs) + "\n"


def _rows(model: type[Part]) -> Iterator[str]:
    for field in fields_of(model).values():
        if field.name != "do":
            caption = words.for_field(model, field.name, "en")
            meaning = field.description or f"{caption.label}. {caption.hint}".strip()
            yield f"| `{field.name}` | {_holds(field.shape)} | {_default(field)} | {meaning} |"


def _holds(shape: Shape) -> str:
    match shape.kind:
        case "number":
            return f"{shape.least} to {shape.most}"
        case "choice":
            return " or ".join(f"`{json.dumps(choice)}`" for choice in shape.choices)
        case "cell":
            return f"{_holds(replace(shape, kind='choice'))}, or a list of at most {shape.most} of them"
        case "reference":
            return "id of a move or procedure" if shape.section == "all_moves" else f"id in `{shape.section}`"
        case "part":
            return f"[{shape.model.__name__}](#{shape.model.__name__.lower()})"
        case "list" | "row":
            return f"list{_size(shape)}: {_holds(shape.item)}"
        case "by_id":
            keys = "id" if shape.keys.kind == "word" else _holds(shape.keys)
            return f"table{_size(shape)}: {keys} → {_holds(shape.item)}"
    return PLAIN[shape.kind]


def _size(shape: Shape) -> str:
    if shape.kind == "row":
        return f" of {shape.most}"
    bounds = []
    if shape.least:
        bounds.append(f"at least {shape.least}")
    if shape.most:
        bounds.append(f"at most {shape.most}")
    return f" of {' and '.join(bounds)}" if bounds else ""


def _default(field: Field) -> str:
    if field.required:
        return "required"
    if field.default is None:
        return "none"
    if isinstance(field.default, dict) or field.default == []:
        return ""
    return f"`{json.dumps(field.default)}`"


if __name__ == "__main__":
    sys.stdout.buffer.write(reference().encode())
