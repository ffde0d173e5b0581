import codecs
import copy
import json
import random
from datetime import timedelta
from io import BytesIO

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone, translation

from campaigns.archive import importing, jsonfile, reading
from campaigns.errors import Denied
from campaigns.events.queries import events_of
from campaigns.events.questions import question_of, title_of
from campaigns.models import Campaign
from campaigns.rendering.event_json import event_json
from campaigns.state.snapshot import load_snapshot
from tests.campaigns.chronicle.record import archive_of, import_as

GONE = object()
JUNK = (GONE, None, -1, 7, 10**20, 1.5, "", "nonsense", "\0", [], [[]], {}, {"code": "x"}, ["1"], True, "table")


def row_counts():
    return {model.__name__: model.objects.count() for model in apps.get_models()}


def refusal_of(person, archive):
    before = row_counts()
    with pytest.raises(Denied) as refused:
        import_as(person, archive)
    assert row_counts() == before
    return refused.value


def places(value, place=()):
    yield place, value
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(item, (*place, step))


def spoiled(archive, place, junk):
    holder = archive = copy.deepcopy(archive)
    for step in place[:-1]:
        holder = holder[step]
    if junk is GONE:
        del holder[place[-1]]
    else:
        holder[place[-1]] = junk
    return archive


def printed(place):
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)[1:]


def test_a_fault_is_named_by_its_field_and_changes_nothing(played, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 5)
    archive = archive_of(played.gm)
    faults = [
        (("values", "stats.battle"), 99),
        (("values", "stats.battle"), "2"),
        (("values", "name"), GONE),
        (("values", "owner"), "nobody"),
        (("values", "weapons.1", "damage"), -1),
        (("table", "rulebook"), "0" * 64),
        (("seats", 1, "role"), "admin"),
        (("sheets", 1, "key"), played.anna.sheet),
        (("rulebooks", 0, "digest"), "0" * 64),
        (("rulebooks", 0, "source"), "name = "),
        (("portraits", 0, "image"), "PHN2Zz4="),
        (("events", 9, "seq"), 2),
        (("events", 9, "at"), "yesterday"),
        (("events", 9, "version"), "0" * 64),
        (("dice",), [2, 7]),
        (("entries", 0, "type"), "Changed"),
        (("total",), 12),
        (("decisions", 0, "closed_by"), 10**6),
        (("code",), "no_such_phrase"),
        (("words",), "a\0b"),
        (("solution", "results"), ["wound"]),
        (("thread", "frames"), []),
        (("frames", 0, "move"), "no_such_move"),
        (("data", "reopened"), GONE),
        (("events",), GONE),
    ]
    for ending, junk in faults:
        place = next(place for place, _value in places(archive) if place[-len(ending) :] == ending)
        refusal = refusal_of(played.outsider, spoiled(archive, place, junk))
        assert refusal.details["field"] == printed(place)
        assert printed(place) in refusal.words


def test_a_link_that_is_no_web_address_and_a_bond_with_nobody_are_refused(played):
    archive = archive_of(played.gm)
    move = [event["kind"] for event in archive["events"]].index("move")
    for place, junk in (
        (("events", move, "data", "link"), "javascript:alert(1)"),
        (("sheets", 0, "values", "bonds.nobody"), 1),
        (("sheets", 0, "values", "stats.charm"), 1),
    ):
        assert refusal_of(played.outsider, spoiled(archive, place, junk)).details["field"] == printed(place)


def test_a_file_that_is_no_archive_is_refused_with_the_cause(played, monkeypatch):
    archive = archive_of(played.gm)
    text = json.dumps(archive, ensure_ascii=False, indent=1)
    for content, cause in (
        (b" \r\n", "is empty"),
        (b"PK\x03\x04", "not a file exported from Muster"),
        (b"[]", "not a file exported from Muster"),
        (b'{"name": "x"}', "not a file exported from Muster"),
        (text[: len(text) // 2].encode(), "cut short"),
        (text.encode("cp1251", "replace"), "UTF-8"),
        (text.encode("utf-16"), "UTF-8"),
        (text.replace('"seq":', "seq:", 1).encode(), "at line 4"),
        ((text + text).encode(), "not valid JSON"),
        (b'{"table": ' + b"[" * 100_000, "nested too deeply"),
        (archive | {"version": 3, "novelty": 1}, "format version 3"),
        (archive | {"format": "muster-character"}, "one character"),
    ):
        assert cause in refusal_of(played.outsider, content).words
    monkeypatch.setitem(reading.MAX_ITEMS, "events", 10)
    assert "events: There may be at most 10" in refusal_of(played.outsider, archive).words
    monkeypatch.setattr(jsonfile, "MAX_PIECE", 20_000)
    monkeypatch.setitem(reading.MAX_ITEMS, "events", 1000)
    assert "rulebooks[0]: It is longer than 20000" in refusal_of(played.outsider, archive).words


def test_half_of_a_surrogate_pair_is_refused_and_never_turned_into_other_text(played):
    place = ("sheets", 0, "values", "notes")
    content = json.dumps(spoiled(archive_of(played.gm), place, "a\ud800b")).encode()
    assert refusal_of(played.outsider, content).details["field"] == printed(place)


def test_a_payload_is_checked_by_the_type_that_its_kind_declares(played):
    archive = archive_of(played.gm)
    kinds = [event["kind"] for event in archive["events"]]
    for kind, name, junk in (("joined", "role", "admin"), ("correction", "place", GONE), ("undo", "about", "all")):
        place = ("events", kinds.index(kind), "data", name)
        assert refusal_of(played.outsider, spoiled(archive, place, junk)).details["field"] == printed(place)


def test_a_fault_is_told_in_the_readers_language(played):
    with translation.override("ru"):
        assert "В файле ошибка" in refusal_of(played.outsider, archive_of(played.gm) | {"seq": "x"}).words


def test_a_file_saved_again_by_an_editor_reads_the_same(played, monkeypatch):
    monkeypatch.setattr(jsonfile, "MAX_PIECE", 400_001)
    archive = archive_of(played.gm)
    text = json.dumps(archive, ensure_ascii=False, indent=40)
    for content in (
        codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        f"\n\n{text}\n\n".encode(),
        json.dumps(archive, sort_keys=True).encode(),
    ):
        import_as(played.outsider, content)
        assert archive_of(played.outsider) == archive


def test_names_in_an_archive_are_tidied_like_typed_ones(played):
    archive = archive_of(played.gm)
    archive["sheets"][0]["values"]["name"] = "Старый\n\tГрач\x1b"
    archive["seats"][0]["name"] = " Анна\r\nК. "
    imported = load_snapshot(importing.import_campaign(played.outsider.request, BytesIO(json.dumps(archive).encode())))
    assert imported.world[archive["sheets"][0]["key"]].name == "Старый Грач"
    assert imported.seats[archive["seats"][0]["key"]].name == "Анна К."


def test_a_value_set_to_zero_in_the_file_is_read_as_absent(played):
    import_as(played.outsider, spoiled(archive_of(played.gm), ("sheets", 0, "values", "stats.battle"), 0))
    assert not played.outsider.viewer.sheet(played.anna.sheet).has("stats.battle")


def test_a_campaign_cannot_be_opened_while_it_is_filled_and_its_progress_can(played, monkeypatch):
    archive, seen, publish = archive_of(played.gm), [], importing._publish

    def look_first(draft, *rest):
        seen.append(played.outsider.client.get(reverse("chronicle", args=[draft.id])).status_code)
        seen.extend(importing.progress_of(person.user) for person in (played.outsider, played.anna))
        return publish(draft, *rest)

    monkeypatch.setattr(importing, "_publish", look_first)
    import_as(played.outsider, archive)
    rows = len(archive["events"]) + len(archive["decisions"])
    assert seen == [404, (rows, rows), None]


def test_the_draft_of_an_import_that_was_cut_off_is_cleared_by_a_later_one(played):
    running = Campaign.objects.create(published=False)
    Campaign.objects.create(published=False, created=timezone.now() - timedelta(days=1))
    import_as(played.outsider, archive_of(played.gm))
    assert list(Campaign.objects.filter(published=False)) == [running]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_a_file_spoiled_anywhere_is_refused_or_can_be_read(played, seed):
    chance, archive, gm, refused = random.Random(seed), archive_of(played.gm), played.outsider, 0
    everywhere = [place for place, _value in places(archive) if place]
    for place in chance.sample(everywhere, 40):
        try:
            import_as(gm, spoiled(archive, place, chance.choice(JUNK)))
        except Denied:
            refused += 1
            continue
        viewer = gm.viewer
        assert [event_json(seen) for seen in viewer.see_all(events_of(viewer))]
        for decision in viewer.decisions():
            title_of(viewer, decision)
            question_of(viewer, decision)
        for page in ("room", "chronicle", "chronicle_dice"):
            assert gm.client.get(reverse(page, args=[gm.campaign])).status_code == 200
    assert 0 < refused < 40
