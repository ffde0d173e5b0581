"""Muster behind a real nginx, configured by the block in docs/hosting.md."""

import re
import socket
import ssl
import subprocess

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.processes import Program, reserve_port
from tests.support.project import ROOT
from tests.support.served_campaign import new_campaign, new_character
from tests.support.servers import PASSWORD, submit
from tests.support.services import find_program


class Nginx(Program):
    def __init__(self, folder):
        super().__init__(folder)
        self.plain_port = reserve_port()
        self.url = f"https://127.0.0.1:{self.port}"
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=muster -addext subjectAltName=IP:127.0.0.1"
        files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
        subprocess.run([find_program("openssl", "openssl"), *request.split(), *files], cwd=folder, check=True)
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def configure(self, server):
        block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(encoding="utf-8"), re.DOTALL)[1]
        ours = {
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "http://127.0.0.1:8000": server.url,
            "/etc/ssl/muster": self.folder,
        }
        block = re.sub("|".join(ours), lambda found: str(ours[found[0]]), block)
        spools = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {spools} {block} }}")

    def command(self):
        return [find_program("nginx", "nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@pytest.fixture
def proxied(new_server, tmp_path):
    nginx = Nginx(tmp_path)
    server = new_server(MUSTER_PUBLIC_URL=nginx.url)
    nginx.configure(server)
    with nginx, httpx.Client(base_url=nginx.url, verify=nginx.trust, trust_env=False, timeout=60) as client:
        client.headers["Origin"] = nginx.url
        yield nginx, server, client


def test_the_deployment_check_is_clean(new_server):
    server = new_server(start=False, MUSTER_PUBLIC_URL="https://muster.example.org")
    finished = server.run("check", "--deploy", "--fail-level", "WARNING")
    assert finished.returncode == 0, finished.stderr


def test_pages_are_served_over_https_only_and_the_body_cap_is_ours(proxied):
    nginx, server, client = proxied
    plain = client.get(f"http://127.0.0.1:{nginx.plain_port}/join/x/", headers={"Host": "muster.example.org"})
    assert plain.headers["location"] == "https://muster.example.org/join/x/"
    page = client.get("/account/login/")
    assert "max-age=31536000" in page.headers["strict-transport-security"]
    assert "Secure" in page.headers["set-cookie"]
    assert server.client().get("/account/login/").headers["location"].startswith("https://")
    assert client.get("/account/login/", headers={"Host": "other.example.org"}).status_code == 400
    assert client.post("/api/v1/campaigns/", content=b"x" * (2**20 + 1)).json()["code"] == "too_large"


def test_a_signed_in_gm_gets_live_updates_through_the_proxy(proxied):
    nginx, server, client = proxied
    client.get("/account/signup/")
    assert submit(client, "/account/signup/", username="gm", password1=PASSWORD, password2=PASSWORD).is_redirect
    client.headers["Authorization"] = f"Token {server.run('token', 'gm').stdout.splitlines()[-1]}"
    client.base_url = f"{nginx.url}/api/v1/"
    campaign = new_campaign(client)

    def open_socket(origin):
        address = f"wss://127.0.0.1:{nginx.port}/ws/campaigns/{campaign}/?after=0"
        cookie = {"Cookie": f"sessionid={client.cookies['sessionid']}"}
        return connect(address, ssl=nginx.trust, origin=origin, additional_headers=cookie, proxy=None)

    with open_socket(nginx.url) as room:
        new_character(client, campaign)
        assert any("Грач" in room.recv(timeout=30) for _ in range(10))
    with pytest.raises(InvalidStatus, match="403"), open_socket("https://other.example.org"):
        pass
