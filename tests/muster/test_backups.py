import json
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.support.served_campaign import new_campaign, new_character, roll, rolls


def contents(backup):
    """Each table's rows."""
    with ZipFile(backup) as archive:
        tables = [name for name in archive.namelist() if name.startswith("tables/")]
        return {name: [json.loads(line) for line in archive.read(name).splitlines()] for name in tables}


def back_up(server, file):
    finished = server.run("backup", file)
    assert finished.returncode == 0, finished.stderr
    return file


def restore(server, *arguments):
    finished = server.run("restore", *arguments)
    assert finished.returncode == 0, finished.stderr
    return server.start()


def altered(backup, changes):
    """A copy of the backup, with each named member passed through its function."""
    copy = backup.with_name("altered.zip")
    with ZipFile(backup) as old, ZipFile(copy, "w") as new:
        for name in old.namelist():
            new.writestr(name, changes.get(name, bytes)(old.read(name)))
    return copy


def upload_portrait(client, address):
    """Return the picture as the server then serves it."""
    file = BytesIO()
    Image.new("RGB", (40, 40), "olive").save(file, "PNG")
    client.post(address, files={"image": file.getvalue()}, headers={"X-CSRFToken": client.cookies["csrftoken"]})
    return client.get(address).raise_for_status().content


def test_a_backup_made_during_play_restores_to_a_server_where_play_goes_on(new_server, tmp_path):
    server = new_server()
    gm = server.account("Ёж")
    api = server.api(gm.token)
    campaign = new_campaign(api)
    sheet = new_character(api, campaign)
    before = [roll(api, campaign, sheet) for _ in range(3)]
    done = threading.Event()

    def play():
        for _ in range(2000):
            roll(api, campaign, sheet)
            if done.is_set():
                return

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        try:
            backup = back_up(server, tmp_path / "live.zip")
        finally:
            done.set()
        playing.result()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    restored = restore(new_server(start=False), backup)
    copy = restored.api(gm.token)
    saved = rolls(copy, campaign)
    assert saved[:3] == before
    assert saved == rolls(api, campaign)[: len(saved)]
    assert roll(copy, campaign, sheet) == rolls(copy, campaign)[-1]
    assert "Ёж" in restored.client(cookies=gm.cookies).get("/account/").text


def test_a_server_moves_from_sqlite_to_postgresql_and_back_with_every_row_intact(postgresql, new_server, tmp_path):
    small = new_server(DATABASE_URL="")
    gm = small.account("Пётр")
    api = small.api(gm.token)
    campaign = new_campaign(api)
    sheet = new_character(api, campaign)
    made = roll(api, campaign, sheet)
    portrait = f"/c/{campaign}/sheets/{sheet}/portrait/"
    picture = upload_portrait(small.client(cookies=gm.cookies), portrait)
    assert small.run("demo").returncode == 0
    first = back_up(small, tmp_path / "sqlite.zip")

    large = restore(new_server(start=False, DATABASE_URL=postgresql.url), first)
    second = back_up(large, tmp_path / "postgresql.zip")
    assert contents(second) == contents(first)
    assert rolls(large.api(gm.token), campaign) == [made]
    assert large.client(cookies=gm.cookies).get(portrait).content == picture
    # New rows must not collide with the restored ones.
    assert new_campaign(large.api(large.token())) != campaign

    small.stop()
    assert rolls(restore(small, second, "--replace").api(gm.token), campaign) == [made]


def test_a_refused_restore_changes_nothing(new_server, tmp_path):
    server = new_server(start=False)
    server.run("token", "first", "--create")
    backup = back_up(server, tmp_path / "old.zip")
    server.run("token", "second", "--create")
    before = contents(back_up(server, tmp_path / "before.zip"))
    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-100])

    def refusal(*arguments):
        finished = server.run("restore", *arguments)
        assert finished.returncode == 1
        assert "Traceback" not in finished.stderr
        return finished.stderr

    assert "--replace" in refusal(backup)
    assert "No such file" in refusal(tmp_path / "absent.zip", "--replace")
    assert "damaged" in refusal(tmp_path / "cut.zip", "--replace")
    assert "damaged" in refusal(altered(backup, {"tables/accounts_token.jsonl": lambda rows: rows[:-9]}), "--replace")
    assert "accounts_token" in refusal(altered(backup, {"tables/accounts_user.jsonl": lambda rows: b""}), "--replace")
    newer = {"manifest.json": lambda manifest: manifest.replace(b"0001_initial", b"0999_future")}
    assert "newer Muster" in refusal(altered(backup, newer), "--replace")
    assert contents(back_up(server, tmp_path / "after.zip")) == before


def test_a_backup_from_before_later_migrations_is_brought_up_to_date(new_server, tmp_path):
    old = new_server(start=False)
    token = old.run("token", "bot", "--create").stdout.splitlines()[-1]
    assert old.run("migrate", "campaigns", "zero").returncode == 0
    backup = back_up(old, tmp_path / "old.zip")
    assert not any("campaigns_" in table for table in contents(backup))
    assert new_campaign(restore(new_server(start=False), backup).api(token))


@pytest.mark.parametrize(("name", "reason"), [("taken.zip", "already exists"), ("new.zip", "no data yet")])
def test_a_backup_neither_overwrites_a_file_nor_saves_an_empty_server(new_server, tmp_path, name, reason):
    (tmp_path / "taken.zip").write_text("precious")
    assert reason in new_server(start=False).run("backup", tmp_path / name).stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]
