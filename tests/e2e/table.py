"""A campaign on a real server, and people at it who tap as users do."""

import re

from playwright.sync_api import expect

PHONE = 360
DESK = 1440
SCROLL_TOWARDS = """async (stream, seq) => {
  const [before, after] = ["before", "after"].map((side) => stream.querySelector(`[data-more=${side}]`));
  const more = after && seq > after.value ? after : before;
  if (!more && !stream.querySelector(`#e${seq}`)) throw new Error(`The story has no event ${seq}`);
  more?.scrollIntoView();
  await new Promise(requestAnimationFrame);
}"""


class Seat:
    """One person's open room. `taps` counts their taps. A player's seat has their character's `key` and `account`."""

    def __init__(self, table, page):
        self.table = table
        self.page = page
        self.taps = 0
        self.key = None
        self.account = None

    @property
    def card(self):
        """What is open in the panel, or else the choice at the top."""
        panel = self.page.locator("#dialog[open] #panel")
        if panel.count():
            return panel
        folded_tray = self.page.locator("#tray:not([open]) > summary")
        if folded_tray.is_visible():
            self.tap_without_request(folded_tray)
        return self.page.locator("#awaited [data-card]").first

    @property
    def log(self):
        """The story and its bookkeeping, the oldest first."""
        return self.page.locator("#log")

    @property
    def talk(self):
        return self.page.locator("#talk")

    @property
    def newest(self):
        """The story's last event. It may have joined an earlier card, so it need not be the lowest."""
        seq = self.log.evaluate(
            "log => Math.max(...[...log.querySelectorAll('.region[id^=e]')].map(event => event.id.slice(1)))"
        )
        return self.page.locator(f"#e{seq}")

    def tap_without_request(self, target):
        self.taps += 1
        target.click()

    def tap(self, target):
        """One tap. Returns the answer to the request that it makes, once every open page shows the result."""
        self.taps += 1
        with self.page.expect_response(self._answers_a_tap) as answer:
            target.click()
        expect(self.page.locator(".htmx-request, .htmx-swapping, .htmx-settling")).to_have_count(0)
        if answer.value.status == 204:
            self.table.settle()
        return answer.value

    def _answers_a_tap(self, response):
        """The page moves its read markers and loads more of a stream by itself."""
        return f"/c/{self.table.id}/" in response.url and not re.search("/(read|stream)/", response.url)

    def tab(self, name):
        button = self.page.locator(".tabs").get_by_role("button", name=name)
        if button.is_visible() and button.get_attribute("aria-pressed") != "true":
            self.tap_without_request(button)

    def press(self, name, within=None):
        within = within or self.page
        return self.tap(within.get_by_role("button", name=name).first)

    def unfold(self, name, within=None):
        within = within or self.card
        summary = within.locator("summary").filter(has_text=name).first
        if summary.locator("..").get_attribute("open") is None:
            self.tap_without_request(summary)

    def move(self, name):
        self.tab("Ходы")
        label = self.page.get_by_text(name, exact=True)
        return self.tap(self.page.locator("button.move:visible").filter(has=label))

    def choose(self, label, under=None, nth=0, on=True):
        """Tick, or untick, the box whose label starts with these words. `under` names its group."""
        within = self.card
        if under:
            within = within.get_by_role("group", name=under).nth(nth)
        starts_with_label = re.compile(rf"^\s*{re.escape(label)}", re.IGNORECASE)
        box = within.get_by_label(starts_with_label).first
        if box.is_checked() != on:
            self.tap(box)

    def only(self, *labels):
        """Leave just these options of a pick ticked."""
        while True:
            for label in labels:
                self.choose(label)
            ticked = self.card.locator("[data-form=pick] .option:has([name='pick.pick[]']:checked)").all()
            unwanted = [option for option in ticked if not option.inner_text().startswith(labels)]
            if not unwanted:
                return
            # One at a time, because each tap draws the card again.
            self.tap(unwanted[0].locator("input"))

    def confirm(self):
        answer = self.tap(self.card.locator("button.primary").first)
        assert answer.status == 204

    def roll(self, *faces, button=None):
        """Confirm the card with these dice, typed in as a table with real dice would."""
        taps_before = self.taps
        if self.card.locator("[name=faces]").count():
            self.unfold("Модификаторы")
            self.card.locator("[name=faces]").fill(_typed(faces))
            if button:
                self.press(button, self.card)
            else:
                self.confirm()
        else:
            if not self.card.get_by_label("Вставьте").count():
                self.tap(self.card.locator("[name=external]"))
            self.type_dice(*faces)
        # Had the server rolled, it would have been the one tap.
        self.taps = taps_before + 1

    def type_dice(self, *faces):
        card = self.card
        card.get_by_label("Вставьте").fill(_typed(faces))
        expect(card.locator("button.primary")).to_be_visible()
        self.confirm()

    def answer_for(self, text):
        """Open a choice from the list of who is being waited for."""
        self.tab("Ходы")
        row = self.page.locator("#waiting .wait").filter(has_text=text).last
        self.tap(row.get_by_role("button").last)

    def sheet(self, name):
        return self.page.locator(".card.short").filter(has=self.page.locator(".name", has_text=name))

    def event(self, seq):
        """Open an event's menu, scrolling through the story as far as it takes."""
        self.tab("История")
        event = self.page.locator(f"#e{seq}")
        while not event.count():
            self.page.locator("[data-stream=story]").evaluate(SCROLL_TOWARDS, seq)
        if not event.is_visible():
            self.tap_without_request(self.log.locator(f".bookkeeping:has(#e{seq}) > summary"))
        self.tap(self.page.locator(f"#e{seq} .seq"))


def _typed(faces):
    return " ".join(map(str, faces))


class Table:
    """The campaign, with the GM's account and API client. `seq` is the last event that `settle` has seen."""

    seat_class = Seat

    def __init__(self, server, new_page, rulebook="burning-waters"):
        self.server = server
        self.new_page = new_page
        self.seats = []
        self.seq = 0
        self.account = server.account("Мастер")
        self.client = server.api(self.account.token)
        made = self.client.post("campaigns/", json={"name": "Перевал", "rulebook": rulebook})
        self.id = made.json()["id"]
        self.code = self.api("post", "invites/", role="player")["code"]

    def api(self, method, route, client=None, **body):
        """Make a request under the campaign's address, by default as the GM."""
        client = client or self.client
        answer = client.request(method, f"campaigns/{self.id}/{route}", json=body or None)
        assert answer.is_success, answer.text
        return answer.json()

    def sit(self, account=None, width=DESK, **options):
        """Open the room, by default as the GM."""
        page = self.new_page(width, account=account or self.account, at=self.server, **options)
        page.goto(f"/c/{self.id}/")
        return self.watch(page)

    def watch(self, page):
        """Make a seat of a page that has the room open, once its socket is connected."""
        expect(page.locator("#presence summary")).to_be_visible()
        seat = self.seat_class(self, page)
        self.seats.append(seat)
        return seat

    def player(self, name, values=None, width=PHONE):
        """Someone at the table with a character of this name."""
        account = self.server.account(f"{name[:20]}-игрок")
        client = self.server.api(account.token)
        client.post(f"invites/{self.code}/accept/").raise_for_status()
        key = self.api("post", "sheets/", client, kind="character", name=name)["id"]
        if values:
            self.set(key, values)
        seat = self.sit(account, width)
        seat.key = key
        seat.account = account
        return seat

    def set(self, key, values):
        self.api("patch", f"sheets/{key}/", set=values)

    def key(self, name):
        sheets = self.api("get", "sheets/")["results"]
        return next(sheet["id"] for sheet in sheets if sheet["name"] == name)

    def value(self, key, path):
        """A sheet's value at a dotted path, or 0 if it has none."""
        found = self.api("get", f"sheets/{key}/")["state"]
        for part in path.split("."):
            if not found:
                return 0
            found = found.get(part, 0)
        return found

    def events(self, after=0):
        return self.api("get", f"events/?after={after}")["results"]

    def settle(self):
        """Wait until every open page has the last event."""
        while events := self.events(self.seq):
            self.seq = events[-1]["seq"]
        for seat in self.seats:
            expect(seat.page.locator("#cursor")).to_have_attribute("data-seq", str(self.seq))
            # An open card asks for its own preview after each event.
            expect(seat.page.locator("[data-preview].htmx-request")).to_have_count(0)
