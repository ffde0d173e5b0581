import pytest
from playwright.sync_api import expect

from tests.support.browsers import assert_usable

NAME = "Щ" * 40
POST = "Осматриваюсь.\n\nРезультаты бросков:\n1) 2D6 + 1: (6 + 5) + 1 = 12 # Оценить ситуацию\n3*) 2D6: (4 + 6) = 10"


@pytest.fixture
def table(server):
    """A GM whose character has one roll made and two that wait for dice."""
    gm = server.account()
    api = server.api(gm.token)
    campaign = api.post("campaigns/", json={"name": "Гунны", "rulebook": "filthy-huns"}).json()["id"]
    path = f"campaigns/{campaign}/"
    api.patch(path + "sheets/table/", json={"set": {"language": "ru", "public_rolls": True}}).raise_for_status()
    sheet = api.post(path + "sheets/", json={"kind": "character", "name": NAME}).json()["id"]
    api.post(path + "moves/", json={"move": "assess", "actor": sheet, "dice": [1, 2]}).raise_for_status()
    for move in ("assess", "scrounge"):
        api.post(path + "moves/", json={"move": move, "actor": sheet, "external": True}).raise_for_status()
    return gm, f"/c/{campaign}/"


@pytest.mark.parametrize("width", [360, 1440])
def test_the_round_trip_from_paste_to_copy_to_the_roll_page(new_page, table, width):
    gm, room = table
    page = new_page(width, account=gm, dark=width > 700, permissions=["clipboard-read", "clipboard-write"])
    page.goto(room + "forum/")
    page.get_by_role("link", name="С форума").click()
    page.get_by_label("Вставьте пост").fill(POST)
    expect(page.get_by_text("В нумерации пропущено: 2.")).to_be_visible()
    assert_usable(page)
    page.get_by_role("button", name="Засчитать кубы").click()
    expect(page.locator("[role=status] .event")).to_have_count(2)

    page.get_by_role("link", name="На форум").click()
    assert_usable(page)
    with page.expect_response("**/posted/"):
        page.get_by_role("button", name="Скопировать").click()
    assert "6+5 +0 (Мастерство) = [b]11[/b]" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_label("Разметка").select_option("discord")
    expect(page.get_by_text("После вашей прошлой копии нового нет")).to_be_visible()
    assert "= **11**" in page.locator("#part-1").input_value()
    link = page.locator(".as-link").last.inner_text()

    page.get_by_role("link", name="Листы").click()
    page.get_by_label("Чей лист").select_option(label=NAME)
    page.get_by_role("button", name="Лист целиком").click()
    expect(page.locator(".post-preview")).to_contain_text("Мастерство 0")
    assert_usable(page)

    reader = new_page(width)
    reader.goto(link)
    expect(reader.locator("#before .event")).to_have_count(2)
    assert_usable(reader)


def test_with_no_clipboard_the_text_is_selected(new_page, table):
    gm, room = table
    page = new_page(360, account=gm)
    page.add_init_script("delete Navigator.prototype.clipboard; document.execCommand = () => false")
    page.goto(room + "forum/")
    page.get_by_role("button", name="Скопировать").click()
    expect(page.locator(".note.info")).to_be_visible()
    box = page.locator("#part-1")
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == box.input_value()
