"""The public Python names of the release, and a program that was written against them."""

import inspect
import subprocess
import sys

import pytest

from rules.engine import Caller, Pending, Perform, Reply, rehearse, resolve, suggestion
from rules.loading import BadBook, load, shipped
from rules.state import TABLE, Sheet, blank
from rules.words import Refusal, render
from tests.release.released import read
from tests.support.project import ROOT

# In their order. One that ends in = may be left out.
PARAMETERS = {
    load: "source",
    shipped: "",
    Sheet: "key kind values=",
    blank: "book kind",
    resolve: "book world caller command dice holds=",
    rehearse: "book world caller command follows_up=",
    suggestion: "rehearsal form",
    Perform: "move= actor= target= steps= answers= faces= external= secret= waived= chain=",
    Reply: "decision answers= external=",
    Pending: "id form thread book",
    Caller: "gm= sheets= types_dice=",
    render: "words language name_of=",
}
ROOKS_PLAYER = Caller(sheets=frozenset({"rook"}))


@pytest.fixture(scope="module")
def book():
    return load(read("rulebooks/starter.toml"))


@pytest.fixture
def world(book):
    rook = Sheet("rook", "character", blank(book, "character") | {"name": "Rook", "stats.wits": 1})
    return {TABLE: Sheet(TABLE, "table"), "rook": rook}


def dice(*faces):
    return iter(faces).__next__


@pytest.mark.parametrize("function", PARAMETERS, ids=lambda function: function.__name__)
def test_a_released_call_still_fits(function):
    released = PARAMETERS[function].split()
    names = [parameter.removesuffix("=") for parameter in released]
    required = [parameter for parameter in released if not parameter.endswith("=")]
    by_name = {name: name for name in names}
    signature = inspect.signature(function)
    assert signature.bind(*names).arguments == by_name
    assert signature.bind(**by_name).arguments == by_name
    assert list(signature.bind(*required).arguments) == required


def test_a_program_plays_a_move_and_answers_its_decision(book, world):
    rolled = resolve(book, world, ROOKS_PLAYER, Perform("scout", "rook"), dice(3, 4))
    [check] = [entry for card in rolled.cards for entry in card.entries if entry.type == "checked"]
    assert (check.dice, check.total, check.band) == ((3, 4), 3 + 4 + 1, "partial")
    assert rolled.settled == []

    [waiting] = rolled.waiting
    decision = Pending("first", waiting.form.name, waiting.thread, waiting.book)
    rehearsal = rehearse(book, rolled.world, ROOKS_PLAYER, Reply(decision), follows_up=False)
    assert rehearsal.refusal is None
    assert [filled.name for filled in rehearsal.forms] == ["pick"]
    assert suggestion(rehearsal, decision.form) == {"pick": ("path",)}

    answered = resolve(book, rolled.world, ROOKS_PLAYER, Reply(decision, {"pick": {"pick": ["food"]}}), dice())
    [change] = [entry for card in answered.cards for entry in card.entries if entry.type == "changed"]
    assert (change.sheet, change.path, change.before, change.after) == ("rook", "counters.supplies", 3, 4)
    assert answered.world["rook"].values["counters.supplies"] == 4
    assert answered.waiting == []
    assert world["rook"].values["counters.supplies"] == 3


def test_a_rehearsal_stops_before_the_dice(book, world):
    rehearsal = rehearse(book, world, ROOKS_PLAYER, Perform("scout", "rook"))
    [roll] = rehearsal.rolls
    assert (roll.dice, [line.value for line in roll.lines]) == ((), [1])
    assert rehearsal.waiting == []
    assert [render(entry.title, "ru") for entry in rehearsal.entries if entry.type == "began"] == ["Разведать"]


def test_a_refusal_has_a_code_a_cause_and_words(book, world):
    with pytest.raises(Refusal) as raised:
        resolve(book, world, Caller(), Perform("scout", "rook"), dice())
    refusal = raised.value
    assert (refusal.code, refusal.cause) == ("not_your_sheet", "forbidden")
    assert render(refusal.words, "en") != render(refusal.words, "ru")


def test_a_program_makes_a_refusal_of_its_own(world):
    refusal = Refusal("cannot_pay", who=world["rook"].ref, counter="Gear", need=2, have=1)
    assert refusal.cause == "rules"
    assert "ROOK" in render(refusal.words, "en", str.upper)
    assert Refusal("unknown_move", "malformed").cause == "malformed"


def test_a_caller_answers_for_their_own_sheets_and_a_gm_for_all():
    assert ROOKS_PLAYER.answers_for("rook")
    assert not ROOKS_PLAYER.answers_for("crow")
    assert Caller(gm=True).answers_for("crow")


def test_a_sheet_is_read_by_path():
    values = {"name": "Rook", "stats.wits": 2, "items.1": "Rope"}
    sheet = Sheet("rook", "character", values)
    assert (sheet.key, sheet.kind, sheet.values) == ("rook", "character", values)
    assert (sheet.has("name"), sheet.has("hidden")) == (True, False)
    assert (sheet.number("stats.wits"), sheet.number("stats.might")) == (2, 0)
    assert (sheet.text("name"), sheet.text("notes")) == ("Rook", "")
    assert sheet.under("stats") == {"wits": 2}
    assert sheet.free_path("items") == "items.2"
    assert sheet.in_play
    assert sheet.copy() == sheet
    assert sheet.copy().values is not sheet.values


def test_a_blank_sheet_is_a_dict_of_starting_values(book):
    assert TABLE == "table"
    assert blank(book, "character") == {"counters.supplies": 3}
    assert blank(book, "clock") == {"segments": 6}


@pytest.mark.parametrize(
    ("name", "move"), [("burning-waters", "assault"), ("filthy-huns", "shoot"), ("starter", "scout")]
)
def test_a_rulebook_loads_as_released_and_as_shipped_today(name, move):
    assert move in load(read(f"rulebooks/{name}.toml")).moves
    assert move in load(shipped()[name]).moves


def test_a_bad_book_names_its_faults():
    with pytest.raises(BadBook) as raised:
        load("format = 1\nname = \n")
    assert [fault.line for fault in raised.value.faults] == [2]
    [sentence] = raised.value.sentences("en")
    assert "2" in sentence


def test_a_program_needs_no_django():
    program = "import sys, rules.engine, rules.loading, rules.state, rules.words; print('django' in sys.modules)"
    finished = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True)
    assert finished.stdout == "False\n"
