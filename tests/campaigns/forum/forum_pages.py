"""The forum's pages as a test client uses them."""

from tests.support.visits import get, post, soup_of

EVERYTHING = {"talk": 1, "bookkeeping": 1}


def copied(person, extras=EVERYTHING, **query):
    return "\n".join(box.text.strip() for box in soup_of(get(person, "forum", **extras, **query)).select("textarea"))


def preview(person, text, **fields):
    return soup_of(post(person, "preview_dice", text=text, **fields))


def ticked(shown):
    return {radio["name"]: radio["value"] for radio in shown.select("input[checked]")}


def enter(person, text, **fields):
    """Paste, and accept what the preview has chosen."""
    return post(person, "enter_dice", text=text, **fields, **ticked(preview(person, text, **fields)))
