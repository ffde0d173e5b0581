"""The room's forms, filled in wrongly or under a rulebook that has changed beneath them."""

import random

import pytest
from bs4 import BeautifulSoup

from campaigns.actions import moves, rulebook
from library import store
from rules.loading import shipped

HTMX = {"HX-Request": "true"}
NONSENSE = ("", "−1", "99999999999", "нет", "a=b", "=", "\x00", "x" * 300, "table", "1", "weapons.+=", "bonds.x=1")


def busy(party):
    gm, anna, book = party.gm, party.anna, party.snapshot.book
    foes = [gm.add("unit", "", preset) for preset in list(book.presets)[::5]]
    anna.set(anna.sheet, {"weapons.+": "pistol", "cover": 3, "suppression": 3, "factors.moving": True})
    anna.set(anna.sheet, {"stress.shock_1": 1, "playbook": next(iter(book.playbooks)), "counters.gear": 3})
    gm.do(moves.deal_harm, [anna.sheet, *foes], 1, 2)
    gm.move("scrounge", anna.sheet, faces=(5, 5))


def crawl(client, address):
    """The room, and every panel that it or a panel opens. Returns each control that writes, with what it sends."""
    waiting, seen, writes = [address], {address}, {}
    while waiting:
        answer = client.get(url := waiting.pop(), headers=HTMX if len(seen) > 1 else {})
        assert answer.status_code == 200, url
        page = BeautifulSoup(answer.content, "html.parser")
        for control in page.select("[hx-post]"):
            fields = [control, *(control.find_parent("form") or control).select("[name]")]
            sent = {field["name"]: field.get("value", "") for field in fields if field.has_attr("name")}
            writes[control["hx-post"], tuple(sent)] = sent
        fresh = {control["hx-get"] for control in page.select("[hx-get]")} - seen
        seen |= fresh
        waiting += sorted(fresh)
    return [(url, sent) for (url, _), sent in writes.items()]


@pytest.mark.sweep
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("cast", ["party", "club"])
def test_nonsense_in_any_form_is_done_or_refused_with_a_sentence(cast, request):
    party, chance = request.getfixturevalue(cast), random.Random(5)
    busy(party)
    client, refused = party.gm.client, 0
    writes = crawl(client, f"/c/{party.id}/")
    for url, sent in chance.choices(writes, k=400):
        spoiled = sent | {name: chance.choice(NONSENSE) for name in chance.sample(sorted(sent), min(len(sent), 2))}
        answer = client.post(url, spoiled, headers=HTMX)
        assert answer.status_code < 500, (url, spoiled)
        if answer.status_code >= 400:
            refused += 1
            assert answer.text.strip(), (url, spoiled)
    assert 50 < refused < 400


@pytest.mark.sweep
@pytest.mark.parametrize("other", ["starter", "filthy-huns"])
def test_every_panel_opens_after_a_change_to_a_quite_different_rulebook(party, other):
    busy(party)
    party.gm.do(rulebook.change_rulebook, store.save_version(shipped()[other]), party.snapshot.version)
    for person in (party.gm, party.anna):
        assert crawl(person.client, f"/c/{party.id}/")
