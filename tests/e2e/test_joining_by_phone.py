import re

from playwright.sync_api import expect

from tests.campaigns.views.test_portraits import RED
from tests.support.browsers import assert_usable

LONG_NAME = "<b>" + "Ж" * 37
ROOM = re.compile(r"/c/\w+/(#.*)?$")


def test_a_guest_joins_by_phone_loses_it_and_is_handed_the_seat_again(server, new_page):
    gm = new_page(360, account=server.account())
    gm.goto("/")
    assert_usable(gm)
    gm.get_by_label("Название кампании").fill("Перевал")
    gm.get_by_role("button", name="Создать кампанию").tap()
    with gm.expect_response("**/edit/"):
        gm.get_by_label("Описание игры").fill("Зима 1984 года. **Пост раз в два дня.**")
        gm.get_by_label("Описание игры").blur()
    gm.get_by_role("button", name="Создать ссылку для игроков").tap()

    phone = new_page(360)
    phone.goto(gm.get_by_label("Ссылка", exact=True).input_value())
    expect(phone.locator("strong")).to_have_text("Пост раз в два дня.")
    assert_usable(phone)
    phone.get_by_label("Ваше имя").fill(LONG_NAME)
    phone.get_by_role("button", name="Присоединиться").tap()
    expect(phone).to_have_url(ROOM)
    phone.get_by_label("Имя персонажа").fill("Грач")
    phone.get_by_label("Портрет").set_input_files({"name": "face.png", "mimeType": "image/png", "buffer": RED})
    phone.get_by_label("Пара строк предыстории").fill("Вырос в Рязани.")
    phone.get_by_role("button", name="Чистый лист").tap()
    expect(phone.locator("#mine img").first).to_be_attached()
    expect(phone.locator("#mine [name=text]", has_text="Вырос в Рязани.")).to_be_attached()

    gm.reload()
    seat = gm.locator("[id^=seat-]").filter(has_text=LONG_NAME)
    for label in ("Отметить отсутствие", "Снова в игре"):
        seat.get_by_role("button", name=label).tap()
    expect(seat).not_to_contain_text("Отсутствует")
    seat.get_by_text("Роль и доступ").tap()
    seat.get_by_role("button", name="Создать ссылку передачи").tap()
    link = seat.get_by_label("Ссылка", exact=True).input_value()
    assert_usable(gm)

    spare = new_page(360)
    spare.goto(link)
    spare.get_by_role("button", name="Занять место").tap()
    expect(spare).to_have_url(ROOM)
    assert phone.request.get(gm.url).status == 404


def test_a_stranger_opens_a_sample_and_uses_its_calculator_and_settings(new_page):
    page = new_page(360)
    page.goto("/")
    assert_usable(page)
    page.get_by_role("button", name="Открыть пример").first.tap()
    expect(page).to_have_url(ROOM)
    room = page.url.partition("#")[0]

    page.get_by_role("button", name="Бросить 2d6").tap()
    expect(page.get_by_role("article", include_hidden=True).filter(has_text="Снаряжение 6 → 5").first).to_be_attached()

    page.goto(f"{room}calculator/")
    page.get_by_role("checkbox", name=re.compile("засад", re.IGNORECASE)).tap()
    expect(page.locator("tr.current th")).to_have_text("Прицельный")
    page.get_by_role("radio", name="5d").tap()
    expect(page.locator(".shot-summary b")).to_have_text("Прицельный, 5d")
    assert_usable(page)

    page.goto(f"{room}settings/")
    with page.expect_response(f"{room}settings/"):
        page.get_by_label("Игроки могут вводить свои броски").tap()
    page.reload()
    expect(page.get_by_label("Игроки могут вводить свои броски")).to_be_checked()
    assert_usable(page)
