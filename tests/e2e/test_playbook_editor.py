"""A GM enters a playbook of ten moves on a phone."""

from playwright.sync_api import expect

from rules.loading import load
from tests.support.browsers import accessibility_faults, scrolls_sideways

# Each move: its pattern, its name, what is typed into its form, and the chips that are tapped.
SIGNALLER = [
    ("Бросок на характеристику", "Перехват", {"На 10+ (ru)": "Ты слышишь их приказ."}, ["Тактика"]),
    ("Бросок на характеристику", "Ложный вызов", {"На 7–9 (ru)": "Верят, но проверят."}, ["Удача"]),
    ("+1 к характеристике", "Карта в голове", {}, ["Тактика"]),
    ("Одна характеристика вместо другой", "По азимуту", {}, ["Тактика", "Наступление"]),
    ("Прибавка, когда…", "Чистый эфир", {"Прибавка": "2"}, ["Помощь"]),
    ("Прибавка, когда…", "С высоты", {"Текст для игрока (ru)": "Когда антенна выше крыш."}, []),
    ("Потратить, чтобы…", "Запасная батарея", {}, ["Снаряжение", "Прибавку к броску товарища"]),
    ("Отметить опыт, когда…", "Связь любой ценой", {"Текст для игрока (ru)": "Когда чинишь линию под огнём."}, []),
    ("Свой вариант в общем ходе", "Корректировка", {"Прибавка": "2"}, ["Помощь", "Прибавку к броску товарища"]),
    ("Только текст", "Позывные", {"Текст для игрока (ru)": "Ты узнаёшь любого по голосу."}, []),
]
COUNT_TAPS = """
addEventListener("pointerdown", () => { sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1; }, true);
"""


def test_a_playbook_of_ten_mixed_moves_takes_under_35_taps_and_one_save(server, new_page):
    author = server.account("Мастер")
    api = server.api(author.token)
    campaign = api.post("campaigns/", json={"name": "Эфир", "rulebook": "burning-waters"}).json()["id"]
    gm = new_page(360, account=author)
    gm.add_init_script(COUNT_TAPS)
    gm.goto(f"/c/{campaign}/rulebook/")

    gm.locator("#table-playbooks").get_by_role("link", name="Добавить").tap()
    gm.get_by_label("Название (ru)").fill("Связист")
    for number, (pattern, name, typed, chips) in enumerate(SIGNALLER, 1):
        gm.get_by_role("button", name=pattern).tap()
        card = gm.locator(f"#move-_new_{number}")
        expect(card.get_by_label("Название (ru)")).to_be_focused()
        gm.keyboard.insert_text(name)
        for label, text in typed.items():
            card.get_by_label(label, exact=True).fill(text)
        for chip in chips:
            card.get_by_label(chip, exact=True).tap()
    assert not scrolls_sideways(gm)
    assert not accessibility_faults(gm)
    gm.get_by_role("button", name="Сохранить").tap()
    expect(gm.get_by_role("link", name="Связист")).to_be_visible()

    # One tap opens the page, ten add the moves, ten choose chips, and one saves.
    assert gm.evaluate("Number(sessionStorage.taps)") == 22
    events = api.get(f"campaigns/{campaign}/events/").json()["results"]
    assert [event["kind"] for event in events] == ["created", "rulebook"]

    book = load(api.get(f"campaigns/{campaign}/rulebook/source/").text)
    perks = book.playbooks["svyazist"].perks
    assert [book.perks[perk].name.ru for perk in perks] == [name for _pattern, name, _typed, _chips in SIGNALLER]
    assert list(book.procedures["lozhnyy_vyzov"].roll.stats) == ["luck"]
    assert book.perks["karta_v_golove"].stats == {"tactics": 1}
    assert (book.perks["po_azimutu"].knack.stat, book.perks["po_azimutu"].knack.moves) == ("tactics", ("assault",))
    [asked] = book.perks["chistyy_efir"].modifiers
    assert (asked.bonus, asked.moves, asked.ask) == (2, ("help",), True)
    assert book.procedures["zapasnaya_batareya"].cost == {"gear": 1}
    assert book.moves["help"].options["korrektirovka"].effects[0].value == 2
