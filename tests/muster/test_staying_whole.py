"""A host's data survives a stop, an upgrade, a second server and a full disk."""

import os
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing

import psutil
import pytest

from muster.data_folder import secret_key
from tests.muster.test_backups import back_up, contents
from tests.support.processes import reserve_port
from tests.support.served_campaign import new_campaign, new_character, roll, rolls
from tests.support.servers import submit


def refusal(server, *arguments):
    finished = server.run(*arguments, timeout=120)
    assert finished.returncode == 1
    assert "Traceback" not in finished.stderr
    return finished.stderr


def test_after_a_stop_the_sqlite_file_alone_holds_every_roll(new_server, tmp_path):
    server = new_server(DATABASE_URL="")
    api = server.api(server.token())
    campaign = new_campaign(api)
    sheet = new_character(api, campaign)
    for _ in range(5):
        roll(api, campaign, sheet)
    server.stop()
    assert server.process.returncode == 0

    copy = shutil.copy(server.folder / "data/muster.sqlite3", tmp_path)
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT count(*) FROM campaigns_event WHERE has_roll").fetchone() == (5,)


def test_a_running_server_keeps_a_second_server_and_a_restore_off_its_data(new_server, tmp_path):
    server = new_server(REDIS_URL="")
    backup = back_up(server, tmp_path / "empty.zip")
    api = server.api(server.token())
    assert f"on port {server.port}" in refusal(server, "serve", "--port", reserve_port())
    assert "Stop it first" in refusal(server, "restore", backup, "--replace")
    assert new_campaign(api)

    server.kill()
    assert server.run("restore", backup, "--replace").returncode == 0


def test_an_upgrade_saves_the_database_as_it_was_and_a_plain_start_saves_nothing(new_server):
    server = new_server(start=False)
    server.run("token", "старожил", "--create")
    backups = server.folder / "data/backups"
    assert not backups.exists()
    assert server.run("migrate", "campaigns", "0001").returncode == 0

    server.start().stop()
    [backup] = backups.iterdir()
    assert str(backup) in server.log
    saved = contents(backup)
    assert [user["username"] for user in saved["tables/accounts_user.jsonl"]] == ["старожил"]
    assert "tables/campaigns_readmarker.jsonl" not in saved

    backup.unlink()
    server.start()
    assert list(backups.iterdir()) == []


def test_no_backup_means_no_upgrade_unless_the_host_says_so(new_server):
    server = new_server(start=False)
    assert server.run("migrate", "accounts", "0001").returncode == 0
    (server.folder / "data/backups").write_text("a file in the folder's place")
    assert "was not upgraded" in refusal(server, "serve", "--port", server.port)
    assert server.run("migrate", "--check").returncode == 1
    assert server.run("migrate", "--no-backup").returncode == 0
    assert server.run("migrate", "--check").returncode == 0


def test_a_database_that_a_newer_muster_has_used_is_refused_by_name(new_server):
    server = new_server(start=False)
    server.run("migrate")
    record = "from django.db import connection; from django.db.migrations.recorder import MigrationRecorder; "
    record += "MigrationRecorder(connection).record_applied('campaigns', '0999_future')"
    assert server.run("shell", "-c", record).returncode == 0
    for command in (["serve", "--port", server.port], ["token", "bot", "--create"]):
        reason = refusal(server, *command)
        assert "A newer Muster" in reason
        assert "campaigns.0999_future" in reason


def test_on_a_full_disk_players_and_the_health_check_are_told_and_play_goes_on_afterwards(new_server):
    server = new_server(DATABASE_URL="")
    account = server.account()
    api = server.api(account.token)
    campaign = new_campaign(api)
    sheet = new_character(api, campaign)
    process = psutil.Process(server.process.pid)
    written = (server.folder / "data/muster.sqlite3-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (written, psutil.RLIM_INFINITY))

    saved = 0
    move = {"move": "assess", "actor": sheet}
    while (answer := api.post(f"campaigns/{campaign}/moves/", json=move)).is_success and saved < 500:
        saved += 1
    assert (answer.status_code, answer.json()["code"]) == (507, "storage_full")
    assert server.client().get("/healthz").status_code == 503
    browser = server.client(cookies=account.cookies, headers={"Accept-Language": "ru"})
    assert "на диске нет места" in submit(browser, f"/c/{campaign}/say/", text="Привет" * 500).text

    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    assert server.client().get("/healthz").status_code == 200
    roll(api, campaign, sheet)
    assert len(rolls(api, campaign)) == saved + 1


def test_a_first_start_on_a_full_disk_says_so_and_the_next_one_works(new_server):
    server = new_server(start=False)
    finished = subprocess.run(
        server.command(),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        timeout=120,
        cwd=server.options["cwd"],
        env=server.env | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert "cannot be used" in finished.stderr
    assert "Traceback" not in finished.stderr
    assert server.start().account()


@pytest.mark.parametrize("left_behind", ["", "\n"])
def test_an_empty_secret_key_is_replaced_once(tmp_path, left_behind):
    (tmp_path / "secret-key").write_text(left_behind)
    key = secret_key(tmp_path)
    assert len(key) == 64
    assert secret_key(tmp_path) == key
    assert not (tmp_path / "secret-key").stat().st_mode & (os.R_OK | os.W_OK)


def test_a_session_cookie_with_a_nul_is_nobodys(server):
    answer = server.client().get("/account/", headers={"Cookie": r'sessionid="abcdefgh\000ijklmnop"'})
    assert answer.headers["location"].startswith("/account/login/")
