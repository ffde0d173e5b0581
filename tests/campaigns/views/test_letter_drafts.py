from tests.support.visits import get, post, soup_of


def save(person, text, **fields):
    return post(person, "edit_sheet", person.sheet, path="letter", text=text, **fields)


def test_pauses_in_a_letter_save_it_and_add_no_card_anywhere(party):
    def cards(person):
        pages = (soup_of(get(person, route)) for route in ("room", "chronicle"))
        return [len(page.select("article.event")) for page in pages]

    before = [cards(party.anna), cards(party.gm)]
    seq = party.snapshot.seq
    for text in ("Мама", "Мама, у нас", "Мама, у нас тихо"):
        assert save(party.anna, text).status_code == 204

    assert party.value(party.anna.sheet, "letter") == "Мама, у нас тихо"
    assert all(before[0])
    assert [cards(party.anna), cards(party.gm)] == before
    assert not soup_of(get(party.anna, "catch_up", after=seq)).select("article.event")
    assert "Мама" not in get(party.gm, "forum", secrets=1).text
    assert "Мама" not in get(party.boris, "catch_up", after=seq).text


def test_a_draft_from_another_device_does_not_overwrite_a_newer_letter(party):
    save(party.anna, "Мама, у нас тихо")
    assert save(party.anna, "Отец", was="").status_code == 409
    assert party.value(party.anna.sheet, "letter") == "Мама, у нас тихо"
