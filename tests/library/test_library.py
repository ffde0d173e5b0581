from hashlib import sha256

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from library import store
from library.models import Rulebook, Version
from rules.loading import BadBook, shipped
from tests.library.tabs import Tab

STARTER = shipped()["starter"]


def upload(client, content, url="/library/upload/"):
    return client.post(url, {"file": SimpleUploadedFile("hack.toml", content)})


def test_a_version_is_stored_once_under_its_hash_and_read_without_a_query(db, django_assert_num_queries):
    assert store.save_version(STARTER) == store.save_version(STARTER) == sha256(STARTER.encode()).hexdigest()
    digest = Version.objects.get(source=STARTER).digest
    store.book_of(digest)
    with django_assert_num_queries(0):
        assert store.book_of(digest).name.en == "The Open Road"


def test_a_fork_differs_from_its_source_only_in_name(client, author):
    client.post("/library/starter/fork/", {"name": 'The "Low" Road'})
    download = client.get(f"/library/{author.rulebooks.get().id}/source/")
    old_name = 'name = { ru = "Большая дорога", en = "The Open Road" }'
    assert download.text == STARTER.replace(old_name, 'name = { en = "The \\"Low\\" Road" }')
    assert download["Content-Disposition"] == 'attachment; filename="the-low-road.toml"'


def test_an_upload_from_windows_comes_back_with_its_comments(client, author):
    upload(client, STARTER.replace("\n", "\r\n").encode("utf-8-sig"))
    assert client.get(f"/library/{author.rulebooks.get().id}/source/").text == STARTER


def test_a_faulty_upload_names_its_line_and_changes_nothing(client, fork):
    hack = fork("starter")
    versions = Version.objects.count()
    for url in ("/library/upload/", hack.url):
        response = upload(client, STARTER.replace('accent = "steel"', 'accent = "<pink>"').encode(), url)
        assert "line 8, accent: “&lt;pink&gt;” will not do" in response.text
    assert (hack.source, Rulebook.objects.count(), Version.objects.count()) == (STARTER, 1, versions)


def test_a_rulebook_is_its_owners_alone(client, fork):
    hack = fork("starter")
    stranger = User.objects.create_user("stranger")
    client.force_login(stranger)
    for path in ("", "source/", "rules/", "house-rules/", "edit/", "delete/stats.wits/", "fork/", "discard/"):
        assert client.post(hack.url + path).status_code == 404, path
    assert store.find(stranger, hack.rulebook.id) is None
    assert [book_id for book_id, _book in store.choices(stranger)] == list(shipped())


def test_deleting_a_rulebook_leaves_its_version_for_campaigns(client, fork):
    hack = fork("starter")
    client.post(hack.url + "discard/")
    assert (Rulebook.objects.count(), store.source_of(hack.rulebook.version_id)) == (0, STARTER)


def test_an_edit_of_a_version_that_has_been_replaced_is_not_stored(fork):
    hack = fork("starter")
    assert store.replace(hack.rulebook, STARTER + "# first\n")
    assert not store.replace(hack.rulebook, STARTER + "# second\n")
    assert hack.source.endswith("# first\n")


def test_a_full_library_takes_no_more(author, set_quotas):
    set_quotas(rulebooks=1)
    store.add(author, STARTER)
    with pytest.raises(BadBook, match="book_shelf_full"):
        store.add(author, STARTER)


def found(client, book_id, query=""):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru"
    page = Tab(client, f"/library/{book_id}/rules/?q={query}").page
    return {article.h3.text: bool(article.select(".badge")) for article in page.select("article")}


@pytest.mark.parametrize(
    ("query", "article"),
    [
        ("ОГНЕМЕТ", "Огнемёт"),
        ("аковать транспорт", "Атаковать транспорт"),
        ("Звладеть", "Атаковать транспорт"),
        ("виновтка", "Крупнокалиберная винтовка"),
    ],
)
def test_search_ignores_case_and_yo_and_forgives_the_original_typos(db, client, query, article):
    articles = found(client, "filthy-huns", query)
    assert article in articles
    assert "Нож" not in articles


def test_the_reference_marks_what_is_ours(db, client):
    articles = found(client, "filthy-huns")
    assert [articles[name] for name in ("Штурм", "Громила", "Уровни")] == [False, True, True]


def test_the_reference_leaves_out_what_a_book_lacks(db, client):
    headings = [heading.text for heading in Tab(client, "/library/starter/rules/").page.select("main h2")]
    assert "Moves" in headings
    assert not {"Fire", "Weapons", "Weapon tags"} & set(headings)
