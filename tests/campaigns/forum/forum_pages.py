"""The forum's pages as a test client uses them."""

from bs4 import BeautifulSoup
from django.urls import reverse


def soup_of(response):
    assert response.status_code == 200, response.content
    return BeautifulSoup(response.content, "html.parser")


def get(person, name, **query):
    return person.client.get(reverse(name, args=[person.campaign]), query)


def post(person, name, *args, key="", **fields):
    headers = {"HX-Request": "true", "Idempotency-Key": key}
    return person.client.post(reverse(name, args=[person.campaign, *args]), fields, headers=headers)


def copied(person, **query):
    return "\n".join(box.text.strip() for box in soup_of(get(person, "forum", **query)).select("textarea"))


def preview(person, text, **fields):
    return soup_of(post(person, "preview_dice", text=text, **fields))


def ticked(shown):
    return {radio["name"]: radio["value"] for radio in shown.select("input[checked]")}


def enter(person, text, **fields):
    """Paste, and accept what the preview has chosen."""
    return post(person, "enter_dice", text=text, **fields, **ticked(preview(person, text, **fields)))
