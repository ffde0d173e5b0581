"""Effects on bonds."""

from rules.engine.forms import Choice, Flag, Form, sheet_options
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Reciprocate
from rules.schema import effects
from rules.schema.book import Book
from rules.state import Sheet
from rules.words import Refusal, say, signed


@does
def bond(step: effects.Bond, run: Run) -> None:
    target = run.target
    if not target:
        run.explain(say("nobody_target"))
        return
    pairs = {"actor": [(run.actor, target)], "target": [(target, run.actor)]}
    pairs["both"] = pairs["actor"] + pairs["target"]
    possible = [pair for pair in pairs[step.of] if run.can_bond(*pair)]
    if not possible:
        run.explain(say("no_bond_possible", other=target.ref))
    for owner, other in possible:
        _change_bond(step, run, owner, other)
    if step.mutual and run.can_bond(target, run.actor):
        offer_back(run, target, step.by)


def _change_bond(step: effects.Bond, run: Run, owner: Sheet, other: Sheet) -> None:
    by = -owner.bonds[other.key] if step.zero else step.by
    values_before = dict(owner.values)
    run.shift_bond(owner, other, by)
    if owner.values == values_before and not step.zero:
        about = ((owner.key, Sheet.bonds.at(other.key)),)
        run.explain(say("bond_at_its_end", who=owner.ref, other=other.ref), about)


def offer_back(run: Run, other: Sheet, by: int) -> None:
    """Ask the other character whether their bond with the actor changes in the same way."""
    run.fork(run.scope(Reciprocate(by=by), actor=other.key, target=run.frame.actor))


@does
def reciprocate(step: Reciprocate, run: Run) -> None:
    other = run.target
    if not other or not run.actor.in_play:
        return
    accept = Flag("accept", say("bond_too", other=other.ref, by=signed(step.by)), suggested=True)
    answer = run.ask(Form("reciprocate", say("ask_reciprocate", other=other.ref), run.frame.actor, (accept,)))
    if answer["accept"]:
        run.shift_bond(run.actor, other, step.by)
    else:
        run.say(say("declined", who=run.actor.ref))


@does_for_character
def first_bonds(step: effects.FirstBonds, run: Run) -> None:
    actor = run.actor
    if not actor.in_play:
        return
    open_slots = _open_slots(step, actor)
    if not open_slots:
        run.say(say("first_bonds_done"))
        return
    already_named = actor.first_bonds.values()
    options = sheet_options(sheet for sheet in run.comrades() if sheet.key not in already_named)
    if not options:
        run.say(say("first_bonds_later"))
        return

    fields = []
    for index, slot in enumerate(open_slots):
        suggested = options[index].id if index < len(options) else ""
        fields.append(Choice(f"bond_{slot}", signed(step.values[slot]), options, suggested, optional=say("later")))
    answer = run.ask(Form("first_bonds", say("ask_first_bonds"), actor.key, tuple(fields)))

    named = {slot: answer[f"bond_{slot}"] for slot in open_slots if answer[f"bond_{slot}"]}
    if len(set(named.values())) < len(named):
        raise Refusal("repeated", "malformed", field=say("ask_first_bonds"))
    for slot, key in named.items():
        run.put(actor, Sheet.first_bonds.at(slot), key)
        run.shift_bond(actor, run.world[key], step.values[slot])


def _open_slots(step: effects.FirstBonds, sheet: Sheet) -> list[int]:
    return [slot for slot in range(len(step.values)) if str(slot) not in sheet.first_bonds]


def first_bonds_move(book: Book) -> tuple[str, effects.FirstBonds] | None:
    """The id of the move that assigns starting bonds by itself, with its effect."""
    for move_id, move in book.all_moves.items():
        for effect in move.before:
            if isinstance(effect, effects.FirstBonds) and move_id != book.creation.move:
                return move_id, effect
    return None


def has_first_bonds_left(book: Book, step: effects.FirstBonds, sheet: Sheet) -> bool:
    """A character who began as a blank sheet has none, unless their player has started to assign them."""
    has_begun = bool(sheet.first_bonds) or (book.creation.move or "") in sheet.used
    return has_begun and bool(_open_slots(step, sheet))
