import re
from pathlib import Path

import pytest

from rules.authoring.manual import reference
from rules.authoring.trial import trial
from rules.engine.entries import Changed
from rules.loading import BadBook, load, shipped

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "hacks.md").read_text("utf-8")
WHOLE, *ADDITIONS = re.findall(r"```toml\n(?!# An addition to)(.*?)```", GUIDE, re.DOTALL)


def changes_on_a_twelve(source, move):
    entries = trial(load(source), move, lambda: 6)
    return {entry.path: entry.after for entry in entries if isinstance(entry, Changed)}


def test_the_reference_is_what_the_schema_gives():
    assert (DOCS / "rulebook-reference.md").read_text("utf-8") == reference(), "Regenerate it as its top says"


def test_the_reference_gives_a_keys_range_and_default():
    assert "| `min` | -20 to 0 | `-3` |" in reference()


def test_the_whole_example_plays_as_it_reads():
    changes = changes_on_a_twelve(WHOLE, "peer")
    assert (changes["counters.oil"], changes["forward.1"]["value"]) == (2, 1)


@pytest.mark.parametrize("addition", ADDITIONS, ids=lambda addition: addition.split()[0])
def test_each_addition_loads_at_the_end_of_the_starter(addition):
    assert load(shipped()["starter"] + addition) != load(shipped()["starter"])


def test_the_additions_play_together():
    assert changes_on_a_twelve(shipped()["starter"] + "".join(ADDITIONS), "haggle")["counters.coin"] == 3 + 2


def test_the_fault_in_the_guide_is_a_real_one():
    with pytest.raises(BadBook) as caught:
        load(WHOLE.replace('"Nerve" }\n', '"Nerve" }\nshrot = "N"\n'))
    assert f"hack.toml: {caught.value.sentences('en')[0]}\n" in GUIDE
