"""Two weeks of Filthy Huns by post, wholly inside Muster. The API only sets the table and checks the sheets."""

import re

from playwright.sync_api import expect

from tests.e2e.chapter_days import SHOTGUN, a_stale_tab, rusts_player_leaves, the_riders_mount
from tests.e2e.posted_chapter import PostedChapter
from tests.support.browsers import accessibility_faults, scrolls_sideways
from tests.support.loaded_dice import LoadedServer

LIMBS = {f"wounds.{limb}": 1 for limb in ("left_arm", "right_arm", "left_leg", "right_leg")}
CHARACTERS = {
    "Молот": {"stats.battle": 2, "counters.cash": 4, "weapons.1": "bat"} | LIMBS,
    "Лиса": {"stats.skill": 2, "counters.gear": 1, "counters.cash": 2, "weapons.1": "smg"},
    "Пастор": {
        "stats.leadership": 2,
        "stats.battle": 1,
        "counters.cash": 6,
        "counters.grit": 2,
        "bases.grit": 2,
        "weapons.1": "taser",
    },
    "Ржавый": {"counters.cash": 1},
}
OPENING = """Фургон с клубной кассой ушёл по старому шоссе.
- Десять минут форы, - говорит сторож.

1987. Дорога пуста до самого перевала."""


def the_club_gathers(chapter):
    gm = chapter.gm
    for name, values in CHARACTERS.items():
        chapter.add(name, values | {"owner": ""}, kind="character")
    chapter.set(chapter.key("Пастор"), {f"bonds.{chapter.key('Лиса')}": 1})
    chapter.add("Фургон", {"durability": 2}, kind="vehicle", preset="van")
    players = [chapter.guest(name) for name in ("Миша", "Лена", "Паша", "Рома")]
    chapter.hammer, chapter.fox, chapter.pastor, chapter.rust = players
    for player, name in zip(players, CHARACTERS, strict=True):
        player.press(name, player.page.locator("#mine"))
    the_riders_mount(chapter)
    for player in players:
        player.leave()
    chapter.opening = gm.post(OPENING, awaits=["Пастор"])


def the_rally(chapter):
    pastor = chapter.pastor
    pastor.come_back("ждёт ваш пост")
    opening = pastor.story_card(chapter.opening)
    expect(opening).to_be_in_viewport()
    expect(opening.locator("li")).to_have_count(0)
    expect(opening).to_contain_text("1987. Дорога")
    expect(pastor.page).to_have_title(re.compile(r"^\(1\)"))

    pastor.attach("Собрать всех", "Поднимаюсь на бочку. @Лиса, ты идёшь первой.")
    # 2d6 + 2 misses on 6 throws of 36, and makes 10 on 15.
    expect(pastor.card.locator(".forecast b")).to_have_text(["2d6", "17%", "42%", "42%"])
    rally = pastor.send_and_roll(4, 4)
    pastor.choose("Лиса", under="Ты сделаешь это!")
    pastor.confirm()
    assert chapter.values_of("Молот", "counters.tough", "counters.gear") == (2, 1)
    assert chapter.values_of("Лиса", "counters.grit") == (2,)
    expect(pastor.story_card(rally)).to_contain_text(re.compile("на бочку.*Собрать всех.*Ты сделаешь это", re.S))
    expect(chapter.gm.log.get_by_role("link", name="Пастор: ответ есть")).to_be_attached()
    expect(pastor.page).to_have_title("Перевал · Muster")
    pastor.leave()


def the_chase(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    fox = chapter.fox
    pastor = chapter.pastor
    call = gm.post("Габариты фургона мелькают за поворотом. Что делаете?", awaits=["Молот", "Лиса", "Ржавый"])
    fox.come_back()
    for words in ("3 поста", "1 бросок", "Выдержка 1 → 2", "упоминает вас"):
        expect(fox.recap).to_contain_text(words)
    expect(fox.recap).to_be_in_viewport()
    assert accessibility_faults(fox.page) == []
    fox.attach("По газам!", "Срезаю по обочине.")
    chapter.swerve = fox.send_and_roll(1, 3)
    assert chapter.values_of("Лиса", "counters.xp") == (0,)
    fox.leave()

    hammer.come_back()
    hammer.attach("По газам!", "Иду по осевой, не сбавляя.")
    hammer.send_and_roll(4, 4)
    hammer.confirm()
    assert chapter.values_of("Байк Молота", "light") == (1,)
    hammer.leave()
    expect(gm.story_card(call).locator(".turns a")).to_have_text(["✓ Молот", "✓ Лиса"])
    gm.press("Напомнить", gm.story_card(call))
    expect(chapter.rust.page.get_by_role("link", name="напоминает")).to_be_visible()

    pastor.come_back()
    with chapter.dice(3, 4):
        pastor.page.get_by_text("Ждём вашего решения").click()
        pastor.press("Помочь", pastor.page.locator("#awaited"))
        pastor.confirm()
    pastor.leave()
    fox.come_back("По газам!")
    fox.confirm()
    gm.card.locator("textarea").fill("Пастор теряет шлем.")
    gm.confirm()
    assert chapter.values_of("Лиса", "counters.xp", f"ranges.{chapter.key('Фургон')}") == (0, "close")
    assert chapter.values_of("Байк Лисы", "light") == (1,)
    expect(fox.story_card(chapter.swerve)).to_contain_text("помощь")


def the_van_is_shot_and_rammed(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    fox = chapter.fox
    gm.mark("Фургон", "Перемещение")
    fox.attach("Атаковать транспорт", "Бью по задним дверям.")
    shot = fox.send_and_roll(4, 4)
    fox.choose("Скорострельное", under="Режим огня")
    fox.throw(5, 6, 1)
    assert chapter.values_of("Фургон", "heavy") == (2,)
    assert chapter.values_of("Лиса", "counters.gear") == (0,)

    fox.event(shot)
    fox.press("Изменить", fox.card)
    fox.card.locator("textarea").fill("Бью по колёсам: касса нужна целой.")
    fox.confirm()
    fox.leave()

    hammer.come_back()
    edited = hammer.story_card(shot)
    expect(edited).to_contain_text("Бью по колёсам")
    expect(edited.locator(".die")).to_have_count(5)
    hammer.press("изменено", edited)
    expect(hammer.card).to_contain_text("задним дверям")
    hammer.attach("По газам!", f"Пока они виляют после №{shot}, захожу слева.")
    ram = hammer.send_and_roll(5, 5)
    expect(hammer.story_card(ram).get_by_role("link", name=f"№{shot}")).to_be_attached()
    with chapter.dice(3, 3):
        hammer.choose("Сразу перейти")
        hammer.confirm()
    hammer.only("Таранить")
    hammer.confirm()
    gm.throw(4, 2)
    expect(gm.sheet("Фургон")).to_contain_text("Уничтожен")
    chapter.wound = gm.harm("Молот", "Ранения")
    hammer.confirm()
    assert chapter.values_of("Молот", "counters.tough") == (1,)
    hammer.leave()


def the_bar(chapter):
    gm = chapter.gm
    fox = chapter.fox
    pastor = chapter.pastor
    for preset in ("Вышибала", "Чужой байкер", "Бармен"):
        gm.recruit(preset)
    gm.compose("- Мы закрыты, - бармен не вынимает рук из-под стойки.")
    gm.composer.get_by_role("button", name="От лица…").click()
    gm.composer.get_by_label("Бармен").check()
    greeting = gm.send()
    receipt = {"category": "document", "hidden": True, "text": "Хозяин бара должен за фургон."}
    chapter.add("Расписка", receipt, kind="note")
    gm.go_to("Досье")
    gm.page.get_by_role("link", name="Расписка").click()
    gm.page.get_by_role("button", name="Лена").click()
    expect(gm.page.get_by_text("Видят только: Лена")).to_be_visible()
    gm.back()

    fox.come_back()
    expect(fox.story_card(greeting).locator(".speaker")).to_have_text("Бармен")
    fox.tap(fox.log.get_by_role("link", name="Открыть запись"))
    expect(fox.card).to_contain_text("должен за фургон")
    fox.attach("Оценить ситуацию", "Смотрю в зеркало за его спиной.")
    fox.send_and_roll(5, 4)
    gm.card.locator("textarea").fill(SHOTGUN)
    gm.choose("Шёпотом")
    gm.confirm()
    expect(fox.log).to_contain_text(SHOTGUN)
    fox.compose("Сдвигаюсь к колонне.")
    fox.composer.get_by_label("Шёпотом…").check()
    fox.send()
    fox.post("И снимаю предохранитель.")
    expect(gm.log.locator(".secret")).to_contain_text(["к колонне", "предохранитель"])
    fox.compose("")
    fox.composer.get_by_label("Шёпотом…").uncheck()
    fox.leave()

    pastor.come_back()
    # Fox's two, Hammer's, the barman's: the whispers are not counted.
    expect(pastor.recap).to_contain_text("4 поста")
    pastor.attach("Настоять", "Ржавый, встань у двери.")
    pastor.choose("Ржавый")
    pastor.send_and_roll(3, 3)
    for secret in (SHOTGUN, "Расписка", "к колонне", "предохранитель"):
        assert secret not in pastor.page.content()
    expect(chapter.rust.page.get_by_role("link", name="Настоять")).to_be_visible()
    pastor.compose("Рома, ты с нами?")
    pastor.composer.get_by_label("Вне игры").click()
    pastor.send()
    expect(gm.page.locator(".stream-tabs [data-unread=talk]")).to_have_text("1")
    expect(gm.log).not_to_contain_text("ты с нами")
    pastor.page.locator("[data-show=story]").click()


def the_brawl(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    pastor = chapter.pastor
    hammer.come_back()
    hammer.attach("Кулаки, цепи и биты", "Вышибала делает шаг. Зря.")
    hammer.choose("Вышибала")
    hammer.choose("Атакующая стойка")
    hammer.send_and_roll(4, 4, 1, 3, 4, 5)
    hammer.leave()
    gm.mark("Вышибала", "Вне боя")
    gm.press("Атака", gm.sheet("Чужой байкер"))
    expect(gm.card).to_contain_text("= Прицельный")
    gm.throw(3, 5)
    assert chapter.values_of("Молот", "counters.tough") == (1,)

    hammer.come_back("Молот получает")
    hammer.choose("Тело")
    hammer.confirm()
    assert chapter.values_of("Молот", "counters.tough", "wounds.body") == (0, 1)
    hammer.leave()

    # His post arrives, its reply does not, and he reloads the page.
    pastor.attach("Пушки, автоматы и гранаты", "Достаю тазер. Прости, сын мой.")
    pastor.choose("Чужой байкер")
    with chapter.dice(4, 3, 5, 3, 5):
        pastor.send_and_lose_the_reply()
        pastor.back()
        expect(pastor.draft).to_have_value("")
    expect(pastor.log.get_by_text("Прости, сын мой")).to_have_count(1)
    expect(gm.sheet("Чужой байкер")).to_contain_text("Обезврежен")
    pastor.leave()


def an_old_mistake_is_put_right(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    gm.event(chapter.wound)
    expect(gm.card).to_contain_text("Более поздние события")
    gm.tap(gm.card.locator("button.danger"))
    gm.harm("Молот", "Стресс")
    hammer.come_back()
    expect(hammer.recap).to_contain_text("Стойкость 0 → 1")
    hammer.press("Выбрать", hammer.recap)
    hammer.confirm()
    assert chapter.values_of("Молот", "counters.tough", "counters.grit", "wounds.body") == (1, 0, 1)


def the_ambush(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    fox = chapter.fox
    fox.come_back()
    fox.attach("В укрытие!", "Ныряю за бильярд.")
    expect(fox.card).to_contain_text("Снаряжение: нужно 1, есть 0")
    fox.composer.locator("[data-detach]").click()
    dive = fox.send()
    fox.event(dive)
    fox.page.once("dialog", lambda question: question.accept())
    fox.press("Отозвать", fox.card)
    expect(hammer.log).not_to_contain_text("за бильярд")

    gm.mark("Бармен", "Засада")
    gm.press("Атака", gm.sheet("Бармен"))
    gm.choose("Лиса")
    gm.unfold("Лиса")
    gm.tap(gm.card.locator("details.fold").filter(has_text="Лиса").get_by_label("Слабое"))
    # The GM offers cover first. Fox cannot pay for it, so her dice fall at once.
    with chapter.dice(1, 2):
        gm.tap(gm.card.locator("button.primary + button"))
    hammer.choose("Остаться на месте")
    hammer.throw(3, 4, 6)
    fox.choose("1", under="Выдержка")
    fox.confirm()
    assert chapter.values_of("Лиса", "counters.grit", "stress.fear_1") == (1, 1)
    hammer.choose("Голова")
    expect(hammer.card).to_contain_text("смертелен")
    hammer.confirm()
    assert not chapter.values_of("Молот", "status")[0]
    gm.confirm()
    assert chapter.values_of("Молот", "status") == ("dead",)


def one_leaves_and_one_rides_again(chapter):
    hammer = chapter.hammer
    chapter.rust.come_back()
    rusts_player_leaves(chapter)
    expect(chapter.gm.page.get_by_role("button", name="Напомнить")).to_have_count(0)
    hammer.tab("Лист")
    hammer.page.get_by_label("Имя персонажа").fill("Малой")
    hammer.press("Создать")
    hammer.choose("Чистый лист: всё")
    hammer.throw(3)
    assert chapter.values_of("Малой", "counters.cash", "counters.xp") == (3, 0)
    arrival = hammer.post("Я за байком брата.")
    expect(hammer.story_card(arrival).locator(".speaker")).to_have_text("Малой")
    hammer.leave()


def the_morning_after(chapter):
    fox = chapter.fox
    pastor = chapter.pastor
    pastor.come_back()
    pastor.attach("Юридические тонкости", "Объясняю шерифу, что мы зашли за водой.")
    pastor.send_and_roll(3, 4)
    fox.attach("Выпустить пар", "Пью за Молота, одна.")
    fox.choose("2", under="Потратить")
    fox.send_and_roll(1, 2)
    assert chapter.values_of("Лиса", "counters.cash", "counters.xp") == (0, 1)
    assert chapter.values_of("Пастор", "counters.cash") == (5,)
    pastor.attach("Выпустить пар", "Сажусь рядом и плачу за обоих.")
    pastor.choose("3", under="Потратить")
    pastor.send_and_roll(4, 3)
    pastor.confirm()
    assert chapter.values_of("Пастор", "counters.cash", f"bonds.{chapter.key('Лиса')}") == (2, 2)


def the_chapter_closes(chapter):
    gm = chapter.gm
    fox = chapter.fox
    pastor = chapter.pastor
    fox.attach("В поисках наживы", "Возвращаюсь к фургону и вспарываю сиденья.")
    fox.send_and_roll(4, 4)
    fox.only("Джекпот")
    fox.choose("Баксы", under="Что ищете")
    fox.confirm()
    gm.tab("Сцена")
    gm.press("Операция…")
    gm.press("Завершить операцию", gm.card)
    assert chapter.values_of("Лиса", "counters.cash", "counters.grit") == (6, 1)

    pastor.go_to("Хроника")
    last_page = pastor.page.locator("main")
    for words in ("Прости, сын мой", "Я за байком брата", "вспарываю сиденья"):
        expect(last_page).to_contain_text(words)
    expect(last_page).not_to_contain_text("за бильярд")
    expect(pastor.page.get_by_role("link", name="Комната")).to_be_in_viewport(ratio=1)
    pastor.go_to("Участники")


DAYS = (
    the_club_gathers,
    the_rally,
    the_chase,
    the_van_is_shot_and_rammed,
    the_bar,
    the_brawl,
    an_old_mistake_is_put_right,
    the_ambush,
    one_leaves_and_one_rides_again,
    the_morning_after,
    a_stale_tab,
    the_chapter_closes,
)


def test_a_chapter_by_post_from_the_rally_to_the_jackpot(new_server, new_page):
    chapter = PostedChapter(new_server(server_class=LoadedServer), new_page)
    for day in DAYS:
        day(chapter)
        assert not any(scrolls_sideways(seat.page) for seat in chapter.seats), day.__name__
