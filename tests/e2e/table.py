"""A campaign on a real server, and people at it who tap as users do."""

import re

from playwright.sync_api import expect


class Table:
    def __init__(self, server, new_page, rulebook="burning-waters"):
        self.server, self.new_page, self.seats, self.seq = server, new_page, [], 0
        self.account = server.account("Мастер")
        self.client = server.api(self.account.token)
        self.id = self.client.post("campaigns/", json={"name": "Перевал", "rulebook": rulebook}).json()["id"]
        self.code = self.api("post", "invites/", role="player")["code"]

    def api(self, method, route, client=None, **body):
        answer = (client or self.client).request(method, f"campaigns/{self.id}/{route}", json=body or None)
        assert answer.is_success, answer.text
        return answer.json()

    def sit(self, account=None, width=1440, **options):
        page = self.new_page(width, account=account or self.account, at=self.server, **options)
        page.goto(f"/c/{self.id}/")
        return self.watch(page)

    def watch(self, page):
        expect(page.locator("#presence summary")).to_be_visible()
        self.seats.append(Seat(self, page))
        return self.seats[-1]

    def player(self, name, values=None, width=360):
        """Someone at the table with a character of this name."""
        account = self.server.account(f"{name[:20]}-игрок")
        client = self.server.api(account.token)
        client.post(f"invites/{self.code}/accept/").raise_for_status()
        key = self.api("post", "sheets/", client, kind="character", name=name)["id"]
        if values:
            self.set(key, values)
        seat = self.sit(account, width)
        seat.key, seat.account = key, account
        return seat

    def set(self, key, values):
        self.api("patch", f"sheets/{key}/", set=values)

    def key(self, name):
        return next(sheet["id"] for sheet in self.api("get", "sheets/")["results"] if sheet["name"] == name)

    def value(self, key, path):
        found = self.api("get", f"sheets/{key}/")["state"]
        for part in path.split("."):
            found = found.get(part, 0) if found else 0
        return found

    def events(self, after=0):
        return self.api("get", f"events/?after={after}")["results"]

    def settle(self):
        """Wait until every open page has the last event."""
        while events := self.events(self.seq):
            self.seq = events[-1]["seq"]
        for seat in self.seats:
            expect(seat.page.locator("#cursor")).to_have_attribute("data-seq", str(self.seq))


class Seat:
    def __init__(self, table, page):
        self.table, self.page, self.taps = table, page, 0

    @property
    def card(self):
        """What is open in the panel, or else the choice at the top."""
        panel = self.page.locator("#dialog[open] #panel")
        return panel if panel.count() else self.page.locator("#awaited [data-card]").first

    @property
    def log(self):
        return self.page.locator("#log")

    def tap(self, target, waits=True):
        """One tap, and the answer to the request that it makes."""
        self.taps += 1
        if not waits:
            return target.click()
        with self.page.expect_response(lambda response: f"/c/{self.table.id}/" in response.url) as answer:
            target.click()
        expect(self.page.locator(".htmx-request, .htmx-swapping, .htmx-settling")).to_have_count(0)
        if answer.value.status == 204:
            self.table.settle()
        return answer.value

    def tab(self, name):
        button = self.page.locator(".tabs").get_by_role("button", name=name)
        if button.is_visible() and button.get_attribute("aria-pressed") != "true":
            self.tap(button, waits=False)

    def press(self, name, within=None):
        return self.tap((within or self.page).get_by_role("button", name=name).first)

    def unfold(self, name, within=None):
        summary = (within or self.card).locator("summary").filter(has_text=name).first
        if summary.locator("..").get_attribute("open") is None:
            self.tap(summary, waits=False)

    def move(self, name):
        self.tab("Ходы")
        return self.tap(self.page.locator("button.move:visible").filter(has=self.page.get_by_text(name, exact=True)))

    def choose(self, label, under=None, nth=0, on=True):
        within = self.card.get_by_role("group", name=under).nth(nth) if under else self.card
        box = within.get_by_label(re.compile(rf"^\s*{re.escape(label)}", re.IGNORECASE)).first
        if box.is_checked() != on:
            self.tap(box)

    def only(self, *labels):
        """Leave just these options of a pick ticked."""
        for label in labels:
            self.choose(label)
        for box in self.card.locator("[data-form=pick] .option:has([name='pick.pick[]']:checked)").all():
            if not any(box.inner_text().startswith(label) for label in labels):
                return self.tap(box.locator("input")) and self.only(*labels)
        return None

    def confirm(self):
        assert self.tap(self.card.locator("button.primary").first).status == 204

    def roll(self, *faces, button=None):
        """Confirm the card with these dice, typed in as a table with real dice would."""
        typed, taps = " ".join(map(str, faces)), self.taps
        if self.card.locator("[name=faces]").count():
            self.unfold("Модификаторы")
            self.card.locator("[name=faces]").fill(typed)
            self.press(button, self.card) if button else self.confirm()
        else:
            if not self.card.get_by_label("Вставьте").count():
                self.tap(self.card.locator("[name=external]"))
            self.type_dice(*faces)
        # Had the server rolled, it would have been the one tap.
        self.taps = taps + 1

    def type_dice(self, *faces):
        card = self.card
        card.get_by_label("Вставьте").fill(" ".join(map(str, faces)))
        expect(card.locator("button.primary")).to_be_visible()
        self.confirm()

    def answer_for(self, text):
        """Open a choice from the list of who is being waited for."""
        self.tap(self.page.locator("#waiting .wait").filter(has_text=text).last.get_by_role("button").last)

    def sheet(self, name):
        return self.page.locator(".card.short").filter(has=self.page.locator(".name", has_text=name))

    def event(self, seq):
        self.tab("Журнал")
        while not self.page.locator(f"#e{seq}").count():
            self.press("Показать раньше", self.log)
        self.tap(self.page.locator(f"#e{seq} .seq"))
