"""Two weeks of a Filthy Huns forum game, played on phones. The API is used only to open the campaign and to check."""

import json

from playwright.sync_api import expect

from tests.campaigns.forum.parsers import parsed
from tests.e2e.chapter_days import SHOTGUN, a_stale_tab, rusts_player_leaves, the_riders_mount
from tests.e2e.forum_chapter import Chapter
from tests.support.browsers import scrolls_sideways

POST = "https://forum.example/214"
LIMBS = {f"{limb}: пусто": 1 for limb in ("Левая рука", "Правая рука", "Левая нога", "Правая нога")}


def the_gm_enters_the_sheets(chapter):
    gm = chapter.gm
    gm.go_to("Участники")
    gm.page.get_by_role("link", name="Настройки кампании").click()
    for label in ("Русский", "Игроки могут вводить", "ссылк"):
        with gm.page.expect_response(lambda answer: answer.request.method == "POST"):
            gm.page.get_by_label(label).check()
        expect(gm.page.locator(".htmx-request")).to_have_count(0)
    gm.back()
    gm.enter_sheet("Молот", {"Битва +1": 2, "Баксы +1": 4} | LIMBS, "Бита, кувалда")
    gm.enter_sheet("Лиса", {"Мастерство +1": 2, "Снаряжение +1": 1, "Баксы +1": 2}, "Пистолет-пулемёт")
    gm.enter_sheet("Пастор", {"Лидерство +1": 2, "Битва +1": 1, "Баксы +1": 6, "Лиса +1": 1}, "Тазер")
    gm.press("Выдержка +1", gm.card)
    gm.press("Выдержка, основа +1", gm.card)
    gm.enter_sheet("Ржавый", {"Баксы +1": 1})
    gm.recruit("Фургон")
    gm.open("Фургон")
    for _ in range(2):
        gm.press("Прочность −1", gm.card)
    gm.close()


def the_players_claim_them_and_rally(chapter):
    chapter.hammer, chapter.fox, chapter.pastor, chapter.rust = map(chapter.guest, ("Миша", "Лена", "Паша", "Рома"))
    for player, name in zip(chapter.seats[1:], ("Молот", "Лиса", "Пастор", "Ржавый"), strict=True):
        player.press(name, player.page.locator("#mine"))
    chapter.pastor.move("Собрать всех")
    chapter.pastor.forum_dice("2d6 + 2 # Собрать всех", "4 4")
    chapter.pastor.choose("Лиса", under="Ты сделаешь это!")
    chapter.pastor.confirm()
    assert chapter.values_of("Молот", "counters.tough", "counters.gear") == (2, 1)
    assert chapter.values_of("Лиса", "counters.grit") == (2,)
    chapter.gm.open("Молот")
    sheet = chapter.gm.copy(chapter.gm.card.get_by_role("link", name="Для форума"))
    assert all(text in sheet for text in ("[b]Молот[/b]", "Битва +2", "Голова [ ]", "Левая рука [ / ]"))


def the_chase(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    fox = chapter.fox
    pastor = chapter.pastor
    the_riders_mount(chapter)
    fox.move("По газам!")
    fox.press("Кубы форума", fox.card)
    fox.paste("6")
    expect(fox.card).to_contain_text("6 — это итог, уже с модификатором")
    fox.paste("Газую!\n\nРезультаты бросков:\n1) 2D6 + 2: (1 + 3) + 2 = 6 # По газам!", POST)
    # Someone else's roll arrives between her paste and her tap.
    hammer.move("По газам!")
    hammer.forum_dice("2d6 # По газам!", "4 4")
    hammer.confirm()
    fox.confirm()
    assert chapter.values_of("Лиса", "counters.xp") == (0,)
    assert chapter.values_of("Байк Молота", "light") == (1,)

    pastor.press("Помочь", pastor.page.locator("#awaited"))
    pastor.forum_dice("2d6 + 1", "3 4")
    fox.confirm()
    gm.card.locator("textarea").fill("Пастор теряет шлем.")
    gm.confirm()
    assert chapter.values_of("Лиса", "counters.xp", f"ranges.{chapter.key('Фургон')}") == (0, "close")
    assert chapter.values_of("Байк Лисы", "light") == (1,)


def the_van_is_shot_and_rammed(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    fox = chapter.fox
    gm.mark("Фургон", "Перемещение")
    post = "1) 2D6: (4 + 4) = 8 # Атаковать транспорт\n2) 3D6: (5 + 6 + 1) = 12 # урон"
    fox.move("Атаковать транспорт")
    fox.forum_dice("2d6 # Атаковать транспорт", post)
    fox.choose("Скорострельное", under="Режим огня")
    fox.press("Кубы форума", fox.card)
    fox.paste("Результат броска 3D6: 12")
    expect(fox.card).to_contain_text("для урона нужна грань каждого куба")
    fox.forum_dice("3d6 # урон", post)
    assert chapter.values_of("Фургон", "heavy") == (2,)
    assert chapter.values_of("Лиса", "counters.gear") == (0,)
    expect(gm.sheet("Фургон")).not_to_contain_text("Уничтожен")

    hammer.move("По газам!")
    hammer.forum_dice("2d6", "5 5")
    hammer.choose("Сразу перейти")
    hammer.forum_dice("2d6 + 2", "3 3")
    hammer.only("Таранить")
    hammer.confirm()
    gm.press("Кубы форума", gm.card)
    hammer.forum_dice("2d6 # урон", "4 2")
    expect(gm.sheet("Фургон")).to_contain_text("Уничтожен")
    chapter.wound = gm.harm("Молот", "Ранения")
    hammer.confirm()
    assert chapter.values_of("Молот", "counters.tough") == (1,)

    copied = gm.copy()
    assert "1+3 +2 (Мастерство) +1 (помощь: Пастор) = [b]7[/b]" in copied
    assert f"Кубы форума (ввод: Лена): [link]{POST}[/link]" in copied
    assert "5, 6, 1 = [b]ранение, ранение, мимо[/b]" in copied
    assert set(parsed("dm", copied)[1]) == {"b", "link"}


def the_bar(chapter):
    gm = chapter.gm
    fox = chapter.fox
    pastor = chapter.pastor
    for preset in ("Вышибала", "Чужой байкер", "Бармен"):
        gm.recruit(preset)
    fox.move("Оценить ситуацию")
    fox.forum_dice("2d6 + 2", "5 4")
    gm.card.locator("textarea").fill(SHOTGUN)
    gm.choose("Шёпотом")
    gm.confirm()
    whisper = chapter.seq
    expect(fox.log).to_contain_text(SHOTGUN)
    assert SHOTGUN not in pastor.page.content()
    pastor.move("Настоять")
    pastor.choose("Ржавый")
    pastor.forum_dice("2d6 + 2", "3 3")
    expect(chapter.rust.card.locator("time")).to_be_visible()

    copied = gm.copy()
    assert SHOTGUN not in copied
    assert "По газам!" not in copied
    assert "Ржавый: выбор" in copied.partition("[b]Ждём[/b]")[2]
    gm.event(whisper)
    gm.card.get_by_role("link", name="Скопировать для форума").click()
    private = gm.copy(gm.page.get_by_role("link", name="Добавить тайны"))
    assert private.startswith('[private="Лиса"]')
    assert SHOTGUN in private


def the_brawl(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    fox = chapter.fox
    pastor = chapter.pastor
    hammer.move("Кулаки, цепи и биты")
    hammer.choose("Вышибала")
    hammer.choose("Атакующая стойка")
    hammer.forum_dice("2d6 + 2", "4 4")
    hammer.forum_dice("4d6", "1 3 4 5")
    gm.mark("Вышибала", "Вне боя")
    gm.press("Атака", gm.sheet("Чужой байкер"))
    expect(gm.card).to_contain_text("= Прицельный")
    gm.forum_dice("2d6", "3 5")
    assert chapter.values_of("Молот", "counters.tough") == (1,)

    hammer.page.goto("/")
    hammer.page.get_by_role("link", name="Молот получает 2 ранения").click()
    hammer.choose("Тело")
    hammer.confirm()
    assert chapter.values_of("Молот", "counters.tough", "wounds.body") == (0, 1)

    pastor.move("Пушки, автоматы и гранаты")
    pastor.choose("Чужой байкер")
    before = chapter.seq
    pastor.lose_the_answer_to("Кубы форума")
    pastor.forum_dice("2d6 + 1", "4 3")
    assert [bool(event.get("roll")) for event in chapter.events(before)] == [False, True]
    pastor.forum_dice("1d6 # урон", "5")
    pastor.forum_dice("2d6 # Проверка на шок", "3 5")
    expect(gm.sheet("Чужой байкер")).to_contain_text("Обезврежен")

    fox.move("В укрытие!")
    expect(fox.card).to_contain_text("Снаряжение: нужно 1, есть 0")
    fox.close()
    gm.open_move("Лиса", "В укрытие!")
    gm.choose("Без платы")
    expect(gm.card.locator("button.primary")).to_be_enabled()
    gm.close()


def an_old_mistake_is_put_right(chapter):
    gm = chapter.gm
    gm.event(chapter.wound)
    expect(gm.card).to_contain_text("Более поздние события")
    gm.tap(gm.card.locator("button.danger"))
    gm.event(chapter.seq)
    correction = gm.copy(gm.card.get_by_role("link", name="Скопировать для форума"))
    assert "[strike]Молот: 1 ранение[/strike]" in correction
    assert "Стойкость 0 → 1" in correction.partition("Стало:")[2]
    gm.harm("Молот", "Стресс")
    chapter.hammer.confirm()
    assert chapter.values_of("Молот", "counters.tough", "counters.grit", "wounds.body") == (1, 0, 1)


def the_ambush(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    fox = chapter.fox
    gm.mark("Бармен", "Засада")
    gm.press("Атака", gm.sheet("Бармен"))
    gm.choose("Лиса")
    gm.unfold("Лиса")
    gm.tap(gm.card.locator("details.fold").filter(has_text="Лиса").get_by_label("Слабое"))
    gm.press("Кубы форума", gm.card)
    hammer.choose("Остаться на месте")
    hammer.confirm()

    gm.go_to("Форум")
    gm.page.get_by_role("link", name="С форума").click()
    gm.page.get_by_label("Вставьте пост").fill("1) 3D6: (3 + 4 + 6) = 13 # урон\n2) 2D6: (1 + 2) = 3 # урон")
    expect(gm.page.get_by_role("group", name="Бармен → Молот")).to_contain_text("3 + 4 + 6")
    gm.press("Засчитать кубы")
    gm.back()
    chapter.settle()

    fox.choose("1", under="Выдержка")
    fox.confirm()
    assert chapter.values_of("Лиса", "counters.grit", "stress.fear_1") == (1, 1)
    hammer.choose("Л. рука")
    expect(hammer.card).not_to_contain_text("смертелен")
    hammer.choose("Голова")
    expect(hammer.card).to_contain_text("смертелен")
    hammer.confirm()
    assert not chapter.values_of("Молот", "status")[0]
    gm.confirm()
    assert chapter.values_of("Молот", "status") == ("dead",)


def one_leaves_and_one_rides_again(chapter):
    hammer = chapter.hammer
    rusts_player_leaves(chapter)
    hammer.tab("Лист")
    hammer.page.get_by_label("Имя персонажа").fill("Малой")
    hammer.press("Создать")
    hammer.choose("Чистый лист: всё")
    hammer.forum_dice("1d6", "3")
    assert chapter.values_of("Малой", "counters.cash", "counters.xp") == (3, 0)


def the_morning_after(chapter):
    gm = chapter.gm
    fox = chapter.fox
    pastor = chapter.pastor
    pastor.move("Юридические тонкости")
    pastor.forum_dice("2d6", "3 4")
    fox.move("Выпустить пар")
    fox.choose("2", under="Потратить")
    fox.forum_dice("2d6 + 2", "1 2")
    assert chapter.values_of("Лиса", "counters.cash", "counters.xp") == (0, 1)
    assert chapter.values_of("Пастор", "counters.cash") == (5,)
    expect(gm.card).to_have_count(0)
    pastor.move("Выпустить пар")
    pastor.choose("3", under="Потратить")
    pastor.forum_dice("2d6 + 3", "4 3")
    pastor.confirm()
    assert chapter.values_of("Пастор", "counters.cash", f"bonds.{chapter.key('Лиса')}") == (2, 2)


def the_chapter_closes(chapter):
    gm = chapter.gm
    fox = chapter.fox
    fox.move("В поисках наживы")
    fox.forum_dice("2d6", "4 4")
    fox.only("Джекпот")
    fox.choose("Баксы", under="Что ищете")
    fox.confirm()
    gm.tab("Сцена")
    gm.press("Операция…")
    expect(gm.card).to_contain_text("теперь ближе к вам")
    expect(gm.card.get_by_label("Восполнить")).not_to_be_checked()
    gm.press("Завершить операцию", gm.card)
    assert chapter.values_of("Лиса", "counters.cash", "counters.grit") == (6, 1)

    assert "Баксы 0 → 6" in gm.copy()
    gm.go_to("Форум")
    squad = gm.copy(gm.page.get_by_role("link", name="Листы"))
    assert "[b]Малой[/b]" in squad
    assert "[b]Молот[/b]" not in squad
    gm.go_to("Участники")
    gm.page.get_by_role("link", name="Настройки кампании").click()
    with gm.page.expect_download() as archive:
        gm.page.get_by_role("link", name="Скачать архив").click()
    assert SHOTGUN in str(json.loads(archive.value.path().read_bytes()))


def test_a_forum_chapter_from_the_rally_to_the_jackpot(server, new_page):
    chapter = Chapter(server, new_page)
    for day in (
        the_gm_enters_the_sheets,
        the_players_claim_them_and_rally,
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
    ):
        day(chapter)
        assert not any(scrolls_sideways(seat.page) for seat in chapter.seats), day.__name__
