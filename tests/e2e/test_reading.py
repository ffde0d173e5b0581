"""Reading the story in a browser: where it opens, what counts as read, and how a fight looks in it."""

from playwright.sync_api import expect

from tests.support.browsers import accessibility_faults

PROSE = "Туман лежит на реке так плотно, что моста не видно. " * 3


def narrate(table, text):
    return table.api("post", "messages/", text=text, narration=True)["events"][0]["seq"]


def card(page, seq):
    return page.locator(f"#e{seq}")


def unread(page, stream):
    return page.locator(f".stream-tabs [data-unread={stream}]")


def top_of(locator):
    return round(locator.bounding_box()["y"])


def scroll_until_loaded(page, seq, by):
    while not card(page, seq).count():
        page.locator("[data-stream=story]").evaluate("(stream, by) => stream.scrollBy(0, by)", by)
        page.evaluate("new Promise(requestAnimationFrame)")


def test_a_returning_player_reads_up_from_the_first_unread_post_and_their_other_device_knows(table):
    anna = table.player("Грач")
    page = anna.page
    room = f"/c/{table.id}/"
    page.goto("about:blank")
    seqs = [narrate(table, f"{number}. {PROSE}") for number in range(70)]
    last = narrate(table, f"Вспомните №{seqs[3]} и №999.")
    table.api("post", "messages/", text="Завтра не играем")

    # A link past the unread posts leaves them unread.
    page.goto(f"{room}?at={last}")
    expect(card(page, last)).to_be_in_viewport()
    expect(unread(page, "story")).to_have_text("71")
    page.get_by_role("button", name="К непрочитанному").click()
    expect(card(page, seqs[0])).to_be_in_viewport()
    expect(unread(page, "story")).not_to_have_text("71")
    assert 65 < int(unread(page, "story").inner_text()) < 71

    page.reload()
    expect(page.locator("#log .new-line")).to_be_in_viewport()
    first_unread = page.locator("#log .new-line + .story-card")
    expect(first_unread).to_be_in_viewport()
    place = top_of(first_unread)
    newest = narrate(table, "Что делаете?")
    expect(page.locator("#cursor")).to_have_attribute("data-seq", str(newest))
    assert top_of(first_unread) == place

    scroll_until_loaded(page, newest, by=2000)
    page.get_by_role("button", name="К последнему").click()
    expect(unread(page, "story")).to_have_text("")
    expect(unread(page, "talk")).to_have_text("1")
    page.get_by_role("button", name="Обсуждение").click()
    expect(anna.talk.get_by_text("Завтра не играем")).to_be_in_viewport()
    expect(unread(page, "talk")).to_have_text("")

    laptop = table.new_page(account=anna.account)
    laptop.goto(room)
    expect(card(laptop, newest)).to_be_in_viewport()
    expect(laptop.locator("#log .new-line")).to_have_count(0)
    laptop.get_by_role("link", name="№999").click()
    expect(laptop.get_by_text("Такого события нет")).to_be_visible()
    laptop.get_by_role("link", name=f"№{seqs[3]}", exact=True).click()
    expect(card(laptop, seqs[3])).to_be_in_viewport()

    laptop.reload()
    expect(card(laptop, newest)).to_be_in_viewport()
    scroll_until_loaded(laptop, seqs[0], by=-2000)
    shown = laptop.locator("#log .story-card > .region").evaluate_all("events => events.map(event => event.id)")
    assert shown == [f"e{seq}" for seq in (*seqs, last, newest)]


def test_a_reply_to_a_linked_post_leaves_the_skipped_ones_unread_until_the_reader_gives_them_up(table):
    anna = table.player("Грач")
    page = anna.page
    page.goto("about:blank")
    seqs = [narrate(table, f"{number}. {PROSE}") for number in range(20)]
    page.goto(f"/c/{table.id}/?at={seqs[-1]}")
    page.locator("#composer textarea").fill("Иду первым")
    with page.expect_response("**/read/") as counts:
        page.get_by_role("button", name="Отправить", exact=True).click()
    assert counts.value.json()["story"] == 20
    expect(anna.log.get_by_text("Иду первым")).to_be_in_viewport()
    expect(page.get_by_role("button", name="К непрочитанному")).to_be_visible()
    page.get_by_role("button", name="Пропустить").click()
    expect(unread(page, "story")).to_have_text("")


def test_a_move_and_its_answers_are_one_card_and_the_newest_roll_stays_in_view(table):
    gm = table.sit()
    anna = table.player("Грач")
    for _ in range(6):
        narrate(table, PROSE)
    move = table.api("post", "moves/", move="scrounge", actor=anna.key, dice=[4, 4])["events"][0]["seq"]
    for gear in (1, 2):
        table.set(anna.key, {"counters.gear": gear})
    roll = table.api("post", "dice/", count=3)["events"][0]["seq"]
    table.settle()
    expect(card(gm.page, roll)).to_be_in_viewport(ratio=1)
    fold = gm.log.locator(".bookkeeping").last
    expect(fold.locator("summary b")).to_have_text("2")
    expect(fold.locator(".event").first).to_be_hidden()

    anna.only("Быстро")
    anna.confirm()
    expect(gm.log.locator(f".story-card:has(#e{move})")).to_contain_text("Выбрано: Быстро")
    expect(gm.log.locator(".late-answer").first).to_be_in_viewport()
    assert accessibility_faults(gm.page) == []

    layout = "log => [...log.children].map(item => item.className + item.querySelectorAll('.region').length)"
    live = gm.log.evaluate(layout)
    expect(unread(gm.page, "story")).to_have_text("")
    gm.page.reload()
    expect(gm.page.locator("#presence summary")).to_be_visible()
    assert [item for item in gm.log.evaluate(layout) if not item.startswith("new-line")] == live

    # A card covers the scene and not the story, and Back closes it.
    gm.press("Ходы: Грач")
    panel = gm.page.locator("#dialog").bounding_box()
    assert panel["x"] + panel["width"] <= gm.log.bounding_box()["x"]
    gm.page.go_back()
    expect(gm.page.locator("#dialog")).to_be_hidden()
    expect(gm.log).to_be_visible()


def test_posts_that_come_behind_another_tab_stay_unread_and_a_choice_folds_out_of_the_way(table):
    anna = table.player("Грач")
    page = anna.page
    # Nobody has written a post, so the room opens ready for a roll.
    expect(page.locator("#room")).to_have_attribute("data-tab", "sheet")
    page.mouse.wheel(0, 200)
    page.wait_for_function("scrollY === 200")
    seqs = [narrate(table, PROSE) for _ in range(8)]
    expect(page.locator(".tabs [data-unread]")).to_have_text("8")
    anna.tab("История")
    expect(card(page, seqs[0])).to_be_in_viewport(ratio=1)
    anna.tab("Лист")
    assert page.evaluate("scrollY") == 200

    table.api("post", "harm/", target=anna.key, wounds=1)
    choice = page.locator("#awaited [data-card]")
    expect(choice).to_be_visible()
    anna.tab("Сцена")
    expect(choice).to_be_hidden()
    expect(page.get_by_text("Ждём вашего решения")).to_be_in_viewport()
    for tab in ("Лист", "Ходы"):
        anna.tab(tab)
        expect(choice).to_be_visible()
    anna.confirm()
    expect(page.locator("#tray")).to_be_hidden()


def test_the_gms_common_tools_stay_on_the_first_screen_however_much_is_on_the_table(table):
    for number in range(12):
        for kind in ("clock", "unit"):
            table.api("post", "sheets/", kind=kind, name=f"Номер {number}")
    gm = table.sit()
    for name in ("Новая сцена", "Урон", "Попросить ход"):
        expect(gm.page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    gm.page.get_by_text("+ Противник").click()
    line = gm.page.get_by_label("Новый противник")
    expect(line).to_be_focused()
    expect(line).to_be_in_viewport()
