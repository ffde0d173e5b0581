"""A firefight and a forum chapter, each played from start to end with the dice that reach its edge cases."""

from rules.engine import Perform
from rules.engine.entries import Checked, Fired
from rules.sheet.derived import fate
from tests.rules.table import BW, FH, GM, Table, english, house_rule, refusal_of

WATERS = house_rule("burning-waters", {"harm.cinematic_death.on": True})


def state(t, key):
    return english(fate(t.book, t.world[key]))


def muster_the_squad():
    t = Table(
        WATERS,
        volkov={"battle": 1, "leadership": 2, "gear": 3, "xp": 3, "weapons": "rifle"},
        grach={"battle": 2, "tough": 1, "gear": 2, "weapons": "machine_gun"},
        doc={"tactics": 1, "grit": 1, "gear": 4, "xp": 3, "weapons": "rifle"},
        malysh={"tactics": 1, "gear": 1, "weapons": "rifle rpg"},
    )
    cast = ("volkov", "grach", "doc", "malysh")
    for key in cast:
        t.set(key, smokes=2, unit="squad", bonds={other: 1 for other in cast if other != key})
    t.set("doc", bonds={"grach": 2})
    t.set("grach", bonds={"doc": 3})
    t.set("volkov", bonds={"malysh": 2})
    t.add("squad", "unit", rating=1, supply=2, size="squad")
    return t.enemy("mg", preset="machine_gun_team", grade="elite").enemy("apc", preset="apc", hidden=True)


def contact(t):
    t.move("volkov", "engagement", "4 4", terms={"is_support": True, "is_conditions": True}).pick("advantage")
    assert t.check == (9, "partial")

    t.move("doc", "assess", "2 2", terms={"question": "Where?"}).answer("tell", text="Left.", whisper=True)
    assert (t.check, t["doc"].xp, [card.to for card in t.cards if card.secret]) == ((5, "miss"), 4, [("doc",)])

    t.move("mg", "attack", on="grach", shot={"factors_grach": ["ambush"]}).answer("react", choice="react")
    t.answer("position", "4", cover="2", factor=True)
    assert (t.shots[-1], t["grach"].wounds, t["grach"].tough, t["grach"].suppression) == (
        "concentrated 1d: w",
        "",
        1,
        2,
    )

    t.move("doc", "help", "4 5", on="grach").pick("cover")
    assert (t["grach"].suppression, t["grach"].bonds["doc"], t["grach"].xp) == (0, 1, 1)
    assert (t["doc"].xp, t["doc"].advances, t.asked) == (0, 1, [])


def the_push(t):
    t.move("volkov", "assault", "3 4", on="mg").pick("suppress", "opening")
    card = {"cover_volkov": "1", "factors_volkov": ["moving"], "react": False}
    t.answer("return_fire", "2 5", shooter="mg", then={"shot": card})
    t.answer("harm", stress_1="fight_1", wound_1="left_arm")
    assert (t.shots[-1], t["volkov"].gear, t["volkov"].reaction) == ("direct 2d: s w", 2, "fight")
    returned = t.entries(Fired)[-1]
    aftermath = t.since(returned)

    t.move("squad", "npc_action", "3 4").answer("damage", "1 3", damage=2)
    assert (t.check, t["squad"].track) == ((8, "partial"), 2)

    card = {"cover_mg": "1", "factors_mg": ["crossfire"]}
    t.move("volkov", "group_attack", "1 2  2 4  3 1  5 2", by=GM, shot=card)
    assert t.shots[-4:] == ["focused 2d: s s", "concentrated 2d: w w", "focused 2d: w s", "focused 2d: w s"]
    assert t.accept("best")["mg"].track == 4
    assert [t[key].forward for key in ("grach", "doc", "malysh")] == [[1]] * 3
    return returned, aftermath


def the_apc(t):
    t.set("apc", hidden=False)
    assert "no effect" in english(t.preview("grach", "attack", on="apc").forms[-1].form.notes[0])

    t.move("malysh", "battle_action", "2 2", terms={"stat": "tactics"})
    assert (t.check, t["malysh"].xp, t.asked) == ((6, "miss"), 1, ["GM: return_fire"])
    card = {"cover_malysh": "1", "factors_malysh": ["ambush"], "react": False}
    t.answer("return_fire", "1 4 6", shooter="apc", then={"shot": card}).accept("harm", dice="3 3")
    assert (t.shots[-1], t.check, t.entries(Checked)[-1].inverted) == ("focused 3d: s w k", (8, "partial"), True)

    t.move("malysh", "attack", "2 4 5 6", on="apc", shot={"weapon": "2"}).accept("faults")
    assert (t["apc"].heavy, t["apc"].light, state(t, "apc")) == (2, 1, "the crew is out")
    assert t["malysh"].conditions == {"out_of_action", "dying"}


def the_casualty(t):
    t.move("volkov", "ignore", on="malysh", by=GM).answer("harm", stress_1="flight_1", stress_2="flight_2")
    assert (t["volkov"]["bonds.malysh"], t["malysh"]["bonds.volkov"], t["volkov"].xp) == (None, None, 3)

    t.move("doc", "help", "3 3", on="malysh").pick("first_aid").answer("cure", cure="stabilise:")
    assert (t.check, t["doc"]["bonds.malysh"], t["doc"].holding, t["doc"].xp) == ((8, "partial"), None, "malysh", 1)

    t.move("volkov", "impose_will", "5 4", on="doc")

    t.move("grach", "assault", "4 3", on="mg").pick("seize", "attack", "save_skin", of="grach")
    t.answer("shot", "5 6 2", factors_mg=["moving"]).accept("return_fire")
    assert (t.shots[-1], t["grach"].gear, state(t, "mg")) == ("scattered 3d: w w s", 1, "out of the fight")

    assert t.asked == ["doc: pick"]
    t.pick("defy_hard", by=GM).accept("harm")
    assert (t["doc"].stress.count("/"), t["doc"].holding) == (2, "malysh")


def the_end(t):
    t.move("doc", "stat_roll", "5 5", terms={})
    assert "dying" in t["malysh"].conditions
    t.move("malysh", "death", by=GM).accept("death").answer("last_stand", fate="_die")
    t.add("rookie").send(GM, Perform(actor="rookie", steps=BW.creation.replacement))
    assert (t["malysh"].status, t["rookie"].advances, t["rookie"].bonds) == ("dead", 1, {})

    t.move("grach", "scrounge", "5 5").pick("quick", "jackpot").answer("loot", find="gear").accept("share")
    assert (t["grach"].gear, t["volkov"].gear) == (6, 3)

    t.move("volkov", "downtime", rest={"stress": ["flight_1", "flight_2", "fight_1"], "bond_doc": 1})
    t.accept("reciprocate")
    assert (t["volkov"].stress, t["volkov"].smokes, t["volkov"].bonds["doc"], t["doc"].bonds["volkov"]) == ("", 0, 2, 2)

    t.set("table", missions=1)
    for writer, hero in (("volkov", "grach"), ("doc", "grach"), ("grach", ""), ("malysh", "")):
        t.move(writer, "letter_home", letter={"valour": hero})
    assert [(t[key].xp, t[key].advances) for key in ("grach", "volkov", "doc")] == [(0, 1), (4, 0), (2, 1)]


def test_a_firefight_from_engagement_to_the_letters_home():
    t = muster_the_squad()
    contact(t)
    returned, aftermath = the_push(t)
    the_apc(t)
    the_casualty(t)
    t.correct(returned, aftermath, dice=-1)
    assert (t.shots[-1], t["volkov"].wounds) == ("direct 1d: s", "")
    assert t["volkov"].stress == "flight_1/ flight_2/ fight_1/"
    the_end(t)
    assert t.asked == []


def muster_the_club():
    t = Table(
        FH,
        hammer={"battle": 2, "cash": 4, "weapons": "bat", "wounds": "left_arm/ right_arm/ left_leg/ right_leg/"},
        fox={"skill": 2, "gear": 1, "cash": 2, "weapons": "smg"},
        pastor={"leadership": 2, "battle": 1, "grit": 2, "cash": 6, "weapons": "taser", "bonds": {"fox": 1}},
        rust={"cash": 1},
    )
    for rider in ("hammer", "fox"):
        t.add(f"{rider}_bike", preset="bike").set(rider, ride=f"{rider}_bike", ranges={"van": "near"})
    t.set("table", typed_dice=True)
    return t.enemy("van", preset="van", durability=2)


def the_chase(t):
    t.move("pastor", "rally", "4 4").pick("tough", "grit", "gear")
    for comrade in ("hammer", "fox", "hammer"):
        t.answer("comrade", comrade=comrade)
    assert (t["hammer"].tough, t["hammer"].gear, t["fox"].grit) == (2, 1, 2)

    t.move("fox", "floor_it", typed="1 3", on="van").move("hammer", "floor_it", "4 4", on="van").accept("distance")
    assert (t.asked, t["fox"].xp, t["hammer"]["ranges.van"], t["hammer_bike"].light) == (["fox: hold"], 0, "close", 1)

    t.move("pastor", "help", "3 4", on="fox", way={"way": "roll"})
    assert (t.check, t.entries(Checked)[-1].typed, t.asked) == ((7, "partial"), True, ["fox: distance", "GM: price"])
    t.accept("distance", "price")
    assert (t["fox"]["ranges.van"], t["fox_bike"].light, t["fox"].xp) == ("close", 1, 0)

    t.set("van", factors="moving")
    t.move("fox", "attack_vehicle", typed="4 4", on="van").pick("shoot", then={"shot": {"mode": "rapid"}})
    assert refusal_of(t.answer, "dice", sum=12) == "wrong_dice"
    t.answer("dice", dice=[5, 6, 1])
    assert (t.shots[-1], t["fox"].gear, t["van"].heavy, state(t, "van")) == ("scattered 3d: w w -", 0, 2, "")

    t.move("hammer", "floor_it", "5 5", on="van").answer("distance", "3 3", range="point_blank", follow=True)
    t.pick("ram").answer("damage", "4 2", damage=2)
    assert (t.shots[-1], state(t, "van")) == ("direct 2d: w s", "Destroyed")
    assert t.harm("hammer", wounds=1).accept("harm")["hammer"].tough == 1


def the_bar(t):
    t.enemy("bouncer", preset="bouncer").enemy("biker", preset="rival_biker").enemy("barman", preset="barman")
    t.move("fox", "assess", "5 4").answer("tell", text="A shotgun.", whisper=True)
    t.move("pastor", "insist", "3 3", on="rust")

    t.move("hammer", "brawl", "4 4  1 3 4 5", on="bouncer", shot={"factors_bouncer": ["attacking_stance"]})
    t.move("biker", "npc_attack", "3 5", on="hammer", shot={})
    assert t.shots[-2:] == ["focused 4d: s w w w", "focused 2d: w w"]
    assert (t.asked, t["hammer"].tough) == (["rust: pick", "hammer: harm"], 1)

    t.answer("harm", spend_wounds=1, wound_1="body").move("pastor", "shoot", "4 3  5  3 5", on="biker", shot={})
    assert (t["hammer"].tough, state(t, "biker")) == (0, "out of the fight")
    assert refusal_of(t.move, "fox", "take_cover") == "cannot_pay"

    t.set("hammer", tough=1)
    assert t.harm("hammer", stress=1).accept("harm")["hammer"].grit == 0

    t.set("barman", factors="ambush")
    t.move("barman", "npc_attack", "1 2", shot={"targets": ["hammer", "fox"], "cover_fox": "1"})
    t.answer("react", "3 4 6", of="hammer", choice="stay")
    assert t.shots[-2:] == ["focused 2d: s s", "focused 3d: w w k"]
    t.answer("harm", of="fox", spend_stress=1, stress_1="fear_1")
    assert "fatal" not in t.notes("harm", spend_wounds=1, wound_1="left_arm")
    t.answer("harm", spend_wounds=1, wound_1="head")
    assert t.asked[-1] == "GM: harm"
    t.accept("harm", "death")
    assert (t["hammer"].status, t["fox"].grit, t["fox"].stress) == ("dead", 1, "fear_1/")


def the_morning_after(t):
    t.pick("obey", by=GM).set("rust", npc=True)
    t.add("kid").move("kid", "enlist", "3", playbook={"playbook": ""})
    assert (t["kid"].cash, t["kid"].xp, t["rust"].stress) == (3, 0, "")

    t.move("pastor", "legal", "3 4").move("fox", "blow_off_steam", "1 2", terms={"stake": 2})
    t.move("pastor", "blow_off_steam", "4 3", terms={"stake": 3}).pick("bond").answer("comrade", comrade="fox")
    assert (t["fox"].cash, t["fox"].xp, t["pastor"].cash, t["pastor"].bonds) == (0, 1, 2, {"fox": 2})

    t.move("pastor", "buy").move("pastor", "repair", on="fox_bike").answer("repair", pay_cash=2)
    assert refusal_of(t.answer, "shop", what="gear", amount=1) == "cannot_pay"
    t.accept("shop")

    t.move("fox", "scrounge", "4 4").pick("jackpot").answer("loot", find="cash")
    assert (t["fox"].cash, t["pastor"].gear, t.asked) == (6, 0, ["fox: reciprocate"])


def test_a_forum_chapter_from_the_rally_to_the_jackpot():
    t = muster_the_club()
    the_chase(t)
    the_bar(t)
    the_morning_after(t)
