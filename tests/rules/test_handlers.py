"""Every step has a handler, and the example of a new effect in docs/architecture.md works as it is written."""

import re
from textwrap import dedent
from typing import get_args

import pytest

from rules.engine import run, steps
from rules.engine.effects import counters
from rules.engine.entries import Changed
from rules.schema import effects
from rules.schema.base import Part, Text
from rules.schema.moves import Move
from tests.rules.table import Table, house_rule, refusal_of
from tests.support.project import ROOT


def step_types_in(module):
    """The classes that have a `do` literal, whether or not anyone remembered to add them to a union."""
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    return {model for model in classes if issubclass(model, Part) and "do" in model.model_fields}


DECLARED_STEPS = step_types_in(effects) | step_types_in(steps)


def test_every_effect_and_every_engine_step_has_a_handler():
    assert set(run.HANDLERS) == DECLARED_STEPS


def test_a_decision_can_store_every_step():
    union, _discriminator = get_args(steps.StoredStep)
    assert set(get_args(union)) == DECLARED_STEPS


def test_a_step_cannot_have_two_handlers():
    def second_handler(step: effects.Note, run: run.Run):
        pass

    with pytest.raises(TypeError, match="Note already has a handler"):
        run.does(second_handler)


@pytest.fixture
def swapping(monkeypatch):
    """Register the documented effect, and give a function that makes a rulebook whose move `swap` has that effect."""
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    section = page.split("## Adding an effect\n")[1].split("\n## ")[0]
    declaration, handler = re.findall(r"```python\n(.*?)```", section, re.DOTALL)

    # Each block runs with the names of the module that the page tells its reader to put it in.
    schema_names = dict(vars(effects))
    exec(dedent(declaration), schema_names)
    monkeypatch.setattr(effects, "Swap", schema_names["Swap"], raising=False)
    monkeypatch.setattr(run, "HANDLERS", dict(run.HANDLERS))
    exec(dedent(handler), dict(vars(counters)))

    def book_that_swaps(one, other):
        # `model_copy` does not check against the `Effect` union, which was fixed when its module was imported.
        move = Move(name=Text(en="Swap"))
        move = move.model_copy(update={"before": (effects.Swap(one=one, other=other),)})
        book = house_rule("burning-waters", {})
        book.all_moves["swap"] = move
        return book

    return book_that_swaps


@pytest.mark.parametrize(("gear", "smokes"), [(2, 5), (6, 0), (0, 6), (6, 6)])
def test_the_example_swaps_amounts_up_to_the_limit_of_six_gear(swapping, gear, smokes):
    t = Table(swapping("gear", "smokes"), ann={"gear": gear, "smokes": smokes})
    t.move("ann", "swap")
    assert t["ann"].gear == smokes
    assert t["ann"].smokes == gear


@pytest.mark.parametrize("order", [("gear", "smokes"), ("smokes", "gear")])
def test_the_example_refuses_an_amount_over_the_limit(swapping, order):
    t = Table(swapping(*order), ann={"gear": 2, "smokes": 7})
    assert refusal_of(t.move, "ann", "swap") == "out_of_range"


@pytest.mark.parametrize("order", [("gear", "smokes"), ("smokes", "gear")])
def test_the_example_loses_nothing_when_it_refuses_after_dice(swapping, order):
    """After dice, a refusal no longer undoes the command, so half a swap would stay."""
    book = swapping(*order)
    roll_for_grit = effects.Gain(counter="grit", dice=1)
    move = book.all_moves["swap"]
    book.all_moves["swap"] = move.model_copy(update={"before": (roll_for_grit, *move.before)})
    t = Table(book, ann={"gear": 2, "smokes": 7})
    t.move("ann", "swap", "3")
    assert [change.path for change in t.entries(Changed)] == ["counters.grit"]
    assert "from 0 to 6" in t.said
