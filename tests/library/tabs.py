"""A browser tab without the browser: it holds a page's form as it was served, and posts it as a browser would."""

from bs4 import BeautifulSoup


class Tab:
    def __init__(self, client, url):
        self.client = client
        self.url = url
        self._show(client.get(url))

    def _show(self, response):
        self.response = response
        self.page = BeautifulSoup(response.content, "html.parser")

    @property
    def text(self):
        return " ".join(self.page.main.get_text(" ").split())

    def values(self):
        values = {}
        for control in self.page.select("form.editor :is(input, textarea, select)[name]"):
            if control.name == "select":
                value = (control.select_one("[selected]") or control.option).get("value", "3")
            elif control.get("type") in ("checkbox", "radio"):
                value = control.get("value", "on") if control.has_attr("checked") else None
            else:
                value = control.get("value", control.text.replace("\n", "\r\n"))
            values.setdefault(control["name"], []).extend([] if value is None else [value])
        return values

    def press(self, act="save", typed=None):
        values = self.values()
        assert (typed or {}).keys() <= values.keys()
        assert self.page.find("button", value=act)
        response = self.client.post(self.url, values | (typed or {}) | {"act": act}, follow=True)
        self.url = response.redirect_chain[-1][0] if response.redirect_chain else self.url
        self._show(response)
        return self
