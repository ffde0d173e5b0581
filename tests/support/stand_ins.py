"""Loopback stand-ins for Telegram, Discord, a push service and a mail server, as their documents describe them."""

import json
import re
import time
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from os import urandom
from threading import Condition, Thread

import http_ece
import httpx
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.processes import reserve_port

BOT_TOKEN = "1001:not-a-real-token"
BOT_NAME = "muster_test_bot"
WEBHOOK_TOKEN = "not-a-real-hook"
WEBHOOK = f"https://discord.com/api/webhooks/77/{WEBHOOK_TOKEN}"
PATIENCE = 90


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.05)
    return found


def _length(text):
    return len(text.encode("utf-16-le")) // 2


@dataclass
class Call:
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def telegram_error(status, description, **parameters):
    return status, {"ok": False, "error_code": status, "description": description, "parameters": parameters}, {}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        call = Call(self.path, headers, self.rfile.read(int(headers["content-length"])))
        status, body, headers = self.server.answer(call)
        content = json.dumps(body).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(content)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


class Services(ThreadingHTTPServer):
    """The three web services on one port. As a proxy it refuses everything, so it also keeps a server on loopback."""

    def __init__(self, longest_poll=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.longest_poll = longest_poll
        self.tried = []
        """Every attempt to send a message."""
        self.taken = []
        self.failures = []
        """The answers to the next attempts: each a status, a body and headers, or a function that gives them."""
        self.updates = []
        self.next_update_id = 500
        self.polls = 0
        self.conflicts = 0
        self._news = Condition()
        self._is_polled = False

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Tests kill their clients."""

    @property
    def environment(self):
        """For a `muster serve`."""
        proxies = {"HTTPS_PROXY": self.url, "https_proxy": self.url, "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        return {"MUSTER_TELEGRAM_TOKEN": BOT_TOKEN, "MUSTER_TELEGRAM_API": self.url, **proxies}

    def transport(self):
        """For a client in this process: whatever host it names, the request comes here."""
        port = self.server_port

        class ToLoopback(httpx.HTTPTransport):
            def handle_request(self, request):
                request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=port)
                return super().handle_request(request)

        return ToLoopback(verify=False)

    def answer(self, call):
        if call.path.startswith("/bot") and not call.path.startswith(f"/bot{BOT_TOKEN}/"):
            return telegram_error(401, "Unauthorized")
        if call.path.endswith("/getMe"):
            return 200, {"ok": True, "result": {"id": 1001, "is_bot": True, "username": BOT_NAME}}, {}
        if call.path.endswith("/getUpdates"):
            return self._poll(call.json)
        self.tried.append(call)
        if self.failures:
            failure = self.failures.pop(0)
            return failure() if callable(failure) else failure
        answer = self._judge(call)
        if answer[0] < 300:
            self.taken.append(call)
        return answer

    def _judge(self, call):
        if call.path.endswith("/sendMessage"):
            if not 0 < _length(call.json["text"]) <= 4096:
                return telegram_error(400, "Bad Request: message is too long")
            return 200, {"ok": True, "result": {"message_id": len(self.taken) + 1}}, {}
        if call.path.startswith("/api/webhooks/"):
            if not 0 < _length(call.json["content"]) <= 2000:
                return 400, {"message": "Invalid Form Body", "code": 50035}, {}
            return 200, {"id": "1"}, {}
        if "ttl" not in call.headers:
            return 400, {}, {}
        return (201 if len(call.body) <= 4096 else 413), {}, {}

    def _poll(self, asked):
        with self._news:
            if self._is_polled:
                self.conflicts += 1
                return telegram_error(409, "Conflict: terminated by other getUpdates request")
            self.updates = [each for each in self.updates if each["update_id"] >= asked.get("offset", 0)]
            self._is_polled = True
            self._news.wait_for(lambda: self.updates, min(asked["timeout"], self.longest_poll))
            self._is_polled = False
            self.polls += 1
            return 200, {"ok": True, "result": list(self.updates)}, {}

    def write_to_bot(self, chat_id, text):
        """A group's id is negative."""
        chat = {"type": "private", "first_name": "Аня"} if chat_id > 0 else {"type": "group", "title": "Взвод"}
        message = {"chat": {"id": chat_id, **chat}, "from": {"id": 1, "language_code": "en"}, "text": text}
        with self._news:
            self.updates.append({"update_id": self.next_update_id, "message": message})
            self.next_update_id += 1
            self._news.notify_all()

    def chat(self, chat_id):
        """What the bot has written there."""
        sent = [call.json for call in self.taken if call.path.endswith("/sendMessage")]
        return [message["text"] for message in sent if message["chat_id"] == chat_id]

    @property
    def discord(self):
        return [call.json["content"] for call in self.taken if call.path.startswith("/api/webhooks/")]


class Subscription:
    """A browser's side of a push. It decrypts with http-ece, which shares no code with what Muster encrypts with."""

    def __init__(self, endpoint="https://fcm.googleapis.com/fcm/send/not-a-real-browser"):
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._secret = urandom(16)
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.fields = {"endpoint": endpoint, "p256dh": _unpadded(public), "auth": _unpadded(self._secret)}

    def read(self, call):
        return json.loads(http_ece.decrypt(call.body, private_key=self._key, auth_secret=self._secret))


def _unpadded(content):
    return urlsafe_b64encode(content).decode().rstrip("=")


class MailServer:
    """A real SMTP server."""

    def __init__(self):
        self.port = reserve_port()
        self.mails = []
        self.refusals = []
        """The answers to the next recipients."""
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="localhost", ready_timeout=PATIENCE)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *exception):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def links_in(mail):
    return re.findall(r"https?://\S+", mail.get_content())
