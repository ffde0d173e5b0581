import pytest

from campaigns.actions import talk
from campaigns.events.prose import ProseLinks, ProsePicture, pictures_in, prose_html

LINKS = ProseLinks(event="/e/{}/")
BRIDGE = ProsePicture("ab12", "/i/ab12/", 40, 30)
REL = 'rel="noopener noreferrer nofollow"'


def html(text, links=LINKS):
    return prose_html(text, links, [BRIDGE]).replace("\n", "")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("- Стой!\n- Стою.", "<p>- Стой!<br />- Стою.</p>"),
        ("— Стой!", "<p>— Стой!</p>"),
        ("1944. Осень.", "<p>1944. Осень.</p>"),
        ("    Шёл **дождь**.", "<p>Шёл <strong>дождь</strong>.</p>"),
        ("\tШёл дождь.", "<p>Шёл дождь.</p>"),
        ("Конец дня\n---\nУтро", "<p>Конец дня</p><hr /><p>Утро</p>"),
        ("* * *", "<hr />"),
        ("~~~\nУтро", "<p>~~~<br />Утро</p>"),
        (
            "[Рация]: https://example.org",
            f'<p>[Рация]: <a href="https://example.org" {REL}>https://example.org</a></p>',
        ),
        ("Раз\vДва\u2028Три\r\nЧетыре\rПять", "<p>Раз<br />Два<br />Три<br />Четыре<br />Пять</p>"),
        ("> Приказ\n\n# Глава", "<blockquote><p>Приказ</p></blockquote><h3>Глава</h3>"),
        ("*тихо* ~~нет~~", "<p><em>тихо</em> <s>нет</s></p>"),
        ("Ушёл.рф молчит", "<p>Ушёл.рф молчит</p>"),
    ],
)
def test_fiction_is_shown_as_it_was_meant(typed, shown):
    assert html(typed) == shown


def test_an_events_number_links_to_it_except_inside_a_link():
    assert html("См. №17.") == '<p>См. <a href="/e/17/" data-seq="17">№17</a>.</p>'
    assert html("[№17](https://example.org)") == f'<p><a href="https://example.org" {REL}>№17</a></p>'
    assert html("См. №17.", ProseLinks()) == "<p>См. №17.</p>"


def test_only_a_stored_picture_is_an_image():
    assert (
        html("![мост](image:ab12)")
        == '<p><img src="/i/ab12/" alt="мост" width="40" height="30" loading="lazy" tabindex="0" /></p>'
    )
    assert html("![мост](image:ab12)" * 21).count("<img") == 20
    assert html("![мост](image:other)") == "<p>мост</p>"
    assert html("![мост](https://example.org/a.png)") == f'<p><a href="https://example.org/a.png" {REL}>мост</a></p>'
    assert html("[мост](image:ab12) ![пусто]()") == "<p>мост пусто</p>"


def test_the_pictures_of_a_text_are_those_that_it_shows():
    assert pictures_in("![a](image:one) `![b](image:two)` [c](image:three) ![d](image:one)") == ["one"]


def test_line_breaks_pasted_from_word_are_stored(party):
    party.anna.do(talk.post, "Раз\vДва\r\nТри", narration=True)
    assert party.boris.log[-1].parts[0].text == "Раз\nДва\nТри"
