"""Playing on from where the release stopped."""

import pytest

from tests.release.comparing import answer_to, assert_recorded_steps
from tests.release.released import GAMES, recorded

pytestmark = [pytest.mark.server, pytest.mark.storage]


@pytest.mark.parametrize("game", GAMES)
def test_open_decisions_finish_as_in_the_release_and_the_guest_plays_on(upgraded, game):
    ids = GAMES[game]
    gm = upgraded.api_of("gm", ids["id"])
    assert_recorded_steps(gm, recorded("finishing.jsonl", game=game))
    assert answer_to(gm, "decisions/")["results"] == []

    last = answer_to(gm, "")["seq"]
    upgraded.browser_of("guest").post(f"/c/{ids['id']}/say/", data={"text": "Дальше", "actor": ids["guest_sheet"]})
    [event] = answer_to(gm, f"events/?after={last}")["results"]
    assert (event["kind"], event["by"], event["actor"]) == ("message", "Гостья", ids["guest_sheet"])
