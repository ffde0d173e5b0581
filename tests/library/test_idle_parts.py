"""Warnings of what cannot work: the rulebook loads, and the command, the editor and uploads name the place."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from rules.authoring.faults import dotted
from rules.loading import shipped, warnings_of

STARTER = shipped()["starter"]
MOVE = '\n[procedures.x]\nname = "X"\n'
AIMLESS = STARTER + MOVE + 'before = [{ do = "forward", who = "target" }]\n'
LINE = AIMLESS.count("\n")


@pytest.mark.parametrize("book_id", shipped())
def test_the_shipped_rulebooks_have_none(book_id):
    assert warnings_of(shipped()[book_id]) == ()


@pytest.mark.parametrize(
    ("keys", "code", "place"),
    [
        ("", "idle_move", ""),
        ('options.a.name = "A"', "idle_option", ".options.a"),
        ('before = [{ do = "counter", counter = "xp", who = "unit" }]', "idle_wrong_sheet", ".before[1]"),
        ('before = [{ do = "counter", counter = "xp", by = 0 }]', "idle_empty", ".before[1]"),
        ('before = [{ do = "counter", counter = "xp", lasting = true }]', "idle_needs_key", ".before[1].lasting"),
        ('before = [{ do = "harm", stress = 1 }]', "idle_needs_table", ".before[1]"),
        ('before = [{ do = "heal", remedies = ["stress"] }]', "idle_needs_table", ".before[1]"),
        ('before = [{ do = "modifier", dice = 1 }]', "idle_needs_table", ".before[1]"),
        ('before = [{ do = "tell", by = "target", prompt = "?" }]', "idle_no_target", ".before[1]"),
        ('actors = ["unit"]\nbefore = [{ do = "perk" }]', "idle_wrong_sheet", ".before[1]"),
        ('actors = ["unit"]\ncost.xp = 1', "idle_counter", ".cost"),
    ],
)
def test_each_kind_is_named_with_its_place(keys, code, place):
    (warning,) = warnings_of(STARTER + MOVE + keys)
    assert (warning.code, dotted(warning.key)) == (code, "procedures.x" + place)


def test_checkbook_warns_and_passes(tmp_path, capsys):
    file = tmp_path / "hack.toml"
    file.write_text(AIMLESS, "utf-8")
    call_command("checkbook", file)
    warning, verdict = capsys.readouterr().out.splitlines()
    assert warning.startswith(f"{file}: warning: line {LINE}, procedures.x.before[1]: This needs a target")
    assert verdict.startswith(f"{file}: OK")


def test_an_upload_is_kept_and_the_editor_links_to_the_place(client, author):
    upload = {"file": SimpleUploadedFile("hack.toml", AIMLESS.encode())}
    page = client.post("/library/upload/", upload, follow=True, headers={"accept-language": "en"})
    link = f"/library/{author.rulebooks.get().id}/edit/procedures.x/"
    assert f'<a href="{link}">Other moves › X › ' in page.text
    assert "This needs a target" in page.text
    assert client.get(link).status_code == 200
