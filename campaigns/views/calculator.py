"""The attack calculator. Its address holds the whole shot, so a shot can be sent as a link."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.errors import not_found
from campaigns.events.questions import preview
from campaigns.views.decorators import campaign_page, render_page
from campaigns.visibility import Viewer
from rules.engine.attack_math import Situation, fire_of, solve, sum_attack
from rules.engine.effects.combat.aiming import THEIRS, made_up, weapon_summary
from rules.engine.entries import Fired
from rules.engine.odds import percent
from rules.schema.base import Named
from rules.schema.fire import Weapon
from rules.sheet.derived import suppression_name
from rules.words import Words, say, series

MOST_DICE = 10
USUAL_DICE = "3"
MOST_SUPPRESSION = 4
Options = Mapping[str, Words]


@dataclass
class Controls:
    """Reads the query while it builds the form, so that only what the form offers can count."""

    viewer: Viewer
    query: QueryDict
    built: list[dict[str, Any]]

    def _add(self, name: str, label: Words, options: Options, chosen: list[str], widget: str) -> None:
        drawn = [(value, self.viewer.words(words), value in chosen) for value, words in options.items()]
        if len(drawn) > (widget != "checkbox"):
            self.built.append({"name": name, "label": self.viewer.words(label), "options": drawn, "widget": widget})

    def one(self, name: str, label: Words, options: Options, usual: str = "", widget: str = "radio") -> str:
        value = self.query.get(name, usual)
        value = value if value in options else usual
        self._add(name, label, options, [value], widget)
        return value

    def many(self, name: str, label: Words, options: Options) -> list[str]:
        chosen = [value for value in options if value in self.query.getlist(name)]
        self._add(name, label, options, chosen, "checkbox")
        return chosen


def _names(items: Mapping[str, Named], nothing: Words) -> Options:
    return {"": nothing} | {key: item.name for key, item in items.items()}


def _numbered(names: Iterable[Words]) -> Options:
    return {str(number): name for number, name in enumerate([_("none"), *names])}


def _weapon(controls: Controls) -> Weapon:
    book = controls.viewer.book
    arms = {
        key: series([w.name, weapon_summary(book, w)], " · ") for key, w in book.weapons.items() if w.damage is not None
    }
    if key := controls.one("weapon", say("field_weapon"), {"": _("Any, by its dice"), **arms}, widget="select"):
        weapon = book.weapons[key]
    else:
        dice = {str(count): f"{count}d" for count in range(1, MOST_DICE + 1)}
        weapon = made_up(int(controls.one("damage", say("damage_dice"), dice, USUAL_DICE)))
    counting = {key: t for key, t in book.tags.items() if t.rows or t.dice or t.mode or not t.stress}
    added = controls.many("tags", say("tags"), {key: t.name for key, t in counting.items() if key not in weapon.tags})
    return weapon.model_copy(update={"tags": (*weapon.tags, *added)})


def _factors(controls: Controls, weapon: Weapon) -> Iterator[tuple[str, Words]]:
    for key, factor in fire_of(controls.viewer.book).factors.items():
        if weapon.kind in factor.weapons:
            yield key, factor.name
            if factor.on == "both":
                yield key + THEIRS, say("of_target", what=factor.name)


def _situation(controls: Controls, weapon: Weapon) -> Situation:
    book = controls.viewer.book
    fire = fire_of(book)
    modes = {key: book.tags[key] for key in weapon.tags if book.tags[key].mode}
    covers = [] if weapon.kind == "melee" else [cover.name for cover in fire.cover]
    steps = [suppression_name(book, step + 1) for step in range(MOST_SUPPRESSION if fire.suppression else 0)]
    banded = weapon.ranges or any(book.tags[key].ranges for key in weapon.tags)
    blast: Options = {} if weapon.outer_damage is None else {"1": say("outer_zone", count=weapon.outer_damage)}
    sizes = _names(fire.sizes, "—")
    return Situation(
        mode=controls.one("mode", say("fire_mode"), _names(modes, say("plain_fire"))),
        range=controls.one("range", say("range"), _names(fire.ranges if banded else {}, say("best_range"))),
        outer=bool(controls.many("outer", _("Blast"), blast)),
        cover=int(controls.one("cover", say("field_cover"), _numbered(covers), "0")),
        factors=tuple(
            key.removesuffix(THEIRS)
            for key in controls.many("factors", say("factors"), dict(_factors(controls, weapon)))
        ),
        suppression=int(controls.one("suppression", _("Suppression of the shooter"), _numbered(steps), "0")),
        attacker_size=controls.one("attacker_size", _("The shooter's size"), sizes, widget="select"),
        target_size=controls.one("target_size", _("The target's size"), sizes, widget="select"),
    )


@campaign_page
def calculator(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not (fire := viewer.book.fire):
        raise not_found()
    controls = Controls(viewer, request.GET, [])
    weapon = _weapon(controls)
    reckoning = sum_attack(viewer.book, weapon, _situation(controls, weapon))
    solution = solve(fire, reckoning)
    story = preview(viewer, [Fired(dice=(), weapon=weapon.name, reckoning=reckoning, solution=solution)], "")
    assert story
    rows = {key: row.results for key, row in fire.rows.items()} | {solution.row: solution.results}

    def cell(result: Any) -> tuple[str, str]:
        name = viewer.words(say(f"result_{result}"))
        return viewer.words(fire.letters.get(result) or name[:1]), name

    return render_page(
        request,
        viewer,
        "people/calculator.html",
        controls=controls.built,
        shot=story.parts[0],
        row_word=viewer.words(fire.name),
        rows=[(key, viewer.words(fire.rows[key].name), list(map(cell, results))) for key, results in rows.items()],
        odds=[(*cell(harm), percent(chance), chance) for harm, chance in solution.odds.items()],
        unreachable=viewer.words(say("out_of_reach", weapon=weapon.name)) if reckoning.out_of_reach else "",
    )


urlpatterns = [path("c/<slug:campaign_id>/calculator/", calculator, name="calculator")]
