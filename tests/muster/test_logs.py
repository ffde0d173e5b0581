import logging

from muster.logs import HideAddresses
from tests.support.served_campaign import new_campaign


def test_the_access_log_names_each_page_and_holds_no_secret(new_server):
    server = new_server(MUSTER_ACCESS_LOG="on")
    account = server.account()
    api = server.api(account.token)
    campaign = new_campaign(api)
    code = api.post(f"campaigns/{campaign}/invites/", json={"role": "player"}).json()["code"]
    reset = server.run("resetpassword", account.login).stdout.splitlines()[-1]
    for address in (f"/join/{code}/", f"/join/{code}", f"/account/login/?next=/join/{code}/", f"/x/{code}/", reset):
        server.client().get(address)
    api.delete(f"campaigns/{campaign}/invites/{code}/")
    server.stop()

    assert "127.0.0.1 GET /join/<code>/ 200" in server.log
    assert f"POST /api/v1/campaigns/{campaign}/invites/ 201" in server.log
    assert "GET (unknown) 404" in server.log
    for secret in (code, account.token, account.cookies["sessionid"], reset.split("/")[-2]):
        assert secret not in server.log


def test_there_is_no_access_log_unless_it_is_asked_for(server):
    server.client().get("/account/login/")
    assert "muster.access" not in server.log


def test_a_failure_is_logged_without_its_invite_code(client, db, caplog, monkeypatch):
    monkeypatch.setattr("campaigns.models.Invite.objects", None)
    caplog.handler.addFilter(HideAddresses())
    client.raise_request_exception = False
    with caplog.at_level(logging.ERROR):
        client.get("/join/verysecretcode/")
    assert caplog.messages == ["Internal Server Error: /join/<code>/"]
