"""A post's menu, editor and history."""

import pytest

from campaigns.actions import pictures, post_edits, talk
from campaigns.chronicle import sharing
from campaigns.events.text_changes import TextChange, small_change
from tests.campaigns.actions.test_post_edits import FIRST, SECOND, THIRD, history, move_with_text, say, seq_of
from tests.campaigns.chronicle.record import picture
from tests.support.visits import soup


def opened(person, address):
    return soup(person.client.get(f"/c/{person.campaign}/{address}"))


def menu(person, seq):
    return [button.text.strip() for button in opened(person, f"events/{seq}/").select(".post-menu button")]


def save(person, seq, **fields):
    return person.client.post(f"/c/{person.campaign}/posts/{seq}/save/", fields, headers={"HX-Request": "true"})


def test_the_menu_offers_each_reader_what_they_may_do(party):
    seq = move_with_text(party)
    readers = (party.gm, party.anna, party.boris)
    assert [menu(person, seq) for person in readers] == [["Edit", "Withdraw"], ["Edit", "Withdraw"], []]
    party.anna.do(post_edits.edit_post, seq, SECOND)
    assert menu(party.boris, seq) == ["Versions"]
    party.anna.do(post_edits.withdraw_post, seq)
    assert [menu(person, seq) for person in readers] == [["Bring the post back", "Versions"], ["Versions"], []]
    assert menu(party.gm, seq_of(party.anna.move("assess"))) == []


def test_a_save_is_held_back_for_each_version_that_its_writer_has_not_seen(party):
    seq = say(party.anna)
    fields = {"text": "Моё", "version": opened(party.anna, f"posts/{seq}/edit/").select_one("[name=version]")["value"]}
    for theirs in (SECOND, THIRD):
        party.gm.do(post_edits.edit_post, seq, theirs)
        refused = save(party.anna, seq, **fields)
        assert (refused.status_code, soup(refused).select_one(".prose").text.strip()) == (409, theirs)
        fields["shown_version"] = soup(refused).select_one("[name=shown_version]")["value"]
    assert save(party.anna, seq, **fields).status_code == 204
    assert history(party.boris, seq) == [FIRST, SECOND, THIRD, "Моё"]


@pytest.mark.parametrize("fields", [{"text": " "}, {"text": "я" * 20_001}, {"version": ""}])
def test_a_bad_edit_is_refused_in_words(party, fields):
    seq = say(party.anna)
    refused = save(party.anna, seq, **{"text": SECOND, "version": seq} | fields)
    assert (refused.status_code, refused["Content-Type"]) == (400, "text/plain; charset=utf-8")
    assert history(party.anna, seq) == [FIRST]


def test_markup_stays_text_in_the_editor_and_the_history(party):
    typed = "</textarea><script>x</script>"
    seq = say(party.anna, "Раз два")
    party.anna.do(post_edits.edit_post, seq, f"Раз {typed} два")
    editor, versions = (opened(party.anna, f"posts/{seq}/{page}/") for page in ("edit", "history"))
    assert editor.textarea.text == f"Раз {typed} два"
    assert versions.ins.text == f"{typed} "
    assert not editor.script
    assert not versions.script


def test_a_picture_shows_in_the_chronicle_its_public_copy_and_its_file_until_an_edit_takes_it_out(party):
    picture_id = party.gm.do(pictures.add_picture, picture("olive")).result
    seq = seq_of(party.gm.do(talk.post, f"![мост](image:{picture_id})", narration=True))
    party.gm.do(sharing.share, True)
    public = f"/chronicle/{sharing.public_key_of(party.id)}/"
    readers = {f"/c/{party.id}/chronicle/": party.boris.client, public: party.outsider.client}
    for address, client in readers.items():
        assert client.get(soup(client.get(address)).select_one(".prose img")["src"]).status_code == 200
    file = f"{public}files/chronicle.html"
    assert b'src="data:image/jpeg;base64,' in party.outsider.client.get(file).getvalue()

    party.gm.do(post_edits.edit_post, seq, "Туман")
    assert b"<img" not in party.outsider.client.get(file).getvalue()
    versions = opened(party.boris, f"posts/{seq}/history/")
    assert ([prose.text.strip() for prose in versions.select(".prose")], versions.img) == (["Туман", "мост"], None)


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("Он ушол.", "Он ушёл.", TextChange("Он ", "ушол", "ушёл", ".")),
        ("да да", "да да да", TextChange("да да", "", " да", "")),
        ("а б в г д е ё", "а б в г д е ж", TextChange("…в г д е ", "ё", "ж", "")),
        ("Утро", "Вечер", None),
        ("Утро", "Утро", None),
        ("Утро", "Утро " + "я" * 300, None),
    ],
)
def test_a_small_change_is_pointed_out(old, new, change):
    assert small_change(old, new) == change
