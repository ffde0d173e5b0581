import os
import threading
from datetime import UTC, date, datetime
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from muster import backup_files
from muster.upkeep import repeat_daily, run_upkeep
from tests.muster.test_backups import contents


@pytest.fixture
def backups(settings, tmp_path, transactional_db):
    settings.DATA_DIR = tmp_path
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def todays():
    return f"daily-{datetime.now(UTC):%Y-%m-%d}.zip"


def test_a_daily_backup_replaces_the_oldest_and_touches_no_other_file(backups, settings):
    settings.DAILY_BACKUPS = 3
    old = ["before-upgrade-020.zip", "mine.zip", *(f"daily-2020-01-0{day}.zip" for day in (1, 2, 3))]
    for age, name in enumerate(old):
        (backups / name).touch()
        os.utime(backups / name, (age, age))
    (backups / "unfinished-x").mkdir()
    User.objects.create_user("первый")
    call_command("upkeep")
    User.objects.create_user("второй")
    call_command("upkeep")

    assert names(backups) == [old[0], "daily-2020-01-02.zip", "daily-2020-01-03.zip", todays(), "mine.zip"]
    assert [user["username"] for user in contents(backups / todays())["tables/accounts_user.jsonl"]] == ["первый"]


def test_daily_backups_can_be_turned_off(backups, settings):
    settings.DAILY_BACKUPS = 0
    call_command("upkeep")
    assert names(backups) == []


def test_a_backup_that_might_fill_the_disk_is_not_begun_and_the_old_ones_stay(backups, settings, monkeypatch):
    settings.DAILY_BACKUPS = 1
    (backups / "daily-2020-01-01.zip").touch()
    monkeypatch.setattr(backup_files.shutil, "disk_usage", lambda folder: SimpleNamespace(free=1000))
    with pytest.raises(CommandError, match="less free space"):
        call_command("upkeep")
    assert names(backups) == ["daily-2020-01-01.zip"]


def test_the_job_runs_once_a_day_and_a_failure_is_tried_again():
    day_of_each_wake = [1, 1, 2, 2, 2, 3]
    results = iter([True, False, True, True])
    wakes = []
    runs = []

    def wait(seconds):
        wakes.append(seconds)
        return len(wakes) > len(day_of_each_wake)

    def job():
        runs.append(len(wakes))
        return next(results)

    repeat_daily(job, wait, today=lambda: date(2030, 1, day_of_each_wake[len(wakes) - 1]))
    assert runs == [1, 3, 4, 6]
    assert wakes == [600] + [3600] * 6


def test_the_server_runs_the_job_in_a_process_of_its_own(new_server, monkeypatch):
    server = new_server()
    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.server_settings")
    assert run_upkeep(threading.Event())
    assert names(server.folder / "data/backups") == [todays()]
