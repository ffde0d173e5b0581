from django.test import Client
from django.urls import reverse

from campaigns.actions import corrections, talk, undo
from campaigns.models import Event
from tests.campaigns.forum.forum_pages import copied, enter
from tests.support.visits import soup_of


def address(event):
    return reverse("roll_page", args=[event.proof])


def roll(game, *faces, **more):
    game.dice(*faces)
    return game.anna.move("assess", **more).events[0]


def numbers(page, section):
    return [int(card.header.span.text.removeprefix("№")) for card in page.select(f"#{section} .event")]


def test_only_members_read_a_roll_until_the_campaign_allows_it(game):
    page = address(roll(game, 5, 5))
    assert "Rolled by this server, at the request of anna" in soup_of(game.watcher.client.get(page)).text
    assert game.outsider.client.get(page).status_code == 404
    assert Client().get(page).url.startswith(reverse("account_login"))
    assert page not in copied(game.anna)
    game.gm.set("table", {"public_rolls": True})
    shown = Client().get(page)
    assert "Грач" in soup_of(shown).text
    assert game.id not in shown.text
    assert f"[link]http://testserver{page}[/link]" in copied(game.anna)
    assert game.outsider.client.get(page[:-2] + "/").status_code == 404


def test_a_reroll_cannot_hide(game):
    bad = roll(game, 1, 1)
    game.gm.do(undo.undo, bad.seq)
    game.boris.move("assess")
    good = roll(game, 6, 6)
    page = soup_of(game.watcher.client.get(address(good)))
    assert numbers(page, "before") == [bad.seq]
    assert page.select("#before .undone")
    assert numbers(soup_of(game.watcher.client.get(address(bad))), "after") == [good.seq]


def test_an_old_link_shows_the_correction_and_the_note(game):
    event = roll(game, 4, 4)
    fix = game.gm.do(corrections.correct, event.seq, game.gm.log[-1].check.place, -1, why="дым").events[0]
    game.gm.do(talk.let_stand, game.boris.move("assess").events[0].seq, "о другом")
    note = game.gm.do(talk.let_stand, fix.seq, "так и оставим").events[0]
    page = soup_of(game.watcher.client.get(address(event)))
    assert "changed afterwards" in page.text
    assert numbers(page, "later") == [fix.seq, note.seq]


def test_the_page_says_who_entered_forum_dice(game):
    game.anna.move("assess", external=True)
    enter(game.gm, "5 5", link="https://forum.example/214")
    page = soup_of(game.anna.client.get(address(Event.objects.exclude(proof="").get())))
    assert "Rolled elsewhere, and entered by gm" in page.text
    assert page.select("a[href='https://forum.example/214']")


def test_even_the_gm_gets_the_spectators_view(game):
    game.gm.set("table", {"public_rolls": True})
    assert roll(game, 1, 2, secret=True).proof == ""
    event = roll(game, 5, 5)
    game.gm.answer(game.gm.awaited[-1], text="тайна", whisper=True)
    assert "тайна" in str(game.anna.log)
    for client in (Client(), game.anna.client, game.gm.client):
        page = soup_of(client.get(address(event)))
        assert "тайна" not in page.text
        assert numbers(page, "before") == []


def test_a_hidden_sheets_roll_is_for_the_gm_alone(game):
    game.gm.set("table", {"public_rolls": True})
    page = address(game.gm.move("assess", actor=game.gm.add("character", "Снайпер", hidden=True)).events[0])
    assert game.anna.client.get(page).status_code == 404
    assert "Снайпер" in soup_of(game.gm.client.get(page)).text
