"""An evening of Burning Waters in the browser: a GM at a desk and four players on phones, from the first enemy to the
letters home. The table uses real dice and types them in, which is what makes it repeatable."""

import re

from playwright.sync_api import expect

from tests.e2e.table import Seat, Table

GUNNERS = "Расчёт"
CARRIER = "Коробочка"


def sheet_of(stats, counters, *weapons):
    values = {f"stats.{name}": value for name, value in stats.items()}
    values |= {f"counters.{name}": value for name, value in ({"smokes": 2} | counters).items()}
    return values | {f"weapons.{number}": weapon for number, weapon in enumerate(weapons, 1)}


class Firefight(Table):
    def __init__(self, server, new_page):
        super().__init__(server, new_page)
        source = self.client.get("rulebooks/burning-waters/source/").content
        cinematic = re.sub(rb"(\[harm.cinematic_death\]\s+on = )false", rb"\1true", source)
        self.api("put", "rulebook/", rulebook=self.client.post("rulebooks/", files={"file": cinematic}).json()["id"])
        self.set("table", {"typed_dice": True})
        self.gm = self.sit()
        self.volkov = self.player("Волков", sheet_of({"battle": 1, "leadership": 2}, {"gear": 3, "xp": 3}, "rifle"))
        self.grach = self.player("Грач", sheet_of({"battle": 2}, {"tough": 1, "gear": 2}, "machine_gun"))
        self.doc = self.player("Док", sheet_of({"tactics": 1}, {"grit": 1, "gear": 4, "xp": 3}, "rifle"))
        self.malysh = self.player("Малыш", sheet_of({"tactics": 1}, {"gear": 1}, "rifle", "rpg"))
        cast = (self.volkov, self.grach, self.doc, self.malysh)
        closer = {(self.doc, self.grach): 2, (self.grach, self.doc): 3, (self.volkov, self.malysh): 2}
        for one in cast:
            self.set(one.key, {f"bonds.{other.key}": closer.get((one, other), 1) for other in cast if other != one})
        self.settle()

    def holds(self, seat, **expected):
        """Check values of a seat's character, or of the sheet with this key. Paths have __ for the dot."""
        key = seat.key if isinstance(seat, Seat) else seat
        found = {path: self.value(key, path.replace("__", ".")) for path in expected}
        assert found == expected

    def bond(self, one, other):
        return self.value(one.key, f"bonds.{other.key}")

    def recruit(self, line):
        self.gm.page.get_by_label("Новый противник").fill(line)
        expect(self.gm.page.locator("#recruit .understood")).to_contain_text(line.partition(",")[0])
        self.gm.press("Добавить", self.gm.page.locator("#recruit"))

    def situation(self, seat, cover="нет", *factors):
        seat.choose(cover, "Укрытие")
        for factor in ("Маскировка", "Перемещение", "Засада", "Перекрёстный огонь"):
            seat.choose(factor, "Обстоятельства", on=factor in factors)

    def the_scene_is_set(self):
        gm = self.gm
        self.recruit(f"{GUNNERS}, 3d автоматическое, огневая группа, элита")
        self.recruit(f"{CARRIER}, броня 1, 4d, скрыт")
        self.recruit("Второй взвод, отделение, свои")
        self.gunners, self.carrier, self.squad = map(self.key, (GUNNERS, CARRIER, "Второй взвод"))
        self.set(self.squad, {"rating": 1, "supply": 2})
        gm.press(GUNNERS, gm.sheet(GUNNERS))
        gm.unfold("Доступ и удаление")
        gm.press("Клонировать")
        expect(gm.sheet(f"{GUNNERS} 2")).to_be_visible()
        gm.press(f"{GUNNERS} 2", gm.sheet(f"{GUNNERS} 2"))
        gm.unfold("Доступ и удаление")
        gm.press("Убрать со стола")
        gm.press("Новая сцена")
        gm.card.get_by_label("Название").fill("Блокпост")
        gm.card.get_by_label("Задача").fill("Взять мост")
        gm.confirm()
        assert CARRIER not in self.grach.page.content()

    def the_squad_engages(self):
        volkov = self.volkov
        doc = self.doc
        gm = self.gm
        volkov.move("Вступление в бой")
        volkov.choose("Есть поддержка")
        volkov.choose("Погода")
        volkov.roll(4, 4)
        expect(volkov.card.locator(".total")).to_have_text("9")
        volkov.choose("Тактическое преимущество")
        volkov.confirm()
        expect(gm.page.locator(".scene")).to_contain_text("Тактическое преимущество")

        doc.tab("Ходы")
        doc.taps = 0
        doc.move("Оценка")
        doc.card.locator("textarea").fill("Что они прикрывают?")
        doc.roll(2, 2)
        assert doc.taps == 2
        self.holds(doc, counters__xp=4)
        expect(gm.card).to_contain_text("Что они прикрывают?")
        gm.card.locator("textarea").fill("Слышен дизель")
        gm.choose("Шёпотом")
        gm.confirm()
        expect(doc.log).to_contain_text("Слышен дизель")
        expect(volkov.log).to_contain_text("сказано шёпотом")
        assert "дизель" not in volkov.page.content()

    def an_ambush_pins_grach_and_doc_frees_him(self):
        gm = self.gm
        grach = self.grach
        doc = self.doc
        gm.press(f"Атака: {GUNNERS}")
        gm.choose("Грач", "Цели")
        gm.choose("Волков", "Цели", on=False)
        self.situation(gm, "нет", "Засада")
        expect(gm.card.locator(".fire-table .current")).to_contain_text("Концентрированный")
        gm.roll(4, button="Вспышка")
        grach.choose("Вспышка")
        grach.confirm()
        gm.choose("Надёжное")
        gm.confirm()
        expect(gm.newest).to_contain_text("Концентрированный")
        self.holds(grach, suppression=2, counters__tough=1, wounds__right_leg=0)

        doc.move("Помощь")
        doc.choose("Грач")
        doc.roll(4, 5)
        doc.only("Вытащить из-под огня")
        doc.confirm()
        self.holds(grach, suppression=0, counters__xp=1)
        self.holds(doc, counters__xp=0, counters__advances=1)
        assert self.bond(grach, doc) == 1

    def volkov_assaults_and_is_hit(self):
        gm = self.gm
        volkov = self.volkov
        volkov.move("Наступление")
        volkov.roll(3, 4)
        volkov.only("Прикрыть огнём", "Дать шанс союзникам")
        volkov.confirm()
        gm.choose(GUNNERS, "Кто стреляет")
        self.situation(gm, "Частичное", "Перемещение")
        expect(gm.card.locator("button.primary")).to_have_text("Бросить 2d · Точный")
        gm.confirm()
        gm.type_dice(2, 5)
        self.return_fire = self.seq

        volkov.taps = 0
        expect(volkov.page.locator("#awaited [data-card]")).to_have_count(1)
        volkov.choose("Схватка", "Стресс")
        volkov.choose("Л. рука", "Ранение")
        expect(volkov.card.locator("button.primary")).to_be_in_viewport()
        volkov.confirm()
        assert volkov.taps == 3
        self.holds(volkov, counters__gear=2, stress__fight_1=1, wounds__left_arm=1, reaction="fight")
        for ally in (self.grach, self.doc, self.malysh):
            expect(ally.page.locator("#mine")).to_contain_text("+1 к ходу")

    def the_platoon_flanks_and_the_squad_fires_together(self):
        gm = self.gm
        volkov = self.volkov
        gm.press("Второй взвод", gm.sheet("Второй взвод"))
        gm.unfold("Ходы")
        gm.move("Действие NPC")
        gm.roll(3, 4)
        gm.press("Кубы урона (0, если обошлось) −1")
        gm.confirm()
        gm.type_dice(1, 3)
        self.holds(self.squad, track=2)

        volkov.move("Групповая атака")
        self.situation(volkov, "Частичное", "Перекрёстный огонь")
        volkov.roll(1, 2)
        for shooter, faces in ((self.grach, (2, 4)), (self.doc, (3, 1)), (self.malysh, (5, 2))):
            shooter.type_dice(*faces)
        expect(volkov.card.get_by_label("Грач")).to_be_checked()
        volkov.confirm()
        self.holds(self.gunners, track=4)

    def the_carrier_appears_and_cuts_malysh_down(self):
        gm = self.gm
        grach = self.grach
        malysh = self.malysh
        gm.taps = 0
        gm.press("показать игрокам", gm.sheet(CARRIER))
        assert gm.taps == 1
        grach.move("Атака")
        grach.choose(CARRIER, "Цель")
        expect(grach.card).to_contain_text("без бронебойного оружия не пробить")
        grach.page.keyboard.press("Escape")
        expect(grach.sheet(CARRIER)).not_to_contain_text("Броня")

        malysh.move("Действие в бою")
        malysh.choose("Тактика")
        malysh.roll(2, 2)
        self.holds(malysh, counters__xp=1)
        if "Ответный огонь" in gm.page.locator("#awaited").inner_text():
            gm.confirm()
        gm.press(f"Атака: {CARRIER}")
        gm.choose("Малыш", "Цели")
        gm.choose("Волков", "Цели", on=False)
        self.situation(gm, "Частичное", "Засада")
        gm.roll(1, 4, 6)
        self.burst = self.seq
        malysh.confirm()
        malysh.type_dice(3, 3)
        expect(malysh.log.locator(".verdict").last).to_have_text(re.compile(r"8\s*7–9\s*$"))

        malysh.tab("Лист")
        malysh.press("Атака: РПГ")
        malysh.choose(CARRIER, "Цель")
        self.situation(malysh)
        malysh.roll(2, 4, 5, 6)
        gm.confirm()
        self.holds(self.carrier, heavy=2, light=1, track=4)
        self.holds(malysh, conditions__dying=True)

    def volkov_passes_by_and_doc_stays(self):
        gm = self.gm
        volkov = self.volkov
        doc = self.doc
        malysh = self.malysh
        gm.press("Ходы: Волков")
        gm.move("Бросить товарища")
        gm.choose("Малыш")
        expect(gm.card).to_contain_text("+2 → 0")
        gm.confirm()
        volkov.confirm()
        assert (self.bond(volkov, malysh), self.bond(malysh, volkov)) == (0, 0)

        doc.move("Помощь")
        doc.choose("Малыш")
        doc.roll(3, 3)
        doc.only("Первая помощь")
        doc.choose("Стабилизировать")
        doc.confirm()
        assert self.bond(doc, malysh) == 0
        expect(gm.sheet("Док")).to_contain_text("Держит раненого: Малыш")
        expect(gm.sheet("Малыш").last).to_contain_text("не даёт умереть: Док")

        volkov.move("Воля")
        volkov.choose("Док")
        volkov.roll(5, 4)
        gm.answer_for("Док-игрок")
        gm.choose("Отказаться")
        gm.confirm()
        expect(gm.log).to_contain_text("Мастер вместо игрока (Док)")
        doc.confirm()
        self.holds(doc, stress__flight_1=1, stress__flight_2=1)

    def grach_finishes_the_gunners(self):
        gm = self.gm
        grach = self.grach
        grach.move("Наступление")
        grach.choose(GUNNERS, "Цель")
        grach.roll(4, 3)
        grach.only("Занять позицию", "Атаковать", "Сберечь шкуру")
        expect(grach.card.locator("button.primary")).to_have_text("Бросить 3d · Навскидку")
        grach.confirm()
        grach.type_dice(5, 6, 2)
        gm.confirm()
        expect(grach.sheet(GUNNERS)).to_contain_text("вне боя")
        self.holds(self.gunners, track=8)

    def the_gm_mends_one_old_mistake_and_lets_another_stand(self):
        gm = self.gm
        gm.event(self.return_fire)
        gm.unfold("Исправить бросок")
        gm.press("Кубы −1", gm.card)
        expect(gm.card.locator(".outcome").first).to_contain_text("Левая рука: черта → пусто")
        gm.press("Пересчитать те же кубы")
        self.holds(self.volkov, wounds__left_arm=0, stress__fight_1=1, counters__gear=2)
        expect(gm.newest.locator(".die")).to_have_count(1)

        gm.event(self.burst)
        gm.unfold("Более поздние события")
        expect(gm.card).to_contain_text("Док · Помощь")
        gm.unfold("Оставить как есть")
        gm.card.get_by_label("Пометка").fill("БТР ехал, но пусть будет так")
        gm.press("Сохранить", gm.card)
        expect(self.doc.log).to_contain_text(f"№{self.burst} остаётся в силе")

    def malysh_dies_and_is_replaced(self):
        gm = self.gm
        doc = self.doc
        malysh = self.malysh
        doc.move("Действие в бою")
        expect(doc.card).to_contain_text("Малыш останется без вашей помощи")
        doc.roll(6, 6)
        gm.confirm()
        self.holds(malysh, conditions__dying=True)
        self.set(malysh.key, {"letter": "Мама, у нас тихо"})
        gm.press("Ходы: Малыш")
        gm.move("Гибель")
        gm.confirm()
        if "это смерть?" in gm.page.locator("#awaited").inner_text():
            gm.confirm()
        malysh.confirm()
        self.holds(malysh, status="dead", letter="Мама, у нас тихо")
        malysh.page.get_by_label("Имя персонажа").fill("Новенький")
        malysh.press("Чистый лист")
        self.holds(self.key("Новенький"), counters__advances=1)
        assert not any(self.value(self.key("Новенький"), "bonds").values())

    def the_squad_loots_rests_and_writes_home(self):
        gm = self.gm
        volkov = self.volkov
        grach = self.grach
        doc = self.doc
        grach.move("Трофеи")
        grach.roll(5, 5)
        grach.only("Быстро", "Джекпот")
        grach.confirm()
        grach.confirm()
        self.holds(grach, counters__gear=6)
        self.holds(volkov, counters__gear=3)

        volkov.move("Простой")
        volkov.tap(volkov.card.locator("[name='rest.stress[]'][type=checkbox]:not(:checked)"))
        volkov.press("Связь (Док) +1", volkov.card)
        volkov.confirm()
        doc.confirm()
        self.holds(volkov, counters__smokes=0, stress__fight_1=0, stress__flight_1=0, stress__flight_2=0)
        assert (self.bond(volkov, doc), self.bond(doc, volkov)) == (2, 2)

        gm.press("Закончить сцену")
        gm.confirm()
        gm.press("Операция…")
        gm.press("Завершить операцию")
        for writer, hero in ((volkov, "Грач"), (doc, "Грач"), (grach, "никто")):
            writer.card.locator("textarea").fill("Живы, здоровы")
            writer.choose(hero, "доблесть")
            writer.confirm()
        self.holds(grach, counters__xp=0, counters__advances=1)
        self.holds(volkov, counters__xp=4)
        self.holds(doc, counters__xp=2)


def test_a_whole_firefight_is_played_in_the_browser(server, new_page):
    fight = Firefight(server, new_page)
    fight.the_scene_is_set()
    fight.the_squad_engages()
    fight.an_ambush_pins_grach_and_doc_frees_him()
    fight.volkov_assaults_and_is_hit()
    fight.the_platoon_flanks_and_the_squad_fires_together()
    fight.the_carrier_appears_and_cuts_malysh_down()
    fight.volkov_passes_by_and_doc_stays()
    fight.grach_finishes_the_gunners()
    fight.the_gm_mends_one_old_mistake_and_lets_another_stand()
    fight.malysh_dies_and_is_replaced()
    fight.the_squad_loots_rests_and_writes_home()


def test_a_repeated_attack_takes_two_taps_and_remembers_its_target_and_cover(table):
    gm = table.sit()
    table.player("Грач")
    doc = table.player("Док", {"counters.grit": 9, "counters.tough": 9})
    table.api("post", "sheets/", kind="unit", name=GUNNERS)
    table.set(table.key(GUNNERS), {"weapons.1": "rifle"})
    table.settle()
    gm.press(f"Атака: {GUNNERS}")
    gm.choose("Док", "Цели")
    gm.choose("Грач", "Цели", on=False)
    gm.choose("Частичное", "Укрытие")
    gm.confirm()

    gm.taps = 0
    gm.press(f"Атака: {GUNNERS}")
    gm.confirm()

    assert gm.taps == 2
    last = doc.newest
    expect(last).to_contain_text("→ Док")
    expect(last.locator(".die")).to_have_count(2)
