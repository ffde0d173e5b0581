"""The parts of the two-week game that are played alike, whether its story is on a forum or in Muster."""

from playwright.sync_api import expect

SHOTGUN = "Под стойкой обрез."


def the_riders_mount(chapter):
    gm = chapter.gm
    hammer = chapter.hammer
    fox = chapter.fox
    for rider, name, bike in ((hammer, "Молот", "Байк Молота"), (fox, "Лиса", "Байк Лисы")):
        rider.tab("Лист")
        rider.unfold("Ещё один персонаж", rider.page)
        form = rider.page.locator("form:has([name=kind][value=vehicle])")
        form.get_by_label("Ваш транспорт").select_option(label="Байк")
        form.get_by_label("Имя").fill(bike)
        rider.press("Добавить", form)
        gm.open(name)
        gm.unfold("Позиция")
        gm.select("Дистанция (Фургон)", "Поблизости")
    gm.close()


def rusts_player_leaves(chapter):
    gm = chapter.gm
    chapter.seats.remove(chapter.rust)
    gm.go_to("Участники")
    member = gm.page.locator("li.card").filter(has_text="Рома")
    gm.unfold("Роль и доступ", member)
    gm.page.once("dialog", lambda question: question.accept())
    member.get_by_role("button", name="Исключить").click()
    expect(chapter.rust.page.get_by_text("Мастер исключил вас")).to_be_visible()
    gm.back()
    gm.choose("Уступить")
    gm.confirm()
    gm.open("Ржавый")
    gm.unfold("Доступ и удаление")
    gm.press("Персонаж мастера", gm.card)
    gm.close()


def a_stale_tab(chapter):
    gm = chapter.gm
    pastor = chapter.pastor
    pastor.move("Купить")
    pastor.fall_behind()
    gm.open_move("Пастор", "Ремонт")
    gm.choose("Байк Лисы")
    for _ in range(2):
        gm.press("Цена: Баксы +1", gm.card)
    gm.confirm()
    with pastor.page.expect_response("**/make/") as purchase:
        pastor.card.locator("button.primary").click()
    assert purchase.value.status == 409
    expect(pastor.card).to_contain_text("(Мастер): ")
    assert chapter.values_of("Пастор", "counters.cash", "counters.gear") == (0, 0)
    pastor.close()

    pastor.tab("Лист")
    his = pastor.notes(pastor.page.locator("#mine"))
    his.focus()
    gm.open("Пастор")
    gm.write(gm.notes(gm.card), "Должен клубу.")
    gm.close()
    pastor.write(his, "Купить патроны.")
    expect(pastor.page.locator(".conflict").filter(has_text="Должен клубу.")).to_be_visible()
    expect(his).to_have_value("Купить патроны.")
    pastor.press("Сохранить мой вариант")
