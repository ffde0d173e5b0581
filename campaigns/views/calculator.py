"""The attack calculator. Its address holds the whole shot, so a shot can be sent as a link."""

from dataclasses import dataclass
from fractions import Fraction

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.errors import not_found
from campaigns.events.description import FirePart
from campaigns.events.questions import preview
from campaigns.views.calculator_form import CalculatorForm
from campaigns.views.decorators import campaign_page, render_page
from campaigns.visibility import Viewer
from rules.engine.attack_math import Solution, fire_of
from rules.engine.calculator import Calculation, calculate
from rules.engine.entries import Fired
from rules.engine.odds import percent
from rules.schema.cells import Cell, Result, results_in
from rules.schema.fire import Weapon
from rules.words import say
from sheets.controls import Control


@dataclass(frozen=True)
class ResultLabel:
    letter: str
    name: str


@dataclass(frozen=True)
class FireRow:
    name: str
    results: tuple[ResultLabel, ...]
    is_current: bool


@dataclass(frozen=True)
class Chance:
    result: ResultLabel
    percent: int
    exact: Fraction


@dataclass(frozen=True)
class CalculatorPage:
    controls: tuple[Control, ...]
    shot: FirePart
    row_heading: str
    """What the rulebook calls a row of its fire table."""
    rows: tuple[FireRow, ...]
    chances: tuple[Chance, ...]
    out_of_reach: str


@campaign_page
def calculator(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    fire = viewer.book.fire
    if not fire:
        raise not_found()
    form = CalculatorForm(viewer, request.GET)
    calculation = calculate(viewer.book, form.weapon, form.situation)
    out_of_reach = say("out_of_reach", weapon=form.weapon.name) if calculation.attack_sum.out_of_reach else ""
    page = CalculatorPage(
        controls=tuple(form.controls),
        shot=_describe_shot(viewer, form.weapon, calculation),
        row_heading=viewer.words(fire.name),
        rows=_fire_rows(viewer, calculation.solution),
        chances=_chances(viewer, calculation.solution),
        out_of_reach=viewer.words(out_of_reach),
    )
    return render_page(request, viewer, "people/calculator.html", page=page)


def _describe_shot(viewer: Viewer, weapon: Weapon, calculation: Calculation) -> FirePart:
    """The sums, worded as the log would word them."""
    entry = Fired(dice=(), weapon=weapon.name, reckoning=calculation.attack_sum, solution=calculation.solution)
    description = preview(viewer, [entry], "")
    assert description
    shot = description.parts[0]
    assert isinstance(shot, FirePart)
    return shot


def _fire_rows(viewer: Viewer, solution: Solution) -> tuple[FireRow, ...]:
    rows = []
    for key, row in fire_of(viewer.book).rows.items():
        is_current = key == solution.row
        # A weapon that deals no stress changes the results of its row.
        results = solution.results if is_current else row.results
        labels = tuple(_cell_label(viewer, cell) for cell in results)
        rows.append(FireRow(viewer.words(row.name), labels, is_current))
    return tuple(rows)


def _chances(viewer: Viewer, solution: Solution) -> tuple[Chance, ...]:
    return tuple(Chance(_result_label(viewer, result), percent(odds), odds) for result, odds in solution.odds.items())


def _cell_label(viewer: Viewer, cell: Cell) -> ResultLabel:
    labels = [_result_label(viewer, result) for result in results_in(cell)]
    return ResultLabel("+".join(label.letter for label in labels), " + ".join(label.name for label in labels))


def _result_label(viewer: Viewer, result: Result) -> ResultLabel:
    name = viewer.words(say(f"result_{result}"))
    letter = fire_of(viewer.book).letters.get(result) or name[:1]
    return ResultLabel(viewer.words(letter), name)


urlpatterns = [path("c/<slug:campaign_id>/calculator/", calculator, name="calculator")]
