"""The site and the leaderboard as one ASGI application."""

from datetime import UTC, datetime
from importlib.metadata import version
from typing import cast

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from winnable.leaderboard.database import Database
from winnable.leaderboard.rate_limit import RateLimit
from winnable.leaderboard.routes import PLAYER_HEADER, Clock, add_routes
from winnable.leaderboard.word_filter import WordFilter
from winnable.server.config import Config
from winnable.server.files import SiteFiles
from winnable.server.headers import StandardHeaders


def create_app(
    site: SiteFiles,
    database: Database,
    config: Config,
    clock: Clock = lambda: datetime.now(UTC),
) -> ASGIApp:
    api = _create_api(database, config, clock)

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        await (api if scope["path"].startswith("/api/") else site)(scope, receive, send)

    proxies = list(config.trusted_proxy)
    # uvicorn and Starlette describe the same interface with different types.
    return cast(ASGIApp, ProxyHeadersMiddleware(StandardHeaders(dispatch), proxies))  # type: ignore[arg-type]


def _create_api(database: Database, config: Config, clock: Clock) -> ASGIApp:
    api = FastAPI(
        title="Winnable leaderboard",
        version=version("winnable"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both viewers load scripts from a third party
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    words = WordFilter(config.name, config.blocked_words)
    add_routes(api, database, RateLimit(config.rate_limit), words, clock)
    return CORSMiddleware(
        GZipMiddleware(api, minimum_size=1200, compresslevel=4),
        allow_origins=config.allow_origin,
        allow_methods=["GET", "HEAD", "POST", "PATCH", "DELETE"],
        allow_headers=[PLAYER_HEADER],
        expose_headers=["Retry-After"],
        max_age=7200,
    )
