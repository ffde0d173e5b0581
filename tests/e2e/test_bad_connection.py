"""What the pages' scripts do when replies are slow or lost, or the connection drops."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import sign_in
from tests.support.proxy import delaying_proxy
from tests.support.servers import PASSWORD

NO_ANSWER = "Сервер не ответил"


@pytest.fixture
def proxy(server):
    with delaying_proxy(server.port, delay=0.5) as proxy:
        yield proxy


@pytest.fixture
def anna(table, proxy):
    """A player whose room is open through the proxy."""
    seat = table.player("Грач", width=1440)
    seat.page.goto(f"{proxy.url}/c/{table.id}/")
    expect(seat.page.locator("#presence summary")).to_be_visible()
    return seat


def tap_twice(control):
    """Two separate taps, both before the answer."""
    control.evaluate("control => { control.click(); setTimeout(() => control.click(), 100) }")


def wait_until_answered(page):
    expect(page.locator(".htmx-request")).not_to_have_count(0)
    expect(page.locator(".htmx-request")).to_have_count(0)


def count_of(table, kind):
    return [event["kind"] for event in table.events()].count(kind)


def gear(seat):
    return seat.page.locator("#mine [data-path='counters.gear']").first


def is_edit(response):
    return response.url.endswith("/edit/")


def test_a_double_tap_rolls_once_and_a_later_tap_rolls_again_and_each_tap_on_a_counter_counts(table, anna, proxy):
    page = anna.page
    page.locator("[aria-controls=composer-dice]").click()
    two_dice = page.locator(".composer").get_by_role("button", name="2d6")
    tap_twice(two_dice)
    wait_until_answered(page)
    assert count_of(table, "dice") == 1

    proxy.delay = 0
    with page.expect_response("**/say/"):
        two_dice.dblclick(delay=100)
    expect(page.locator(".htmx-request")).to_have_count(0)
    assert count_of(table, "dice") == 2

    proxy.delay = 0.3
    page.get_by_role("button", name="Снаряжение −1").click(click_count=3)
    expect(gear(anna)).to_have_text(re.compile("^3"))


def shown_number(counter):
    """What the eye reads, which may be a guess that CSS draws."""
    return counter.evaluate(
        """number => {
          const guess = getComputedStyle(number, "::before").content;
          return (guess === "none" ? "" : JSON.parse(guess)) + number.innerText.split("/")[0].trim();
        }"""
    )


def strokes_in(box):
    return box.evaluate("box => getComputedStyle(box).backgroundImage").count("linear-gradient")


def test_a_box_and_a_counter_answer_before_the_server_and_go_back_if_it_refuses(table, anna, proxy):
    page = anna.page
    guesses = page.locator("[data-guess]")
    spend = page.get_by_role("button", name="Снаряжение −1")
    box = page.locator("#mine button.box").first
    events_before = len(table.events())
    with proxy.holding_writes():
        spend.click(click_count=2)
        box.dblclick()
        assert (shown_number(gear(anna)), strokes_in(box)) == ("4", 1)
        assert len(table.events()) == events_before
        # Someone else's edit redraws the sheet under the guesses.
        table.set(anna.key, {"name": "Грачёв"})
        expect(page.locator("#mine h2").first).to_have_text("Грачёв")
        assert (shown_number(gear(anna)), strokes_in(box)) == ("4", 1)
    expect(guesses).to_have_count(0)
    assert (shown_number(gear(anna)), strokes_in(box)) == ("4", 1)
    assert table.value(anna.key, "counters.gear") == 4

    with proxy.holding_writes():
        spend.click()
        assert shown_number(gear(anna)) == "3"
        table.set(anna.key, {"counters.gear": 0})
    expect(page.locator(".note.error")).to_contain_text("Снаряжение")
    expect(guesses).to_have_count(0)
    assert shown_number(gear(anna)) == "0"

    page.route("**/edit/", lambda route: route.abort())
    box.click()
    expect(page.get_by_text(NO_ANSWER)).to_be_visible()
    expect(guesses).to_have_count(0)
    assert strokes_in(box) == 1


def test_once_the_page_shows_a_write_whose_reply_was_lost_the_same_tap_acts_again(table, anna, proxy):
    page = anna.page
    spend = page.get_by_role("button", name="Снаряжение −1")
    message = page.locator(".composer textarea")
    with proxy.losing_replies():
        with page.expect_response(lambda response: "carried-out" in response.headers):
            spend.click()
        expect(gear(anna)).to_have_text(re.compile("^5"))
        expect(page.get_by_text(NO_ANSWER)).to_have_count(0)
        message.fill("Приём")
        message.press("Control+Enter")
        expect(message).to_have_value("")
    spend.click()
    expect(gear(anna)).to_have_text(re.compile("^4"))
    assert count_of(table, "message") == 1


def test_a_join_whose_reply_was_lost_gives_the_same_seat_even_after_a_reload(table, proxy, new_page):
    page = new_page(360)

    def join():
        page.goto(f"{proxy.url}/join/{table.code}/")
        page.fill("[name=name]", "Вера")
        page.press("[name=name]", "Enter")

    with proxy.losing_replies():
        join()
        expect(page.get_by_text(NO_ANSWER)).to_be_visible()
    join()
    page.wait_for_url(f"**/c/{table.id}/**")
    assert [member["name"] for member in table.api("get", "members/")["results"]] == ["Мастер", "Вера"]


def test_plain_forms_act_once_under_a_double_tap_and_a_reload(proxy, new_page):
    page = new_page()
    page.goto(f"{proxy.url}/account/signup/")
    page.fill("[name=username]", f"дважды-{proxy.server_address[1]}")
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    tap_twice(page.locator("main form button"))
    expect(page).to_have_url(f"{proxy.url}/")

    def make_token():
        page.fill("[name=token_name]", "бот")
        with page.expect_navigation():
            page.press("[name=token_name]", "Enter")
        return page.locator("#new-token").inner_text()

    proxy.delay = 0
    page.goto(f"{proxy.url}/account/")
    first = make_token()
    page.reload()
    expect(page.locator("#new-token")).to_have_text(first)
    assert make_token() != first
    expect(page.locator("form[action$='/revoke/']")).to_have_count(2)


def test_a_letter_typed_offline_outlives_the_page_and_is_saved_on_reconnecting_with_no_card(table, anna, proxy):
    page = anna.page
    proxy.delay = 0
    cards = anna.log.locator("article").count()
    anna.move("Письмо домой")
    letter = anna.card.locator("textarea")

    page.context.set_offline(True)
    letter.fill("Мама,")
    letter.blur()
    expect(page.get_by_text(NO_ANSWER)).to_be_visible()
    with page.expect_response(is_edit):
        page.context.set_offline(False)
    assert table.value(anna.key, "letter") == "Мама,"

    page.context.set_offline(True)
    letter.fill("Мама, у нас тихо")
    page.goto("about:blank")
    page.context.set_offline(False)
    with page.expect_response(is_edit):
        page.goto(f"{proxy.url}/c/{table.id}/")
    assert table.value(anna.key, "letter") == "Мама, у нас тихо"
    table.settle()
    expect(anna.log.locator("article")).to_have_count(cards)


def test_notes_that_could_not_be_saved_come_back_after_a_reload_and_overwrite_nobody(table, anna):
    page = anna.page
    notes = page.locator("#mine form:has([name=path][value=notes]) textarea")
    page.route("**/edit/", lambda route: route.abort())
    anna.unfold("Имя", page.locator("#mine"))
    notes.fill("Найти брата")
    page.goto("about:blank")
    page.unroute("**/edit/")
    table.set(anna.key, {"notes": "Должен клубу"})
    page.go_back()
    expect(notes).to_have_value("Найти брата")
    expect(page.locator(".conflict").filter(has_text="Должен клубу")).to_have_count(1)
    assert table.value(anna.key, "notes") == "Должен клубу"


def test_a_draft_comes_back_with_its_readers_to_its_own_account_alone_until_it_is_sent(table, server):
    anna = table.player("Грач", width=1440)
    page = anna.page
    message = page.locator(".composer textarea")
    whisper = page.get_by_label("Шёпотом…")
    message.fill("Между нами")
    whisper.check()

    sign_in(page.context, server, table.account)
    page.reload()
    expect(page.locator("#presence summary")).to_be_visible()
    expect(message).to_have_value("")

    sign_in(page.context, server, anna.account)
    page.reload()
    expect(message).to_have_value("Между нами")
    expect(whisper).to_be_checked()
    expect(page.get_by_text("Прочтёт только мастер")).to_be_visible()
    message.press("Control+Enter")
    expect(message).to_have_value("")
    page.reload()
    expect(page.locator("#presence summary")).to_be_visible()
    expect(message).to_have_value("")


def test_a_socket_that_a_reloading_proxy_closes_connects_again(table, new_page):
    page = new_page(account=table.account)
    sockets = []

    def pass_on(socket):
        socket.connect_to_server()
        sockets.append(socket)

    page.route_web_socket(re.compile("/ws/"), pass_on)
    page.goto(f"/c/{table.id}/")
    table.watch(page)
    sockets[0].close(code=1001)
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator("#offline")).to_be_hidden()
    assert len(sockets) == 2


def test_a_setting_that_was_not_saved_is_not_shown_as_chosen(table, new_page):
    page = new_page(account=table.account)
    page.goto(f"/c/{table.id}/settings/")
    box = page.locator("[type=checkbox][name=typed_dice]")
    was_ticked = box.is_checked()
    page.context.set_offline(True)
    box.click()
    expect(page.get_by_text(NO_ANSWER)).to_be_visible()
    expect(box).to_be_checked(checked=was_ticked)
