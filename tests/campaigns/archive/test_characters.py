import json
from io import BytesIO
from urllib.parse import unquote

import pytest
from django.urls import reverse

from campaigns.actions import lifecycle, undo
from campaigns.archive import character_import
from campaigns.errors import Denied
from campaigns.models import Picture
from tests.campaigns.chronicle.record import SECRET, picture
from tests.support.party import Person


def download(person, key):
    return person.client.get(reverse("export_character", args=[person.campaign, key]))


def bring(person, file):
    return person.do(character_import.import_character, BytesIO(json.dumps(file).encode()))


def elsewhere(rulebook):
    gm = Person("other")
    gm.campaign = lifecycle.create_campaign(gm.request, "Другая", rulebook)
    return gm


def test_a_character_goes_to_another_campaign_with_portrait_and_bonds(played):
    played.anna.set(played.anna.sheet, {"wounds.head": 1, "counters.gear": 0})
    file = json.loads(download(played.anna, played.anna.sheet).getvalue())
    Picture.objects.all().delete()
    gm = elsewhere("burning-waters")
    doc = gm.add("character", "док")
    key = bring(gm, file).result
    sheet = gm.viewer.sheet(key)
    paths = ("name", "stats.battle", "wounds.head", "counters.gear", "notes", f"bonds.{doc}", "owner")
    assert [sheet.values.get(path) for path in paths] == ["Грач", 2, 1, None, "Долг Доку", 2, gm.seat]
    assert bytes(Picture.objects.get(key=sheet.text("portrait")).image) == picture("olive").content
    assert json.loads(download(gm, key).getvalue()) == file | {"bonds": [{"name": "док", "value": 2}]}


def test_a_characters_file_holds_only_what_its_reader_sees(played):
    for key in (played.anna.sheet, played.boris.sheet):
        assert SECRET not in download(played.anna, key).getvalue().decode()
        assert SECRET not in download(played.gm, played.anna.sheet).getvalue().decode()
        with_secrets = played.gm.client.get(f"/c/{played.id}/sheets/{key}/export/?secrets=1")
        assert SECRET in with_secrets.getvalue().decode()
    assert download(played.anna, played.gm.add("character", "Шпион", hidden=True)).status_code == 404


def test_files_of_characters_with_russian_names_are_named_apart(party):
    keys = [party.anna.add("character", name) for name in ("Ёж", "Пётр", "Пётр", '"]/<script>, 1')]
    names = [unquote(download(party.anna, key)["Content-Disposition"]) for key in keys]
    assert names == [
        f"attachment; filename*=utf-8''ёж-{keys[0]}.json",
        f"attachment; filename*=utf-8''пётр-{keys[1]}.json",
        f"attachment; filename*=utf-8''пётр-{keys[2]}.json",
        f'attachment; filename="script-1-{keys[3]}.json"',
    ]


def test_a_player_gets_no_gm_field_by_a_file_and_the_import_can_be_undone(played):
    file = json.loads(download(played.gm, played.anna.sheet).getvalue())
    file["values"] |= {"hidden": True, "npc": True, "owner": played.anna.seat}
    done = bring(played.boris, file)
    values = played.snapshot.world[done.result].values
    assert (values["owner"], values.keys() & {"hidden", "npc", "gm_notes"}) == (played.boris.seat, set())
    played.gm.do(undo.undo, done.events[0].seq)
    assert done.result not in played.gm.viewer.sheet_keys("character")
    with pytest.raises(Denied, match="forbidden"):
        bring(played.watcher, file)


def test_a_character_of_another_game_is_refused_with_the_game_and_the_field(played):
    played.anna.set(played.anna.sheet, {"stats.guts": 1})
    gm = elsewhere("filthy-huns")
    with pytest.raises(Denied) as refused:
        bring(gm, json.loads(download(played.anna, played.anna.sheet).getvalue()))
    assert "Burning Waters" in refused.value.words
    assert refused.value.details == {"field": "values.stats.guts"}
    assert gm.viewer.sheets("character") == []


@pytest.mark.parametrize(
    ("weapon", "named"),
    [
        ({"base": "blaster"}, "blaster"),
        ({"base": "pistol", "tags": ["cursed"]}, "cursed"),
        ({"damage": 2}, "weapons.1"),
    ],
)
def test_a_weapon_that_the_rulebook_lacks_is_refused_by_name(party, weapon, named):
    file = json.loads(download(party.anna, party.anna.sheet).getvalue())
    file["values"]["weapons.1"] = weapon
    with pytest.raises(Denied) as refused:
        bring(party.anna, file)
    assert named in refused.value.words


def test_texts_in_a_file_are_tidied_like_typed_ones(party):
    file = json.loads(download(party.anna, party.anna.sheet).getvalue())
    untidy = " Старый\r\n\tГрач\x1b "
    file["values"] |= {"name": untidy, "items.1": untidy, "weapons.1": {"name": untidy}, "notes": "раз\r\nдва\x07"}
    key = bring(party.anna, file).result
    sheet = party.anna.viewer.sheet(key)
    assert {sheet.name, sheet.items["1"], sheet.weapons["1"]["name"]} == {"Старый Грач"}
    assert sheet.notes == "раз\nдва"
    file["values"]["name"] = "\n\x1b"
    with pytest.raises(Denied) as refused:
        bring(party.anna, file)
    assert refused.value.details["field"] == "values.name"
