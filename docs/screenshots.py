"""Takes the README's screenshots from the sample campaigns: `make screenshots`. It needs Chromium."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browsers import CHROMIUM_FLAGS, find_chromium, sign_in
from tests.support.loaded_dice import LoadedServer
from tests.support.servers import Account, Server

IMAGES = Path(__file__).parent / "images"
GAP = 16


def open_page(browser: Browser, server: Server, account: Account, language: str, width: int) -> Page:
    is_phone = width < 700
    size = {"width": width, "height": 740 if is_phone else 900}
    context = browser.new_context(base_url=server.url, viewport=size, locale=language, has_touch=is_phone)
    sign_in(context, server, account)
    return context.new_page()


def open_sample(page: Page, rulebook: str) -> str:
    page.goto("/")
    page.locator(f"form[action*='sample/{rulebook}'] button").click()
    page.wait_for_selector("#presence summary")
    return page.url.split("/")[4]


def picture(page: Page) -> Image.Image:
    page.wait_for_timeout(1000)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def save(name: str, *pictures: Image.Image) -> None:
    """Save pictures of one size side by side."""
    width, height = pictures[0].size
    strip = Image.new("RGB", (len(pictures) * (width + GAP) - GAP, height), "white")
    for place, image in enumerate(pictures):
        strip.paste(image, (place * (width + GAP), 0))
    strip.quantize(256, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def gm_table(browser: Browser, server: Server) -> None:
    page = open_page(browser, server, server.account("GM"), "en", 1440)
    open_sample(page, "burning-waters")
    save("table.png", picture(page))


def seat_player(browser: Browser, server: Server) -> Page:
    """A player's phone in a sample, with the character whose roll is waiting."""
    gm = server.account("Мастер")
    player = server.account("Аня")
    campaign = open_sample(open_page(browser, server, gm, "ru", 1440), "filthy-huns")
    api = server.api(gm.token)
    code = api.post(f"campaigns/{campaign}/invites/", json={"role": "player"}).json()["code"]
    server.api(player.token).post(f"invites/{code}/accept/")
    members = api.get(f"campaigns/{campaign}/members/").json()["results"]
    [member] = [member for member in members if member["role"] == "player"]
    sheets = api.get(f"campaigns/{campaign}/sheets/").json()["results"]
    [sheet] = [sheet for sheet in sheets if sheet["name"] == "Койот"]
    api.patch(f"campaigns/{campaign}/sheets/{sheet['id']}/", json={"set": {"owner": member["id"]}}).raise_for_status()
    page = open_page(browser, server, player, "ru", 360)
    page.goto(f"/c/{campaign}/")
    return page


def picture_of_tab(page: Page, tab: str) -> Image.Image:
    page.locator(f".tabs [data-tab={tab}]").tap()
    return picture(page)


def phone(browser: Browser, server: LoadedServer) -> None:
    server.load(*[4] * 20)  # The sample's characters roll for their money.
    page = seat_player(browser, server)
    server.load(5, 3, 4, 2)
    page.locator(".tabs [data-tab=moves]").tap()
    page.locator("#awaited .primary").first.tap()
    # A choice that came after the change of tab would open over the story.
    page.locator("#awaited .die").first.wait_for()
    story = picture_of_tab(page, "story")
    sheet = picture_of_tab(page, "sheet")
    scene = picture_of_tab(page, "scene")
    page.locator(".tabs [data-tab=moves]").tap()
    page.locator(".move[hx-get*=assess]").tap()
    move = picture(page)
    save("phone.png", sheet, move, scene, story)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, LoadedServer(Path(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        gm_table(browser, server)
        phone(browser, server)


if __name__ == "__main__":
    main()
