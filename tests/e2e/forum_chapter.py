"""A forum game on a real server. Everyone is on a phone, reads Russian, and rolls on the forum."""

from playwright.sync_api import expect

from tests.e2e.table import PHONE, Seat, Table

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def sent_text(answer):
    return answer.request.post_data_json.get("text", "").replace("\r\n", "\n")


def lose_reply(route):
    route.fetch()
    route.abort()


class ForumSeat(Seat):
    def open_move(self, sheet, move):
        """The GM opens a move for any sheet."""
        self.open(sheet)
        self.unfold("Ходы")
        label = self.page.get_by_text(move, exact=True)
        self.tap(self.card.locator("button.move").filter(has=label))

    def sheet(self, name):
        return self.page.locator(f".card.short:has(.name:text-is('{name}'))")

    def open(self, sheet):
        self.close()
        card = self.sheet(sheet)
        pane = card.evaluate("card => card.closest('[data-pane]').dataset.pane")
        self.page.locator(f".tabs [data-tab={pane}]").click()
        self.tap(card.locator(".name"))

    def close(self):
        if self.page.locator("#dialog[open]").count():
            self.page.locator("#dialog > .close").click()

    def select(self, label, option):
        with self.page.expect_response("**/edit/"):
            self.card.get_by_label(label).first.select_option(label=option)
        self.table.settle()

    def enter_sheet(self, name, taps, weapon=""):
        """The GM makes a character. `taps` says how many times to press each button of the sheet."""
        self.close()
        self.tab("Отряд")
        self.unfold("Добавить персонажа", self.page)
        self.page.locator("[data-pane=squad]").get_by_label("Имя", exact=True).fill(name)
        self.press("Чистый лист")
        self.open(name)
        self.unfold("Изменить числа")
        for label, times in taps.items():
            for _ in range(times):
                self.press(label, self.card)
        if weapon:
            self.unfold("Оружие, вещи")
            self.card.get_by_label("Добавить оружие").select_option(label=weapon)
            self.tap(self.card.get_by_role("button", name="Добавить", exact=True))

    def recruit(self, preset):
        self.close()
        self.tab("Сцена")
        self.page.get_by_label("Из правил").select_option(label=preset)
        self.press("Добавить", self.page.locator("#recruit"))

    def mark(self, sheet, condition):
        self.open(sheet)
        self.unfold("Позиция")
        self.press(condition, self.card)
        self.close()

    def harm(self, sheet, kind):
        """Deal one point, and return its event's number."""
        self.tab("Сцена")
        self.tap(self.page.get_by_role("button", name="Урон", exact=True))
        self.card.get_by_label(sheet, exact=True).check()
        self.card.get_by_role("button", name=f"{kind} +1").click()
        self.confirm()
        return self.table.seq

    def notes(self, within):
        self.unfold("Имя, предыстория и заметки", within)
        return within.locator("form:has([name=path][value=notes]) textarea")

    def write(self, field, text):
        with self.page.expect_response("**/edit/"):
            field.fill(text)
            field.blur()
        self.table.settle()

    def lose_the_answer_to(self, button):
        """The tap reaches the server and its answer does not come back, so the player taps again."""
        self.page.route("**/make/", lose_reply, times=1)
        # Or the page would learn by itself that the tap was carried out, and close the card.
        self.page.route("**/live/?*", lambda route: route.abort())
        self.card.get_by_role("button", name=button).click()
        expect(self.card).to_contain_text("Сервер не ответил")
        self.press(button, self.card)
        self.page.unroute("**/live/?*")

    def fall_behind(self):
        """The open card is not drawn again until it is confirmed, as in a tab that has slept."""
        confirmations = []

        def pass_once_confirmed(route):
            if route.request.url.endswith("/make/"):
                confirmations.append(route.request)
            if confirmations:
                route.continue_()
            else:
                route.abort()

        preview = self.card.locator("[data-preview]").get_attribute("hx-post")
        for address in (f"**{preview}", "**/make/"):
            self.page.route(address, pass_once_confirmed)

    def forum_dice(self, formula, text, link=""):
        """Ask for forum dice unless they are already awaited, check the formula, and paste."""
        if self.card.locator("[name=external]").count():
            self.press("Кубы форума", self.card)
        expect(self.card.locator("code")).to_contain_text(formula)
        self.paste(text, link)
        self.confirm()

    def paste(self, text, link=""):
        self.card.get_by_label("Ссылка на пост").fill(link)
        with self.page.expect_response(lambda answer: "preview" in answer.url and sent_text(answer) == text):
            self.card.get_by_label("Вставьте пост").fill(text)
        expect(self.page.locator(".htmx-request, .htmx-settling")).to_have_count(0)

    def go_to(self, section):
        """The other pages are behind the menu."""
        self.page.get_by_role("button", name="Меню").click()
        self.page.get_by_role("link", name=section, exact=True).click()

    def copy(self, link=None):
        """Follow a link to the forum page, press Copy, and come back with what the clipboard holds."""
        if link:
            link.click()
        else:
            self.go_to("Форум")
        self.page.get_by_role("button", name="Скопировать").last.click()
        expect(self.page.get_by_text("Скопировано")).to_be_visible()
        expect(self.page.locator(".htmx-request")).to_have_count(0)
        text = self.page.evaluate("navigator.clipboard.readText()")
        self.back()
        return text

    def back(self):
        self.page.goto(f"/c/{self.table.id}/")
        expect(self.page.locator("#presence summary")).to_be_visible()


class Chapter(Table):
    seat_class = ForumSeat

    def __init__(self, server, new_page):
        super().__init__(server, new_page, "filthy-huns")
        self.gm = self.sit(width=PHONE, permissions=CLIPBOARD)

    def guest(self, name):
        page = self.new_page(PHONE, at=self.server, permissions=CLIPBOARD)
        page.goto(f"/join/{self.code}/")
        page.get_by_role("textbox").fill(name)
        page.get_by_role("button", name="Присоединиться").click()
        return self.watch(page)

    def values_of(self, name, *paths):
        key = self.key(name)
        return tuple(self.value(key, path) for path in paths)
