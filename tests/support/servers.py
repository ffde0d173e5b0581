"""A real `muster serve`, and accounts on it."""

import os
import re
import secrets
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import httpx

from tests.support.processes import Program
from tests.support.project import ROOT
from tests.support.services import new_database

PASSWORD = "correct horse battery"


@dataclass(frozen=True)
class Account:
    name: str
    login: str
    token: str
    cookies: dict


class Server(Program):
    settings = "tests.server_settings"

    def __init__(self, folder, workers=1, **env):
        super().__init__(folder)
        self.workers = workers
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.env = {**os.environ, "MUSTER_DATA": str(folder / "data"), "MUSTER_RATE_LIMITS": "off", **env}
        self.options = {"cwd": ROOT, "env": self.env}
        self.clients = []

    def muster(self, *arguments):
        """The command line for `muster` with these arguments."""
        return [sys.executable, "manage.py", *map(str, arguments), f"--settings={self.settings}"]

    def command(self):
        return self.muster("serve", "--port", self.port, "--workers", self.workers)

    def ready(self):
        try:
            answer = httpx.get(f"{self.url}/healthz", trust_env=False, verify=False)
        except httpx.TransportError:
            return False
        return answer.status_code == 200

    def run(self, *arguments, **options):
        """Run another `muster` command on this server's data, and return the finished process."""
        return subprocess.run(self.muster(*arguments), capture_output=True, text=True, **self.options, **options)

    def client(self, path="", **options):
        # No TLS is spoken here, and loading the system's certificates would take longer than most requests.
        client = httpx.Client(base_url=self.url + path, trust_env=False, verify=False, timeout=60, **options)
        self.clients.append(client)
        return client

    def api(self, token):
        """A client under /api/v1/ for a token's owner."""
        return self.client("/api/v1/", headers={"Authorization": f"Token {token}"})

    def account(self, name="Мастер"):
        """Sign up a new user who goes by `name`, however many already do."""
        login = f"user-{secrets.token_hex(4)}"
        client = self.client()
        client.get("/account/signup/")
        submit(client, "/account/signup/", username=login, password1=PASSWORD, password2=PASSWORD)
        submit(client, "/account/", name=name, language="ru")
        page = submit(client, "/account/tokens/", token_name="tests")
        cookies = {cookie: client.cookies[cookie] for cookie in ("sessionid", "csrftoken")}
        token = re.search(r"muster1_[\w-]+", page.text)[0]
        return Account(name, login, token, cookies)

    def token(self, name="Мастер"):
        return self.account(name).token

    def __exit__(self, *exception):
        self.close()

    def close(self):
        for client in self.clients:
            client.close()
        self.stop()


@contextmanager
def unstarted_server(folder, server_class=Server, **options):
    """A server with no data yet, which is closed at the end. In a run on PostgreSQL it gets a database of its own."""
    with ExitStack() as stack:
        shared_url = os.environ.get("DATABASE_URL")
        if shared_url and "DATABASE_URL" not in options:
            options["DATABASE_URL"] = stack.enter_context(new_database(shared_url))
        server = server_class(folder, **options)
        stack.callback(server.close)
        yield server


def submit(client, path, **fields):
    """Post a form as a page would, once the client has the CSRF cookie."""
    return client.post(path, data=fields, headers={"X-CSRFToken": client.cookies["csrftoken"]})
