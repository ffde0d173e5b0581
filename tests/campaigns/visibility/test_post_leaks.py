"""Edits, histories, pictures and unread counts, on the surfaces and with the marker words of `test_leaks.py`."""

from contextlib import ExitStack

import pytest

from tests.campaigns.visibility.secrets import GameWithSecrets
from tests.campaigns.visibility.surfaces import LAST_WORD, Seen, ids_in, sockets_of, until_the_last_word, walk
from tests.campaigns.visibility.test_leaks import MEMBERS, leaks
from tests.support.visits import soup

pytestmark = pytest.mark.sweep


def post(writer, text, **fields):
    return writer.post("C/messages/", text=text, **fields)["events"][0]["seq"]


def edit(editor, seq, text):
    return editor.ok("PATCH", f"C/messages/{seq}/", {"text": text})["events"][0]


def withdraw(editor, seq):
    editor.ok("DELETE", f"C/messages/{seq}/")


def edit_a_whisper(game):
    first = game.word("whispered", "owner") + game.picture(game.gm, "firstmap")
    whisper = post(game.gm, first, to=[game.owner.member], narration=True)
    edit(game.gm, whisper, game.word("amended", "owner") + game.picture(game.gm, "secondmap", "owner"))


def withdraw_an_edited_post(game):
    owner = game.owner
    seq = post(owner, game.word("regretted", "owner", was_public=True), actor=owner.sheet)
    photo = game.picture(owner, "photo", "owner")
    edit(owner, seq, game.word("reworded", "owner", was_public=True) + photo)
    game.warm_caches()
    withdraw(game.gm, seq)


def undo_an_edit(game):
    seq = post(game.gm, "Тихо.", narration=True)
    slip = edit(game.gm, seq, game.word("slip", was_public=True) + game.picture(game.gm, "wrongmap"))
    game.warm_caches()
    game.gm.undo(slip)


def tidy_a_whisper_and_reveal_it(game):
    seq = post(game.other, game.word("untidy", "player"), secret=True)
    edit(game.other, seq, "Можно всем.")
    (copy,) = game.gm.post(f"C/events/{seq}/reveal/")["events"]
    edit(game.other, copy["seq"], "Можно всем, и это тоже.")


def edit_the_words_of_someone_unseen(game):
    spy = game.add_hidden("character", game.word("spy"))
    edit(game.gm, post(game.gm, "Стой.", actor=spy), "Стой, кто идёт?")


@pytest.fixture(scope="module")
def game(server):
    game = GameWithSecrets(server)
    game.invite = game.gm.post("C/invites/", role="player")["code"]
    game.enemy = game.gm.add("unit", "Патруль")
    with ExitStack() as stack:
        sockets = {role: list(map(stack.enter_context, sockets_of(game.members[role]))) for role in MEMBERS}
        edit_a_whisper(game)
        withdraw_an_edited_post(game)
        undo_an_edit(game)
        tidy_a_whisper_and_reveal_it(game)
        edit_the_words_of_someone_unseen(game)
        game.last = post(game.gm, LAST_WORD)
        game.heard = {role: "".join(map(until_the_last_word, pair)) for role, pair in sockets.items()}
    return game


@pytest.mark.parametrize("role", MEMBERS)
def test_a_member_finds_each_version_and_picture_that_is_theirs_to_read_and_no_other(game, role):
    member = game.members[role]
    seen = list(walk(game.server, member, ids_in(game, member) | {"sheet": [game.owner.sheet], "move": ["help"]}))
    assert leaks(game, role, seen) == []
    assert game.secrets_in("".join(text for _request, text in seen)) == game.known_to(role)


@pytest.mark.parametrize("role", MEMBERS)
def test_no_socket_gives_away_a_version(game, role):
    once_public = {kind for kind, secret in game.secrets.items() if secret.was_public}
    assert leaks(game, role, [Seen("live", game.heard[role])], once_public) == []
    for socket in sockets_of(game.members[role]):
        with socket:
            assert leaks(game, role, [Seen("catching up", until_the_last_word(socket))]) == []


def test_counts_and_the_front_page_do_not_move_for_what_the_reader_cannot_see(server):
    game = GameWithSecrets(server)
    gm, owner, other = game.gm, game.owner, game.other
    spy = game.add_hidden("character", "Лазутчик")
    post(gm, "Рассвет.", narration=True)

    def counts(member):
        campaign = member.get("C/")
        return campaign["unread"], campaign["awaited"]

    def front_page():
        return soup(other.client.get("/")).main.get_text(" ", strip=True)

    before = front_page()
    whisper = post(gm, "@Док не знает.", to=[owner.member], narration=True, awaits=[owner.member])
    edit(gm, whisper, "@Док всё ещё не знает.")
    post(gm, "Псст.", to=[owner.member])
    post(gm, "Заметка.", secret=True, actor=spy)
    withdraw(gm, post(gm, "@Док, это не сюда.", narration=True))
    owner.post("C/read/", stream="story", seq=whisper - 1)

    assert counts(owner) == ({"story": 1, "talk": 1}, True)
    assert counts(other) == counts(game.members["spectator"]) == ({"story": 1, "talk": 0}, False)
    assert front_page() == before
    post(gm, "Полдень.", narration=True)
    assert front_page() != before
