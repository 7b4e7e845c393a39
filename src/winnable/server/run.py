"""Running the server process."""

import errno
import logging
import os
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from starlette.types import ASGIApp

from winnable.errors import WinnableError, excerpt
from winnable.leaderboard.database import Database
from winnable.leaderboard.errors import DatabaseError
from winnable.server.app import create_app
from winnable.server.files import SiteFiles
from winnable.server.settings import Settings, bracketed
from winnable.site import build_site


def run_server(host: str, port: int, database_url: str | None, settings: Settings) -> None:
    """Serve until interrupted."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with listen(host, port) as listener, Database(database_url) as database:
        _prepare(database)
        app = create_app(_built_site(), database, settings)
        address = f"http://{bracketed(host)}:{listener.getsockname()[1]}/"
        print(f"Winnable is at {address} (Ctrl-C stops it)\nLeaderboard: {database}", flush=True)
        http_server(app).run([listener])


def http_server(app: ASGIApp) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,  # it would record addresses
            proxy_headers=False,  # the application believes only the proxies that it was told of
            server_header=False,
            timeout_graceful_shutdown=5,
        )
    )


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise WinnableError(f"{excerpt(host, 60)} is not an address to listen on") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise WinnableError(f"port {port} is in use: choose another with --port") from None
        cause = os.strerror(error.errno or errno.EINVAL)
        raise WinnableError(f"cannot listen on {host} port {port}: {cause}") from None


def _prepare(database: Database) -> None:
    """A mistake in the URL stops the server. An outage does not, since games need no database."""
    try:
        database.migrate()
    except DatabaseError as error:
        if not database.is_down():
            raise
        print(f"warning: Compete is unavailable until this passes: {error}", file=sys.stderr)


def _built_site() -> SiteFiles:
    with TemporaryDirectory(prefix="winnable-") as directory:
        build_site(Path(directory))
        return SiteFiles(Path(directory))
