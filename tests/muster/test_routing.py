"""The recipe for several servers behind nginx. Stand-ins answer with their own port."""

from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

from tests.support.routing import RoutingNginx

ADDRESSES = ("/c/{}/", "/c/{}/say/?as=x", "/ws/campaigns/{}/?page=room", "/api/v1/campaigns/{}/moves/")


class SaysItsPort(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(204)
        self.send_header("Port", self.server.server_port)
        self.end_headers()


@contextmanager
def stand_in():
    with ThreadingHTTPServer(("127.0.0.1", 0), SaysItsPort) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.server_port
        server.shutdown()


def ports_serving(client, campaign):
    return {int(client.get(address.format(campaign)).headers["Port"]) for address in ADDRESSES}


def test_a_campaign_keeps_to_one_server_and_moves_to_the_other_when_that_one_stops(tmp_path):
    campaigns = [f"campaign{number}" for number in range(40)]
    with stand_in() as lasting, ExitStack() as second_server:
        stopping = second_server.enter_context(stand_in())
        nginx = RoutingNginx(tmp_path / "nginx", [lasting, stopping])
        with nginx, httpx.Client(base_url=nginx.url, trust_env=False) as client:
            before = {frozenset(ports_serving(client, campaign)) for campaign in campaigns}
            second_server.close()
            after = {frozenset(ports_serving(client, campaign)) for campaign in campaigns}
    assert before == {frozenset([lasting]), frozenset([stopping])}
    assert after == {frozenset([lasting])}
