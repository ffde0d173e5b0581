"""Whoever has read before, each reader gets what they would get from a server that had cached nothing."""

import gc
import re
from collections import Counter
from dataclasses import dataclass, fields, is_dataclass
from datetime import datetime
from functools import cache

import pytest
from django.test import Client
from django.utils import translation

from campaigns.actions import invites, moves, sheets, talk
from campaigns.events.log import events_after
from campaigns.rendering import sheet_cards, view_model
from campaigns.rendering.feeds import PageFeed
from campaigns.rendering.pages import page_of, regions_of
from campaigns.rendering.regions import Group
from campaigns.rendering.sheets import whole_sheet_group
from rules import caching
from tests.support.party import Person

HTMX = {"HX-Request": "true"}


@cache
def memoised_functions():
    """Found and not listed, so that a new cache is covered too."""
    wrappers = (found for found in gc.get_objects() if type(found) is type(memoised_functions))
    return [found for found in wrappers if found.__module__.startswith(("campaigns.rendering", "campaigns.visibility"))]


def forget_everything():
    view_model.html_cache.clear()
    caching.derived.clear()
    for function in memoised_functions():
        function.cache_clear()


@dataclass(eq=False)
class Reader:
    person: Person
    language: str
    client: Client

    def __repr__(self):
        return f"{self.person.user.display_name} in {self.language}"

    def get(self, address):
        response = self.client.get(f"/c/{self.person.campaign}/{address}", headers=HTMX)
        # The CSRF token is masked anew for every answer.
        return response.status_code, re.sub(r"[A-Za-z0-9]{64}", "TOKEN", response.text)

    def open_feed(self):
        viewer = self.person.viewer
        feed = PageFeed(viewer.seq, page_of(viewer))
        self.frames(feed, events_after(viewer, feed.cursor))
        return feed

    def frames(self, feed, events):
        with translation.override(self.language):
            return feed.frames(self.person.viewer, events, frozenset())


def reader_for(person, language):
    client = person.client
    client.cookies["django_language"] = language
    return Reader(person, language, client)


@pytest.fixture
def convoy(club):
    """Anna owns a character and a spy among the enemy. Vera has borrowed that character, and Boris has neither."""
    gm = club.gm
    club.vera = Person("vera")
    club.vera.campaign = club.id
    invites.join(club.vera.request, gm.do(invites.invite, "player").result)
    club.van = gm.add("vehicle", "Фургон", enemy=False)
    club.spy = gm.add("character", "Крот", enemy=True, owner=club.anna.seat, ride=club.van)
    club.ambush = gm.add("unit", "Засада", hidden=True)
    gm.add("clock", "Погоня")
    gm.set(club.anna.sheet, {"deputy": club.vera.seat, "notes": "Долг", "gm_notes": "Предаст"})
    gm.do(talk.post, "Слышен дизель", to=[club.anna.seat])
    gm.do(moves.deal_harm, [club.anna.sheet], 0, 1)
    return club


@pytest.fixture
def readers(convoy):
    people = (convoy.gm, convoy.anna, convoy.boris, convoy.vera, convoy.watcher)
    return [reader_for(person, language) for person in people for language in ("ru", "en")]


def test_a_vehicles_panel_names_an_enemy_aboard_only_to_that_enemys_player(convoy):
    anna = reader_for(convoy.anna, "ru")
    boris = reader_for(convoy.boris, "ru")
    for order in ([anna, boris], [boris, anna]):
        forget_everything()
        panels = {reader: reader.get(f"sheets/{convoy.van}/")[1] for reader in order}
        assert "Крот" in panels[anna]
        assert "Фургон" in panels[boris]
        assert "Крот" not in panels[boris]


@pytest.mark.sweep
def test_cached_pages_equal_uncached_pages_for_every_reader_in_both_orders(convoy, readers):
    keys = (convoy.anna.sheet, convoy.van, convoy.spy, convoy.ambush)
    addresses = ["", f"sheets/{convoy.anna.sheet}/history/", *(f"sheets/{key}/" for key in keys)]
    uncached = {}
    for reader in readers:
        forget_everything()
        uncached[reader] = [reader.get(address) for address in addresses]
    rooms = {pages[0] for pages in uncached.values()}
    assert len(rooms) == len(readers)

    for order in (readers, readers[::-1]):
        forget_everything()
        for reader in order:
            assert [reader.get(address) for address in addresses] == uncached[reader], reader


def test_cached_frames_equal_uncached_frames_for_every_reader_in_both_orders(convoy, readers):
    gm = convoy.gm
    feeds = {(run, reader): reader.open_feed() for run in ("uncached", "forwards", "backwards") for reader in readers}
    steps = [
        lambda: gm.set(convoy.spy, {"name": "Шпион", "wounds.head": 1}),
        lambda: gm.set(convoy.anna.sheet, {"notes": "Долг отдан", "ride": convoy.van}),
        lambda: gm.set(convoy.ambush, {"hidden": False}),
    ]
    for step in steps:
        cursor = convoy.snapshot.seq
        step()
        uncached = {}
        for reader in readers:
            forget_everything()
            uncached[reader] = reader.frames(feeds["uncached", reader], events_after(gm.viewer, cursor))
            assert 'class="region"' in uncached[reader][0]
        for run, order in (("forwards", readers), ("backwards", readers[::-1])):
            forget_everything()
            shared_events = events_after(gm.viewer, cursor)
            for reader in order:
                assert reader.frames(feeds[run, reader], shared_events) == uncached[reader], reader


def assert_is_plain_and_frozen(value):
    if is_dataclass(value):
        assert value.__dataclass_params__.frozen, type(value)
        assert type(value).__eq__ is not object.__eq__, type(value)
        for field in fields(value):
            assert field.compare, (type(value), field.name)
            assert_is_plain_and_frozen(getattr(value, field.name))
    elif isinstance(value, tuple):
        for item in value:
            assert_is_plain_and_frozen(item)
    else:
        assert isinstance(value, str | int | float | range | datetime | None), type(value)


def models_in(regions):
    for region in regions:
        yield from models_in(region.members) if isinstance(region, Group) else [region.model]


def test_a_view_model_holds_only_plain_frozen_values(convoy):
    for person in (convoy.gm, convoy.anna, convoy.watcher):
        for model in models_in(regions_of(person.viewer)):
            assert_is_plain_and_frozen(model)


def test_a_change_to_one_sheet_builds_only_its_card_and_once_for_each_audience(party, monkeypatch):
    for number in range(5):
        party.gm.add("unit", f"Взвод {number}")
    readers = [reader_for(person, "ru") for person in (party.gm, party.anna, party.boris, party.watcher)]
    feeds = {reader: reader.open_feed() for reader in readers}
    built = Counter()
    setting_of = sheet_cards.setting_of

    def counting(directory, visible):
        built[visible.sheet.name] += 1
        return setting_of(directory, visible)

    def gain_experience():
        party.anna.do(sheets.adjust, party.anna.sheet, "counters.xp", 1)
        for reader, feed in feeds.items():
            reader.frames(feed, events_after(party.gm.viewer, feed.cursor))

    gain_experience()
    monkeypatch.setattr(sheet_cards, "setting_of", counting)
    gain_experience()
    # Once for the GM, and once for Boris and the spectator together. Anna has the whole sheet and no card.
    assert built == {"Грач": 2}


def test_a_counter_leaves_the_kit_and_the_editor_built(party):
    anna = party.anna
    old_vitals, old_kit, old_details = whole_sheet_group(anna.viewer, anna.sheet).members
    anna.set(anna.sheet, {"counters.xp": 2})
    vitals, kit, details = whole_sheet_group(anna.viewer, anna.sheet).members
    assert vitals != old_vitals
    assert kit is old_kit
    assert details is old_details
