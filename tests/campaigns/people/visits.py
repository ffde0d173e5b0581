from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse


def post(person, route, *args, **fields):
    """Press a button on one of the campaign's pages, as htmx does."""
    return person.client.post(reverse(route, args=[person.campaign, *args]), fields, headers={"HX-Request": "true"})


def get(person, route, *args, **query):
    return person.client.get(reverse(route, args=[person.campaign, *args]), query)


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def follow(code, client=None, **fields):
    """Accept a link, by default in a browser that has never been here. Returns the browser and the answer."""
    client = client or Client()
    return client, client.post(reverse("join", args=[code]), fields)


def can_open(client, party):
    return client.get(reverse("members", args=[party.id])).status_code == 200
