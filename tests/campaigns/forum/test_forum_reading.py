import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from campaigns.errors import Denied
from campaigns.forum.dice_parser import MAX_ROLLS, MAX_TEXT, read_paste

POST = """Грач рвётся вперёд, 2 магазина в запасе. Бросаю 2d6: будь что будет!

Результаты бросков:
1) 2D6 + 1: (2 + 6) + 1 = 9 # Наступление
2) 3D6: (2 + 5 + 5) = 12
3) 1D6: 4
4*) 2D6 - 1: (1 + 4) - 1 = 4
Результат броска 2D6: 2 + 5 = 7 - "комментарий"
214
"""
ROLLS = [((2, 6), 1, "наступление"), ((2, 5, 5), 0, ""), ((4,), 0, ""), ((1, 4), -1, ""), ((2, 5), 0, "комментарий")]


def read_rolls(text):
    return read_paste(text).rolls


def read(text):
    return [(roll.dice, roll.modifier, roll.comment.lower()) for roll in read_rolls(text)]


@pytest.mark.parametrize(
    "pasted",
    [
        POST,
        "\ufeff" + POST.replace("\n", "\r\n"),
        POST.replace("\n", "\r"),
        POST.replace(" ", "\xa0"),
        POST.replace(" ", " \t\u200b "),
        POST.replace("\n", "\n\n   "),
        POST.replace("\n", "\n> "),
        POST.lower(),
        POST.upper(),
        POST.replace("D", "д"),
        POST.replace("D", "К"),
        POST.replace("-", "−"),
        POST.replace("-", "–").replace('"комментарий"', "«комментарий»"),
        POST.replace(" + ", "+").replace(" = ", "="),
        POST.replace("\n", " "),
        POST.replace('"комментарий"', '"комментарий".'),
    ],
)
def test_a_post_reads_the_same_however_it_was_copied(pasted):
    assert read(pasted) == ROLLS
    assert [roll.starred for roll in read_rolls(pasted)] == [False, False, False, True, False]


@pytest.mark.parametrize(
    "typed", ["3 4", "3+4", "3, 4", " 3 ,4.", "(3 + 4)", "3+4=7", "Мои кубы\r\n\r\n3\xa04", "2к6: 3 4", "2d6: (3, 4)"]
)
def test_faces_can_be_typed(typed):
    assert read(typed) == [((3, 4), 0, "")]


@pytest.mark.parametrize(
    "line", ["2D6+1: 3 + 4 + 1 = 8", "2D6+1: 3 + 4 = 8", "Лиса: 2d6+1: (3+4)+1", "2D6 + 2 - 1: (3+4) + 2 - 1 = 8"]
)
def test_a_modifier_is_never_taken_for_a_face(line):
    assert read(line) == [((3, 4), 1, "")]


@pytest.mark.parametrize(
    ("printed", "dice", "modifier", "comment"),
    [
        ("Result: 2d6 (3, 4) + 1\nTotal: 8", (3, 4), 1, ""),
        ("@Anna 🎲\r\n**Result**: 2d6 (**1**, **6**) - 1\r\n**Total**: 6", (1, 6), -1, ""),
        ("**# урон, Стрелок 2 → Грач:** 3d6 (2, 2, 5)\n**Total:** 9", (2, 2, 5), 0, "урон, стрелок 2 → грач"),
        ("> Assault: 2d6 (3, 4) + 1\n> Total: 8", (3, 4), 1, "assault"),
        ("Result: 2d6 (3, 4) + 1", (3, 4), 1, ""),
        ("Roll: [4, 3] Result: 8", (4, 3), 1, ""),
        ("Anna Request: `[2d6 - 1]` Roll: `[4, 3]` Result: `6` Reason: `Assault`", (4, 3), -1, "assault"),
        ("(3, 4) + 1 = 8", (3, 4), 1, ""),
        ("Assault - 2d6+1\n( 3, 4 ) + 1 = 8", (3, 4), 1, "assault"),
        ("rolled 8 using 2d6+1 with rolls of 3,4", (3, 4), 1, ""),
        ("12:05, Today: Rook rolled 6 using 2d6-1 with rolls of 3,4.  Assault.", (3, 4), -1, "assault"),
        ("Rook rolled 8 using 2d6+1.", (), 1, ""),
        ("2d6+1 8 [2d6=3, 4]", (3, 4), 1, ""),
        ("Assault: 2d6-3 -1 [2d6=1, 1]", (1, 1), -3, "assault"),
    ],
)
def test_other_rollers_are_read_amid_prose(printed, dice, modifier, comment):
    assert read(printed) == [(dice, modifier, comment)]
    assert read(f"Бегу к дому 2.\n{printed}\n3\n{printed}") == [(dice, modifier, comment)] * 2


def test_a_line_that_cannot_be_used_is_set_aside_and_leaves_no_gap():
    reading = read_paste("1) 2D6: (3 + 4) = 7\n2) 1D100: 45\n3) 2D6: (1 + 1) = 3\n4) 2D6: (1 +\n5) 1D6: 2")
    assert [roll.dice for roll in reading.rolls] == [(3, 4), (2,)]
    assert [why.split("”")[0] for why in reading.set_aside] == [
        "“2) 1D100: 45",
        "“3) 2D6: (1 + 1) = 3",
        "“4) 2D6: (1 +",
    ]
    assert reading.missing == []


@pytest.mark.parametrize("number", ["3", "214"])
def test_a_posts_own_number_is_not_a_die(number):
    assert read(f"Грач стреляет.\n{number}") == []
    assert read(f"Грач стреляет.\n5 6\n{number}") == [((5, 6), 0, "")]


def test_the_old_total_has_a_sum_and_no_faces():
    (roll,) = read_rolls("Результат броска 2D6+1: 8")
    assert (roll.dice, roll.thrown, roll.modifier) == ((), 7, 1)


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("1) 2D6 + 1: (2 + 6) + 1 = 10", "wrong_total", "9, not 10"),
        ("1) 2D6 + 1: (2 + 6) + 2 = 10", "wrong_total", "modifier"),
        ("Результат броска 2D6+1: 14", "wrong_total", "cannot give"),
        ("3+4=8", "wrong_total", "7, not 8"),
        ("1) 1D20: 4", "not_d6", "d20"),
        ("2к10: 3 + 4 = 7", "not_d6", "d10"),
        ("1) 2D6: (2 + 7) = 9", "bad_face", "face 7"),
        ("0 4", "bad_face", "face 0"),
        ("34", "bad_face", "face 34"),
        ("1) 3D6: (2 + 6) = 8", "wrong_dice", "number of dice"),
        ("1) 2D6 + 1: (2 + ", "unreadable_roll", "(2 +"),
        ("Result: 2d20 (3, 4)\nTotal: 7", "not_d6", "d20"),
        ("Result: 2d6 (3, 4) + 1\nTotal: 9", "wrong_total", "8, not 9"),
        ("Result: 3d6kh2 (~~1~~, 3, 4)\nTotal: 7", "unreadable_roll", "3d6kh2"),
        ("Result: 1d4 (2) + 2d6 (3, 4)\nTotal: 9", "unreadable_roll", "1d4"),
        ("Result: 2d6 (3, ", "unreadable_roll", "(3,"),
        ("Anna Request: [2d10] Roll: [4, 3] Result: 7", "not_d6", "d10"),
        ("Anna Request: [3d6 k2] Roll: [4, 3, 1] Result: 7", "unreadable_roll", "k2"),
        ("Roll: [4, 9] Result: 13", "bad_face", "face 9"),
        ("(3, 4) = 8", "wrong_total", "7, not 8"),
        ("Assault - 2d8+1\n(3, 4) + 1 = 8", "not_d6", "d8"),
        ("rolled 9 using 2d6+1 with rolls of 3,4", "wrong_total", "8, not 9"),
        ("2d10+1 8 [2d10=3, 4]", "not_d6", "d10"),
        ("1 2\n" * (MAX_ROLLS + 1), "too_many_rolls", "100"),
        ("x" * (MAX_TEXT + 1), "text_too_long", "100000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_line_is_refused_by_name(text, code, named):
    with pytest.raises(Denied) as refusal:
        read_rolls(text)
    assert refusal.value.code == code
    assert named in refusal.value.words


@pytest.mark.parametrize(("numbers", "missing"), [([1, 2, 3], []), ([1, 2, 5], [3, 4]), ([3], [1, 2]), ([1, 2, 1], [])])
def test_a_gap_in_the_numbering_is_noticed(numbers, missing):
    assert read_paste("\n".join(f"{number}) 1D6: 4" for number in numbers)).missing == missing


COMMENTS = st.text("абвгд Ёxyz019!?,.#()-", max_size=20).map(lambda text: " ".join(text.split()))
LINES = st.tuples(st.lists(st.integers(1, 6), min_size=1, max_size=20), st.integers(-9, 9), COMMENTS, st.booleans())


@seed(6)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(LINES, max_size=6), st.sampled_from("DdДдКк"), st.sampled_from([" ", "", "\xa0"]), st.booleans())
def test_any_well_formed_line_is_read_back(lines, letter, gap, crlf):
    written = ["Результаты бросков:"]
    for number, (dice, modifier, comment, starred) in enumerate(lines, 1):
        extra = f" {'+' if modifier > 0 else '-'} {abs(modifier)}" if modifier else ""
        body = f"({' + '.join(map(str, dice))}){extra} = {sum(dice) + modifier}"
        roll = f"{number}{'*' * starred}) {len(dice)}{letter}6{extra}: {body}".replace(" ", gap)
        written.append(roll + (f" # {comment}" if comment else ""))
    rolls = read_rolls(("\r\n" if crlf else "\n").join(written))
    assert [(list(roll.dice), roll.modifier, roll.comment, roll.starred) for roll in rolls] == lines
    assert read_rolls("\n".join(map(str, rolls))) == rolls


WORDS = ["D6", "2к6:", "1) ", "Результат броска ", "٣", "²", "2d6 (3, 4)", "Total: ", "Roll: [", "] Result: ", "[2d6="]
SCRAPS = st.lists(st.sampled_from([*"0123466()+-−=:#*, \n", *WORDS])).map("".join)


@pytest.mark.sweep
@seed(6)
@settings(max_examples=1000, deadline=None, database=None)
@given(st.text() | SCRAPS | st.tuples(st.integers(0, len(POST)), SCRAPS).map(lambda cut: POST[: cut[0]] + cut[1]))
def test_other_text_gives_possible_rolls_or_a_refusal(text):
    try:
        rolls = read_rolls(text)
    except Denied:
        return
    for roll in rolls:
        assert set(roll.dice) <= {1, 2, 3, 4, 5, 6}
        assert not roll.dice or (len(roll.dice), sum(roll.dice) + roll.modifier) == (roll.count, roll.total)
