"""Every full page of the site, with long names in it, under axe-core and at two widths.

The pages are found by asking for each address of the route table, which has to list every route.
"""

import re

import pytest
from django.urls import resolve

from tests.campaigns.api.outside import Game, RemoteCaller
from tests.support.browsers import accessibility_faults, scrolls_sideways
from tests.support.routes import ANYONE, ROUTES, unlisted

READS = [route for route in ROUTES if route.method == "GET" and not route.api]
LONG = "Длинношеее" * 6
ERRORS = re.compile("/reset/x/y/|/portrait/|/nowhere/")
"""A spent link, a sheet with no portrait and an unknown address get error pages, which are checked too."""


class Site:
    def __init__(self, server):
        game = Game("burning-waters", RemoteCaller(server, LONG))
        gm = self.gm = game.gm
        self.player = game.join(LONG)
        self.player.sheet = sheet = self.player.add("character", LONG)
        gm.ok("PATCH", "C/", {"name": LONG, "typed_dice": True, "public_rolls": True})
        gm.add("unit", LONG, hidden=True)
        gm.post("C/scene/", title=LONG)
        gm.post("C/messages/", text=LONG * 3, to=[self.player.member])
        assault = self.player.move("assault", dice=[5, 5])
        (rolled,), (pick,) = assault["events"], assault["decisions"]
        self.player.move("assess", external=True)
        room = f"/c/{game.id}/"
        with server.client(cookies=gm.account.cookies) as pages:
            pages.headers["X-CSRFToken"] = gm.account.cookies["csrftoken"]
            pages.post(f"{room}chronicle/share/", data={"on": "1"})
            shared = pages.get(f"{room}chronicle/files/").text
            menu = pages.get(f"{room}events/{rolled['seq']}/").text
        source = gm.send("GET", "C/rulebook/source/").content
        self.ids = {
            "c": game.id,
            "book": gm.client.post("/api/v1/rulebooks/", files={"file": source}).json()["id"],
            "invite": gm.post("C/invites/", role="player")["code"],
            "move": "assess",
            "decision": pick["id"],
            "proof": re.search(r'/r/([^/"]+)/', menu)[1],
            "public": re.search(rf'{server.url}/chronicle/([^/"]+)/', shared)[1],
            "search": LONG[:6],
            **dict.fromkeys(("sheet", "own"), sheet),
            **dict.fromkeys(("seq", "moment"), rolled["seq"]),
        }
        listed = [(route.filled(self.ids)[0], route.allowed) for route in READS]
        with server.client() as stranger:
            public = full_pages(stranger, [address for address, allowed in listed if allowed == ANYONE] + ["/nowhere/"])
        private = full_pages(gm.client, ["/"] + [address for address, allowed in listed if allowed != ANYONE])
        self.visits = [(None, public), (gm.account, private), (self.player.account, ["/", room, f"{room}forum/dice/"])]


def full_pages(client, addresses):
    """One address for each route that answers with a whole page, and not a part of one, a file or a redirect."""
    found = {}
    for address in addresses:
        answer = client.get(address)
        whole = answer.text.lstrip().lower().startswith("<!doctype") and "content-disposition" not in answer.headers
        if whole:
            assert answer.is_success or ERRORS.search(address), address
            found.setdefault(resolve(address.partition("?")[0]).route if answer.is_success else address, address)
    return list(found.values())


@pytest.fixture(scope="module")
def site(server):
    return Site(server)


def test_a_route_that_the_table_lacks_fails_here_too():
    assert unlisted() == []


@pytest.mark.parametrize(("width", "dark"), [(360, True), (1440, False)])
def test_no_page_has_a_serious_accessibility_fault_or_scrolls_sideways(site, new_page, width, dark):
    faults = []
    for account, addresses in site.visits:
        assert addresses
        page = new_page(width, account=account, dark=dark)
        for address in addresses:
            page.goto(address)
            faults += [f"{address}: {fault}" for fault in accessibility_faults(page)]
            if scrolls_sideways(page):
                faults.append(f"{address} scrolls sideways")
    assert not faults, "\n".join(faults)
