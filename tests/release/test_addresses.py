"""The addresses of the release's pages, which people have bookmarked and pasted into forums."""

import re

from django.urls import is_valid_path

from tests.release.released import read


def test_every_released_address_leads_to_a_view():
    lost = []
    for pattern in read("pages.txt").splitlines():
        address = re.sub(r"<int:\w+>", "7", pattern)
        address = re.sub(r"<str:\w+>", "stats.luck", address)
        address = re.sub(r"<[\w:]+>", "some-key", address)
        if not is_valid_path(address):
            lost.append(pattern)
    assert lost == []
