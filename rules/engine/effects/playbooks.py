"""Choosing a playbook, and changing it for another."""

from rules.engine.effects.advancement import add_amounts, amounts_granted, give_perk, remove_perk, subtract_amounts
from rules.engine.effects.combat.aiming import weapon_summary
from rules.engine.forms import Answer, Body, Choice, Choices, Form, FormOption, Input, Writing, one_of, so_far
from rules.engine.run import Run, does_for_character
from rules.schema import effects
from rules.schema.book import Book
from rules.schema.sheet import Playbook
from rules.state import Sheet
from rules.words import Words, say, series, signed

FROM_PLAYBOOK = "playbook"
"""The value that a sheet keeps for a perk that its playbook gave. Such a perk goes when the playbook does."""


@does_for_character
def enlist(step: effects.Enlist, run: Run) -> None:
    book = run.book
    if not book.playbooks:
        return
    choice = _playbook_choice(book, run.actor)
    playbook = book.playbooks.get(so_far(choice, run.draft("playbook")))
    fields: list[Input] = [choice]
    notes: tuple[Words, ...] = ()
    if playbook:
        notes = _given_notes(book, playbook, step.equip)
        fields += _free_stat_fields(book, playbook)
        fields += _perk_fields(book, playbook, run.actor, run.draft("playbook"))
        if step.equip and playbook.weapons:
            fields.append(_weapon_choice(book, playbook))
    fields += _trait_fields(book, so_far(choice, run.draft("playbook")), run.actor)
    title = book.creation.playbook_name or say("field_playbook")
    answer = run.ask(Form("playbook", title, run.actor.key, tuple(fields), notes=notes))

    _take_back_playbook(run)
    run.put(run.actor, Sheet.playbook.path, answer["playbook"])
    for trait_id in book.traits:
        if f"trait_{trait_id}" in answer:
            run.put(run.actor, Sheet.traits.at(trait_id), answer[f"trait_{trait_id}"])
    granted = None
    if playbook:
        granted = _grant_playbook(run, playbook, answer)
        if step.equip:
            _equip(run, playbook, answer)
    run.put(run.actor, Sheet.granted.path, granted)


def _playbook_choice(book: Book, actor: Sheet) -> Choice:
    options = []
    for playbook_id, playbook in book.playbooks.items():
        options.append(FormOption(playbook_id, playbook.name, _summary(book, playbook)))
    return one_of("playbook", "", options, prefer=actor.playbook, optional=say("free_form"), style="list")


def _summary(book: Book, playbook: Playbook) -> Words:
    stats = [series([book.stats[stat_id].name, signed(by)], " ") for stat_id, by in playbook.stats.items() if by]
    return series([series(stats), playbook.text], ". ")


def _given_notes(book: Book, playbook: Playbook, equip: bool) -> tuple[Words, ...]:
    """What the playbook gives with no choice."""
    perks = [book.perks[perk_id] for perk_id in playbook.fixed_perks]
    given = [series([perk.name, perk.text], ". ") for perk in perks]
    if equip and playbook.loadout:
        given.append(series(book.weapons[weapon_id].name for weapon_id in playbook.loadout))
    return tuple(say("starts_with", what=what) for what in given)


def _free_stat_fields(book: Book, playbook: Playbook) -> list[Input]:
    """The choice of a stat to raise, among those that the playbook leaves at 0."""
    options = [
        FormOption(stat_id, stat.name) for stat_id, stat in book.stats.items() if not playbook.stats.get(stat_id)
    ]
    if not playbook.free_stat or not options:
        return []
    return [one_of("stat", say("free_stat", by=signed(playbook.free_stat)), options)]


def _perk_fields(book: Book, playbook: Playbook, actor: Sheet, draft: Body) -> list[Input]:
    """The choice of starting perks, among those that the character has not learned in some other way."""
    learned = [perk_id for perk_id in actor.perks if not _came_from_playbook(actor, perk_id)]
    perk_ids = [perk_id for perk_id in playbook.perks if perk_id not in (*learned, *playbook.fixed_perks)]
    options = tuple(FormOption(perk_id, book.perks[perk_id].name, book.perks[perk_id].text) for perk_id in perk_ids)
    count = min(playbook.start_perks, len(options))
    label = book.creation.perks_name
    if not count:
        return []
    single = one_of("perk", label, options, style="list")
    if playbook.start_perks == 1:
        return [single]
    # A program may name one move, as `perk`. The suggestion then starts with it.
    named = [single.read(draft["perk"])] if "perk" in draft else []
    suggested = tuple(dict.fromkeys([*named, *perk_ids]))[:count]
    how_many = series([label, say("ask_pick", count=count)], ". ")
    return [Choices("perks", how_many, options, suggested=suggested, most=count, style="list")]


def _weapon_choice(book: Book, playbook: Playbook) -> Input:
    options = []
    weapon_ids = tuple(dict.fromkeys(playbook.weapons))
    for weapon_id in weapon_ids:
        weapon = book.weapons[weapon_id]
        options.append(FormOption(weapon_id, weapon.name, weapon_summary(book, weapon)))
    if playbook.start_weapons == 1:
        return one_of("weapon", say("field_weapon"), options)
    suggested = weapon_ids[: playbook.start_weapons]
    return Choices("weapons", say("field_weapon"), tuple(options), suggested=suggested, most=len(suggested))


def _trait_fields(book: Book, playbook_id: str, actor: Sheet) -> list[Input]:
    fields: list[Input] = []
    for trait_id, trait in book.traits.items():
        if not trait.is_for(playbook_id):
            continue
        name = f"trait_{trait_id}"
        held = actor.traits[trait_id]
        options = tuple(FormOption(choice_id, label) for choice_id, label in trait.choices.items())
        if options:
            fields.append(Choice(name, trait.name, options, held if held in trait.choices else "", say("later")))
        else:
            fields.append(Writing(name, trait.name, held))
    return fields


def _came_from_playbook(sheet: Sheet, perk_id: str) -> bool:
    return sheet.text(Sheet.perks.at(perk_id)) == FROM_PLAYBOOK


def _take_back_playbook(run: Run) -> None:
    actor = run.actor
    for perk_id in actor.perks:
        if _came_from_playbook(actor, perk_id):
            remove_perk(run, actor, perk_id)
    subtract_amounts(run, actor, actor.granted or {})


def _grant_playbook(run: Run, playbook: Playbook, answer: Answer) -> dict[str, int]:
    """Give the playbook's stats, counters and chosen perks. Returns what was added to each path, perks aside."""
    amounts = amounts_granted(run.book, playbook)
    if "stat" in answer:
        amounts[Sheet.stats.at(answer["stat"])] += playbook.free_stat
    granted = add_amounts(run, run.actor, amounts)
    perk_ids = [answer["perk"]] if "perk" in answer else answer.get("perks", ())
    for perk_id in (*playbook.fixed_perks, *perk_ids):
        give_perk(run, run.actor, perk_id, FROM_PLAYBOOK)
    return granted


def _equip(run: Run, playbook: Playbook, answer: Answer) -> None:
    for counter_id, amount in playbook.start.items():
        run.gain(run.actor, counter_id, amount)
    chosen = [answer["weapon"]] if "weapon" in answer else answer.get("weapons", ())
    for weapon_id in (*playbook.loadout, *chosen):
        run.put(run.actor, run.actor.free_path(Sheet.weapons.path), {"base": weapon_id})
