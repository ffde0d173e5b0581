"""A GM awaits two players: one is in the room, and the other comes back later on a phone."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.e2e.table import PHONE
from tests.support.browsers import accessibility_faults, scrolls_sideways


def test_a_post_awaits_players_until_they_answer_or_are_excused(table):
    gm = table.sit(timezone_id="Europe/Moscow")
    anna = table.player("Грач")
    boris = table.player("Док")
    boris.tab("История")
    table.settle()
    table.seats.remove(anna)
    anna.page.close()
    table.set(anna.key, {"counters.xp": 2})

    day = datetime.now(UTC).date() + timedelta(days=3)
    text = gm.page.locator("#composer-text")
    text.press_sequentially("Туман. @гр")
    expect(gm.page.locator("#names-to-call button:visible")).to_have_text(["@Грач", "@Грач-игрок"])
    text.press("Tab")
    expect(text).to_have_value("Туман. @Грач ")
    gm.page.get_by_label("Жду ответа от").check()
    gm.page.get_by_label("Срок").fill(day.isoformat())
    gm.page.get_by_label("Время по вашим").fill("12:00")
    gm.page.reload()
    expect(gm.page.locator("[name=awaits]:checked")).to_have_count(2)
    gm.press("Отправить")
    assert table.events()[-1]["due"].startswith(f"{day}T09:00:00")
    expect(gm.page.get_by_label("Срок")).to_be_hidden()
    expect(gm.log.locator(".turns time")).to_contain_text("12:00")
    expect(boris.page).to_have_title("(1) Перевал · Muster")
    gm.press("Напомнить: Док")
    expect(boris.page.locator("#turn")).to_contain_text("напоминает")

    anna = table.sit(anna.account, PHONE, timezone_id="Asia/Novosibirsk")
    recap = anna.page.locator("#recap")
    expect(recap).to_be_in_viewport()
    for words in ("0 → 2", "упоминает вас", "16:00"):
        expect(recap).to_contain_text(words)
    assert not scrolls_sideways(anna.page)
    assert accessibility_faults(anna.page) == []
    recap.get_by_role("button", name="Ответить").click()
    anna.page.keyboard.type("За мной, @")
    anna.page.get_by_role("button", name="@Док", exact=True).click()
    anna.press("Отправить")
    expect(anna.page).to_have_title("Перевал · Muster")
    expect(recap.get_by_role("button", name="Ответить")).to_have_count(0)
    expect(boris.log.get_by_role("link", name="Грач: ответ есть")).to_be_attached()
    expect(boris.log.locator(".calls-reader")).to_have_count(1)

    gm.page.on("dialog", lambda question: question.accept())
    gm.press("Не ждать: Док")
    expect(boris.page).to_have_title("Перевал · Muster")
    expect(gm.page.get_by_role("button", name="Напомнить")).to_have_count(0)
