import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator

from accounts.tokens import create_token
from muster.sockets import with_socket_auth

pytestmark = pytest.mark.django_db(transaction=True)


async def greet(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": f"{scope['user']} {scope['language']}"})


@async_to_sync
async def greeting(**headers):
    """What the socket says to a client with these headers, or None if it is refused."""
    pairs = [(name.encode(), value.encode()) for name, value in ({"host": "table.lan:8000"} | headers).items()]
    socket = WebsocketCommunicator(with_socket_auth(greet), "/ws/", pairs)
    accepted, _ = await socket.connect(timeout=30)
    return await socket.receive_from(timeout=30) if accepted else None


@pytest.fixture
def cookie(client, volkov):
    client.force_login(volkov)
    return f"sessionid={client.cookies['sessionid'].value}; django_language=ru"


def test_our_own_page_opens_a_socket_in_its_language(cookie):
    assert greeting(cookie=cookie, origin="http://table.lan:8000") == "Волков ru"


def test_a_cookie_counts_for_nothing_from_another_site_port_or_no_origin(cookie):
    for origin in ("http://example.org", "http://table.lan:9000", "http://table.lan", "null"):
        assert greeting(cookie=cookie, origin=origin) is None
    assert greeting(cookie=cookie) is None


def test_behind_https_only_the_public_address_is_an_origin(cookie, settings):
    settings.PUBLIC_URL = "https://table.lan:8000"
    assert greeting(cookie=cookie, origin="https://table.lan:8000") == "Волков ru"
    assert greeting(cookie=cookie, origin="http://table.lan:8000") is None


def test_a_token_needs_no_origin(volkov):
    assert greeting(authorization=f"Token {create_token(volkov, 'бот')}") == "Волков en"


def test_strangers_and_unknown_tokens_are_refused():
    assert greeting(origin="http://table.lan:8000") is None
    assert greeting(authorization="Token muster1_unknown") is None
