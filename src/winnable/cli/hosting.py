"""The commands that put the site in front of players."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from winnable.cli.leaderboard import ConfigOption, DatabaseOption, exiting_on_sigterm
from winnable.leaderboard.limits import SUBMISSIONS_A_MINUTE


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            help="The address to listen on; 0.0.0.0 lets other machines in.",
            show_default="127.0.0.1",
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help="The port to listen on; 0 picks a free one.", show_default="8000"
        ),
    ] = None,
    database: DatabaseOption = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ORIGIN",
            help="A site on another origin that may use this leaderboard. Repeat for more.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NETWORK",
            help="A proxy's address or network whose X-Forwarded-For is believed. Repeat for more.",
        ),
    ] = None,
    rate_limit: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="Submissions a minute allowed from each client.",
            show_default=str(SUBMISSIONS_A_MINUTE),
        ),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Serve the site and its leaderboard.

    Example: winnable serve --port 8080
    """
    from winnable.server.addresses import parse_network, parse_origin
    from winnable.server.config import read_config
    from winnable.server.run import run_server

    chosen = read_config(config).with_options(
        host=host,
        port=port,
        database=database,
        allow_origin=allow_origin and tuple(map(parse_origin, allow_origin)),
        trusted_proxy=trusted_proxy and tuple(map(parse_network, trusted_proxy)),
        rate_limit=rate_limit,
    )
    _warn_of_short_list()
    # uvicorn raises the signal again once it has stopped, and the database has yet to close.
    with exiting_on_sigterm(status=0):
        run_server(chosen)


def build(
    directory: Annotated[
        Path, typer.Argument(metavar="DIR", help="Where to write. Other files there are kept.")
    ],
    leaderboard: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="The address of a `winnable serve` for Compete, which is not offered without.",
        ),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Write the site as static files, for any web server and any path.

    Example: winnable build public --leaderboard https://scores.example.org
    """
    from winnable.server.addresses import parse_base_url
    from winnable.server.config import read_config
    from winnable.site.publish import publish_site

    base_url = None if leaderboard is None else parse_base_url(leaderboard)
    chosen = read_config(config).with_options(leaderboard=base_url)
    count = publish_site(directory, chosen.leaderboard, chosen.site)
    _warn_of_short_list()
    typer.echo(f"Wrote {count} files to {directory}")


def _warn_of_short_list() -> None:
    from winnable.daily.published import published

    last_day = published().last_day
    if (last_day - date.today()).days < 365:
        typer.echo(
            f"warning: less than a year of daily deals remains (the list's last day is {last_day});"
            " extend it with `winnable daily certify`",
            err=True,
        )
