"""The sentences that were reworded on purpose since the release."""

import re

CHANGED = {
    "at a cost": "partial success",
    "— с ценой": "— частичный успех",
    "7–9 с ценой": "7–9 частичный успех",
    " joins: ": " joins as a ",
    " теперь с нами: ": " присоединяется как ",
    " is now: ": " is now a ",
    " теперь: ": " теперь ",
    " получает: ": " получает ",
    "Choose up to 1": "You may choose one",
    "Choose 1": "Choose one",
    "Выберите 1": "Выберите 1 вариант",
    "Выберите до 1": "Можно выбрать одно",
    "Выберите до 3": "Можно выбрать 3 варианта",
    "Судьба: погиб": "Судьба: нет в живых",
    "вышел из боя": "вне боя",
    "За что он": "За что",
    "Чем проверяем": "На что бросаем",
    "Место снова занято: Новичок": "Новичок снова за столом",
    "Раскрыта запись №27": "Теперь №27 видят все",
    "Раскрыта запись №48": "Теперь №48 видят все",
    "Выбор передан: ": "Теперь решает ",
    "Cover Partial cover → none": "− Partial cover",
}
"""The release's words, and today's."""

NEW_SHEETS = {
    ("New character", "Новый персонаж"): ("Бакен", "Йод", "Сверчок", "Coyote", "Cricket", "Judge"),
    ("Enters play", "Вступает в игру"): ("Machine-gun team", "Rival biker", "SECRET-hidden-enemy"),
    ("Vehicle", "Транспорт"): ("Bike", "Truck"),
    ("Clock", "Часы"): ("Рассвет",),
    ("New entry", "Новая запись"): ("Карта",),
}
for (english, russian), names in NEW_SHEETS.items():
    for name in names:
        CHANGED[f"{name} · New sheet"] = f"{english}: {name}"
        CHANGED[f"{name} · Новый лист"] = f"{russian}: {name}"

HARM = {
    r"\bstress (\d)": r"\1 stress",
    r"\bwounds 1": "1 wound",
    r"\bwounds (\d)": r"\1 wounds",
    r"\bcritical 1": "1 critical",
    r"\bстресс 1": "1 стресс",
    r"\bранения 1": "1 ранение",
    r"\bранения ([234])": r"\1 ранения",
    r"\bкритические 1": "1 крит",
}
"""An amount of harm was a noun and then a number. What the release stored still reads so."""


def in_todays_words(text):
    for released, today in CHANGED.items():
        text = text.replace(released, today)
    return with_harm_counted(text)


def with_harm_counted(text):
    for released, today in HARM.items():
        text = re.sub(released, today, text)
    return text
