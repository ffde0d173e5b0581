"""Everything that a reader can get from a server: each route that shows something, and both sockets.

A GET route that `tests/support/routes.py` does not list is found in the URL configuration and walked all the same.
"""

import json
import re
from base64 import b64encode
from itertools import product
from string import Template
from typing import NamedTuple

from tests.support.routes import ANYONE, ROUTES, Route, unlisted

LAST_WORD = "Отбой"
PATIENCE = 30
PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")


class Seen(NamedTuple):
    request: str
    text: str


def ids_in(game, caller):
    """Every value that each `$name` of a route could have, for someone who has guessed the hidden ids."""
    gm = game.gm
    files = gm.client.get(f"/c/{game.id}/chronicle/files/").text
    sheets = [game.owner.sheet, game.other.sheet, game.enemy, "table", *game.hidden[:5]]
    decisions = gm.decisions
    decision_ids = [decision["id"] for decision in decisions]
    return {
        "c": [game.id],
        "public": re.findall(r"://[^/]+/chronicle/(\w+)/", files)[:1],
        "proof": sorted(game.proofs),
        "invite": [game.invite],
        "book": ["burning-waters"],
        "sheet": sheets,
        "entry": [entry["id"] for entry in gm.get("C/sheets/?kind=note")["results"]],
        "own": [caller.sheet or game.owner.sheet],
        "scene": [sheet["id"] for sheet in gm.get("C/sheets/?kind=scene")["results"]],
        "move": ["attack", "help", "own_move"],
        "decision": decision_ids,
        "dice": [decision["id"] for decision in decisions if decision["kind"] == "dice"],
        "seq": range(1, game.last + 1),
        "post": [event["seq"] for event in gm.events if any(part["type"] == "text" for part in event["parts"][:1])],
        "moment": [game.last // 3, game.last],
        "picture": list(game.pictures),
        "search": ["zarnitsa"],
        "any": [*sheets, *decision_ids, *(member.member for member in game.members.values())],
    }


def guessed_route(pattern):
    """A GET for a URL pattern. A number is taken for a seq, and an unknown name for any id of the campaign."""

    def placeholder(parameter):
        converter, name = parameter.groups()
        if name == "campaign_id":
            return "${c}"
        if converter == "int":
            return "${seq}"
        is_first = parameter.start() == pattern.index("<")
        return "${public}" if is_first and pattern.startswith("chronicle/") else "${any}"

    return Route("GET", ANYONE, "/" + PARAMETER.sub(placeholder, pattern))


def showing_routes():
    """Each GET, and each POST that only shows something."""
    for route in ROUTES:
        if route.method == "GET" or (route.address.endswith("/preview/") and "place" not in route.body):
            yield route
    for pattern, method in unlisted():
        if method in ("GET", ""):
            yield guessed_route(pattern)


def requests_for(ids):
    """A `$name` that `ids` lacks is tried with every id of the campaign."""
    for route in showing_routes():
        names = Template(route.address + json.dumps(route.body)).get_identifiers()
        for values in product(*(ids.get(name, ids["any"]) for name in names)):
            yield route, *route.filled(dict(zip(names, values, strict=True)))


def walk(server, caller, ids, as_member=""):
    """With no caller, as someone signed out. With `as_member`, only the campaign's pages, as that member sees them."""
    client = caller.client if caller else server.client()
    csrf = {"X-CSRFToken": caller.account.cookies["csrftoken"]} if caller else {}
    for route, address, body in requests_for(ids):
        if as_member and not address.startswith("/c/"):
            continue
        if as_member:
            address += f"{'&' if '?' in address else '?'}as={as_member}"
        content = {} if route.method == "GET" else {"json" if route.api else "data": body}
        variants = [csrf]
        if route.address.endswith(("sheets/$sheet/", "$search")):
            # A sheet and the chronicle's search are drawn otherwise for htmx.
            variants.append(csrf | {"HX-Request": "true"})
        for headers in variants:
            response = client.request(route.method, address, headers=headers, **content)
            assert response.status_code < 500, address
            yield Seen(f"{address} {body}", f"{response.headers} {_text_of(response)}")


def _text_of(response):
    """A picture reads as it would inside an archive."""
    if response.headers.get("Content-Type", "").startswith("image/"):
        return b64encode(response.content).decode()
    return response.text


def sockets_of(caller):
    return caller.socket("format=json"), caller.socket("page=")


def until_the_last_word(socket):
    frames = [socket.recv(PATIENCE)]
    while LAST_WORD not in frames[-1]:
        frames.append(socket.recv(PATIENCE))
    return "".join(frames)
