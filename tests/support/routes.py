"""Every route of the site, with a request that works and who may make it. A new route must be added here.

`$names` stand for ids of the campaign that a test has set up. `$sheet` is a character, and `$decision` a pick, of the
role `owner`; `$dice` is their roll that waits for its faces, `$post` their message, and `$awaiting` a post that
waits for their answer.
"""

import json
from dataclasses import dataclass, field, replace
from itertools import chain
from string import Template
from urllib.parse import urlsplit

from django.urls import URLResolver, get_resolver

from tests.support.stand_ins import WEBHOOK, Subscription

GM = frozenset({"gm"})
KEEPERS = GM | {"owner"}
PLAYERS = KEEPERS | {"player"}
MEMBERS = PLAYERS | {"spectator"}
USERS = MEMBERS | {"outsider", "removed"}
ANYONE = USERS | {"anonymous"}
AUTHOR = GM
"""The GM is also the one who owns `$book` and `$token`, and the server's host."""


@dataclass(frozen=True)
class Route:
    method: str
    allowed: frozenset
    address: str
    body: dict = field(default_factory=dict)
    """A value that starts with `@` is a file to upload."""

    @property
    def api(self):
        return self.address.startswith("/api/") and self.address != "/api/v1/docs/"

    def filled(self, ids):
        """The address and the body, with these ids in place of their `$names`."""
        address = Template(self.address).substitute(ids)
        body = Template(json.dumps(self.body)).substitute(ids)
        return address, json.loads(body)

    def __str__(self):
        return f"{self.method} {self.address}"


def get(allowed, *addresses):
    return [Route("GET", allowed, address) for address in addresses]


def send(method, allowed, address, /, **body):
    return [Route(method, allowed, address, body)]


def post(allowed, address, /, **body):
    return send("POST", allowed, address, **body)


def under(prefix, *groups):
    return [replace(route, address=prefix + route.address) for route in chain(*groups)]


SITE = under(
    "/",
    get(ANYONE, "", "healthz", "api/v1/schema/", "api/v1/docs/", "join/$invite/", "r/$proof/"),
    post(ANYONE, "join/$invite/", name="Гость"),
    post(ANYONE, "campaigns/sample/burning-waters/"),
    post(USERS, "campaigns/new/", name="Новая", rulebook="filthy-huns"),
    get(USERS, "campaigns/import/", "campaigns/import/progress/"),
    post(USERS, "campaigns/import/", file="@archive"),
)
ACCOUNT = under(
    "/account/",
    get(ANYONE, "login/", "signup/", "logout/", "inactive/", "password/set/", "password/reset/x/y/"),
    post(ANYONE, "language/", language="en"),
    get(USERS, "", "password/", "delete/", "keep/"),
    post(USERS, "browser/"),
    get(ANYONE, "browser/$browser_link/"),
    post(USERS, "tokens/", token_name="Бот"),
    post(AUTHOR, "tokens/$token/revoke/"),
)
EDITOR = ("", "house-rules/", "order/stats/", "edit/", "edit/stats.luck/", "delete/procedures.give/", "source/")
LIBRARY = under(
    "/library/",
    get(ANYONE, "burning-waters/rules/", "burning-waters/source/"),
    get(USERS, ""),
    post(USERS, "upload/", file="@rulebook"),
    under("$book/", get(AUTHOR, *EDITOR, "rules/"), post(AUTHOR, "fork/"), post(AUTHOR, "discard/")),
    post(AUTHOR, "$book/", file="@rulebook"),
)
CHRONICLE = (
    "",
    "?from=1",
    "?text=$search",
    "?sheet=$sheet",
    "?move=$move",
    "letters/",
    "fallen/",
    "dice/",
    "sheets/$sheet/$moment/",
    "files/",
    "files/chronicle.html?talk=1",
    "files/chronicle.md?talk=1",
)
PUBLIC = under("/chronicle/$public/", get(ANYONE, *CHRONICLE, "images/$picture/"))
ROOM = under(
    "/c/$c/",
    get(MEMBERS, "", "live/?after=0", "log/", "log/?before=$moment", "log/?sheet=$sheet", "calculator/", "rules/"),
    get(MEMBERS, "?at=$moment", "stream/", "stream/?stream=talk", "stream/?after=0", "stream/?before=$moment"),
    post(PLAYERS, "say/", text="Привет"),
    post(PLAYERS, "images/", file="@picture"),
    get(MEMBERS, "images/$picture/"),
    post(MEMBERS, "say/preview/", text="**Привет**"),
    get(KEEPERS, "say/moves/?actor=$sheet"),
    post(PLAYERS, "say/move/", move="assess", actor="$sheet"),
    get(MEMBERS, "dossier/", "dossier/?text=$search", "dossier/$entry/"),
    get(PLAYERS, "dossier/new/"),
    post(PLAYERS, "dossier/add/", name="Брод"),
    get(KEEPERS, "dossier/$entry/edit/"),
    post(KEEPERS, "dossier/$entry/save/", name="Брод"),
    post(KEEPERS, "dossier/$entry/remove/"),
    get(GM, "enemy-line/?line=Дзот"),
    post(PLAYERS, "sheets/", kind="character", name="Новичок"),
    under(
        "sheets/$sheet/",
        get(MEMBERS, "", "history/", "portrait/", "export/"),
        get(KEEPERS, "moves/"),
        post(KEEPERS, "edit/", set="counters.gear=1"),
        post(KEEPERS, "portrait/"),
        post(KEEPERS, "step/", zone="$zone"),
        post(GM, "clone/"),
        post(GM, "reveal-notes/"),
        post(GM, "assign/", owner=""),
    ),
    post(PLAYERS, "sheets/$unclaimed/claim/"),
    post(GM, "map/zones/", scene="$map", zones="Мост"),
    post(GM, "map/place/", zone="$zone", at="10,20"),
    post(GM, "map/$map/tidy/"),
    post(GM, "map/$map/picture/", file="@picture"),
    # The card shows the move's text to any member, and says there that the sheet is not theirs.
    get(MEMBERS, "moves/$move/?actor=$sheet", "moves/$move/?actor=$own&target=$sheet"),
    post(KEEPERS, "moves/assess/make/", actor="$sheet"),
    post(GM, "moves/assess/make/", actor="$sheet", ask="1"),
    get(KEEPERS, "decisions/$decision/"),
    post(KEEPERS, "decisions/$decision/answer/", **{"pick.pick[]": "opening"}),
    post(GM, "decisions/$decision/hand-on/"),
    get(MEMBERS, "events/$seq/"),
    post(GM, "events/$seq/undo/"),
    post(GM, "events/$seq/correct/", place="$place", modifier="1"),
    post(GM, "events/$seq/correct/preview/", place="$place", modifier="1"),
    post(GM, "events/$secret/reveal/"),
    post(GM, "events/$seq/stand/", text="Пусть"),
    get(KEEPERS, "posts/$post/edit/"),
    post(KEEPERS, "posts/$post/save/", text="Иначе", version="$post"),
    post(KEEPERS, "posts/$post/withdraw/"),
    get(MEMBERS, "posts/$post/history/"),
    get(MEMBERS, "read/"),
    post(MEMBERS, "read/", story="$seq"),
    post(GM, "events/$awaiting/remind/"),
    post(GM, "events/$awaiting/excuse/", seat="$member"),
    under("tools/", get(GM, "scene/", "scene_end/", "operation/", "harm/", "ask/", "clock/")),
    post(GM, "tools/scene/use/", title="Мост"),
    post(GM, "tools/scene_end/use/", title="Мост"),
    post(GM, "tools/operation/use/", title="Мост"),
    post(GM, "tools/operation_end/use/", title="Мост"),
    post(GM, "tools/harm/use/", sheets="$sheet", stress="1"),
    post(GM, "tools/ask/use/", sheets="$sheet", move="assess"),
)
PREPARATION = under(
    "/c/$c/",
    under("prep/", get(GM, "", "undo/", "undo-start/", "$scene/", "$scene/as-player/", "$scene/ask/")),
    post(GM, "prep/add/", name="Кишлак"),
    post(GM, "prep/$scene/copy/"),
    post(GM, "prep/$scene/move/", place="2"),
    post(GM, "prep/$scene/start/", running="Переправа"),
    get(GM, "module/", "miss/?actor=$sheet", "miss/answers/?actor=$sheet"),
    post(GM, "module/", file="@module"),
    post(GM, "miss/tell/", text="Ракета над бродом"),
)
PEOPLE = under(
    "/c/$c/",
    get(MEMBERS, "members/"),
    post(MEMBERS, "members/rename/", name="Иначе"),
    post(MEMBERS, "members/leave/"),
    post(KEEPERS, "members/$member/away/", away="1"),
    post(GM, "members/invite/", role="player"),
    post(GM, "members/revoke/", code="$invite"),
    post(GM, "members/hand-over/", seat="$member"),
    post(GM, "members/role/", seat="$member", role="gm"),
    post(GM, "members/remove/", seat="$member"),
    get(GM, "settings/"),
    post(GM, "settings/save/", name="Иначе"),
    post(GM, "settings/delete/", name="Перевал"),
    under("rulebook/", get(GM, *EDITOR, "for/$sheet/", "switch/?to=filthy-huns"), post(GM, "copy/")),
    under("rulebook/update/", get(GM, ""), post(GM, "decline/")),
)
COPIES = ("from=1", "from=1&talk=1&bookkeeping=1", "squad=1", "sheet=$sheet", "sheet=$sheet&short=1")
RECORD = under(
    "/c/$c/",
    get(MEMBERS, "forum/", *(f"forum/?{query}" for query in COPIES)),
    get(GM, *(f"forum/?{query}&secrets=1" for query in COPIES)),
    post(MEMBERS, "forum/posted/", seq="1"),
    post(MEMBERS, "forum/markup/", markup="text"),
    get(MEMBERS, "forum/dice/"),
    post(MEMBERS, "forum/dice/preview/", text="3 4"),
    post(KEEPERS, "forum/dice/preview/", text="3 4", decision="$dice"),
    post(KEEPERS, "forum/dice/settle/", text="3 4", **{"roll.$dice": "$offer"}),
    post(KEEPERS, "forum/dice/enter/", text="3 4", **{"roll.$dice": "$offer"}),
    post(KEEPERS, "forum/dice/$dice/roll/"),
    under("chronicle/", get(MEMBERS, *CHRONICLE)),
    post(PLAYERS, "chronicle/posts/", text="Светало"),
    post(MEMBERS, "chronicle/posts/preview/", text="Светало"),
    post(GM, "chronicle/share/", on="0"),
    get(MEMBERS, "archive/", "import-character/"),
    post(PLAYERS, "import-character/", file="@character"),
)
API = under(
    "/api/v1/",
    get(USERS, "campaigns/", "rulebooks/", "rulebooks/burning-waters/"),
    post(USERS, "campaigns/", name="Новая", rulebook="filthy-huns"),
    post(USERS, "campaigns/import/", file="@archive"),
    post(USERS, "rulebooks/", file="@rulebook"),
    get(AUTHOR, "rulebooks/$book/", "rulebooks/$book/source/"),
    post(AUTHOR, "rulebooks/$book/fire/", damage=3),
    post(USERS, "invites/$invite/accept/"),
    post(USERS, "dice/read/", text="3 4"),
)
CAMPAIGN_API = under(
    "/api/v1/campaigns/$c/",
    get(MEMBERS, "", "members/", "rulebook/", "rulebook/source/", "digest/", "archive/"),
    get(MEMBERS, "sheets/", "sheets/?kind=clock", "sheets/?kind=note", "sheets/$sheet/"),
    get(MEMBERS, "decisions/", "events/", "events/$seq/"),
    send("PATCH", GM, "", name="Иначе"),
    get(MEMBERS, "search/?text=$search", "search/?sheet=$sheet", "search/?move=$move"),
    get(MEMBERS, "chronicle/?talk=true", "chronicle/?markup=html&talk=true"),
    under("chronicle/link/", get(GM, ""), post(GM, ""), send("DELETE", GM, "")),
    get(MEMBERS, "sheets/$sheet/export/", "sheets/$sheet/export/?secrets=true"),
    post(PLAYERS, "import-character/", file="@character"),
    post(GM, "delete/", name="Перевал"),
    send("PUT", GM, "rulebook/", rulebook="$book"),
    under("rulebook/update/", get(GM, ""), post(GM, ""), post(GM, "decline/")),
    post(MEMBERS, "rulebook/fire/", damage=3),
    get(GM, "invites/", "digest/?secrets=true"),
    post(GM, "invites/", role="player"),
    send("DELETE", GM, "invites/$invite/"),
    send("PATCH", GM, "members/$member/", role="gm"),
    send("DELETE", KEEPERS, "members/$member/"),
    post(GM, "members/$member/handover/"),
    post(PLAYERS, "sheets/", kind="character", name="Новичок"),
    send("PATCH", KEEPERS, "sheets/$sheet/", set={"counters.gear": 1}),
    send("PATCH", GM, "sheets/$sheet/", set={"gm_notes": "Тайна"}),
    send("DELETE", GM, "sheets/$sheet/"),
    post(KEEPERS, "sheets/$sheet/adjust/", path="counters.gear", by=-1),
    post(KEEPERS, "sheets/$sheet/perks/", perk="thick_skin", on=True),
    post(KEEPERS, "sheets/$sheet/portrait/", file="@picture"),
    send("DELETE", KEEPERS, "sheets/$sheet/portrait/"),
    post(PLAYERS, "images/", file="@picture"),
    post(GM, "sheets/$sheet/clone/"),
    post(KEEPERS, "sheets/$sheet/move/", zone="$zone"),
    post(GM, "sheets/$sheet/reveal-notes/"),
    post(PLAYERS, "sheets/$unclaimed/claim/"),
    post(KEEPERS, "moves/", move="assess", actor="$sheet"),
    post(KEEPERS, "moves/preview/", move="$move", actor="$sheet"),
    post(GM, "moves/ask/", move="assess", actors=["$sheet"]),
    post(PLAYERS, "dice/", count=1),
    post(GM, "harm/", target="$sheet", stress=1),
    post(KEEPERS, "decisions/$decision/answer/", pick=["opening"]),
    post(KEEPERS, "decisions/$decision/answers/", answers={"pick": {"pick": ["opening"]}}),
    post(KEEPERS, "decisions/$decision/preview/"),
    post(GM, "decisions/$decision/cancel/"),
    post(GM, "decisions/$decision/reassign/", member="$member"),
    post(PLAYERS, "messages/", text="Привет"),
    post(KEEPERS, "messages/", text="Привет", actor="$sheet"),
    send("PATCH", KEEPERS, "messages/$post/", text="Иначе"),
    send("DELETE", KEEPERS, "messages/$post/"),
    get(MEMBERS, "messages/$post/history/"),
    post(GM, "messages/", text="Ваш ход", awaits=["$member"]),
    post(GM, "messages/$awaiting/remind/"),
    post(GM, "messages/$awaiting/excuse/", members=["$member"]),
    post(MEMBERS, "read/", stream="story", seq="$seq"),
    post(GM, "events/$seq/undo/"),
    post(GM, "events/$seq/undo/preview/"),
    post(GM, "events/$seq/correct/", place="$place", modifier=1),
    post(GM, "events/$secret/reveal/"),
    post(GM, "events/$seq/note/", text="Пусть"),
    get(GM, "scenes/", "scenes/$scene/as-player/", "miss/?actor=$sheet"),
    post(GM, "scenes/$scene/copy/"),
    post(GM, "scenes/$scene/reorder/", place=2),
    post(GM, "scenes/$map/tidy/"),
    post(GM, "zones/", zones="Мост"),
    post(MEMBERS, "my-name/", name="Иначе"),
    post(KEEPERS, "members/$member/away/", away=True),
    get(MEMBERS, "sheets/$sheet/at/$moment/", "chronicle/fallen/", "chronicle/dice/"),
    get(MEMBERS, "digest/sheets/", "digest/sheets/?sheet=$sheet"),
    get(GM, "digest/sheets/?sheet=$sheet&secrets=true"),
    get(GM, "module/"),
    post(GM, "module/", file="@module"),
    post(GM, "scene/", title="Мост"),
    post(GM, "scene/end/"),
    post(GM, "operation/", title="Мост"),
    post(GM, "operation/end/"),
)
HOST = under(
    "/host/",
    get(AUTHOR, "", "campaigns/", "users/", "campaigns/$c/delete/"),
    post(AUTHOR, "signup/", closed="1"),
    post(AUTHOR, "campaigns/$c/delete/", name="Перевал"),
    post(AUTHOR, "users/$user/block/", blocked="1"),
    post(AUTHOR, "users/$user/reset/"),
)
NOTICES = under(
    "/",
    get(ANYONE, "manifest.webmanifest", "service-worker.js", "offline/", "account/password/forgotten/"),
    get(ANYONE, "notices/confirm/x/", "notices/unsubscribe/x/"),
    post(ANYONE, "account/password/forgotten/", who="gm@example.org"),
    get(USERS, "notices/", "notices/telegram/x/"),
    post(USERS, "notices/", all_posts="on"),
    post(USERS, "notices/channels/", test="$channel"),
    post(USERS, "notices/telegram/"),
    post(USERS, "notices/email/", mailbox="new@example.org"),
    post(USERS, "notices/browser/", **Subscription().fields),
    post(USERS, "api/v1/notices/telegram/"),
    get(USERS, "api/v1/notices/"),
    send("PATCH", USERS, "api/v1/notices/", all_posts=True),
    under("api/v1/notices/channels/$channel/", post(AUTHOR, "test/"), send("DELETE", AUTHOR, "")),
    under("api/v1/campaigns/$c/mute/", post(MEMBERS, ""), send("DELETE", MEMBERS, "")),
    under(
        "api/v1/campaigns/$c/feed/",
        get(GM, ""),
        post(GM, "discord/", webhook=WEBHOOK),
        post(GM, "telegram/"),
        post(GM, "channels/$feed/test/"),
        send("DELETE", GM, "channels/$feed/"),
    ),
    post(MEMBERS, "c/$c/mute/"),
    under(
        "c/$c/settings/feed/",
        get(GM, ""),
        post(GM, "channels/", remove="$feed"),
        post(GM, "discord/", webhook=WEBHOOK),
        post(GM, "telegram/"),
    ),
)
ROUTES = SITE + ACCOUNT + LIBRARY + PUBLIC + ROOM + PREPARATION + PEOPLE + RECORD + API + CAMPAIGN_API + HOST + NOTICES


def served(patterns=None, prefix=""):
    """Each route that the site has: its pattern, with each method where it declares them."""
    for pattern in patterns or get_resolver().url_patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from served(pattern.url_patterns, route)
        elif hasattr(pattern.callback, "cls"):
            for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
                if hasattr(pattern.callback.cls, method.lower()):
                    yield route, method
        else:
            yield route, ""


def unlisted():
    """The routes that the site has and this file does not know."""
    known = set()
    for route in ROUTES:
        template = Template(route.address)
        any_ids = dict.fromkeys(template.get_identifiers(), "1")
        path = urlsplit(template.substitute(any_ids)).path
        pattern = get_resolver().resolve(path).route
        known.add((pattern, route.method))
        known.add((pattern, ""))
    return sorted(set(served()) - known)
