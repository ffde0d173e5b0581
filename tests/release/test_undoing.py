"""Taking back what the release logged."""

import pytest

from tests.release.comparing import answer_to, assert_recorded_steps
from tests.release.released import GAMES, recorded

pytestmark = [pytest.mark.server, pytest.mark.storage]


def with_any_price(step):
    """The release limited a price to what the payer had. The GM can now name more."""
    for decision in step["answer"].get("decisions", ()):
        for field in decision["fields"]:
            if field["name"].startswith("pay_"):
                field["max"] = 9999
    return step


@pytest.mark.parametrize("game", GAMES)
def test_an_old_roll_is_corrected_and_the_whole_log_undone_as_in_the_release(upgraded, game):
    gm = upgraded.api_of("gm", GAMES[game]["id"])
    assert_recorded_steps(gm, map(with_any_price, recorded("undoing.jsonl", game=game)))
    assert answer_to(gm, "sheets/")["results"] == []
