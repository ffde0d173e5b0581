"""Setting up notices on a phone, and what the service worker does."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.campaigns.api.outside import Game, RemoteCaller
from tests.support.browsers import accessibility_faults, scrolls_sideways
from tests.support.stand_ins import WEBHOOK, MailServer, Services, Subscription, eventually, links_in

# A real subscription would call the browser maker's service.
PUSH_MANAGER = """
const fields = %s;
const subscription = {
  endpoint: fields.endpoint,
  toJSON: () => ({ endpoint: fields.endpoint, keys: { p256dh: fields.p256dh, auth: fields.auth } }),
};
Notification.requestPermission = async () => "granted";
Object.defineProperty(Notification, "permission", { get: () => "default" });
PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
PushManager.prototype.subscribe = async () => (localStorage.subscribed = true) && subscription;
"""
CACHED = """async () => {
  const [name] = await caches.keys();
  return (await (await caches.open(name)).keys()).map((request) => new URL(request.url).pathname);
}"""


@pytest.fixture
def world(new_server):
    with Services(longest_poll=0.5) as services, MailServer() as smtp:
        server = new_server(MUSTER_NOTICE_DELAY="0", EMAIL_URL=f"smtp://127.0.0.1:{smtp.port}", **services.environment)
        yield server, services, smtp


def looks_right(page):
    return not scrolls_sideways(page) and accessibility_faults(page) == []


def shown_for_push(page, server, pushed):
    """The headless shell has no notifications, so this catches what the worker asks it to show."""
    [worker] = page.context.service_workers
    worker.evaluate("() => { registration.showNotification = (title, o) => (self.shown = [title, o.body, o.data]); }")
    devtools = page.context.new_cdp_session(page)
    registrations = []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.title() and registrations)
    where = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(pushed)})
    return eventually(lambda: worker.evaluate("self.shown"))


def test_a_player_and_a_gm_set_up_their_channels(world, new_page):
    server, services, smtp = world
    game = Game("burning-waters", RemoteCaller(server, "Мастер"))
    anna = game.player("Грач")
    page = new_page(360, account=anna.account, at=server, timezone_id="Asia/Yekaterinburg")
    page.add_init_script(PUSH_MANAGER % json.dumps(Subscription().fields))
    page.goto("/")
    page.get_by_role("link", name="Уведомления").click()

    page.get_by_role("button", name="Подключить Telegram").click()
    assert looks_right(page)
    services.write_to_bot(7, page.locator("#command").input_value())
    expect(page.locator("#telegram")).to_contain_text("подключено")
    page.locator("#telegram").get_by_role("button", name="Проверить").click()
    eventually(lambda: "Это проверка" in "".join(services.chat(7)))

    page.get_by_label("Ваш адрес").fill("anna@example.org")
    page.get_by_role("button", name="Подключить", exact=True).click()
    expect(page.locator("#email")).to_contain_text("ждёт подтверждения")
    page.goto(links_in(eventually(lambda: smtp.mails)[0])[0])
    page.get_by_role("button", name="Подтвердить адрес").click()
    page.get_by_role("link", name="Ваши уведомления").click()

    game.gm.post("C/messages/", text="Засада", to=[anna.member])
    eventually(lambda: len(smtp.mails) == 2)
    page.goto(links_in(smtp.mails[1])[0])
    expect(page.get_by_role("article").filter(has_text="Засада")).to_be_visible()

    page.goto("/notices/")
    page.get_by_role("button", name="Включить в этом браузере").click()
    expect(page.get_by_text("этот браузер", exact=True)).to_be_visible()
    with page.expect_response(re.compile("/mute/")):
        page.locator("#campaigns").get_by_role("checkbox").uncheck()
    page.get_by_label("Тихие часы").check()
    page.get_by_role("button", name="Сохранить").click()
    expect(page.get_by_text("Сохранено")).to_be_visible()
    expect(page.get_by_label("Часовой пояс")).to_have_value("Asia/Yekaterinburg")
    expect(page.locator("#campaigns").get_by_role("checkbox")).not_to_be_checked()
    assert looks_right(page)

    gms = new_page(1440, account=game.gm.account, at=server)
    gms.goto(f"/c/{game.id}/settings/")
    gms.get_by_role("link", name="Настроить трансляцию").click()
    gms.get_by_label("Адрес вебхука").fill(WEBHOOK.replace("api/webhooks", "channels"))
    gms.get_by_role("button", name="Подключить", exact=True).click()
    expect(gms.get_by_role("alert")).to_contain_text("Это не адрес вебхука")
    gms.get_by_role("button", name="Подключить группу").click()
    services.write_to_bot(-7, gms.locator("#command").input_value())
    expect(gms.locator("#telegram")).to_contain_text("Взвод")
    assert looks_right(gms)

    pushed = {"title": "Перевал · Грач", "body": "Засада", "url": f"{server.url}/c/{game.id}/?at=4"}
    assert shown_for_push(page, server, pushed) == list(pushed.values())

    # The worker has seen every page of hers, and has kept none.
    assert [path for path in page.evaluate(CACHED) if not path.startswith("/static/")] == ["/offline/"]
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert {page.request.get(icon["src"]).headers["content-type"] for icon in manifest["icons"]} == {"image/png"}
    server.stop()
    page.goto(f"/c/{game.id}/")
    expect(page.get_by_role("heading", name="Нет связи с сервером")).to_be_visible()
    assert looks_right(page)
