"""The behaviours that every page gets from base.js and requests.js, on controls put into the account page."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

FORM = '<form hx-post="/probe/" hx-target="#out" data-reset><input name="text"><button>Go</button></form><p id="out">'


@pytest.fixture
def page(new_page, server):
    page = new_page(account=server.account(), timezone_id="Europe/Moscow")
    page.goto("/account/")
    return page


def show(page, html, style="innerHTML"):
    swap = "([html, swapStyle]) => htmx.swap('#main', html, {swapStyle}, {contextElement: document.body})"
    page.evaluate(swap, [html, style])


def answer(page, *answers):
    """Answer /probe/ with each in turn (None drops the connection), and collect the requests' headers."""
    sent = []
    waiting = list(answers)

    def respond(route):
        sent.append(route.request.headers)
        reply = waiting.pop(0)
        if reply:
            route.fulfill(**reply)
        else:
            route.abort()

    page.route("**/probe/", respond)
    return sent


def test_a_retry_after_a_lost_answer_keeps_its_key_and_the_next_write_gets_a_new_one(page):
    sent = answer(page, None, {"body": "first"}, {"body": "second"})
    show(page, FORM)
    page.fill("[name=text]", "в укрытие")
    page.click("text=Go")
    expect(page.get_by_role("alert")).to_contain_text("Сервер не ответил")
    expect(page.locator("[name=text]")).to_have_value("в укрытие")
    page.click("text=Go")
    expect(page.locator("#out")).to_have_text("first")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("[name=text]")).to_have_value("")
    page.fill("[name=text]", "в укрытие")
    page.click("text=Go")
    expect(page.locator("#out")).to_have_text("second")
    lost, retried, fresh = (headers["idempotency-key"] for headers in sent)
    assert lost == retried != fresh


def test_a_refusal_is_shown_as_text_beside_the_control(page):
    answer(page, {"status": 409, "body": "Нет <b>снаряжения</b>", "content_type": "text/plain; charset=utf-8"})
    show(page, FORM)
    page.click("text=Go")
    expect(page.get_by_role("alert")).to_have_text("Нет <b>снаряжения</b>")
    button = page.locator("text=Go").bounding_box()
    note = page.get_by_role("alert").bounding_box()
    assert 0 < note["y"] - (button["y"] + button["height"]) < 20


def test_a_refusal_that_brings_a_fragment_is_swapped_in_and_keeps_the_typing(page):
    answer(page, {"status": 422, "body": "<b>Too long</b>", "content_type": "text/html"})
    show(page, FORM)
    page.fill("[name=text]", "черновик")
    page.click("text=Go")
    expect(page.locator("#out b")).to_have_text("Too long")
    expect(page.locator("[name=text]")).to_have_value("черновик")


def test_a_form_with_no_token_of_its_own_passes_the_csrf_check(page):
    show(page, '<button hx-post="/account/tokens/" name="token_name" value="бот" hx-select="#new-token">Go</button>')
    page.click("text=Go")
    expect(page.locator("#new-token")).to_contain_text("muster1_")


def test_a_signed_out_reader_is_told_so_and_keeps_the_page(page):
    show(page, FORM.replace("/probe/", "/account/tokens/"))
    page.context.clear_cookies(name="sessionid")
    page.fill("[name=text]", "черновик")
    page.click("text=Go")
    expect(page.get_by_role("alert")).to_contain_text("Вы вышли из аккаунта")
    expect(page.locator("#out")).to_be_empty()
    expect(page.locator("[name=text]")).to_have_value("черновик")


def test_times_are_shown_in_the_readers_zone_or_as_ages(page):
    page.clock.set_fixed_time(datetime(2031, 5, 9, 12, 3, 30, tzinfo=UTC))
    noon = "2031-05-09T12:00:00+00:00"
    show(page, f'<time datetime="{noon}"></time><time data-relative datetime="{noon}"></time>')
    expect(page.locator("time")).to_have_text(["15:00", "3 мин. назад"])


def test_a_declined_question_sends_nothing(page):
    sent = answer(page, {"body": "done"})
    show(page, FORM.replace("data-reset", 'data-confirm="Точно?"'))
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("text=Go")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("text=Go")
    expect(page.locator("#out")).to_have_text("done")
    assert len(sent) == 1


@pytest.mark.parametrize("secure", [True, False])
def test_copying_works_with_and_without_the_clipboard_api(page, secure):
    if not secure:
        page.evaluate("delete Navigator.prototype.clipboard")
    show(page, '<pre id="post">[b]Грач[/b]</pre><button data-copy="#post">Go</button><input id="pasted">')
    page.click("text=Go")
    expect(page.get_by_role("status")).to_have_text("Скопировано")
    page.press("#pasted", "ControlOrMeta+v")
    expect(page.locator("#pasted")).to_have_value("[b]Грач[/b]")


def test_a_morph_keeps_typing_and_what_is_open(page):
    html = '<details><summary>More</summary><textarea id="notes"></textarea></details><p id="out">%s</p>'
    show(page, html % "old")
    page.click("summary")
    page.fill("#notes", "на полусло")
    show(page, html % "new", "morph:innerHTML")
    expect(page.locator("#out")).to_have_text("new")
    expect(page.locator("#notes")).to_be_focused()
    expect(page.locator("#notes")).to_have_value("на полусло")
