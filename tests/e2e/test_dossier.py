from playwright.sync_api import expect

from tests.campaigns.views.test_portraits import RED
from tests.e2e.table import Table
from tests.support.browsers import assert_usable


def test_a_gm_shows_a_person_to_one_player_who_follows_a_link_and_writes_a_note(server, new_page):
    table = Table(server, new_page)
    players = [table.player(name) for name in ("Грач", "Док")]
    for player in players:
        player.tab("История")
    rook, doc = (player.page for player in players)
    gm = table.sit().page
    room = gm.url

    gm.get_by_role("link", name="Досье").click()
    gm.get_by_role("link", name="Новая запись").click()
    gm.get_by_label("Имя или название").fill("Капитан Рогов")
    gm.get_by_label("Текст").fill("Командир заставы. Знает **брод** ниже моста.")
    gm.get_by_label("Только мастеру").fill("Продал карту")
    gm.reload()
    gm.get_by_label("Картинка").set_input_files({"name": "face.png", "mimeType": "image/png", "buffer": RED})
    assert_usable(gm)
    gm.get_by_role("button", name="Сохранить").click()
    gm.get_by_role("button", name="Грач-игрок").click()
    expect(gm.get_by_text("Видят только: Грач-игрок")).to_be_visible()
    assert_usable(gm)

    gm.goto(room)
    text = gm.get_by_label("Сообщение", exact=True)
    text.fill("Вас зовут к капитану")
    text.evaluate("field => field.setSelectionRange(12, 20)")
    gm.get_by_role("combobox", name="Ссылка на запись досье").select_option(index=1)
    gm.get_by_role("button", name="Отправить", exact=True).click()
    expect(doc.locator("#log .post").last).to_have_text("Вас зовут к капитану")
    expect(doc.locator("#log .post a")).to_have_count(0)
    rook.get_by_role("link", name="капитану").tap()
    expect(rook.locator("#panel strong")).to_have_text("брод")
    expect(rook.locator("#panel")).not_to_contain_text("Продал карту")
    assert_usable(rook)

    gm.get_by_role("link", name="капитану").click()
    gm.get_by_role("button", name="Показать всем").click()
    expect(doc.get_by_role("link", name="капитану")).to_be_visible()
    assert_usable(gm)
    doc.get_by_label("Сообщение", exact=True).tap()
    assert_usable(doc)
    gm.get_by_role("button", name="Скрыть от игроков").click()
    expect(rook.locator("#dialog")).not_to_be_visible()
    expect(rook.locator("#log .post a")).to_have_count(0)

    gm.get_by_role("link", name="Досье", exact=True).click()
    rook.goto(gm.url)
    rook.get_by_role("link", name="Новая запись").tap()
    rook.get_by_label("Имя или название").fill("Позывные")
    rook.get_by_label("Текст").fill("Берёза — штаб.\nКлён — мы.")
    assert_usable(rook)
    rook.get_by_role("button", name="Сохранить").tap()
    rook.get_by_role("link", name="Изменить").tap()
    rook.get_by_label("Текст").fill("Берёза — КП.")
    note = table.api("get", "sheets/?kind=note")["results"][-1]["id"]
    table.set(note, {"name": "Позывные роты"})
    rook.reload()
    rook.get_by_role("button", name="Сохранить").tap()
    expect(gm.get_by_role("link", name="Позывные роты")).to_contain_text("Берёза — КП.")
    assert_usable(gm)
