import pytest
from django.core.management import CommandError, call_command

from rules.loading import MAX_BYTES, BadBook, decode, load, shipped

SMALL = 'format = 1\nname = "Малая"\n[stats.luck]\nname = "Удача"\n'


def move(name, *effects):
    return f'[moves.{name}]\nname = "M"\nbefore = [{", ".join(effects)}]\n'


def then(name):
    return f'{{ do = "move", move = "{name}" }}'


def refusal(source):
    with pytest.raises(BadBook) as caught:
        load(decode(source if isinstance(source, bytes) else source.encode()))
    return caught.value


@pytest.mark.parametrize(
    ("added", "expected"),
    [
        ("max = 30", "line 5, stats.luck.max: The number must be at most 20."),
        ('max = "три"', "line 5, stats.luck.max: This needs a whole number."),
        ('shrot = "У"', "line 5, stats.luck.shrot: There is no such key. Did you mean short?"),
        ("text = 5", "line 5, stats.luck.text: This needs text in quotes"),
        ('text.de = "Glück"', "line 5, stats.luck.text.de: There is no such key. These can stand here: ru, en."),
        ("\n[stats.wits]\nmin = 0", "line 6, stats.wits.name: This is required."),
        ('[stats.Wits]\nname = "W"', "line 5, stats.Wits: An id starts with a small Latin letter"),
        ('text = "open', "line 5: A quote is not closed"),
        ("text = «ёлочки»", "line 5: The value cannot be read."),
        ("min = −1", "line 5: The value cannot be read."),
        ('name = "again"', "line 5: This key or section is already given above."),
        ('text = "C:\\games"', "line 5: A backslash in a text must be doubled."),
        ("Мои правила", "line 5: This should be “key = value”"),
        ('text = "\\u0000"', "line 5: The text holds a control character"),
        (f"max = {'9' * 5000}", "This cannot be read."),
        (move("a", '{ do = "eval" }'), "line 7, moves.a.before[1].do: “eval” will not do."),
        (move("a", '{ do = "harm", wounds = 21 }'), "line 7, moves.a.before[1].wounds: The number must be at most 20."),
        (move("a", '{ do = "heal", remedies = ["x"] }'), "line 7, moves.a.before[1].remedies[1]: “x” will not do."),
        (
            move("a", '{ do = "pay", counter = "gold" }'),
            "line 7, moves.a.before[1].counter: The rulebook has no “gold”",
        ),
        (move("a", '{ do = "attack" }'), "line 7, moves.a.before[1]: This needs the rulebook to have a fire section."),
        (move("a", '{ do = "pick" }'), "line 7, moves.a.before[1]: There is nothing to pick from"),
        (move("a", then("b")) + move("b", then("a")), "line 5, moves.a: The rule leads back to itself"),
        (
            move("a") + '[conditions.c]\nname = "C"\nafter_action = "a"',
            "line 10, conditions.c.after_action: The move “a” follows every action",
        ),
        (
            "".join(move(f"m{n}", then(f"m{n + 1}")) for n in range(9)) + move("m9"),
            "line 5, moves.m0: The chain of moves and picks from here is too long: the most is 8.",
        ),
        (
            move("a", *[then("b")] * 20) + move("b", *['{ do = "forward" }'] * 20),
            "line 5, moves.a: This could set off more than 200 effects at once.",
        ),
        (f"text = {'[' * 100_000}", "line 5: This is nested too deeply: 12 levels is the most."),
        (f"{'a.' * 100_000}a = 1", "line 5: This is nested too deeply"),
        ("max\u00a0= 2", "line 5: There is a no-break space here"),
        ("".join(move(f"m{n}") for n in range(301)), "line 5, moves: There are too many items: the most is 300."),
        ("#" * MAX_BYTES, "The file is larger than 512 KB."),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_with_its_place_and_cause(added, expected):
    error = refusal(f"{SMALL}{added}\n")
    [sentence] = error.sentences("en")
    assert sentence.startswith(expected)
    assert error.sentences("ru") != [sentence]


def test_every_fault_of_a_file_is_reported_and_lines_are_counted_past_long_texts():
    source = SMALL + 'text = """\n[not.a.table]\n"""\nmin = 1\n[[fire.cover]]\n[[fire.cover]]\ndice = 99\n'
    lines = {fault.key: fault.line for fault in refusal(source).faults}
    assert (lines["stats", "luck", "min"], lines["fire", "cover", 1, "dice"]) == (8, 11)


def test_a_tag_whose_hit_attacks_again_is_a_loop():
    source = shipped()["filthy-huns"] + '[tags.echo]\nname = "Echo"\non_hit = [{ do = "move", move = "shoot" }]\n'
    assert [fault.code for fault in refusal(source).faults] == ["book_loop"]


def test_a_newer_format_asks_for_an_upgrade():
    assert "Upgrade Muster" in refusal(SMALL.replace("format = 1", "format = 2")).sentences("en")[0]


def test_a_file_as_notepad_saves_it_is_the_same_rulebook():
    assert decode(SMALL.replace("\n", "\r\n").encode("utf-8-sig")) == SMALL


@pytest.mark.parametrize(("encoding", "name"), [("cp1251", "Windows-1251"), ("utf-16", "UTF-16")])
def test_another_encoding_is_refused_by_name(encoding, name):
    assert name in refusal(SMALL.encode(encoding)).sentences("ru")[0]


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf\r\n"])
def test_an_archive_in_place_of_a_rulebook_is_refused_by_name(start):
    archive = start + b'{"format": "muster-campaign", "events": [' + b"{}, " * 200_000 + b"{}]}"
    assert "campaign archive" in refusal(archive).sentences("en")[0]


def test_a_rulebook_needs_only_one_language():
    book = load(SMALL.replace('"Удача"', '{ ru = "Удача" }'))
    assert book.stats["luck"].name.in_language("en") == "Удача"


def test_checkbook_passes_a_good_file_and_lists_the_faults_of_a_bad_one(tmp_path, capsys):
    file = tmp_path / "hack.toml"
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("checkbook", file)
    file.write_text(SMALL, "utf-8")
    call_command("checkbook", file)
    assert "OK, Малая" in capsys.readouterr().out
    file.write_text(SMALL + "max = 30\n", "utf-8")
    with pytest.raises(SystemExit, match="1"):
        call_command("checkbook", file, "--language", "ru")
    assert capsys.readouterr().out == f"{file}: строка 5, stats.luck.max: Число должно быть не больше 20.\n"
