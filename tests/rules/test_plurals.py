"""Words in phrases agree with their numbers."""

from string import Formatter

import pytest

from rules.words import phrases, render, say


@pytest.mark.parametrize(
    ("count", "english", "russian"),
    [
        (0, "0 wounds", "0 ранений"),
        (1, "1 wound", "1 ранение"),
        (2, "2 wounds", "2 ранения"),
        (5, "5 wounds", "5 ранений"),
        (11, "11 wounds", "11 ранений"),
        (14, "14 wounds", "14 ранений"),
        (21, "21 wounds", "21 ранение"),
        (104, "104 wounds", "104 ранения"),
        (112, "112 wounds", "112 ранений"),
    ],
)
def test_a_noun_agrees_with_its_number(count, english, russian):
    words = say("count_wounds", count=count)
    assert (render(words, "en"), render(words, "ru")) == (english, russian)


def test_a_count_from_an_archive_need_not_be_a_number():
    assert render(say("count_wounds", count="много"), "ru") == "много ранений"


def test_every_phrase_gives_as_many_forms_as_its_language_has():
    for code, text in phrases().items():
        for template, needed in ((text.en, 2), (text.ru, 3)):
            for _literal, _name, forms, _conversion in Formatter().parse(template):
                assert not forms or len(forms.split("|")) == needed, code
