"""A move's card as a view-model: what the engine's fields declare decides how it is laid out."""

import pytest
from django.http import QueryDict

from campaigns.rendering.move_form import answers_in, card_of
from rules.engine import Perform


def card(person, move, actor, **answers):
    viewer = person.viewer
    return card_of(viewer, viewer.caller, Perform(move, actor, answers=answers), actor, viewer.version)


def shot_form(attack):
    return next(form for form in attack.forms if form.name == "shot")


@pytest.fixture
def enemy_fire(party):
    """The card of an enemy's attack on these targets."""
    enemy = party.gm.add("unit", "Patrol", enemy=True)
    move = party.snapshot.book.fire.npc_move
    return lambda *targets, **more: card(party.gm, move, enemy, shot={"targets": list(targets), **more})


def test_equal_cards_are_one_cache_key_and_another_answer_is_another(party, enemy_fire):
    cards = {enemy_fire(party.anna.sheet), enemy_fire(party.anna.sheet), enemy_fire(party.anna.sheet, dice=1)}
    assert len(cards) == 2


def test_an_attack_on_a_character_is_forecast_and_offers_a_reaction_as_a_second_button(party, enemy_fire):
    attack = enemy_fire(party.anna.sheet)
    assert len(attack.forecasts) == 1
    assert attack.second_button.flag_name == "shot.react"
    assert "shot.react" not in [control.name for control in shot_form(attack).controls]


def test_each_of_several_targets_has_its_cover_in_a_fold_of_its_own(party, enemy_fire):
    targets = [party.anna.sheet, party.boris.sheet]
    form = shot_form(enemy_fire(*targets))
    assert [(fold.key, fold.controls[0].name) for fold in form.folds] == [(key, f"shot.cover_{key}") for key in targets]
    assert shot_form(enemy_fire(party.anna.sheet)).folds == ()


def test_only_the_letter_saves_its_draft(party):
    saved = []
    for move in party.snapshot.book.all_moves:
        for form in card(party.anna, move, party.anna.sheet).forms:
            if form.autosave:
                saved.append((move, form.autosave.path, form.autosave.control_name))
    assert saved == [("letter_home", "letter", "letter.text")]


def test_posted_controls_become_answers_by_form():
    posted = QueryDict("asked=pick&asked=harm&pick.pick[1]=a&pick.pick[2]=&pick.pick[3]=a&pick.sure=&pick.sure=1&x=1")
    assert answers_in(posted) == {"pick": {"pick": ["a", "a"], "sure": "1"}, "harm": {}}
