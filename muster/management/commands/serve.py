import signal
import socket
import sys
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import OperationalError, connection

from muster import assets, database
from muster.data_folder import server_lock, serving_ports, start_lock
from muster.upkeep import daily_upkeep
from notices.sender import running_sender

# Clients only listen: every write is an HTTP request.
LARGEST_SOCKET_FRAME = 16 * 1024


class Command(BaseCommand):
    help = "Bring the database up to date and serve Muster."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens the server to your network")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="more than one needs PostgreSQL and Redis")

    def handle(self, *, host: str, port: int, workers: int, **options: Any) -> None:
        _check_options(port, workers)
        _check_address(host, port)
        with start_lock(settings.DATA_DIR):
            _check_alone()
            _prepare()
            serving = server_lock(settings.DATA_DIR, port).acquire()
        # Once it has shut down, uvicorn raises the signal again, which by default would end the process on the spot.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit())
        with serving, daily_upkeep():
            try:
                with running_sender():
                    self._serve(host, port, workers)
            finally:
                database.finish_writing()

    def _serve(self, host: str, port: int, workers: int) -> None:
        self.stdout.write(f"Muster's data is in {settings.DATA_DIR}")
        self.stdout.write(f"Muster is at {settings.PUBLIC_URL or _address(host, port)}/ (Ctrl+C stops it)")
        self.stdout.flush()
        uvicorn.run(
            "muster.asgi:application",
            host=host,
            port=port,
            workers=workers,
            lifespan="off",
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            timeout_graceful_shutdown=5,
            ws_max_size=LARGEST_SOCKET_FRAME,
            # Compression doubles the memory that an idle socket holds.
            ws_per_message_deflate=False,
        )


def _check_options(port: int, workers: int) -> None:
    if not 1 <= port <= 65535:
        raise CommandError("--port must be from 1 to 65535.")
    if workers < 1:
        raise CommandError("--workers must be at least 1.")
    if workers > 1 and not _workers_can_share():
        raise CommandError(
            "More than one worker needs PostgreSQL and Redis (set DATABASE_URL and REDIS_URL): "
            "without them, workers share neither the write lock nor live updates."
        )


def _check_address(host: str, port: int) -> None:
    """Before migrating, because what holds the port may be an older Muster on this very database."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}:{port}. Try another --port or --host. ({error})") from error


def _workers_can_share() -> bool:
    return bool(settings.POSTGRESQL and settings.REDIS_URL)


def _check_alone() -> None:
    ports = serving_ports(settings.DATA_DIR)
    if ports and not _workers_can_share():
        raise CommandError(
            f"Another Muster is serving {settings.DATA_DIR} on port {ports[0]}. "
            "Stop it, or give this one a folder of its own in MUSTER_DATA."
        )


def _prepare() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
        call_command("clearsessions")
        # Before the workers start, so that they do not race to do it.
        assets.publish()
    except OperationalError as error:
        raise CommandError(f"The database cannot be used: {error}") from error
    except OSError as error:
        raise CommandError(f"The data folder cannot be used: {error}") from error
    connection.close()


def _address(host: str, port: int) -> str:
    """Players cannot type a wildcard address, so name the machine instead."""
    name = socket.gethostname() if host in ("0.0.0.0", "::") else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
