from pathlib import Path

from tests.support.served_campaign import import_archive

FORMAT_1 = Path(__file__).with_name("format-1.json")


def test_an_archive_goes_from_sqlite_to_postgresql_and_back(new_server, postgresql):
    sqlite = new_server(DATABASE_URL="")
    other = new_server(DATABASE_URL=postgresql.url)
    content = FORMAT_1.read_bytes()
    exports = []
    for server in (sqlite, other, sqlite):
        account = server.account()
        api = server.api(account.token)
        pages = server.client(cookies=account.cookies)
        campaign = import_archive(api, content)
        exported = api.get(f"campaigns/{campaign}/archive/")
        assert exported.headers["Transfer-Encoding"] == "chunked"
        content = exported.content
        exports.append(content)
        assert "у моста</strong>" in pages.get(f"/c/{campaign}/chronicle/", params={"text": "КОЛОННА ждем"}).text
        assert 'class="die d2"' in pages.get(f"/c/{campaign}/chronicle/", params={"kind": "rolls"}).text
        assert "Warning" not in server.log
    assert exports[0] == exports[1] == exports[2]
