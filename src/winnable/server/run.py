"""Running the server process."""

import errno
import ipaddress
import os
import socket
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import uvicorn
from starlette.types import ASGIApp

from winnable.errors import WinnableError, excerpt
from winnable.leaderboard.database import Database
from winnable.leaderboard.errors import DatabaseError
from winnable.leaderboard.health import try_writing
from winnable.leaderboard.log import start_logging
from winnable.leaderboard.maintenance import maintaining
from winnable.server.addresses import bracketed
from winnable.server.app import create_app
from winnable.server.config import Config
from winnable.server.connections import LimitedProtocol, OpenConnections
from winnable.server.files import SiteFiles
from winnable.site import build_site
from winnable.site.info import SiteInfo


def run_server(config: Config) -> None:
    """Serve until interrupted."""
    start_logging()
    with listen(config.host, config.port) as listener, Database(config.database) as database:
        _prepare(database)
        app = create_app(_built_site(config.site), database, config)
        host, port = bracketed(_name_to_open(config.host, listener)), listener.getsockname()[1]
        print(f"Winnable is at http://{host}:{port}/ (Ctrl-C stops it)")
        print(f"Leaderboard: {database}", flush=True)
        with maintaining(database, config.keep_days):
            http_server(app).run([listener])


def http_server(app: ASGIApp) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            http=partial(LimitedProtocol, open_connections=OpenConnections()),  # type: ignore[arg-type]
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


def _name_to_open(host: str, listener: socket.socket) -> str:
    """The host, or for a wildcard such as 0.0.0.0, an address that other devices can use."""
    if not ipaddress.ip_address(listener.getsockname()[0]).is_unspecified:
        return host
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    own = [
        ipaddress.ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == listener.family and name not in down
    ]
    usable = [each for each in own if not each.is_link_local]
    # A home network is likelier to be the phone's than a VPN or a bridge to containers is.
    usable.sort(key=lambda each: (each.is_loopback, not str(each).startswith("192.168.")))
    return str(usable[0]) if usable else "localhost"


def _prepare(database: Database) -> None:
    """A mistake in the URL stops the server. An outage does not, since games need no database."""
    suitable = False
    try:
        database.check_suitable()
        suitable = True
        try_writing(database)
    except DatabaseError as error:
        if not suitable and not database.is_down(error):
            raise
        print(f"warning: Compete is unavailable until this passes: {error}", file=sys.stderr)


def _built_site(info: SiteInfo) -> SiteFiles:
    with TemporaryDirectory(prefix="winnable-") as directory:
        build_site(Path(directory), info=info)
        return SiteFiles(Path(directory))
