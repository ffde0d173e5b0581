"""What a person confirms is what they saw: open cards follow the table, and a changed preview is not carried out."""

import re

import pytest

from campaigns.actions import moves, sheets, talk
from tests.support.cards import Card

CHANGED = "the table has changed"


@pytest.fixture
def foe(party):
    """An enemy in the open. Anna has a 4d rifle."""
    party.anna.set(party.anna.sheet, {"weapons.1": "sniper_rifle"})
    return party.gm.add("unit", "Patrol", enemy=True)


def attack(party):
    return Card(party.anna, f"moves/attack/?actor={party.anna.sheet}")


def last_shot(party):
    fire = [part for story in party.gm.log for part in story.parts if part.type == "fire"][-1]
    return fire.pool, fire.row


def refuses_as_changed(party, card):
    seq = party.snapshot.seq
    party.dice(*[1] * 10)
    response = card.confirm()
    assert (response.status_code, party.snapshot.seq, len(party.faces)) == (409, seq, 10)
    assert CHANGED in response.content.decode()


def test_an_attack_whose_target_took_cover_is_shown_again_before_it_is_rolled(party, foe):
    card = attack(party)
    assert "4d · Direct" in card.html
    party.gm.set(foe, {"cover": 3})
    party.gm.set(party.anna.sheet, {"suppression": 2})
    refuses_as_changed(party, card)
    assert "1d · Incidental" in card.redraw().html
    assert card.confirm().status_code == 204
    assert last_shot(party) == (1, "incidental")


def test_a_weapon_out_of_reach_is_warned_of_once(club):
    thug = club.gm.add("unit", "Thug", enemy=True)
    club.gm.set(club.anna.sheet, {f"ranges.{thug}": "near"})
    card = Card(club.anna, f"moves/brawl/?actor={club.anna.sheet}")
    assert card.html.count("no effect at this range") == 1
    club.gm.set(thug, {"weapons.1": "knife"})
    card = Card(club.gm, f"moves/npc_attack/?actor={thug}&target={club.anna.sheet}")
    assert card.html.count("no effect at this range") == 1


def test_a_card_keeps_what_its_reader_changed_and_follows_the_rest(party, foe):
    card = attack(party)
    card[f"shot.cover_{foe}"] = "1"
    card.redraw()
    card[f"shot.cover_{foe}"] = "0"
    card[f"shot.factors_{foe}[]"] = ["crossfire"]
    card.redraw()
    party.gm.set(foe, {"cover": 2, "factors.concealed": True})
    card.redraw()
    assert card[f"shot.cover_{foe}"] == "0"
    assert set(card[f"shot.factors_{foe}[]"]) == {"crossfire", "concealed"}
    party.gm.set(foe, {"factors.concealed": False})
    assert card.redraw()[f"shot.factors_{foe}[]"] == ["crossfire"]


def test_a_change_is_confirmed_without_waiting_for_its_preview_unless_the_table_changed_too(party, foe):
    hasty = attack(party)
    hasty["shot.dice"] = "1"
    hasty["secret"] = "1"
    assert hasty.confirm().status_code == 204
    assert last_shot(party) == (5, "direct")
    late = attack(party)
    late["shot.dice"] = "1"
    party.gm.set(party.anna.sheet, {"suppression": 2})
    refuses_as_changed(party, late)
    assert late.redraw()["shot.dice"] == "1"


def test_unrelated_and_hidden_play_leave_a_card_as_it_was(party, foe):
    card = attack(party)
    shown = card["shown"]
    party.boris.do(talk.post, "Держимся")
    party.boris.set(party.boris.sheet, {"counters.smokes": 1})
    party.gm.add("unit", "Sniper", enemy=True, hidden=True)
    party.gm.set(foe, {"gm_notes": "A decoy"})
    assert attack(party)["shown"] == shown
    assert card.confirm(**{"Accept-Language": "ru"}).status_code == 204


def test_a_retry_gets_the_first_outcome_though_its_preview_is_spent(club):
    club.gm.set(club.anna.sheet, {"forward.1": {"value": 1}})
    card = Card(club.anna, f"moves/stat_roll/?actor={club.anna.sheet}")
    club.dice(6, 6)
    assert card.confirm(**{"Idempotency-Key": "one"}).status_code == 204
    seq = club.snapshot.seq
    assert card.confirm(**{"Idempotency-Key": "one"}).status_code == 204
    assert club.snapshot.seq == seq
    refuses_as_changed(club, card)


def test_the_older_of_two_harm_cards_does_not_turn_a_wound_into_a_critical(club):
    club.gm.set(club.anna.sheet, {"counters.tough": 0})
    for _ in range(2):
        club.gm.do(moves.deal_harm, [club.anna.sheet], wounds=1)
    older, newer = (Card(club.anna, f"decisions/{decision.key}/") for decision in club.anna.awaited)
    box = older.redraw()["harm.wound_1"]
    assert newer.confirm().status_code == 204
    refuses_as_changed(club, older)
    other_box = older.redraw()["harm.wound_1"]
    assert older.confirm().status_code == 204
    assert other_box != box
    assert [club.value(club.anna.sheet, f"wounds.{each}") for each in (box, other_box)] == [1, 1]


@pytest.mark.parametrize("typed", ["1,0", "25", "+1к"])
def test_a_number_that_cannot_be_read_stays_in_its_field_and_is_refused(party, foe, typed):
    card = attack(party)
    card["shot.dice"] = typed
    assert card.redraw().redraw()["shot.dice"] == typed
    assert "enter a whole number from -20 to 20" in card.html.replace("−", "-")
    seq = party.snapshot.seq
    assert (card.confirm().status_code, party.snapshot.seq) == (400, seq)


@pytest.mark.parametrize("typed", ["—1", "–1", "−1", " - 1"])
def test_any_dash_is_a_minus(party, foe, typed):
    card = attack(party)
    card["shot.dice"] = typed
    assert card.redraw().confirm().status_code == 204
    assert last_shot(party) == (3, "direct")


def test_a_letter_is_sent_though_its_draft_was_saved_after_the_preview(party):
    card = Card(party.anna, f"moves/letter_home/?actor={party.anna.sheet}")
    card["letter.text"] = "Дорогая мама"
    party.anna.do(sheets.set_values, party.anna.sheet, {"letter": "Дорогая"})
    assert card.confirm().status_code == 204


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["party", "club"])
def test_no_card_of_any_move_changes_while_the_table_stands_still(request, game):
    party = request.getfixturevalue(game)
    party.gm.add("unit", "Patrol", enemy=True)
    for move in party.snapshot.book.all_moves:
        card = Card(party.gm, f"moves/{move}/?actor={party.anna.sheet}")
        html = card.html
        assert card.redraw().html == html, move


def test_an_undo_is_refused_if_it_would_now_do_something_else(club):
    seq = club.gm.set(club.anna.sheet, {"counters.cash": 2, "counters.xp": 1}).events[0].seq
    card = Card(club.gm, f"events/{seq}/", "/undo/")
    club.gm.set(club.anna.sheet, {"counters.cash": 5})
    refuses_as_changed(club, card)
    card = Card(club.gm, f"events/{seq}/", "/undo/")
    club.boris.do(talk.post, "Держимся")
    assert card.confirm().status_code == 204


def test_a_correction_is_refused_if_it_would_now_do_something_else(club):
    club.dice(2, 2)
    event = club.anna.move("stat_roll", answers={"terms": {}}).events[0]

    def previewed():
        card = Card(club.gm, f"events/{event.seq}/", "/correct/")
        card["modifier"] = "6"
        effect = card.client.post(card.form.preview_url, card.form.values).content.decode()
        for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', effect):
            card[name] = value
        return card

    card = previewed()
    club.gm.set(club.anna.sheet, {"counters.xp": 3})
    refuses_as_changed(club, card)
    card = previewed()
    card["modifier"] = "7"
    assert card.confirm().status_code == 204
    assert club.gm.log[-1].check.total == 11


def test_every_open_choice_is_on_the_gms_table(club):
    for _ in range(35):
        club.gm.do(moves.ask_for_move, "stat_roll", [club.anna.sheet])
    page = club.gm.client.get(f"/c/{club.id}/").content.decode()
    assert set(re.findall(r'id="wait-(\w+)"', page)) - {"count"} == set(club.snapshot.decisions)


def test_a_link_from_the_home_page_opens_that_very_choice_or_says_that_it_is_gone(club):
    for _ in range(3):
        club.gm.do(moves.ask_for_move, "stat_roll", [club.anna.sheet])
    oldest = club.anna.awaited[0].key
    client = club.anna.client
    link = re.search(r'href="([^"]*\?choice=\w+)"', client.get("/").content.decode())[1]
    assert re.search(rf'decisions/{oldest}/\?in_panel=1"\s+hx-trigger="load"', client.get(link).content.decode())
    club.gm.do(moves.cancel, oldest)
    assert "That choice no longer waits for you." in client.get(link).content.decode()


def test_a_helped_roll_is_still_signed_by_its_roller(club):
    club.dice(3, 3, 5, 5)
    club.anna.move("stat_roll", answers={"terms": {}})
    club.boris.move("help", target=club.anna.sheet, answers={"way": {"way": "roll"}})
    signed = [(story.check.total, story.by, story.on_behalf) for story in club.gm.log if story.check]
    assert signed == [(6, "anna", False), (10, "boris", False), (7, "anna", False)]


def test_the_choice_of_a_groups_best_pool_is_not_headed_by_one_shooters_dice(party):
    for person in (party.anna, party.boris):
        person.set(person.sheet, {"weapons.1": "rifle"})
    party.gm.add("unit", "Patrol", enemy=True)
    party.anna.move("group_attack", answers={"shot": {}})
    (best,) = party.anna.awaited
    card = Card(party.anna, f"decisions/{best.key}/")
    assert best.form == "best"
    assert 'class="die' not in card.html
