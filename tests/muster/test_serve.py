import re
import stat
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support.servers import PASSWORD, submit

MEGABYTE = 1024 * 1024


def test_a_first_start_needs_no_configuration_and_a_restart_keeps_everyone_signed_in(new_server):
    server = new_server()
    assert f"Muster is at {server.url}/" in server.log
    assert stat.S_IMODE((server.folder / "data/secret-key").stat().st_mode) == 0o600
    account = server.account()
    server.kill()
    assert server.start().client(cookies=account.cookies).get("/account/").status_code == 200


@pytest.mark.parametrize(
    ("arguments", "env", "reason"),
    [
        (["--workers", "2"], {"REDIS_URL": ""}, "needs PostgreSQL and Redis"),
        (["--workers", "2"], {"DATABASE_URL": "", "REDIS_URL": "redis://127.0.0.1:1"}, "needs PostgreSQL and Redis"),
        (["--port", "70000"], {}, "from 1 to 65535"),
        ([], {"MUSTER_PUBLIC_URL": "muster.example.org"}, "Give a scheme and a host"),
    ],
)
def test_a_start_that_cannot_work_is_refused_with_the_reason(new_server, arguments, env, reason):
    finished = new_server(start=False, **env).run("serve", *arguments, timeout=60)
    assert finished.returncode == 1
    assert reason in finished.stderr
    assert "Traceback" not in finished.stderr


def test_a_port_in_use_is_reported_and_no_address_is_promised(server):
    finished = server.run("serve", "--port", server.port, timeout=60)
    assert finished.returncode == 1
    assert "--port" in finished.stderr
    assert "Muster is at" not in finished.stdout


def test_two_workers_serve_on_postgresql_and_redis(postgresql, redis, new_server):
    server = new_server(workers=2, DATABASE_URL=postgresql.url, REDIS_URL=redis.url)
    assert server.client(cookies=server.account("Грач").cookies).get("/account/").text.count("Грач") >= 1


def test_the_token_command_prints_the_token_last(server):
    assert re.fullmatch(r"muster1_[\w-]{43}", server.run("token", "bot", "--create").stdout.splitlines()[-1])


def test_with_sign_up_closed_the_host_makes_accounts(new_server):
    server = new_server(MUSTER_SIGNUP="off")
    client = server.client()
    assert "/account/signup/" not in client.get("/account/login/").text
    link = server.run("resetpassword", "Грач", "--create").stdout.splitlines()[-1]
    submit(client, client.get(link).headers["location"], password1=PASSWORD, password2=PASSWORD)
    assert "Грач" in client.get("/account/").text


def test_static_files_are_compressed_and_cached_for_good(server):
    client = server.client()
    stylesheet = client.get(re.search(r'/static/[^"]+base\.css', client.get("/account/login/").text)[0])
    assert stylesheet.headers["content-encoding"] == "gzip"
    assert "immutable" in stylesheet.headers["cache-control"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_the_cap_is_refused_whether_or_not_it_declares_its_length(server, chunked):
    body = b"x" * (MEGABYTE + 1)
    answer = server.client().post("/api/v1/campaigns/", content=iter([body]) if chunked else body)
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")


def test_a_page_says_in_the_readers_language_that_a_body_is_too_large(server):
    answer = server.client().post("/account/", content=b"x" * (MEGABYTE + 1), headers={"Accept-Language": "ru"})
    assert "не больше 1 МБ" in answer.text


def test_an_archive_may_be_larger_than_other_bodies(server):
    account, files = server.account(), {"file": b"x" * 2 * MEGABYTE}
    assert server.api(account.token).post("campaigns/import/", files=files).json()["code"] == "bad_archive"
    browser = server.client(cookies=account.cookies, headers={"X-CSRFToken": account.cookies["csrftoken"]})
    assert "not a file exported from Muster" in browser.post("/campaigns/import/", files=files).text


@pytest.mark.parametrize("path", ["/api/v1/campaigns/import/", "/campaigns/import/", "/c/a/sheets/b/portrait/"])
@pytest.mark.parametrize("credentials", [{}, {"Authorization": "Token muster1_x"}, {"Cookie": "sessionid=" + "x" * 32}])
def test_a_large_upload_from_nobody_is_refused_before_it_is_sent(server, path, credentials):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("POST", path, headers={"Content-Length": 9 * MEGABYTE} | credentials)
        assert connection.getresponse().status == 401


def test_a_large_upload_from_nobody_is_cut_off_though_it_declares_no_length(server):
    answer = server.client().post("/campaigns/import/", content=iter([b"x" * (MEGABYTE + 1)]))
    assert (answer.status_code, "Sign in first" in answer.text) == (401, True)
