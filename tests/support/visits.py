"""A campaign's pages as a test client uses them."""

from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse


def post(person, route, *args, key="", **fields):
    """Press a button on one of the campaign's pages, as htmx does."""
    headers = {"HX-Request": "true", "Idempotency-Key": key}
    return person.client.post(reverse(route, args=[person.campaign, *args]), fields, headers=headers)


def get(person, route, *args, **query):
    return person.client.get(reverse(route, args=[person.campaign, *args]), query)


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def soup_of(response):
    assert response.status_code == 200, response.content
    return soup(response)


def follow(code, client=None, **fields):
    """Accept a link, by default in a browser that has never been here. Returns the browser and the answer."""
    client = client or Client()
    client.get(reverse("join", args=[code]))
    return client, client.post(reverse("join", args=[code]), fields)


def can_open(client, party):
    return client.get(reverse("members", args=[party.id])).status_code == 200
