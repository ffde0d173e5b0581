"""A kind of sheet that Muster does not have works from one declaration and a template."""

import copy

import pytest
from django.urls import reverse

from campaigns.actions import sheets, undo
from campaigns.errors import Denied
from rules.sheet.field_types import FlagField, LinkField, NumberField
from rules.sheet.kinds import COMMON_FIELDS, KINDS, Kind
from rules.words import Refusal
from tests.campaigns.chronicle.record import archive_of, import_as

DEPOT = Kind(
    "depot",
    template="depot",
    on_stage=True,
    starts_with=lambda book: {"crates": 5},
    fields=(
        *COMMON_FIELDS,
        NumberField(path="crates", label="Crates", privacy="face", most=10, auto_control=True),
        LinkField(path="guard", label="Guard", links_to="unit", privacy="face", cloned=False, auto_control=True),
        FlagField(path="mined", label="Mined", privacy="gm"),
    ),
)


@pytest.fixture(autouse=True)
def _declared(monkeypatch, settings, tmp_path):
    monkeypatch.setitem(KINDS, DEPOT.name, DEPOT)
    (tmp_path / "sheets").mkdir()
    (tmp_path / "sheets/depot.html").write_text(
        "<article>Depot card: {{ heading.name }}, {{ fields.crates.number }} crates</article>"
    )
    templates = copy.deepcopy(settings.TEMPLATES)
    templates[0]["DIRS"].append(tmp_path)
    settings.TEMPLATES = templates


def test_only_a_gm_makes_one_and_players_see_only_its_open_fields(party):
    with pytest.raises(Denied):
        party.anna.add("depot", "Barn")
    barn = party.gm.add("depot", "Barn", mined=True)
    assert party.gm.viewer.sheet(barn).values == {"name": "Barn", "crates": 5, "mined": True}
    assert party.anna.viewer.sheet(barn).values == {"name": "Barn", "crates": 5}


def test_its_values_are_checked(party):
    barn = party.gm.add("depot", "Barn")
    for wrong in ({"crates": 11}, {"guard": party.anna.sheet}):
        with pytest.raises(Refusal):
            party.gm.set(barn, wrong)
    with pytest.raises(Denied):
        party.gm.set(barn, {"segments": 4})


def test_a_clone_takes_what_is_declared_cloned(party):
    barn = party.gm.add("depot", "Barn", crates=7, guard=party.gm.add("unit", "Sentries"))
    clone = party.gm.do(sheets.clone_sheet, barn).result
    assert party.gm.viewer.sheet(clone).values == {"name": "Barn 2", "crates": 7}


def test_an_edit_is_logged_and_undone_after_a_later_one(party):
    barn = party.gm.add("depot", "Barn")
    party.gm.do(sheets.adjust, barn, "crates", 2)
    first_edit = party.anna.log[-1]
    assert "Crates" in first_edit.parts[0].text
    party.gm.do(sheets.adjust, barn, "crates", 1)
    party.gm.do(undo.undo, first_edit.seq)
    assert party.value(barn, "crates") == 6


def test_the_room_draws_it_with_its_template(party):
    party.gm.add("depot", "Barn")
    assert "Depot card: Barn, 5 crates" in party.anna.client.get(reverse("room", args=[party.id])).text


def test_its_page_has_controls_for_its_fields(party):
    sentries = party.gm.add("unit", "Sentries", enemy=False)
    barn = party.gm.add("depot", "Barn")
    page = party.gm.client.get(reverse("sheet", args=[party.id, barn]), headers={"HX-Request": "true"}).text
    assert 'value="crates=1"' in page
    assert f'value="guard={sentries}"' in page


def test_it_comes_back_from_an_archive(party):
    guard = party.gm.add("unit", "Sentries")
    barn = party.gm.add("depot", "Barn", guard=guard)
    import_as(party.outsider, archive_of(party.gm))
    assert party.outsider.viewer.sheet(barn).values == {"name": "Barn", "crates": 5, "guard": guard}
