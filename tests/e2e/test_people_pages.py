"""Pages that follow the table, and adding a browser, as a person meets them."""

from playwright.sync_api import expect

from tests.campaigns.live.play import Game
from tests.support.browsers import accessibility_faults, scrolls_sideways


def test_open_pages_follow_the_campaign_and_say_when_it_is_lost(server, new_page):
    game = Game(server)
    api = game.api(game.gm)
    seat = api.get("members/").json()["results"][1]["id"]
    api.patch(f"members/{seat}/", json={"role": "spectator"})
    room = new_page(360, account=game.player)
    room.goto(f"/c/{game.id}/")
    home = new_page(account=game.player)
    home.goto("/")
    members = new_page(account=game.gm)
    members.goto(f"/c/{game.id}/members/")
    members.get_by_text("Ваше имя в этой кампании").click()
    draft = members.locator("input[name=name]")
    draft.fill("Недопис")
    draft.blur()

    api.patch(f"members/{seat}/", json={"role": "player"})
    expect(room.locator("button[data-tab=sheet]")).to_be_visible()
    api.patch("", json={"name": "Брод"})
    game.post(game.gm, "moves/ask/", move="assess", actors=[game.sheet])
    expect(room).to_have_title("(1) Брод · Muster")
    expect(room.locator(".bar-title")).to_have_text("Брод")
    expect(home.locator("a.waiting")).to_contain_text("Брод")
    expect(home).to_have_title("(1) Кампании · Muster")
    expect(members.locator(".bar-title")).to_have_text("Брод")
    expect(members.locator(f"#seat-{seat} .badge")).to_have_text("Игрок")
    expect(draft).to_have_value("Недопис")

    api.delete(f"members/{seat}/")
    expect(room.get_by_text("Мастер исключил вас")).to_be_visible()
    expect(home.locator("a.card")).to_have_count(0)
    expect(members.locator(f"#owner-{game.sheet} option:checked")).to_have_text("Ждёт игрока: Анна")


def test_a_guest_adds_a_phone(server, new_page):
    game = Game(server)
    laptop = new_page()
    laptop.goto(f"/join/{game.post(game.gm, 'invites/')['code']}/")
    laptop.get_by_label("Ваше имя").fill("Вера")
    laptop.get_by_role("button", name="Присоединиться").click()
    laptop.get_by_title("Аккаунт").click()
    laptop.get_by_role("button", name="Добавить браузер").click()
    expect(laptop.get_by_alt_text("Ссылка в виде QR-кода")).to_be_visible()
    assert accessibility_faults(laptop) == []

    phone = new_page(360)
    phone.goto(laptop.locator("#browser-link").input_value())
    assert not scrolls_sideways(phone)
    phone.get_by_role("button", name="Войти").click()
    expect(phone.get_by_role("heading", name="Перевал")).to_be_visible()
