"""The marker words of `secrets.py` are looked for on every surface of `surfaces.py`, by every kind of reader."""

import re
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from campaigns.live.routing import websocket_urlpatterns
from tests.campaigns.visibility import surfaces
from tests.campaigns.visibility.secrets import PLANTERS, GameWithSecrets
from tests.campaigns.visibility.surfaces import LAST_WORD, Seen, ids_in, sockets_of, until_the_last_word, walk
from tests.support.routes import unlisted

pytestmark = pytest.mark.sweep

MEMBERS = ["owner", "player", "spectator"]
SHEET_PICKER = re.compile(r'<select name="sheet">.*?</select>', re.DOTALL)


@pytest.fixture(scope="module")
def game(server):
    """`heard` holds what each role's sockets sent while the secrets were being made."""
    game = GameWithSecrets(server)
    game.invite = game.gm.post("C/invites/", role="player")["code"]
    with ExitStack() as stack:
        sockets = {role: list(map(stack.enter_context, sockets_of(member))) for role, member in game.members.items()}
        for plant in PLANTERS:
            plant(game)
            game.note_roll_pages()
        game.last = game.gm.post("C/messages/", text=LAST_WORD)["events"][0]["seq"]
        game.heard = {role: "".join(map(until_the_last_word, pair)) for role, pair in sockets.items()}
    return game


@pytest.fixture(scope="module")
def seen_by(game):
    """The GM and the two players walk first, in this order, so that every cache holds someone else's secrets."""
    walks = {"gm": list(walk(game.server, game.gm, ids_in(game, game.gm) | {"seq": [1]}))}

    def seen(role):
        if role not in walks:
            caller = game.outsider if role == "outsider" else game.members.get(role)
            walks[role] = list(walk(game.server, caller, ids_in(game, caller or game.gm)))
        return walks[role]

    seen("owner")
    seen("player")
    return seen


def leaks(game, role, seen, also_known=frozenset()):
    """A hidden sheet's id counts too, unless the request itself named it."""
    found = []
    for request, text in seen:
        known = game.known_to(role) | also_known
        if role in MEMBERS:
            known |= game.no_secret_at(request)
        ids = {key for key in game.hidden if key in text and key not in request}
        if leaked := (game.secrets_in(text) - known) | ids:
            found.append(f"{request}: {sorted(leaked)}")
    return found


def test_every_route_and_socket_is_known():
    assert unlisted() == []
    assert [str(pattern.pattern) for pattern in websocket_urlpatterns] == ["ws/campaigns/<slug:campaign_id>/"]


def test_a_route_that_nobody_has_listed_is_walked(monkeypatch):
    monkeypatch.setattr(surfaces, "ROUTES", [])
    monkeypatch.setattr(surfaces, "unlisted", lambda: [("c/<slug:campaign_id>/maps/<slug:key>/<int:seq>/", "")])
    requests = surfaces.requests_for({"c": ["one"], "any": ["a", "b"], "seq": [7]})
    assert [address for _route, address, _body in requests] == ["/c/one/maps/a/7/", "/c/one/maps/b/7/"]


@pytest.mark.parametrize("role", ["gm", "owner", "player"])
def test_each_reader_finds_all_that_is_meant_for_them_so_the_search_works(game, seen_by, role):
    assert all(ids_in(game, game.gm).values())
    everything = "".join(text for _request, text in seen_by(role))
    if role == "gm":
        # A value that was replaced or undone is only in the frames of its time.
        everything += game.heard["gm"]
    assert game.secrets_in(everything) >= game.known_to(role)


@pytest.mark.parametrize("role", [*MEMBERS, "outsider", "anonymous"])
def test_no_route_gives_away_a_secret(game, seen_by, role):
    assert leaks(game, role, seen_by(role)) == []


def test_the_first_player_gets_nothing_that_the_second_has_left_in_a_cache(game, seen_by):
    fewer_ids = {"seq": [game.last], "sheet": [game.owner.sheet, game.other.sheet]}
    again = walk(game.server, game.owner, ids_in(game, game.owner) | fewer_ids)
    assert leaks(game, "owner", again) == []


@pytest.mark.parametrize("role", ["gm", "owner", "player"])
def test_what_is_made_for_the_public_holds_no_secret_whoever_opens_it(game, seen_by, role):
    def is_public(request):
        is_copy = "/forum/?" in request or "/digest/" in request
        return request.startswith("/chronicle/") or (is_copy and "secrets=" not in request)

    def without_controls(request, text):
        """The forum page lists the reader's own choice of sheets beside the copy."""
        return Seen(request, SHEET_PICKER.sub("", text) if "/forum/?" in request else text)

    public = [without_controls(*seen) for seen in seen_by(role) if is_public(seen.request)]
    assert public
    assert leaks(game, "anonymous", public) == []


def test_a_gm_who_looks_as_a_player_sees_no_more_than_that_player(game, seen_by):
    seen = walk(game.server, game.gm, ids_in(game, game.other), as_member=game.other.member)
    assert leaks(game, "player", seen) == []


@pytest.mark.parametrize("role", MEMBERS)
def test_no_socket_gives_away_a_secret_live_or_in_catching_up(game, role):
    once_public = {kind for kind, secret in game.secrets.items() if secret.was_public}
    assert leaks(game, role, [Seen("live", game.heard[role])], once_public) == []
    for socket in sockets_of(game.members[role]):
        with socket:
            assert leaks(game, role, [Seen("catching up", until_the_last_word(socket))]) == []


@pytest.mark.parametrize("query", ["format=json", "page="])
def test_an_outsider_gets_no_socket(game, query):
    with pytest.raises(InvalidStatus, match="403"):
        game.outsider.socket(query)
