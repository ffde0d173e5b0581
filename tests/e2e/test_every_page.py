"""Every full page of the site, with long names in it, under axe-core and at two widths.

The pages are found by asking for each address of the route table, which has to list every route.
"""

import re
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

from tests.campaigns.api.outside import Game, RemoteCaller
from tests.support.browsers import accessibility_faults, scrolls_sideways
from tests.support.routes import ANYONE, ROUTES, unlisted
from tests.support.servers import submit

READS = [route for route in ROUTES if route.method == "GET" and not route.api]
LONG = "Длинношеее" * 6
ERRORS = re.compile("/reset/x/y/|/portrait/|/images/|/nowhere/")
"""A spent link, a missing picture and an unknown address get error pages, which are checked too."""


class Site:
    """A campaign with something on every page. `visits` pairs each account with the addresses that it opens."""

    def __init__(self, server):
        self.server = server
        self.game = Game("burning-waters", RemoteCaller(server, LONG))
        self.gm = self.game.gm
        server.run("host", self.gm.account.login, check=True)
        self.player = self.game.join(LONG)
        self.room = f"/c/{self.game.id}/"
        assault = self._play()
        self.visits = self._visits(self._ids(assault))

    def _play(self):
        """Returns the outcome of a roll that leaves a pick open."""
        self.player.sheet = self.player.add("character", LONG)
        self.gm.ok("PATCH", "C/", {"name": LONG, "typed_dice": True, "public_rolls": True})
        self.gm.add("unit", LONG, hidden=True)
        self._start_a_scene_with_a_map()
        self.gm.post("C/messages/", text=LONG * 3, to=[self.player.member])
        assault = self.player.move("assault", dice=[5, 5])
        self.player.move("assess", external=True)
        submit(self.gm.client, f"{self.room}chronicle/share/", on="1")
        return assault

    def _start_a_scene_with_a_map(self):
        scene = self.gm.add("scene", LONG)
        self.gm.post("C/scene/", prepared=scene)
        zone = self.gm.add("zone", LONG, {"scene": scene})
        self.gm.post(f"C/sheets/{self.player.sheet}/move/", zone=zone)

    def _ids(self, assault):
        """A value for each `$name` of the route table."""
        [roll] = assault["events"]
        [pick] = assault["decisions"]
        client = self.gm.client
        link_page = submit(client, "/account/browser/").text
        files_page = client.get(f"{self.room}chronicle/files/").text
        roll_menu = client.get(f"{self.room}events/{roll['seq']}/").text
        source = self.gm.send("GET", "C/rulebook/source/").content
        prepared = self.gm.add("scene", LONG)
        self.gm.add("zone", LONG, {"scene": prepared})
        [post] = self.player.post("C/messages/", text=LONG)["events"]
        return {
            "c": self.game.id,
            "book": client.post("/api/v1/rulebooks/", files={"file": source}).json()["id"],
            "invite": self.gm.post("C/invites/", role="player")["code"],
            "scene": prepared,
            "entry": self.player.add("note", LONG),
            "post": post["seq"],
            "browser_link": re.search(r"/account/browser/([\w-]+)/", link_page)[1],
            "move": "assess",
            "decision": pick["id"],
            "proof": re.search(r'/r/([^/"]+)/', roll_menu)[1],
            "public": re.search(rf'{self.server.url}/chronicle/([^/"]+)/', files_page)[1],
            "search": LONG[:6],
            "sheet": self.player.sheet,
            "own": self.player.sheet,
            "seq": roll["seq"],
            "picture": "none",
            "moment": roll["seq"],
        }

    def _visits(self, ids):
        public = ["/nowhere/"]
        private = ["/"]
        for route in READS:
            address, _ = route.filled(ids)
            if route.allowed == ANYONE:
                public.append(address)
            else:
                private.append(address)
        return [
            (None, full_pages(self.server.client(), public)),
            (self.gm.account, full_pages(self.gm.client, private)),
            (self.player.account, ["/", self.room, f"{self.room}forum/dice/"]),
        ]


def full_pages(client, addresses):
    """One address for each route that answers with a whole page, and not a part of one, a file or a redirect."""
    found = {}
    for address in addresses:
        answer = client.get(address)
        is_document = answer.text.lstrip().lower().startswith("<!doctype")
        is_download = "content-disposition" in answer.headers
        if not is_document or is_download:
            continue
        if answer.is_success:
            route = resolve(urlsplit(address).path).route
            found.setdefault(route, address)
        else:
            assert ERRORS.search(address), address
            found[address] = address
    return list(found.values())


@pytest.fixture(scope="module")
def site(server):
    return Site(server)


def test_each_part_of_the_site_is_visited(site):
    visited = {address for _, addresses in site.visits for address in addresses}
    assert {"/host/", "/host/users/", "/notices/", site.room, f"{site.room}dossier/"} <= visited
    assert any(address.startswith(f"{site.room}prep/") for address in visited)
    assert "data-token=" in site.gm.client.get(site.room).text, "the room has no map"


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
