"""The table moves on while a card, a draft or a page is still open."""

import pytest
from playwright.sync_api import expect

from tests.e2e.table import Table
from tests.e2e.test_composer import parts_of, reload
from tests.e2e.test_map import token
from tests.support.browsers import accessibility_faults


@pytest.fixture
def huns(server, new_page):
    return Table(server, new_page, "filthy-huns")


def enemy(table, name, kind="unit", **values):
    return table.api("post", "sheets/", kind=kind, name=name, set={"enemy": True, **values})["id"]


def scene_with_zones(table, name, *zones, **values):
    key = table.api("post", "sheets/", kind="scene", name=name, set=values)["id"]
    made = [table.api("post", "sheets/", kind="zone", name=zone, set={"scene": key})["id"] for zone in zones]
    return key, *made


def ticked(within, name):
    return within.locator(f"[name='{name}']:checked")


def test_a_card_does_not_end_a_scene_or_an_operation_that_it_did_not_show(table):
    table.api("post", "operation/", title="Паром")
    table.api("post", "scene/", title="Мост", mission="Взять мост")
    gm = table.sit()
    gm.press("Закончить сцену")
    expect(gm.card).to_contain_text("Мост")
    table.api("post", "scene/", title="Погоня")
    assert gm.press("Закончить сцену", gm.card).status == 409
    expect(gm.card.get_by_role("alert")).to_contain_text("сцена сменилась")
    assert table.value("table", "scene") == "Погоня"

    gm.page.keyboard.press("Escape")
    gm.press("Операция…")
    table.api("post", "operation/", title="Гроза")
    assert gm.press("Завершить операцию", gm.card).status == 409
    assert table.value("table", "operation") == "Гроза"

    gm.page.keyboard.press("Escape")
    gm.press("Операция…")
    assert gm.press("Завершить операцию", gm.card).status == 204
    gm.press("Операция…")
    expect(gm.card.get_by_role("button", name="Начать")).to_be_visible()
    expect(gm.card.get_by_role("button", name="Завершить операцию")).to_have_count(0)


def test_the_end_of_a_chapter_tells_its_outcome_and_folds_its_tidying(huns):
    first, _pumps = scene_with_zones(huns, "Заправка", "Колонки", mission="Вернуть кассу")
    scene_with_zones(huns, "Погоня", "Шоссе", mission="Уйти")
    nut = huns.player("Гайка")
    huns.api("post", "operation/", title="Касса")
    huns.api("post", "scene/", prepared=first)
    huns.set(nut.key, {"cover": 1})
    gm = huns.sit()
    gm.press("Дальше")
    gm.press("Выполнена", gm.card)
    huns.api("post", "operation/end/")
    huns.settle()

    ending = gm.log.locator(".story-card:has(.kind-scene_end)")
    expect(ending).to_contain_text("Задача выполнена")
    expect(ending).not_to_contain_text("Погоня")
    expect(ending.get_by_text("Слабое укрытие")).to_be_hidden()
    gm.unfold("Изменения в листах", ending)
    expect(ending.get_by_text("Слабое укрытие")).to_be_visible()
    expect(gm.log.locator(".kind-scene").last).to_contain_text("Задача: Уйти")
    expect(gm.log.locator(".kind-operation_end")).to_contain_text("Выполнено задач: 1")
    assert accessibility_faults(gm.page) == []
    text = huns.client.get(f"campaigns/{huns.id}/chronicle/?markup=md", headers={"Accept-Language": "ru"}).text
    assert "Выполнено задач: 1" in text
    assert "1 → 0" not in text


def test_an_open_card_shows_the_target_that_it_has_moved_on_to(table):
    first, second = enemy(table, "Часовой 1"), enemy(table, "Часовой 2")
    rook = table.player("Грач")
    rook.move("Наступление")
    expect(ticked(rook.card, "target.target")).to_have_value(first)
    table.set(first, {"out": True})
    expect(ticked(rook.card, "target.target")).to_have_value(second)


def test_a_posts_move_keeps_its_target_and_says_that_it_is_out(table):
    first = enemy(table, "Часовой 1")
    enemy(table, "Часовой 2")
    rook = table.player("Грач", {"weapons.1": "sniper_rifle"})
    rook.tab("История")
    form, text = parts_of(rook)
    text.fill("Добиваю первого.")
    rook.tap(form.locator("[data-choose-move]:visible").first)
    form.locator("[data-attach=attack]").click()
    expect(ticked(form, "shot.target")).to_have_value(first)
    table.set(first, {"out": True})
    expect(form.get_by_text("Часовой 1 уже вне боя")).to_be_in_viewport()

    reload(rook)
    expect(form.get_by_text("с ходом")).to_be_visible()
    text.click()
    expect(form.get_by_text("Часовой 1 уже вне боя")).to_be_in_viewport()
    expect(ticked(form, "shot.target")).to_have_value(first)


def test_a_brawler_attacks_from_the_map_with_his_own_weapon_and_is_told_when_the_foe_has_gone(huns):
    station, pumps = scene_with_zones(huns, "Заправка", "Колонки")
    jackal = enemy(huns, "Шакал", scene=station, zone=pumps)
    chase, _road = scene_with_zones(huns, "Погоня", "Шоссе")
    boar = huns.player("Кабан", {"weapons.1": "bat"})
    huns.api("post", "scene/", prepared=station)
    boar.tab("Сцена")
    boar.tap(token(boar, jackal))
    expect(boar.card.get_by_role("heading").first).to_have_text("Кулаки, цепи и биты")
    huns.api("post", "scene/", prepared=chase)
    expect(boar.card.get_by_text("Шакал сейчас вне сцены")).to_be_in_viewport()


def test_help_is_offered_once_for_a_roll(huns):
    beard, nut = huns.player("Борода"), huns.player("Гайка")
    huns.api("post", "moves/", move="assess", actor=beard.key, dice=[4, 5])
    offer = nut.page.locator("#awaited").get_by_role("button", name="Помочь")
    expect(offer).to_be_visible()
    expect(nut.page.locator("[data-count]")).to_have_text("1")
    answers = {"way": {"way": "roll"}}
    miss = huns.api("post", "moves/", move="help", actor=nut.key, target=beard.key, dice=[1, 2], answers=answers)
    expect(offer).to_have_count(0)
    huns.api("post", f"events/{miss['events'][0]['seq']}/undo/")
    expect(offer).to_be_visible()
    line = nut.log.locator(".undone .change").first
    expect(line).to_have_css("text-decoration-line", "line-through")


def test_a_page_of_a_removed_scene_says_so_and_a_hidden_zone_does_not_pass_for_an_ambush(table):
    bridge, tower = scene_with_zones(table, "Мост", "Башня")
    table.set(tower, {"hidden": True})
    enemy(table, "Снайпер", scene=bridge, zone=tower, **{"weapons.1": "sniper_rifle"})
    (spare,) = scene_with_zones(table, "Лишняя")
    page = table.sit().page
    page.goto(f"/c/{table.id}/prep/{spare}/")
    expect(page.locator("#presence summary")).to_be_visible()
    table.api("delete", f"sheets/{spare}/")
    expect(page.get_by_text("Ту сцену убрали")).to_be_in_viewport()
    expect(page.locator("#forces")).to_contain_text("это имя игроки увидят")
