"""A card's form through Django's test client: it posts what a browser would post from the HTML that it was sent."""

from html.parser import HTMLParser


class _Controls(HTMLParser):
    """The values of one form's controls, with its address and its preview's."""

    def __init__(self, html, address_ends):
        super().__init__()
        self.address_ends = address_ends
        self.values = {}
        self.url = ""
        self.preview_url = ""
        self.in_form = False
        self.textarea = ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form" and attrs["hx-post"].endswith(self.address_ends):
            self.in_form = True
            self.url = attrs["hx-post"]
        if not self.in_form:
            return
        if "data-preview" in attrs:
            self.preview_url = attrs.get("hx-post")
        if tag == "textarea":
            self.textarea = attrs["name"]
            self.values[self.textarea] = [""]
        is_unticked = attrs.get("type") in ("radio", "checkbox") and "checked" not in attrs
        if tag == "input" and not is_unticked and "disabled" not in attrs:
            self.values.setdefault(attrs["name"], []).append(attrs.get("value") or "")

    def handle_data(self, data):
        if self.textarea:
            self.values[self.textarea] = [data]

    def handle_endtag(self, tag):
        self.textarea = ""
        if tag == "form":
            self.in_form = False


class Card:
    """An open card. `card[name]` reads and sets a control, and sends nothing."""

    def __init__(self, person, route, address_ends=("/make/", "/answer/")):
        self.client = person.client
        self.address_ends = address_ends
        self._draw(self.client.get(f"/c/{person.campaign}/{route}"))

    def _draw(self, response):
        assert response.status_code == 200, response.content
        self.html = response.content.decode()
        self.form = _Controls(self.html, self.address_ends)

    def __getitem__(self, name):
        if name.endswith("[]"):
            return [value for value in self.form.values.get(name, ()) if value]
        return self.form.values[name][-1]

    def __setitem__(self, name, value):
        self.form.values[name] = ["", *value] if name.endswith("[]") else [value]

    def redraw(self):
        self._draw(self.client.post(self.form.preview_url, self.form.values))
        return self

    def confirm(self, **headers):
        return self.client.post(self.form.url, self.form.values, headers={"HX-Request": "true", **headers})
