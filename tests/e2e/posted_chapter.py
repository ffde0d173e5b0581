"""A game by post with no forum. People come and go on their phones, and the server rolls the dice."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.e2e.forum_chapter import Chapter, ForumSeat, lose_reply


class PostingSeat(ForumSeat):
    @property
    def composer(self):
        return self.page.locator("#composer-form")

    @property
    def draft(self):
        return self.page.locator("#composer-text")

    @property
    def recap(self):
        return self.page.locator("#recap")

    @property
    def card(self):
        """The move that is attached to the post, while there is one."""
        attached = self.page.locator("#composer-move [data-card]")
        return attached if attached.is_visible() else super().card

    def story_card(self, seq):
        return self.log.locator(f".story-card:has(#e{seq})")

    def compose(self, text):
        self.close()
        self.tab("История")
        self.tap_without_request(self.draft)
        self.draft.fill(text)

    def send(self):
        """Returns the post's number."""
        self.table.settle()
        before = self.table.seq
        assert self.press("Отправить", self.composer).status == 204
        expect(self.draft).to_have_value("")
        return self.table.events(before)[0]["seq"]

    def post(self, text, awaits=()):
        self.compose(text)
        if awaits:
            self.composer.get_by_label("Жду ответа от").check()
            for box in self.composer.locator("label:has([name=awaits])").all():
                box.locator("input").set_checked(box.inner_text().strip() in awaits)
        return self.send()

    def attach(self, move, text):
        self.compose(text)
        self.press("+ Ход", self.composer)
        self.tap(self.composer.locator("[data-attach]").filter(has=self.page.get_by_text(move, exact=True)))
        expect(self.card.locator("button.primary")).to_be_attached()

    def send_and_roll(self, *faces):
        with self.table.dice(*faces):
            return self.send()

    def send_and_lose_the_reply(self):
        self.page.route("**/say/", lose_reply, times=1)
        # Or the page would learn by itself that the post arrived.
        self.page.route("**/live/?*", lambda route: route.abort())
        self.composer.get_by_role("button", name="Отправить").click()
        expect(self.composer).to_contain_text("Сервер не ответил")
        self.page.goto("about:blank")
        self.page.unroute("**/live/?*")

    def throw(self, *faces):
        """Confirm the card, on which the server rolls these."""
        with self.table.dice(*faces):
            self.confirm()

    def leave(self):
        """Read to the end, and put the phone away."""
        self.close()
        self.tab("История")
        unread = self.page.locator(".stream-tabs [data-unread=story]")
        marked = self.page.locator("[data-stream=story]")
        marked.evaluate("stream => stream.scrollTo(0, stream.scrollHeight)")
        expect(unread).to_have_text("")
        self.table.seats.remove(self)
        self.page.goto("/")

    def come_back(self, link=None):
        """By this link of the front page, or else by the campaign's name."""
        self.page.goto("/")
        if link:
            self.page.get_by_role("link", name=link).first.click()
        else:
            self.page.locator(f"a[href='/c/{self.table.id}/']").click()
        expect(self.page.locator("#presence summary")).to_be_visible()
        self.table.seats.append(self)


class PostedChapter(Chapter):
    seat_class = PostingSeat

    @contextmanager
    def dice(self, *faces):
        """The rules must call for exactly this many."""
        self.server.load(*faces)
        yield
        assert self.server.unrolled == []

    def add(self, name, values=None, **sheet):
        return self.api("post", "sheets/", name=name, set=values or {}, **sheet)["id"]
