"""The release's campaigns can take today's shipped rulebooks."""

import pytest

from rules.loading import load, shipped
from tests.release.released import GAMES, read

pytestmark = [pytest.mark.server, pytest.mark.storage]


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_campaign_takes_todays_edition_and_keeps_its_house_rule(upgraded, game):
    gm = upgraded.api_of("gm", GAMES[game]["id"])
    offer = gm.get("rulebook/update/").json()
    assert offer["available"] == (load(read(f"rulebooks/{game}.toml")) != load(shipped()[game]))
    assert gm.post("rulebook/update/", json={"token": offer["token"] or None}).is_success

    expected = load(shipped()[game]).model_dump(mode="json")
    if game == "filthy-huns":
        expected["fire"]["rows"]["direct"]["results"][0] = "critical"
    assert load(gm.get("rulebook/source/").text).model_dump(mode="json") == expected
    assert not gm.get("rulebook/update/").json()["available"]
