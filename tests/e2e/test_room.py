"""The room in a browser."""

import asyncio
import re

from playwright.sync_api import expect

from tests.e2e.table import Seat, Table
from tests.support.browsers import scrolls_sideways


def notes_of(seat):
    seat.unfold("Имя, предыстория и заметки", seat.page)
    return seat.page.locator("form:has([name=path][value=notes]) textarea")


def save(seat, field, text):
    field.fill(text)
    with seat.page.expect_response(re.compile("/edit/")) as answer:
        field.blur()
    return answer.value.status


def test_two_players_join_make_characters_mark_roll_and_choose_and_all_three_see_it(table, new_page):
    gm = table.sit()
    table.set("table", {"typed_dice": True})
    players = []
    for name, hero, width in (("Аня", "Грач", 360), ("Боря", "Док", 1440)):
        page = new_page(width)
        page.goto(f"/join/{table.code}/")
        page.get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
        player = table.watch(page)
        players.append(player)
        page.get_by_label("Имя персонажа").fill(hero)
        player.press("Создать")
        player.choose("Санитар")
        player.confirm()
    anna, boris = players
    for seat in (gm, anna, boris):
        seat.page.evaluate("window.neverReloaded = true")
    expect(gm.page.locator("#presence summary")).to_contain_text("3")

    anna.press("Голова: пусто")
    anna.move("Трофеи")
    anna.roll(4, 4)
    anna.only("Быстро")
    anna.confirm()

    expect(anna.page.locator("#mine").get_by_label("Голова: черта")).to_have_count(1)
    for seat in (gm, boris):
        expect(seat.sheet("Грач").get_by_label("Голова: черта")).to_be_visible()
    for seat in (gm, anna, boris):
        expect(seat.log.locator(".total")).to_have_text("8")
        expect(seat.log).to_contain_text("Выбрано: Быстро")
        assert seat.page.evaluate("window.neverReloaded")
    expect(gm.card).to_contain_text("сколько нашлось")


def test_typing_keeps_its_text_caret_and_focus_while_the_gm_marks_stress_and_rolls(table):
    anna = table.player("Грач", width=1440)
    notes = notes_of(anna)
    notes.press_sequentially("Найти брата")
    notes.press("Home")
    notes.press_sequentially("Сро")

    table.set(anna.key, {"stress.shock_1": 1, "callsign": "Птица"})
    table.api("post", "moves/", move="assault", actor=anna.key, dice=[4, 4])
    table.settle()
    anna.page.keyboard.type("чно: ")

    expect(anna.page.get_by_label("Шок 1: черта")).to_be_visible()
    expect(notes).to_be_focused()
    expect(notes).to_have_value("Срочно: Найти брата")
    with anna.page.expect_response(re.compile("/edit/")):
        notes.blur()
    assert table.value(anna.key, "notes") == "Срочно: Найти брата"


def test_a_choice_half_made_survives_other_peoples_moves(table):
    anna = table.player("Грач", {"counters.xp": 1})
    table.api("post", "moves/", move="scrounge", actor=anna.key, dice=[4, 4])
    table.settle()
    last = anna.card.locator("[name='pick.pick[]'][type=checkbox]").last
    anna.tap(last)
    table.set(anna.key, {"counters.gear": 1})
    table.settle()
    expect(last).to_be_checked()


def test_a_stale_tab_changes_only_what_it_edits_and_keeps_its_text_in_a_conflict(table):
    first = table.player("Грач", width=1440)
    page = table.new_page(account=first.account)
    page.route_web_socket(re.compile("/ws/"), lambda socket: None)
    page.goto(f"/c/{table.id}/")
    stale = Seat(table, page)
    first.press("Снаряжение −1")
    assert save(first, notes_of(first), "из первой вкладки") == 204

    notes = notes_of(stale)
    assert save(stale, page.locator("form:has([name=path][value=name]) [name=text]"), "Грачёв") == 204
    assert save(stale, notes, "из второй вкладки") == 409

    assert table.value(first.key, "counters.gear") == 5
    assert table.key("Грачёв") == first.key
    expect(page.locator(".conflict").get_by_text("из первой вкладки")).to_be_visible()
    expect(notes).to_have_value("из второй вкладки")
    stale.press("Сохранить мой вариант")
    assert table.value(first.key, "notes") == "из второй вкладки"


def test_what_happened_while_the_socket_was_down_appears_once_and_in_order(table):
    anna = table.player("Грач")
    page = table.new_page(account=anna.account)
    line = {"up": False}

    def connect(socket):
        line["socket"] = socket
        if line["up"]:
            socket.connect_to_server()
        else:
            # Playwright 1.64 calls this in its own event loop, where the blocking `socket.close` would never return.
            line["closing"] = asyncio.create_task(socket._impl_obj.close(code=1012))

    page.route_web_socket(re.compile("/ws/"), connect)
    page.route("**/live/?*", lambda route: route.abort())
    page.goto(f"/c/{table.id}/")
    for face in (1, 2):
        # The first outage is between the page and its socket, and the second in the middle of play.
        expect(page.locator("#offline")).to_be_visible()
        for _ in range(3):
            table.api("post", "moves/", move="assess", actor=anna.key, dice=[face, 6])
        table.set(anna.key, {"wounds.body": face})
        line["up"] = True
        expect(page.locator("#log .total")).to_have_count(3 * face)
        expect(page.locator(f"#mine .box.m{face}")).to_have_count(1)
        line["up"] = False
        line["socket"].close(code=1012)

    shown = page.locator("#log .region[id^=e]").evaluate_all("cards => cards.map(card => card.id)")
    assert shown == [f"e{event['seq']}" for event in table.events()]


def test_a_restart_and_a_reload_leave_the_same_state_and_open_choices(new_server, new_page):
    table = Table(new_server(), new_page)
    gm = table.sit()
    anna = table.player("Грач")
    table.api("post", "moves/", move="assault", actor=anna.key, dice=[4, 4])
    table.settle()
    address = anna.page.url

    table.server.kill()
    expect(gm.page.locator("#offline")).to_be_visible()
    table.server.start()
    anna.page.reload()

    assert anna.page.url == address
    expect(anna.page.locator("[data-path='counters.gear']")).to_have_text("5")
    expect(anna.card.locator(".total")).to_have_text("8")
    anna.confirm()
    expect(gm.log).to_contain_text("Выбрано")
    expect(gm.page.locator("#offline")).to_be_hidden()


def test_a_small_phone_with_a_forty_letter_name_never_scrolls_sideways_and_works_by_touch(table):
    table.player("Ы" * 40)
    anna = table.player("Щ" * 40)
    page = anna.page
    anna.tab("Лист")
    page.get_by_label("Корпус: пусто").first.tap()
    expect(page.locator("#mine").get_by_label("Корпус: черта")).to_be_visible()
    page.locator(".stat").first.tap()
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Бросить 2d6").tap()
    expect(page.locator("#latest .die")).to_have_count(2)
    for name in ("Лист", "Ходы", "История", "Сцена"):
        anna.tab(name)
        assert not scrolls_sideways(page), name
        small = page.locator("#room :is(button, summary):visible").evaluate_all(
            "all => all.filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)"
        )
        assert small == []


def test_taps_on_one_box_slash_it_cross_it_and_empty_it(table):
    anna = table.player("Грач")
    anna.tab("Лист")
    for state, mark in (("пусто", 1), ("черта", 2), ("крест", 0)):
        anna.press(f"Голова: {state}")
        assert table.value(anna.key, "wounds.head") == mark


def test_newer_choices_do_not_take_away_the_one_being_written(table):
    gm = table.sit()
    anna = table.player("Грач")
    table.api("post", "moves/", move="assess", actor=anna.key, dice=[4, 4])
    table.settle()
    gm.card.locator("textarea").press_sequentially("За мостом")
    for _ in range(3):
        table.api("post", "moves/", move="assess", actor=anna.key, dice=[5, 5])
        table.settle()
    gm.page.keyboard.type(" дизель")
    gm.press("Подтвердить", gm.page.locator("[data-overstays]"))
    expect(anna.log).to_contain_text("За мостом дизель")
    expect(gm.page.locator("[data-overstays]")).to_have_count(0)


def test_the_second_line_of_a_whisper_is_a_whisper_too(table):
    gm = table.sit()
    anna = table.player("Грач")
    boris = table.player("Док")
    gm.page.get_by_label("Шёпотом…").check()
    gm.page.locator("#composer-listeners").get_by_label("Грач-игрок").check()
    for line in ("первая", "вторая"):
        gm.page.get_by_label("Сообщение").fill(line)
        gm.press("Отправить")
        expect(anna.log).to_contain_text(line)
        expect(boris.log).not_to_contain_text(line)


def test_a_letter_half_written_is_there_the_next_day(table):
    anna = table.player("Грач")
    anna.move("Письмо домой")
    assert save(anna, anna.card.locator("textarea"), "Мама, у нас") == 204
    anna.page.reload()
    anna.move("Письмо домой")
    expect(anna.card.locator("textarea")).to_have_value("Мама, у нас")


def test_a_secret_roll_and_the_gms_notes_are_each_revealed_once_confirmed(table):
    gm = table.sit()
    anna = table.player("Грач")
    table.set(anna.key, {"gm_notes": "сын генерала"})
    table.api("post", "moves/", move="scrounge", actor=anna.key, dice=[1, 2], secret=True)
    table.settle()
    expect(anna.log.locator(".die")).to_have_count(0)
    gm.page.once("dialog", lambda question: question.dismiss())
    gm.page.get_by_role("button", name="Показать всем").click()
    assert "reveal" not in [event["kind"] for event in table.api("get", "events/")["results"]]
    gm.page.on("dialog", lambda question: question.accept())
    gm.press("Показать всем")
    expect(anna.log.locator(".total")).to_have_text("3")
    expect(gm.page.get_by_role("button", name="Показать всем")).to_have_count(0)

    gm.press("Грач", gm.sheet("Грач"))
    gm.unfold("заметки")
    assert "генерала" not in anna.page.content()
    gm.press("Показать заметки")
    expect(anna.log).to_contain_text("сын генерала")

    for shown in table.api("get", "events/")["results"]:
        if shown["kind"] in ("reveal", "message"):
            table.api("post", f"events/{shown['seq']}/undo/")
    expect(anna.log).not_to_contain_text("сын генерала")
    expect(anna.log.locator(".die")).to_have_count(0)


def test_the_gm_starts_a_chase_and_a_rider_closes_in_on_their_own_bike(server, new_page):
    table = Table(server, new_page, "filthy-huns")
    gm = table.sit()
    fox = table.player("Лиса")
    van = table.api("post", "sheets/", kind="vehicle", name="Фургон")["id"]
    table.set("table", {"typed_dice": True})
    fox.tab("Лист")
    fox.press("Добавить", fox.page.locator("#muster"))
    gm.press("Дистанция или погоня")
    gm.card.get_by_role("group", name="Кто").get_by_label("Лиса").check()
    gm.card.get_by_role("group", name="От кого").get_by_label("Фургон").check()
    gm.confirm()
    expect(gm.page.locator("#ranges [aria-pressed=true]")).to_have_text("Поблизости")

    fox.move("По газам!")
    fox.roll(4, 4)
    fox.confirm()

    expect(gm.page.locator("#ranges [aria-pressed=true]")).to_have_text("Близко")
    assert (table.value(table.value(fox.key, "ride"), "light"), table.value(van, "light")) == (1, 0)


def test_a_refused_tap_says_why_beside_its_control(table):
    anna = table.player("Грач")
    anna.tab("Лист")
    assert anna.press("Курево −1").status == 409
    expect(anna.page.get_by_role("alert").filter(has_text="Курево")).to_be_visible()


def test_a_move_that_cannot_be_made_says_why_and_the_gm_can_waive_it(table):
    gm = table.sit()
    anna = table.player("Грач", {"counters.gear": 0})
    anna.move("Наступление")
    expect(anna.card).to_contain_text("нужно 1, есть 0")
    expect(anna.card.locator("button.primary")).to_be_disabled()

    gm.press("Ходы: Грач")
    gm.move("Наступление")
    gm.choose("Без платы")
    gm.roll(6, 6)
    expect(gm.log).to_contain_text("Мастер снимает плату")
    expect(gm.log).to_contain_text("Мастер вместо игрока (Грач)")


def test_a_removed_player_loses_the_room_at_once(table):
    gm = table.sit()
    anna = table.player("Грач")
    table.seats.remove(anna)
    seat = next(m["id"] for m in table.api("get", "members/")["results"] if m["role"] == "player")
    table.client.delete(f"campaigns/{table.id}/members/{seat}/").raise_for_status()
    expect(anna.page.locator("#room")).to_have_count(0)
    expect(gm.sheet("Грач")).to_be_visible()
