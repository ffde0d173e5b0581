"""Writing in the room: drafts, voices, audiences, the toolbar, pictures, and a move on a post."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support.browsers import accessibility_faults, scrolls_sideways

HAND_OVER_A_FILE = """(field, [way, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], "map.png", { type: "image/png" }));
  const EventType = way === "paste" ? ClipboardEvent : DragEvent;
  field.dispatchEvent(new EventType(way, { bubbles: true, clipboardData: files, dataTransfer: files }));
}"""


def parts_of(seat):
    form = seat.page.locator("#composer-form")
    return form, form.get_by_label("Сообщение")


def button(form, name):
    return form.get_by_role("button", name=name, exact=True)


def reload(seat):
    seat.page.reload()
    expect(seat.page.locator("#presence summary")).to_be_visible()


def picture():
    content = BytesIO()
    Image.new("RGB", (240, 80), "olive").save(content, "PNG")
    return {"name": "брод.png", "mimeType": "image/png", "buffer": content.getvalue()}


def test_a_player_on_a_phone_writes_a_post_with_a_picture_and_a_move_and_loses_nothing(table):
    anna = table.player("Грач")
    page = anna.page
    anna.tab("История")
    form, text = parts_of(anna)
    expect(text).to_have_attribute("placeholder", "Что делает Грач?")

    text.fill("Бегу к броду")
    text.press("Control+Shift+ArrowLeft")
    button(form, "Жирный").click()
    expect(text).to_have_value("Бегу к **броду**")
    with page.expect_file_chooser() as chooser:
        form.locator("[data-add-picture]").click()
    chooser.value.set_files(picture())
    expect(form.locator("progress")).to_be_hidden()
    anna.tap(form.locator("[data-toggles-preview]"))
    expect(form.locator(".prose strong")).to_have_text("броду")
    expect(form.locator(".prose img")).to_have_js_property("naturalWidth", 240)
    form.locator("[data-toggles-preview]").click()
    written = text.input_value()

    anna.tap(button(form, "+ Ход"))
    anna.tap(form.locator("[data-attach=assess]"))
    # 2d6 + 0: 15, 15 and 6 of 36 throws.
    expect(form.locator(".forecast b")).to_have_text(["2d6", "42%", "42%", "17%"])
    expect(form.locator(".forecast")).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)
    assert accessibility_faults(page) == []

    reload(anna)
    expect(text).to_have_value(written)
    text.click()
    table.set(anna.key, {"stats.tactics": 1})
    expect(form.locator(".forecast b")).to_have_text(["2d6", "28%", "44%", "28%"])
    table.settle()
    before = table.seq

    page.context.set_offline(True)
    button(form, "Отправить и бросить").click()
    expect(form.get_by_text("Сервер не ответил")).to_be_visible()
    expect(text).to_have_value(written)
    page.context.set_offline(False)
    with page.expect_response("**/say/"):
        button(form, "Отправить и бросить").click()
    [event] = table.events(before)
    assert (event["parts"][0]["text"], len(event["roll"]["dice"])) == (written.strip(), 2)
    expect(anna.log.locator("strong", has_text="броду")).to_be_visible()
    expect(text).to_have_value("")
    expect(form.locator(".attached")).to_have_count(0)

    text.fill("я" * 20_001)
    button(form, "Отправить").click()
    expect(form.get_by_role("alert")).to_contain_text("20001")
    expect(text).to_have_value("я" * 20_001)


def test_a_gm_speaks_as_a_note_and_a_whisper_never_widens_unnoticed(table):
    gm = table.sit()
    anna = table.player("Грач")
    boris = table.player("Док")
    form, text = parts_of(gm)
    expect(form.get_by_label("Рассказчик")).to_be_checked()

    text.fill("Ко мне, боец.")
    table.api("post", "sheets/", kind="note", name="Рогов", set={"category": "person"})
    table.settle()
    button(form, "От лица…").click()
    form.get_by_label("Рогов").check()
    form.get_by_label("Шёпотом…").check()
    form.locator("#composer-listeners").get_by_label("Грач-игрок").check()
    expect(form.locator("#composer-readers")).to_have_text("Прочтут только вы и Грач-игрок")
    form.locator("[aria-controls=composer-dice]").click()
    form.get_by_label("На что бросок").fill("на погоду")
    gm.press("2d6", form)
    expect(text).to_have_value("Ко мне, боец.")
    gm.press("Отправить", form)
    for words in ("на погоду", "Рогов", "Ко мне, боец."):
        expect(anna.log).to_contain_text(words)
    for words in ("на погоду", "Ко мне, боец."):
        expect(boris.log).not_to_contain_text(words)

    text.fill("Ещё тише")
    members = table.api("get", "members/")["results"]
    [reader] = [member["id"] for member in members if member["name"] == "Грач-игрок"]
    table.client.delete(f"campaigns/{table.id}/members/{reader}/").raise_for_status()
    expect(form.locator("[data-gone]")).to_have_text("Грач-игрок")
    button(form, "Отправить").click()
    expect(form.get_by_role("alert")).to_contain_text("Грач-игрок: этот выбор больше недоступен")
    expect(text).to_have_value("Ещё тише")


def test_each_stream_keeps_its_draft_in_every_tab_and_takes_pasted_and_dropped_pictures(table):
    anna = table.player("Грач", width=1440)
    page = anna.page
    form, text = parts_of(anna)
    text.fill("Я отойду на час")
    form.get_by_label("Шёпотом…").check()
    form.get_by_label("Вне игры").click()
    expect(page.locator("#room")).to_have_attribute("data-showing", "talk")
    expect(form.locator("#composer-readers")).to_have_text("Прочтёт только мастер")
    text.press("Enter")
    expect(page.locator("#talk .secret")).to_contain_text("Я отойду на час")
    expect(text).to_have_value("")
    text.fill("Вернулась")

    page.locator("[data-show=story]").click()
    expect(form.get_by_label("Грач")).to_be_checked()
    expect(text).to_have_value("")
    for count, way in enumerate(["paste", "drop"], start=1):
        text.evaluate(HAND_OVER_A_FILE, [way, list(picture()["buffer"])])
        expect(text).to_have_value(re.compile(rf"^(!\[\]\(image:\w+\)\n){{{count}}}$"))

    other_tab = page.context.new_page()
    other_tab.goto(f"/c/{table.id}/")
    expect(other_tab.locator("#composer-text")).to_have_value(text.input_value())
    other_tab.locator("#composer-text").fill("Иду первым")
    other_tab.close()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(text).to_have_value("Иду первым")
    page.locator("[data-show=talk]").click()
    expect(text).to_have_value("Вернулась")
