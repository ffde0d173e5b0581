"""One evening in Firefox. Playwright drives a stock build over WebDriver BiDi, which it gives no touch."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.table import PHONE
from tests.e2e.test_map import expect_in_zone, middle, token, zone
from tests.support.browsers import scrolls_sideways
from tests.support.services import find_program

PATIENCE_MS = 30_000
# The locale that Playwright sets does not reach a socket's request.
PREFS = {"intl.accept_languages": "ru"}


@pytest.fixture(scope="module")
def browser():
    firefox = find_program("firefox-esr", "firefox-esr")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.firefox.launch(channel="moz-firefox", executable_path=firefox, firefox_user_prefs=PREFS)


def join(table):
    page = table.new_page(PHONE)
    page.goto(f"/join/{table.code}/")
    page.get_by_label("Ваше имя").fill("Анна")
    page.get_by_role("button", name="Присоединиться").click()
    anna = table.watch(page)
    page.get_by_label("Имя персонажа").fill("Грач")
    anna.press("Чистый лист")
    anna.key = table.key("Грач")
    return anna


def post(seat, text):
    seat.tab("История")
    seat.page.locator("#composer-text").fill(text)
    seat.tap(seat.page.locator("#composer-form button.primary:visible"))


def drag(page, start, end):
    start.hover()
    page.mouse.down()
    page.mouse.move(**middle(end), steps=5)
    page.mouse.up()


def test_a_guest_joins_posts_rolls_and_fights_on_the_gms_map(table):
    table.set("table", {"typed_dice": True})
    gm = table.sit()
    assert "Firefox" in gm.page.evaluate("navigator.userAgent")
    anna = join(table)
    expect(gm.sheet("Грач")).to_be_visible()

    post(anna, "Грач **ползёт** к мосту.")
    expect(gm.log.locator("strong", has_text="ползёт")).to_be_visible()
    anna.move("Действие в бою")
    anna.roll(1, 2)
    expect(gm.log.get_by_role("button", name="Ответить на провал")).to_be_visible()

    table.api("post", "scene/", title="Переправа")
    gm.page.get_by_text("Добавить карту").click()
    gm.page.get_by_label("Новые зоны").fill("Арык, надёжное; Брод; Минарет, скрыта")
    gm.press("Добавить", gm.page.locator("#map"))
    anna.tab("Сцена")
    expect_in_zone(anna, anna.key, "Арык")
    drag(anna.page, token(anna, anna.key), zone(anna, "Брод"))
    expect_in_zone(gm, anna.key, "Брод")

    for seat in (gm, anna):
        assert not scrolls_sideways(seat.page)
