"""A firefight and a forum chapter, each played to its end by programs that give their own dice."""

import re

import pytest

from tests.campaigns.api.outside import Game, marked, parts, rolls
from tests.campaigns.api.test_rulebooks import source, upload


def shots(outcome):
    return [
        (fire["row"], " ".join(result[0] for result, _ in fire["results"])) for fire in parts(outcome["events"], "fire")
    ]


def checks(outcome):
    return rolls(outcome["events"])


def counters(who, names):
    return tuple(who.state()["counters"][name] for name in names.split())


def bond(who, other):
    return who.state()["bonds"][other.sheet]


def sheet_of(stats, held, *weapons):
    values = {f"stats.{name}": value for name, value in stats.items()}
    values |= {f"counters.{name}": value for name, value in held.items()}
    return values | {f"weapons.{number}": weapon for number, weapon in enumerate(weapons, 1)}


class Firefight(Game):
    def __init__(self, gm):
        super().__init__("burning-waters", gm)
        cinematic = re.sub(rb"(\[harm.cinematic_death\]\s+on = )false", rb"\1true", source(gm))
        gm.ok("PUT", "C/rulebook/", {"rulebook": upload(gm, cinematic).json()["id"]})
        self.allow_typed_dice()
        self.volkov = self.player("Волков", sheet_of({"battle": 1, "leadership": 2}, {"gear": 3, "xp": 3}, "rifle"))
        self.grach = self.player("Грач", sheet_of({"battle": 2}, {"tough": 1, "gear": 2}, "machine_gun"))
        self.doc = self.player("Док", sheet_of({"tactics": 1}, {"grit": 1, "gear": 4, "xp": 3}, "rifle"))
        self.malysh = self.player("Малыш", sheet_of({"tactics": 1}, {"gear": 1}, "rifle", "rpg"))
        self.squad = gm.add("unit", "Отделение", {"enemy": False, "rating": 1, "supply": 2, "size": "squad"})
        cast = (self.volkov, self.grach, self.doc, self.malysh)
        closer = {(self.doc, self.grach): 2, (self.grach, self.doc): 3, (self.volkov, self.malysh): 2}
        for who in cast:
            bonds = {f"bonds.{other.sheet}": closer.get((who, other), 1) for other in cast if other is not who}
            who.set(who.sheet, bonds | {"counters.smokes": 2, "unit": self.squad})
        gm.post("C/scene/", title="Берег", mission="Взять высоту")
        self.mg = gm.add("unit", "Пулемёт", {"grade": "elite"}, preset="machine_gun_team")
        self.apc = gm.add("vehicle", "БТР", preset="apc", hidden=True)

    def return_fire(self, shooter, victim, dice, **situation):
        self.gm.reply("return_fire", shooter=shooter)
        self.gm.reply("shot", react=False, **{f"{name}_{victim.sheet}": value for name, value in situation.items()})
        return self.gm.reply("dice", dice=dice)

    def contact(self):
        gm, volkov, grach, doc = self.gm, self.volkov, self.grach, self.doc
        volkov.move("engagement", dice=[4, 4])
        assert checks(volkov.reply("terms", is_support=True, is_conditions=True)) == [(9, "partial")]
        volkov.reply("pick", pick=["advantage"])
        assert len(doc.get("C/")["pins"]) == 1

        assert checks(doc.move("assess", dice=[2, 2], answers={"terms": {"question": "Где они?"}})) == [(5, "miss")]
        gm.reply("tell", text="Слева", whisper=True)
        assert (counters(doc, "xp"), "Слева" in str(doc.events), "Слева" in str(grach.events)) == ((4,), True, False)

        ambush = {"shot": {f"factors_{grach.sheet}": ["ambush"]}}
        gm.move("attack", self.mg, target=grach.sheet, dice=[4], answers=ambush)
        grach.reply("react", choice="react")
        assert shots(gm.reply("position", cover="2", factor=True)) == [("concentrated", "w")]
        assert (marked(grach.state()["wounds"]), counters(grach, "tough"), grach.state()["suppression"]) == (
            {},
            (1,),
            2,
        )

        assert checks(doc.move("help", target=grach.sheet, dice=[4, 5])) == [(11, "hit")]
        doc.reply("pick", pick=["cover"])
        assert (grach.state()["suppression"], bond(grach, doc), counters(grach, "xp")) == (0, 1, (1,))
        assert (counters(doc, "xp advances"), gm.decisions) == ((0, 1), [])

    def the_push(self):
        gm, volkov = self.gm, self.volkov
        assert checks(volkov.move("assault", target=self.mg, dice=[3, 4])) == [(8, "partial")]
        volkov.reply("pick", pick=["suppress", "opening"])
        self.returned = self.return_fire(self.mg, volkov, [2, 5], cover="1", factors=["moving"])
        volkov.reply("harm", stress_1="fight_1", wound_1="left_arm")
        assert shots(self.returned) == [("direct", "s w")]
        assert (counters(volkov, "gear"), volkov.state()["reaction"]) == ((2,), "fight")

        assert checks(gm.move("npc_action", self.squad, dice=[3, 4])) == [(8, "partial")]
        gm.reply("damage", damage=2)
        gm.reply("dice", dice=[1, 3])
        assert gm.state(self.squad)["track"] == 2

        crossfire = {"shot": {f"cover_{self.mg}": "1", f"factors_{self.mg}": ["crossfire"]}}
        fired = shots(gm.move("group_attack", volkov.sheet, dice=[1, 2], answers=crossfire))
        for who, dice in ((self.grach, [2, 4]), (self.doc, [3, 1]), (self.malysh, [5, 2])):
            fired += shots(who.reply("dice", dice=dice))
        assert fired == [("focused", "s s"), ("concentrated", "w w"), ("focused", "w s"), ("focused", "w s")]
        volkov.reply("best")
        assert gm.state(self.mg)["track"] == 4
        assert [len(who.state()["forward"]) for who in (self.grach, self.doc, self.malysh)] == [1, 1, 1]

    def the_apc(self):
        gm, grach, malysh = self.gm, self.grach, self.malysh
        assert "БТР" not in str([grach.all("C/sheets/"), grach.events])
        gm.set(self.apc, {"hidden": False})
        preview = grach.post("C/moves/preview/", move="attack", actor=grach.sheet, target=self.apc)
        assert "no effect" in preview["forms"][-1]["notes"][0]
        assert "armour" not in grach.state(self.apc)

        dash = malysh.move("battle_action", dice=[2, 2], answers={"terms": {"stat": "tactics"}})
        assert (checks(dash), counters(malysh, "xp")) == ([(6, "miss")], (1,))
        self.ambushed = self.return_fire(self.apc, malysh, [1, 4, 6], cover="1", factors=["ambush"])
        assert shots(self.ambushed) == [("focused", "s w c")]
        malysh.reply("harm")
        assert checks(malysh.reply("dice", dice=[3, 3])) == [(8, "partial")]

        rocket = malysh.move("attack", target=self.apc, dice=[2, 4, 5, 6], answers={"shot": {"weapon": "2"}})
        gm.reply("faults")
        assert shots(rocket) == [("direct", "s w w w")]
        assert [gm.state(self.apc)[name] for name in ("heavy", "light")] == [2, 1]
        assert gm.get(f"C/sheets/{self.apc}/")["fate"] == "the crew is out"
        assert "dying" in malysh.state()["conditions"]

    def the_casualty(self):
        gm, volkov, grach, doc, malysh = self.gm, self.volkov, self.grach, self.doc, self.malysh
        gm.move("ignore", volkov.sheet, target=malysh.sheet)
        volkov.reply("harm", stress_1="flight_1", stress_2="flight_2")
        assert (bond(volkov, malysh), bond(malysh, volkov), counters(volkov, "xp")) == (0, 0, (3,))

        assert checks(doc.move("help", target=malysh.sheet, dice=[3, 3])) == [(8, "partial")]
        doc.reply("pick", pick=["first_aid"])
        doc.reply("cure", cure="stabilise:")
        assert (bond(doc, malysh), doc.state()["holding"], counters(doc, "xp")) == (0, malysh.sheet, (1,))

        assert checks(volkov.move("impose_will", target=doc.sheet, dice=[5, 4])) == [(11, "hit")]

        assert checks(grach.move("assault", target=self.mg, dice=[4, 3])) == [(10, "hit")]
        grach.reply("pick", pick=["seize", "attack", "save_skin"])
        grach.reply("shot", **{f"factors_{self.mg}": ["moving"]})
        assert shots(grach.reply("dice", dice=[5, 6, 2])) == [("scattered", "w w s")]
        gm.reply("return_fire")
        for who in (grach, gm):
            assert who.set(grach.sheet, {"counters.gear": 1})["state"]["counters"]["gear"] == 1

        assert gm.reply("pick", pick=["defy_hard"])["events"][0]["by"] == "Гость"
        gm.reply("harm")
        assert sum(doc.state()["stress"].values()) == 2

    def second_thoughts(self):
        event = self.returned["events"][0]
        place = parts([event], "fire")[0]["place"]
        assert shots(self.gm.post(f"C/events/{event['seq']}/correct/", place=place, dice=-1)) == [("direct", "s")]
        state = self.volkov.state()
        assert (marked(state["wounds"]), set(marked(state["stress"]))) == ({}, {"flight_1", "flight_2", "fight_1"})
        seq = self.ambushed["events"][0]["seq"]
        assert self.gm.post(f"C/events/{seq}/note/", text="БТР ехал")["events"][0]["about"] == [seq]

    def the_end(self):
        gm, volkov, grach, doc, malysh = self.gm, self.volkov, self.grach, self.doc, self.malysh
        gm.move("death", malysh.sheet)
        gm.reply("death")
        malysh.reply("last_stand", fate="_die")
        rookie = malysh.state(malysh.add("character", "Новичок", replaces=malysh.sheet))
        assert (malysh.state()["status"], rookie["counters"]["advances"], marked(rookie["bonds"])) == ("dead", 1, {})

        grach.move("scrounge", dice=[5, 5])
        grach.reply("pick", pick=["quick", "jackpot"])
        grach.settle(grach.reply("loot", find="gear"))
        assert (counters(grach, "gear"), counters(volkov, "gear")) == ((6,), (3,))

        basket = {"stress": ["flight_1", "flight_2", "fight_1"], f"bond_{doc.sheet}": 1}
        volkov.move("downtime", answers={"rest": basket})
        doc.reply("reciprocate")
        assert (marked(volkov.state()["stress"]), counters(volkov, "smokes")) == ({}, (0,))
        assert (bond(volkov, doc), bond(doc, volkov)) == (2, 2)

        gm.post("C/scene/end/", completed=True)
        gm.post("C/operation/end/")
        for who, hero in ((volkov, grach.sheet), (doc, grach.sheet), (grach, "")):
            who.reply("asked")
            who.reply("letter", text="Жив, здоров", valour=hero)
        assert [counters(who, "xp advances") for who in (grach, volkov, doc)] == [(0, 1), (4, 0), (2, 1)]


def test_a_firefight_from_the_engagement_to_the_letters_home(caller):
    game = Firefight(caller)
    game.contact()
    game.the_push()
    game.the_apc()
    game.the_casualty()
    game.second_thoughts()
    game.the_end()


class Chapter(Game):
    def __init__(self):
        super().__init__("filthy-huns")
        gm = self.gm
        self.allow_typed_dice()
        limbs = {f"wounds.{side}_{limb}": 1 for side in ("left", "right") for limb in ("arm", "leg")}
        self.hammer = self.claimed("Молот", sheet_of({"battle": 2}, {"cash": 4}, "bat") | limbs)
        self.fox = self.claimed("Лиса", sheet_of({"skill": 2}, {"gear": 1, "cash": 2}, "smg"))
        pastor = sheet_of({"leadership": 2, "battle": 1}, {"grit": 2, "cash": 6}, "taser")
        self.pastor = self.claimed("Пастор", pastor | {f"bonds.{self.fox.sheet}": 1})
        self.rust = self.claimed("Ржавый", {"counters.cash": 1})
        self.van = gm.add("vehicle", "Фургон", {"durability": 2}, preset="van")
        for rider in (self.hammer, self.fox):
            rider.bike = rider.add("vehicle", "Байк", preset="bike")
            gm.set(rider.sheet, {"ride": rider.bike, f"ranges.{self.van}": "near"})

    def claimed(self, name, values):
        sheet, caller = self.gm.add("character", name, values | {"owner": None}), self.join(f"Игрок {name}")
        caller.sheet = caller.post(f"C/sheets/{sheet}/claim/")["id"]
        return caller

    def the_chase(self):
        gm, hammer, fox, pastor, van = self.gm, self.hammer, self.fox, self.pastor, self.van
        assert checks(pastor.move("rally", dice=[4, 4])) == [(10, "hit")]
        pastor.reply("pick", pick=["tough", "grit", "gear"])
        for comrade in (hammer, fox, hammer):
            pastor.reply("comrade", comrade=comrade.sheet)
        assert (counters(hammer, "tough gear"), counters(fox, "grit")) == ((2, 1), (2,))

        (read,) = fox.post("dice/read/", text="1) 2D6 + 2: (1 + 3) + 2 = 6 # По газам")["rolls"]
        assert fox.move("floor_it", target=van, dice=read["dice"])["decisions"][0]["kind"] == "hold"
        hammer.settle(hammer.move("floor_it", target=van, dice=[4, 4]))
        assert (counters(fox, "xp"), hammer.state()["ranges"][van], gm.state(hammer.bike)["light"]) == (
            (0,),
            "close",
            1,
        )

        helped = pastor.move("help", target=fox.sheet, dice=[3, 4], answers={"way": {"way": "roll"}})
        assert checks(helped) == [(8, "partial"), (7, "partial")]
        fox.reply("distance")
        gm.reply("price")
        assert (fox.state()["ranges"][van], gm.state(fox.bike)["light"], counters(fox, "xp")) == ("close", 1, (0,))

        gm.set(van, {"factors.moving": True})
        fox.move("attack_vehicle", target=van, dice=[4, 4])
        fox.reply("pick", pick=["shoot"])
        fox.reply("shot", mode="rapid")
        assert shots(fox.reply("dice", dice=[5, 6, 1])) == [("scattered", "w w n")]
        assert (counters(fox, "gear"), gm.state(van)["heavy"]) == ((0,), 2)

        hammer.move("floor_it", target=van, dice=[5, 5])
        hammer.reply("distance", range="point_blank", follow=True)
        assert checks(hammer.reply("dice", dice=[3, 3])) == [(8, "partial")]
        hammer.reply("pick", pick=["ram"])
        gm.reply("damage", damage=2)
        rammed = hammer.reply("dice", dice=[4, 2])
        gm.settle(rammed)
        assert (shots(rammed), gm.state(van)["heavy"]) == ([("direct", "w s")], 3)
        self.wrong_wound = gm.post("C/harm/", target=hammer.sheet, wounds=1)["events"][0]
        hammer.reply("harm", spend_wounds=1)
        assert counters(hammer, "tough") == (1,)

    def the_bar(self):
        gm, hammer, fox, pastor = self.gm, self.hammer, self.fox, self.pastor
        bouncer, biker, self.barman = (gm.add("unit", p, preset=p) for p in ("bouncer", "rival_biker", "barman"))
        fox.move("assess", dice=[5, 4])
        gm.reply("tell", text="Дробовик под стойкой", whisper=True)
        assert "Дробовик под" not in str([fox.get("C/digest/?markup=dm"), hammer.events])
        assert checks(pastor.move("insist", target=self.rust.sheet, dice=[3, 3])) == [(8, "partial")]

        stance = {"shot": {f"factors_{bouncer}": ["attacking_stance"]}}
        hammer.move("brawl", target=bouncer, dice=[4, 4], answers=stance)
        assert shots(hammer.reply("dice", dice=[1, 3, 4, 5])) == [("focused", "s w w w")]
        knife = gm.move("npc_attack", biker, target=hammer.sheet, dice=[3, 5], answers={"shot": {}})
        assert (shots(knife), counters(hammer, "tough")) == ([("focused", "w w")], (1,))

        hammer.reply("harm", spend_wounds=1, wound_1="body")
        tase = {"move": "shoot", "actor": pastor.sheet, "target": biker, "dice": [4, 3], "answers": {"shot": {}}}
        first, again = (pastor.ok("POST", "C/moves/", tase, **{"Idempotency-Key": "tap"}) for _ in range(2))
        assert (first, checks(first)) == (again, [(8, "partial")])
        pastor.reply("dice", dice=[5])
        assert checks(gm.reply("dice", dice=[3, 5])) == [(8, "partial")]
        assert "stunned" in fox.state(biker)["conditions"]
        assert fox.refused("POST", "C/moves/", {"move": "take_cover", "actor": fox.sheet}) == 409

        gm.undo(self.wrong_wound)
        gm.post("C/harm/", target=hammer.sheet, stress=1)
        hammer.reply("harm", spend_stress=1)
        assert (counters(hammer, "tough grit"), hammer.state()["wounds"]["body"]) == ((1, 0), 1)

    def the_ambush(self):
        gm, hammer, fox = self.gm, self.hammer, self.fox
        gm.set(self.barman, {"factors.ambush": True})
        area = {"shot": {"targets": [hammer.sheet, fox.sheet], f"cover_{fox.sheet}": "1"}}
        gm.move("npc_attack", self.barman, external=True, answers=area)
        assert shots(gm.reply("dice", dice=[1, 2])) == [("focused", "s s")]
        hammer.reply("react", choice="stay")
        assert shots(gm.reply("dice", dice=[3, 4, 6])) == [("focused", "w w c")]
        fox.reply("harm", spend_stress=1, stress_1="fear_1")
        hammer.reply("harm", spend_wounds=1, wound_1="head")
        assert hammer.decisions == []
        gm.reply("harm")
        assert "status" not in hammer.state()
        gm.reply("death")
        assert (hammer.state()["status"], counters(fox, "grit")) == ("dead", (1,))

    def the_morning_after(self):
        gm, fox, pastor, rust = self.gm, self.fox, self.pastor, self.rust
        rust.ok("DELETE", f"C/members/{rust.member}/")
        assert [(decision["sheet"], decision["yours"]) for decision in gm.decisions] == [(rust.sheet, True)]
        gm.reply("pick", pick=["obey"])
        gm.set(rust.sheet, {"npc": True})
        kid = self.hammer.add("character", "Щенок", replaces=self.hammer.sheet)
        self.hammer.move("enlist", kid, dice=[3], answers={"playbook": {"playbook": ""}})
        assert (gm.state(kid)["counters"]["cash"], gm.state(kid)["counters"]["xp"]) == (3, 0)

        pastor.move("legal", dice=[3, 4])
        fox.move("blow_off_steam", dice=[1, 2], answers={"terms": {"stake": 2}})
        pastor.move("blow_off_steam", dice=[4, 3], answers={"terms": {"stake": 3}})
        pastor.reply("pick", pick=["bond"])
        pastor.reply("comrade", comrade=fox.sheet)
        assert (counters(fox, "cash xp"), counters(pastor, "cash"), bond(pastor, fox)) == ((0, 1), (2,), 2)

        gm.post(f"C/sheets/{pastor.sheet}/adjust/", path="counters.cash", by=-2)
        purchase = {"move": "buy", "actor": pastor.sheet, "answers": {"shop": {"what": "gear", "amount": 1}}}
        assert pastor.refused("POST", "C/moves/", purchase) == 409
        assert "Мастер" in pastor.refusal["detail"]

        fox.move("scrounge", dice=[4, 4])
        fox.reply("pick", pick=["jackpot"])
        fox.reply("loot", find="cash")
        assert (counters(fox, "cash"), [decision["form"] for decision in gm.decisions]) == ((6,), ["reciprocate"])
        gm.post("C/operation/end/")
        assert "Лиса" in "".join(gm.get("C/digest/?markup=dm&after=0")["parts"])


@pytest.mark.usefixtures("transactional_db")
def test_a_forum_chapter_from_the_rally_to_the_jackpot():
    game = Chapter()
    game.the_chase()
    game.the_bar()
    game.the_ambush()
    game.the_morning_after()
