import re

import pytest

from campaigns import event_kinds
from campaigns.actions import undo
from campaigns.actions.unit_of_work import gm_action
from campaigns.errors import Denied
from campaigns.event_kinds import EventKind, declaration, declare
from campaigns.event_kinds.payloads import DiceSource, Named, Payload, Undone
from campaigns.models import Event
from tests.campaigns.chronicle.record import archive_of, import_as
from tests.support.project import ROOT

RELEASED = """
    created joined left removed role renamed handed_over sheet edit move answer gm_answer placed dice harm message post
    scene scene_end operation operation_end rulebook undo correction note reveal asked cancelled reassigned
"""


class Weather(Payload):
    sky: str = ""

    def title_values(self):
        return {"sky": self.sky}


@pytest.fixture
def declare_for_now(monkeypatch):
    monkeypatch.setattr(declaration, "_REGISTRY", dict(declaration._REGISTRY))
    return declare


def log_one(person, kind, payload):
    return person.do(gm_action(lambda work: work.log(kind, payload) and None)).events[0]


def test_every_released_kind_is_declared():
    assert len(RELEASED.split()) == 29
    assert set(RELEASED.split()) <= set(event_kinds.names_where(lambda kind: True))


def test_a_kind_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="twice"):
        declare(EventKind("move", Payload))


def test_one_declaration_makes_a_kind_that_is_titled_searched_copied_archived_and_undone(party, declare_for_now):
    kind = EventKind("weather", Weather, "The weather turns: %(sky)s", in_story=True, search_group="posts")
    weather = declare_for_now(kind)
    event = log_one(party.gm, weather, Weather(sky="sleet"))
    title = "The weather turns: sleet"

    assert party.anna.log[-1].title == title
    client = party.anna.client
    assert title in client.get(f"/c/{party.id}/").text
    assert title in client.get(f"/c/{party.id}/chronicle/?kind=posts").text
    assert title in client.get(f"/c/{party.id}/forum/").text

    import_as(party.outsider, archive_of(party.anna))
    assert party.outsider.log[-1].title == title

    party.gm.do(undo.undo, event.seq)
    assert Event.objects.get(pk=event.pk).undone_by == event.seq + 1


def test_a_kind_can_forbid_its_undo(party, declare_for_now):
    final = declare_for_now(EventKind("final", Payload, undone_by="nobody"))
    event = log_one(party.gm, final, Payload())
    with pytest.raises(Denied) as refused:
        party.gm.do(undo.undo, event.seq)
    assert refused.value.code == "cannot_undo"


def test_a_newer_servers_kind_and_keys_are_kept():
    event = Event(kind="from_the_future", data={"mood": ["grim"], "awaits": ["abc"]})
    assert event.payload.awaits == ("abc",)
    assert event.payload.as_json() == event.data


@pytest.mark.parametrize(
    ("payload", "kept"),
    [
        (Named(name="Мост", mood="grim"), {"name": "Мост"}),
        (Payload(awaits=("known", "hidden")), {"awaits": ["known", ""]}),
        (DiceSource(link="https://example.org/1", line="f00"), {"link": "https://example.org/1"}),
        (Undone(about=(3,), reopened={"secret": 2}), {"about": [3], "reopened": {}}),
    ],
)
def test_a_players_archive_gets_only_their_part_of_a_payload(payload, kept):
    assert payload.for_player({"known"}).as_json() == kept


def test_no_query_looks_inside_json():
    # Measuring a column's length reads nothing that is in it.
    inside_json = re.compile(r"\b(data|entries|cast|thread|values|table)__\w+=|(?<!Length\()Cast\(")
    sources = [path for path in (ROOT / "campaigns").rglob("*.py") if "migrations" not in path.parts]
    assert [path.name for path in sources if inside_json.search(path.read_text("utf-8"))] == []
