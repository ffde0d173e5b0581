from playwright.sync_api import expect

from tests.support.browsers import accessibility_faults, scrolls_sideways


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def follow(scope, name):
    scope.get_by_role("link", name=name, exact=True).first.click()


def is_usable(page):
    return not scrolls_sideways(page) and not accessibility_faults(page)


def write_the_hack(gm):
    gm.goto("/")
    follow(gm, "Книги правил")
    waters = gm.locator("#book-burning-waters")
    waters.get_by_label("Название вашей версии").fill("Рубиновый берег")
    press(waters, "Сделать свою версию")

    follow(gm, "Курево")
    gm.get_by_label("Название (ru)").fill("Рубины")
    gm.keyboard.press("Enter")
    expect(gm.locator("#old-names")).to_contain_text("Smokes")
    press(gm, "Сохранить")

    gm.locator("#table-playbooks").get_by_role("link", name="Добавить").click()
    gm.get_by_label("Название (ru)").fill("Старатель")
    gm.get_by_role("group", name="Прибавки к характеристикам").get_by_label("Удача").fill("3")
    press(gm, "Бросок на характеристику")

    move = gm.locator(".own-move")
    move.get_by_label("Название (ru)").fill("Промыть песок")
    move.get_by_role("radio", name="Удача").check()
    move.get_by_label("На 10+ (ru)").fill("В лотке блестит.")
    press(gm, "Полная форма")
    hit = move.locator("details", has=gm.locator("summary", has_text="10+"))
    hit.get_by_label("что добавить").select_option(label="Изменить счётчик")
    hit.get_by_role("button", name="Добавить").first.click()
    hit.get_by_label("Счётчик", exact=True).select_option(label="Рубины")
    hit.get_by_label("На сколько").fill("2")
    press(gm, "Попробовать ход")
    expect(gm.locator("#trial")).to_contain_text("Рубины: 3 → 5")
    assert is_usable(gm)
    press(gm, "Сохранить")

    follow(gm, "Домашние правила")
    gm.get_by_label("Точный, 6").select_option(label="Крит")
    # One face in six, on three dice: 1 − (5/6)³.
    expect(gm.get_by_role("group", name="Точный").locator("dd").last).to_have_text("42%")
    assert is_usable(gm)
    press(gm, "Сохранить")


def test_a_gm_makes_a_hack_with_forms_alone_and_a_player_plays_its_move(server, new_page):
    author = server.account("Мастер")
    friend = server.account("Аня")
    gm = new_page(360, account=author)
    write_the_hack(gm)
    follow(gm, "Кампании")
    gm.get_by_label("Название кампании").fill("Прииск")
    gm.get_by_role("radio", name="Рубиновый берег").check()
    gm.get_by_label("Название кампании").press("Enter")
    gm.wait_for_url("**/c/**")
    campaign = gm.url.split("/c/")[1].split("/")[0]
    code = server.api(author.token).post(f"campaigns/{campaign}/invites/", json={"role": "player"}).json()["code"]
    server.api(friend.token).post(f"invites/{code}/accept/")
    server.api(author.token).patch(f"campaigns/{campaign}/sheets/table/", json={"set": {"typed_dice": True}})

    player = new_page(account=friend)
    player.goto(f"/c/{campaign}/")
    player.get_by_label("Имя персонажа").fill("Грач")
    press(player, "Создать")
    player.get_by_role("radio", name="Старатель").check()
    expect(
        player.get_by_role("checkbox", name="Промыть песок").or_(player.get_by_role("radio", name="Промыть песок"))
    ).to_be_checked()
    player.locator("[data-decision] button.primary").first.click()
    player.locator("button.move", has_text="Промыть песок").click()
    card = player.locator("#panel")
    card.get_by_text("Модификаторы").click()
    card.locator("[name=faces]").fill("3 4")
    card.locator("button.primary").click()

    played = player.locator("#log .event", has_text="Промыть песок").filter(has_text="В лотке блестит.")
    expect(played).to_contain_text("Рубины 0 → 2")
    follow(player, "Правила")
    player.get_by_label("Поиск по правилам").fill("ТОЧНЫЙ")
    expect(player.get_by_role("row", name="Точный").get_by_role("cell").last).to_have_text("Крит")
    expect(player.get_by_role("heading", name="Старатель")).to_have_count(0)


def test_leaving_unsaved_changes_asks_first_and_back_shows_the_page_as_it_now_is(server, new_page):
    gm = new_page(account=server.account("Мастер"))
    questions = []
    gm.on("dialog", lambda question: (questions.append(question.type), question.dismiss()))
    gm.goto("/library/")
    press(gm.locator("#book-burning-waters"), "Сделать свою версию")
    follow(gm, "Курево")
    name = gm.get_by_label("Название (ru)")
    name.fill("Рубины")
    with gm.expect_event("dialog"):
        gm.get_by_role("link", name="Кампании").click(no_wait_after=True)
    expect(name).to_have_value("Рубины")
    follow(gm, "Отмена")
    expect(gm.get_by_role("link", name="Курево", exact=True)).to_be_visible()
    assert questions == ["beforeunload"]

    gm.locator("#table-playbooks").get_by_role("link", name="Добавить").click()
    name.fill("Старатель")
    press(gm, "Только текст")
    gm.locator(".own-move").get_by_label("Название (ru)").fill("Чутьё")
    press(gm, "Сохранить")
    expect(gm.get_by_role("link", name="Старатель")).to_be_visible()
    gm.go_back()
    expect(gm.get_by_role("heading", level=1)).to_have_text("Новый буклет")

    for _page in ("the empty playbook", "contents", "the counter", "contents", "the library"):
        gm.go_back()
    expect(gm).to_have_title("Книги правил · Muster")
    expect(gm.get_by_role("heading", name="На берегу горящих вод, моя версия")).to_be_visible()
