from playwright.sync_api import expect


def test_the_line_shows_what_was_understood_until_it_is_added(table):
    gm = table.sit()
    page = gm.page
    understood = page.locator("#recruit .understood")
    page.get_by_label("Новый противник").fill("Дзот 3к злой")
    expect(understood).to_contain_text("«злой»")
    page.get_by_label("Новый противник").fill("Дзот 3к элита х2")
    expect(understood).to_contain_text("Будет добавлено: Дзот 1, Дзот 2")
    gm.press("Добавить", page.locator("#recruit"))
    expect(page.locator("#enemies")).to_contain_text("Дзот 2")
    expect(understood).to_be_hidden()
