"""A GM prepares a scene of five zones and four enemies, starts it, and two phones fight it through."""

import re

from playwright.sync_api import expect

from tests.e2e.table import PHONE
from tests.e2e.test_map import expect_in_zone, token, zone
from tests.support.browsers import accessibility_faults, scrolls_sideways

OPENING = "Туман лежит на реке."
SECRET = "Снайпер ждёт, пока выйдут на мост."
FULL_TRACK = 4
"""A unit has two boxes, and a wound takes a whole one, which counts as two."""


def write(gm, label, text):
    """A tap on the field, and then typing."""
    field = gm.page.get_by_role("textbox", name=label)
    gm.tap_without_request(field)
    field.fill(text)


def add_enemy(gm, line, zone_name):
    form = gm.page.locator("#recruit")
    write(gm, "Новый противник", line)
    gm.tap_without_request(form.get_by_label(zone_name))
    gm.tap_without_request(form.get_by_role("button", name="Добавить"))
    expect(form.locator("[name=line]")).to_have_value("")


def prepare(gm):
    page = gm.page
    gm.tap_without_request(page.get_by_role("link", name="Подготовка"))
    write(gm, "Новая сцена", "Переправа")
    gm.tap_without_request(page.get_by_role("button", name="+ Сцена"))
    expect(page.get_by_role("heading", name="Переправа")).to_be_visible()
    expect(page.locator("#presence summary")).to_be_visible()
    write(gm, "Новые зоны", "Арык, надёжное; Брод; Мост; Будка, частичное; Минарет, частичное, скрыта")
    gm.press("Добавить", page.locator("#map"))
    add_enemy(gm, "Часовой, 2d, x2", "Мост")
    add_enemy(gm, "Пулемётчик, 4d", "Будка")
    add_enemy(gm, "Кукушка, 3d, скрыт", "Минарет")
    write(gm, "Задача", "Взять мост")
    write(gm, "Только мастеру", SECRET)
    write(gm, "Осложнения", "Ракета над бродом\nЧасовой бежит к мельнице")
    expect(page.locator(".zone")).to_have_count(5)
    expect(page.locator("#forces .card")).to_have_count(4)


def shoot(table, seat, name, dice):
    """Every die shows a six, which is a wound or worse on any row."""
    key = table.key(name)
    seat.tap(token(seat, key))
    expect(seat.card.locator("button.primary")).to_contain_text(f"{dice}d")
    seat.roll(*[6] * dice)
    assert table.value(key, "track") >= FULL_TRACK


def test_a_scene_is_prepared_in_few_taps_started_in_one_and_fought_through(table):
    table.set("table", {"typed_dice": True})
    anna = table.player("Грач", {"weapons.1": "rifle"})
    boris = table.player("Док", {"weapons.1": "rifle"})
    gm = table.sit()
    page = gm.page

    prepare(gm)
    assert accessibility_faults(page) == []
    assert not re.search("Переправа|Часовой|Арык", anna.page.content())
    look = gm.page.context.new_page()
    look.goto(page.get_by_role("link", name="Глазами игрока").get_attribute("href"))
    expect(look.locator(".zone")).to_have_count(4)
    expect(look.locator(".token")).to_have_count(5)
    look.close()

    # The start follows the last keystroke at once, with the text still on its way.
    write(gm, "Прочитать вслух", OPENING)
    assert gm.taps < 25
    page.get_by_role("button", name="Начать сцену").click()
    expect(page.locator("#secrets")).to_contain_text(SECRET)
    table.settle()
    for seat in (anna, boris):
        expect(seat.log).to_contain_text(OPENING)
        seat.tab("Сцена")
        expect_in_zone(seat, seat.key, "Арык")
        assert table.value(seat.key, "cover") == 2
        assert not re.search("Кукушка|Минарет|Снайпер ждёт|Ракета над", seat.page.content())
        assert not scrolls_sideways(seat.page)

    shoot(table, anna, "Часовой 1", dice=3)
    shoot(table, boris, "Часовой 2", dice=3)
    token(boris, boris.key).tap()
    boris.tap(zone(boris, "Брод"))
    expect_in_zone(anna, boris.key, "Брод")
    assert table.value(boris.key, "cover") == 0

    boris.move("Действие в бою")
    boris.roll(1, 2)
    gm.press("Ответить на провал", gm.log)
    gm.press("Рассказать", gm.card)
    expect(anna.log).to_contain_text("Ракета над бродом")
    expect(gm.log.get_by_role("button", name="Огонь: Пулемётчик")).to_be_visible()
    gm.press("1 ранение", gm.log)
    boris.confirm()
    assert any(table.value(boris.key, "wounds").values())

    shoot(table, anna, "Пулемётчик", dice=2)
    table.set(table.api("get", "sheets/?kind=zone")["results"][-1]["id"], {"hidden": False})
    gm.tap(gm.sheet("Кукушка").locator(".badge.secret"))
    shoot(table, anna, "Кукушка", dice=2)

    expect(gm.log.locator(".miss-answers button")).to_have_count(0)

    table.api("post", "sheets/", kind="scene", name="Мельница")
    gm.press("Дальше: Мельница")
    gm.tap(gm.card.get_by_role("button", name="Выполнена", exact=True))
    expect(anna.page.locator("#scene")).to_contain_text("Мельница")
    expect(anna.page.locator(".zone")).to_have_count(0)
    assert table.value("table", "missions") == 1


def test_a_module_is_downloaded_and_added_and_a_removed_scene_comes_back(table):
    bridge = table.api("post", "sheets/", kind="scene", name="Переправа")["id"]
    gm = table.sit(width=PHONE)
    page = gm.page
    page.goto(f"/c/{table.id}/prep/{bridge}/")
    write(gm, "Новые зоны", "Арык, надёжное; Брод; Минарет, скрыта")
    gm.press("Добавить", page.locator("#map"))
    assert not scrolls_sideways(page)

    gm.unfold("Модуль", page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Скачать модуль").click()
    chooser = page.get_by_label("Файл модуля")
    chooser.set_input_files({"name": "module.json", "mimeType": "application/json", "buffer": b"{}"})
    page.get_by_role("button", name="Добавить модуль").click()
    expect(page.get_by_role("alert").filter(has_text="Muster")).to_be_visible()
    chooser.set_input_files(download.value.path())
    page.get_by_role("button", name="Добавить модуль").click()
    expect(page.locator(".scene-row[aria-current]")).to_contain_text("2. Переправа")
    expect(page.locator(".zone")).to_have_count(3)

    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("#heading").get_by_role("button", name="Убрать").click()
    expect(page.locator(".scene-row[aria-current]")).to_contain_text("1. Переправа")
    page.wait_for_load_state()
    gm.press("Отменить последнюю правку")
    gm.press("Отменить", gm.card.locator("#undo-form"))
    expect(page.locator(".scene-row")).to_have_count(2)
