"""Two people change one post, in their browsers."""

from playwright.sync_api import expect

from tests.support.browsers import accessibility_faults, scrolls_sideways

SENT = "Грач ползёт к **мосту** вдоль канавы.\n\n- Прикройте меня, - шепчет он."


def open_editor(seat, seq):
    seat.event(seq)
    seat.press("Изменить", seat.card)
    return seat.card.locator("textarea")


def test_two_editors_lose_nothing_and_a_withdrawn_post_comes_back(table):
    anna = table.player("Грач")
    gm = table.sit()
    client = table.server.api(anna.account.token)
    seq = table.api("post", "messages/", client, text=SENT, actor=anna.key)["events"][0]["seq"]
    table.settle()
    hers = SENT.replace("шепчет", "хрипит")
    open_editor(anna, seq).fill(hers)

    open_editor(gm, seq).fill(SENT.replace("канавы", "насыпи"))
    gm.confirm()
    expect(anna.page.locator(f"#e{seq}")).to_contain_text("насыпи")

    # Her draft outlives a reload, and still knows from which version it began.
    anna.page.reload()
    text = open_editor(anna, seq)
    expect(text).to_have_value(hers)
    assert anna.press("Сохранить", anna.card).status == 409
    expect(anna.card.locator("ins")).to_have_text("насыпи")
    expect(anna.card.locator(".warning")).to_be_in_viewport()
    expect(text).to_have_value(hers)
    assert (accessibility_faults(anna.page), scrolls_sideways(anna.page)) == ([], False)
    merged = hers.replace("канавы", "насыпи")
    text.fill(merged)
    anna.press("Просмотр", anna.card)
    expect(anna.card.locator("[data-prose-preview] strong")).to_have_text("мосту")
    anna.confirm()

    open_editor(anna, seq).fill("Зря")
    anna.card.get_by_role("button", name="Отменить правку").click()
    expect(open_editor(anna, seq)).to_have_value(merged)
    anna.page.keyboard.press("Escape")

    gm.press("изменено")
    expect(gm.card.locator("ins")).to_have_text(["хрипит", "насыпи"])

    anna.event(seq)
    anna.page.once("dialog", lambda question: question.accept())
    anna.press("Отозвать", anna.card)
    expect(gm.page.locator(f"#e{seq}")).not_to_contain_text("хрипит")
    gm.event(seq)
    gm.press("Вернуть пост", gm.card)
    expect(anna.page.locator(f"#e{seq}")).to_contain_text("хрипит")
