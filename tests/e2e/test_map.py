"""A GM draws a map in the middle of a scene, and a player fights on it by touch."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.e2e.table import Table
from tests.support.browsers import accessibility_faults, scrolls_sideways


def zone(seat, name):
    return seat.page.locator(".zone").filter(has=seat.page.locator(".zone-name", has_text=name))


def token(seat, key):
    return seat.page.locator(f".token[data-token='{key}']")


def expect_in_zone(seat, key, name):
    zone_key = zone(seat, name).get_attribute("data-zone")
    expect(seat.page.locator(f"[data-in-zone='{zone_key}'] [data-token='{key}']")).to_be_visible()


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, *fingers):
    """Each finger goes from its first point to its second."""
    session = page.context.new_cdp_session(page)
    for tenths in range(11):
        points = [{axis: a[axis] + (b[axis] - a[axis]) * tenths / 10 for axis in "xy"} for a, b in fingers]
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if tenths else "touchStart", "touchPoints": points}
        )
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def draw_map(table, gm):
    expect(gm.page.locator("#map")).to_be_hidden()
    table.api("post", "scene/", title="Переправа")
    gm.page.get_by_text("Добавить карту").click()
    gm.page.get_by_label("Новые зоны").fill("Арык, нормальное; Брод, затаился; Мост; Будка; Минарет, скрыта")
    gm.page.keyboard.press("Enter")
    expect(gm.page.get_by_label("Новые зоны")).to_have_value("")
    zone(gm, "Будка").click()
    gm.press("Слабое", gm.page.locator(".zone-editor[open]"))
    expect(zone(gm, "Будка")).to_contain_text("слабое укрытие")


def check_slow_double_tap(table, anna):
    """Its second half comes when the step is made, and the way back lies under the finger."""
    seq = anna.page.locator("#cursor").get_attribute("data-seq")
    way_back = anna.page.locator("#map_at_hand").get_by_role("button", name="Будка")
    way_back.hover()
    anna.page.mouse.down(click_count=2)
    anna.page.mouse.up(click_count=2)
    table.settle()
    expect(anna.page.locator("#cursor")).to_have_attribute("data-seq", seq)


def check_crowd(table, anna):
    """The first tap on small tokens brings them closer, and the second picks one."""
    booth = zone(anna, "Будка").get_attribute("data-zone")
    crowd = [table.api("post", "sheets/", kind="unit", name=f"Байкер {number}")["id"] for number in range(4)]
    for key in crowd:
        table.set(key, {"zone": booth})
    table.settle()
    last = token(anna, crowd[-1])
    last.tap()
    anna.page.wait_for_function("(token) => token.getBoundingClientRect().width >= 44", arg=last.element_handle())
    expect(anna.page.locator("#dialog")).to_be_hidden()
    last.tap()
    expect(anna.page.locator("#dialog").get_by_role("radio", name="Байкер 3")).to_be_checked()
    assert last.bounding_box()["width"] < 44
    anna.page.keyboard.press("Escape")


def test_a_map_is_drawn_in_play_and_used_by_touch_and_by_keyboard(server, new_page):
    table = Table(server, new_page, "filthy-huns")
    gm = table.sit()
    anna = table.player("Грач", {"weapons.1": "carbine"})
    page = anna.page
    anna.tab("Сцена")
    expect(page.locator("#map")).to_be_hidden()
    draw_map(table, gm)
    gunner = table.api("post", "sheets/", kind="unit", name="Часовой 1")["id"]
    gm.page.locator(".unplaced").get_by_role("button", name="Часовой 1").click()
    gm.tap(zone(gm, "Будка"))
    expect_in_zone(anna, gunner, "Будка")
    expect_in_zone(anna, anna.key, "Арык")
    assert "Минарет" not in page.content()
    assert token(anna, anna.key).bounding_box()["width"] >= 44
    assert not scrolls_sideways(page)

    token(anna, anna.key).tap()
    zone(anna, "Брод").tap()
    expect_in_zone(gm, anna.key, "Брод")
    expect_in_zone(anna, anna.key, "Брод")

    token(anna, gunner).tap()
    expect(page.locator("#dialog")).to_be_visible()
    expect(anna.card.locator(f"[name='shot.cover_{gunner}'][value='1']")).to_be_checked()
    expect(anna.card.locator(f"[name='shot.range_{gunner}'][value='near']")).to_be_checked()
    expect(anna.card).to_contain_text("По зоне «Будка»: Слабое укрытие")
    page.keyboard.press("Escape")

    table.set(anna.key, {"suppression": 2})
    table.settle()
    swipe(page, (middle(token(anna, anna.key)), middle(zone(anna, "Будка"))))
    expect_in_zone(anna, anna.key, "Будка")
    expect(page.locator(".note")).to_contain_text("нет прямого пути")
    expect(page.locator(".note")).to_contain_text("Зажат")

    page.locator("#map_at_hand").get_by_role("button", name="Мост").press("Enter")
    expect_in_zone(anna, anna.key, "Мост")
    page.get_by_text("Кто где").press("Enter")
    expect(page.locator("#map_list").get_by_role("button", name="Атака: Часовой 1")).to_be_visible()
    assert accessibility_faults(page) == []
    check_slow_double_tap(table, anna)
    check_crowd(table, anna)

    page.locator(".map-window").scroll_into_view_if_needed()
    width = zone(anna, "Мост").bounding_box()["width"]
    y = middle(zone(anna, "Арык"))["y"]
    swipe(page, ({"x": 160, "y": y}, {"x": 60, "y": y}), ({"x": 200, "y": y}, {"x": 300, "y": y}))
    table.set(anna.key, {"suppression": 0})
    table.settle()
    assert zone(anna, "Мост").bounding_box()["width"] > 1.5 * width

    picture = BytesIO()
    Image.linear_gradient("L").resize((400, 300)).save(picture, "PNG")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    gm.page.get_by_label("Картинка под картой").set_input_files(file)
    assert page.request.get(page.locator(".ground image").get_attribute("href")).ok
    placed = zone(anna, "Брод").get_attribute("transform")
    zone(gm, "Брод").hover()
    gm.page.mouse.down()
    start = middle(zone(gm, "Брод"))
    gm.page.mouse.move(start["x"] + 10, start["y"] + 160, steps=4)
    gm.page.mouse.up()
    expect(zone(anna, "Брод")).not_to_have_attribute("transform", placed)
    assert accessibility_faults(gm.page) == []
