"""A real nginx that sends each campaign to one server, configured by the block in docs/hosting.md."""

import re
import socket

from tests.support.processes import Program
from tests.support.project import ROOT
from tests.support.services import find_program

PLAIN_SITE = """
server {
    listen 127.0.0.1:PORT;
    location / {
        proxy_pass http://muster;
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_read_timeout 10m;
    }
}
"""


class RoutingNginx(Program):
    def __init__(self, folder, ports):
        folder.mkdir()
        super().__init__(folder)
        self.url = f"http://127.0.0.1:{self.port}"
        manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
        [recipe] = [block for block in re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL) if "upstream" in block]
        servers = "".join(f"server 127.0.0.1:{port};" for port in ports)
        recipe = re.sub(r"(\s*server 127\.0\.0\.1:\d+;)+", servers, recipe)
        site = PLAIN_SITE.replace("PORT", str(self.port))
        spools = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = "daemon off; master_process off; pid nginx.pid; events { worker_connections 2048; }"
        (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {spools} {recipe} {site} }}")

    def command(self):
        return [find_program("nginx", "nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
