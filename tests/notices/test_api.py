import pytest

from notices.models import Channel
from tests.campaigns.api.outside import Game
from tests.support.stand_ins import WEBHOOK


@pytest.fixture
def game(transactional_db):
    return Game("burning-waters")


def test_an_edit_changes_only_the_settings_that_it_names(game):
    gm = game.gm
    gm.ok("PATCH", "notices/", {"quiet": True, "quiet_from": "22:30", "time_zone": "Asia/Omsk"})
    settings = gm.ok("PATCH", "notices/", {"all_posts": True})
    assert settings == {
        "all_posts": True,
        "without_text": False,
        "quiet": True,
        "quiet_from": "22:30",
        "quiet_until": "08:00",
        "time_zone": "Asia/Omsk",
        "muted": [],
        "channels": [],
    }
    for wrong in ({"quiet_until": "22:30"}, {"quiet_from": "25:00"}, {"time_zone": "Mars/Olympus"}):
        assert gm.refused("PATCH", "notices/", wrong) == 400
    assert gm.get("notices/") == settings


def test_a_muted_campaign_sends_nothing_until_it_is_unmuted(game, chat_of):
    anna = game.join("Анна")
    news = chat_of(anna)
    assert anna.post("C/mute/")["muted"] == [game.id]
    game.gm.post("C/messages/", text="Первое", to=[anna.member])
    assert news() == []
    assert anna.ok("DELETE", "C/mute/")["muted"] == []
    game.gm.post("C/messages/", text="Второе", to=[anna.member])
    assert len(news()) == 1


def test_a_channel_is_tested_and_removed_by_its_owner(game, chat_of):
    news = chat_of(game.gm)
    [chat] = game.gm.get("notices/")["channels"]
    assert game.gm.send("POST", f"notices/channels/{chat['id']}/test/").status_code == 204
    assert len(news()) == 1
    assert game.gm.send("DELETE", f"notices/channels/{chat['id']}/").status_code == 204
    assert not Channel.objects.exists()


def test_a_feed_is_pointed_at_discord_and_its_address_is_never_given_back(game):
    gm = game.gm
    assert gm.refused("POST", "C/feed/discord/", {"webhook": "not an address"}) == 400
    listed = gm.post("C/feed/discord/", webhook=WEBHOOK)
    [feed] = listed["results"]
    assert (feed["transport"], feed["state"]) == ("discord", "on")
    assert WEBHOOK.rpartition("/")[2] not in str(listed)
    assert gm.send("DELETE", f"C/feed/channels/{feed['id']}/").status_code == 204
    assert gm.all("C/feed/") == []
