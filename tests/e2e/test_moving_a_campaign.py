import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsers import accessibility_faults, scrolls_sideways
from tests.support.served_campaign import import_archive

FORMAT_1 = Path(__file__).parents[1] / "campaigns/archive/format-1.json"


def test_a_gm_imports_a_campaign_on_a_phone_after_a_broken_file(server, new_page):
    page = new_page(360, account=server.account())
    page.goto("/campaigns/import/")
    broken = json.loads(FORMAT_1.read_bytes())
    broken["sheets"][0]["values"]["stats.luck"] = 99
    file = {"name": "Перевал.json", "mimeType": "application/json", "buffer": json.dumps(broken).encode()}
    page.set_input_files("[name=file]", file)
    page.get_by_role("button", name="Загрузить", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("sheets[0].values.stats.luck")
    page.set_input_files("[name=file]", FORMAT_1)
    bars_while_sending = []

    def count_bars(route):
        bars_while_sending.append(page.get_by_role("progressbar").count())
        route.continue_()

    page.route("**/campaigns/import/", count_bars)
    page.get_by_role("button", name="Загрузить", exact=True).click()
    expect(page.get_by_text("Кампания загружена")).to_be_visible()
    assert bars_while_sending == [1]


def test_the_chronicle_is_searched_and_read_on_a_phone(server, new_page):
    account = server.account()
    campaign = import_archive(server.api(account.token), FORMAT_1.read_bytes())
    page = new_page(360, account=account)

    def look():
        assert not scrolls_sideways(page)
        assert accessibility_faults(page) == []

    post = {"text": "**Пётр** ушёл в " + "оченьдлинноеслово" * 8, "narration": True}
    server.api(account.token).post(f"campaigns/{campaign}/messages/", json=post).raise_for_status()
    page.goto(f"/c/{campaign}/chronicle/")
    expect(page.locator(".entry:last-child strong")).to_have_text("Пётр")
    look()
    page.get_by_role("searchbox").fill("петр")
    page.keyboard.press("Enter")
    expect(page.locator(".entry")).to_have_count(1)
    page.get_by_role("link", name="Показать всё").click()
    page.get_by_role("link", name="Лист на момент события").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Грач после №")
    look()
    for tab in ("Кубы", "Файлы"):
        page.get_by_role("link", name=tab, exact=True).click()
        page.wait_for_load_state()
        look()
    with page.expect_download() as download:
        page.get_by_role("link", name="Скачать архив").click()
    assert download.value.suggested_filename == f"перевал-{campaign}.json"
    assert len(json.loads(download.value.path().read_bytes())["sheets"]) == 3
    with page.expect_download() as download:
        page.get_by_role("link", name="↓ Док").click()
    page.get_by_role("link", name="Загрузить персонажа").click()
    page.set_input_files("[name=file]", download.value.path())
    page.get_by_role("button", name="Загрузить", exact=True).click()
    page.wait_for_url("**/sheets/*/")
    expect(page.get_by_role("heading", name="Док").first).to_be_visible()
