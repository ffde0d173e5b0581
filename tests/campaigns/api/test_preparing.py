"""A program does what the pages of preparation, members and the chronicle do."""

import pytest

from tests.campaigns.api.outside import parts


@pytest.fixture
def gm(waters):
    return waters.gm


def names(sheets):
    return [sheet["name"] for sheet in sheets]


def test_scenes_are_copied_reordered_and_started_in_their_order(gm):
    bridge, mill = gm.add("scene", "Мост"), gm.add("scene", "Мельница")
    gm.add("unit", "Часовой", {"scene": bridge}, count=2)
    copy = gm.post(f"C/scenes/{bridge}/copy/")["id"]
    assert [sheet["state"]["scene"] for sheet in gm.all("C/sheets/?kind=unit")] == [bridge, bridge, copy, copy]

    gm.post(f"C/scenes/{mill}/reorder/", place=1)
    listed = gm.get("C/scenes/")
    assert [scene["id"] for scene in listed["results"]] == [mill, bridge, copy]
    assert (listed["running"], listed["upcoming"]) == (None, mill)
    gm.post("C/scene/", prepared=mill)
    listed = gm.get("C/scenes/")
    assert (listed["running"], listed["upcoming"]) == (mill, bridge)


def test_the_look_as_a_player_is_what_a_spectator_gets_once_the_scene_starts(waters, gm):
    spectator = waters.join("Зритель", "spectator")
    scene = gm.add("scene", "Мост", {"gm_notes": "Засада"})
    ditch, tower = gm.post("C/zones/", scene=scene, zones="Арык, solid; Минарет, hidden")["results"]
    gm.add("unit", "Часовой", {"scene": scene, "zone": ditch["id"]})
    gm.add("unit", "Кукушка", {"scene": scene, "zone": tower["id"], "hidden": True})

    promised = gm.all(f"C/scenes/{scene}/as-player/")
    assert sorted(names(promised)) == ["Арык", "Грач", "Док", "Мост", "Часовой"]
    gm.post("C/scene/", prepared=scene)
    assert promised == [spectator.get(f"C/sheets/{sheet['id']}/") for sheet in promised]


def test_zones_give_an_unprepared_scene_a_map_and_a_retry_adds_none(waters, gm):
    assert gm.refused("POST", "C/zones/", {"zones": "Арык"}) == 409
    gm.post("C/scene/", title="Засада")
    for _attempt in range(2):
        ditch, ford = gm.ok("POST", "C/zones/", {"zones": "Арык, solid; Брод"}, **{"Idempotency-Key": "1"})["results"]
    assert names(gm.all("C/sheets/?kind=zone")) == ["Арык", "Брод"]
    assert ford["state"]["paths"] == {ditch["id"]: True}
    assert (waters.anna.state()["zone"], waters.anna.state()["cover"]) == (ditch["id"], 2)

    assert gm.set(ford["id"], {"x": 300})["state"]["x"] == 300
    gm.post(f"C/scenes/{gm.get('C/scenes/')['running']}/tidy/")
    assert gm.state(ford["id"])["x"] == 0


def test_help_on_a_miss_lists_complications_a_shooter_whose_move_works_and_open_clocks(waters, gm):
    scene = gm.add("scene", "Мост", {"complications": "Ракета\n\nТуман"})
    sentry = gm.add("unit", "Часовой", {"scene": scene})
    alarm = gm.add("clock", "Тревога", {"scene": scene, "segments": 4})
    gm.add("clock", "Рассвет", {"segments": 4, "filled": 4})
    gm.post("C/scene/", prepared=scene)

    at_hand = gm.get(f"C/miss/?actor={waters.anna.sheet}")
    assert (at_hand["complications"], at_hand["clocks"]) == (["Ракета", "Туман"], [alarm])
    [shooter] = at_hand["shooters"]
    assert shooter["actor"] == sentry
    assert [decision["kind"] for decision in gm.post("C/moves/", **shooter)["decisions"]] == ["shot"]


def test_a_member_renames_themselves_and_steps_away(waters, gm):
    anna = waters.anna
    anna.post("C/my-name/", name="Аня")
    for away in (True, False):
        anna.post(f"C/members/{anna.member}/away/", away=away)
        [listed] = [member for member in gm.all("C/members/") if member["id"] == anna.member]
        assert (listed["name"], listed["away"]) == ("Аня", away)
    assert gm.refused("POST", "C/members/nobody/away/", {"away": True}) == 404


def test_a_guided_character_begins_with_the_creation_move(huns):
    newcomer = huns.join("Новичок")
    newcomer.add("character", "Ганс", guided=True)
    assert [decision["yours"] for decision in newcomer.decisions] == [True]


def test_the_chronicle_gives_a_past_sheet_the_dice_and_the_fallen(waters, gm):
    anna = waters.anna
    waters.allow_typed_dice()
    anna.set(anna.sheet, {"counters.gear": 2})
    earlier = anna.get("C/")["seq"]
    anna.set(anna.sheet, {"counters.gear": 1})
    assert anna.get(f"C/sheets/{anna.sheet}/at/{earlier}/")["state"]["counters"]["gear"] == 2
    assert anna.refused("GET", f"C/sheets/{anna.sheet}/at/1/") == 404

    assert parts(anna.move("assess", dice=[1, 3])["events"], "check")
    [dice] = anna.get("C/chronicle/dice/")["characters"]
    assert dice == {"name": "Грач", "sums": [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0], "faces": [1, 0, 1, 0, 0, 0]}

    gm.set(anna.sheet, {"status": "dead"})
    assert [(fallen["id"], fallen["name"]) for fallen in anna.all("C/chronicle/fallen/")] == [(anna.sheet, "Грач")]


def test_the_squad_and_one_sheet_are_copied_for_a_forum(waters, gm):
    [squad] = gm.get("C/digest/sheets/?markup=text")["parts"]
    [alone] = gm.get(f"C/digest/sheets/?markup=text&sheet={waters.anna.sheet}&short=true")["parts"]
    assert [("Грач" in post, "Док" in post) for post in (squad, alone)] == [(True, True), (True, False)]


@pytest.mark.parametrize(
    ("options", "stream"), [({}, "talk"), ({"narration": True}, "story"), ({"stream": "story"}, "story")]
)
def test_an_event_says_which_stream_it_is_in(gm, options, stream):
    [event] = gm.post("C/messages/", text="Светало", **options)["events"]
    assert event["stream"] == stream
