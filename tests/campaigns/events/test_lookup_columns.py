from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from campaigns.actions import moves
from campaigns.actions.unit_of_work import gm_action
from campaigns.event_kinds import MOVE
from campaigns.event_kinds.payloads import DiceSource
from campaigns.models import Event
from tests.campaigns.chronicle.record import archive_of, import_as

MIGRATION = import_module("campaigns.migrations.0003_fill_event_lookup_columns")
LINK = "https://example.org/post/1"


@gm_action
def send_letter(work):
    work.ledger.say("Жив, здоров.", "letter")
    work.log(MOVE, DiceSource(link=LINK, line="f00"))


@pytest.fixture
def expected(party):
    """For each of a few events, the lookup columns that are set."""
    gm = party.gm
    sheet = party.anna.sheet
    return {
        gm.do(moves.roll_dice, 2).events[0].seq: {"has_roll": True},
        gm.set(sheet, {"notes": '"after": "dead", "dice": ['}).events[0].seq: {"has_change": True},
        gm.set(sheet, {"hidden": True}).events[0].seq: {"has_change": True, "changes_access": True},
        gm.set(sheet, {"status": "dead"}).events[0].seq: {"has_change": True, "has_death": True},
        gm.do(send_letter).events[0].seq: {"has_letter": True, "dice_link": LINK, "dice_line": "f00"},
    }


def set_columns(campaign, seqs):
    found = {}
    for event in Event.objects.filter(campaign=campaign, seq__in=seqs):
        found[event.seq] = {name: getattr(event, name) for name in MIGRATION.COLUMNS if getattr(event, name)}
    return found


def test_a_new_event_has_them(party, expected):
    assert set_columns(party.id, expected) == expected


def test_the_migration_lists_the_values_that_a_stored_event_changed(party):
    sheet = party.anna.sheet
    edit = party.gm.set(sheet, {"stats.luck": 1, "callsign": "Лиса"}).events[0]
    Event.objects.update(touches="")
    import_module("campaigns.migrations.0005_fill_event_touches").fill_all(apps, connection.schema_editor())
    assert Event.objects.get(pk=edit.pk).touches == f" {sheet}:callsign {sheet}:stats.luck " == edit.touches


def test_an_imported_event_has_them(party, expected):
    assert set_columns(import_as(party.outsider, archive_of(party.gm)), expected) == expected


def test_the_migration_fills_them_for_stored_events(party, expected):
    Event.objects.update(**{name: Event._meta.get_field(name).default for name in MIGRATION.COLUMNS})
    MIGRATION.fill_all(apps, connection.schema_editor())
    assert set_columns(party.id, expected) == expected
