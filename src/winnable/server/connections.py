"""Limits on what one connection may cost, which uvicorn's HTTP protocol does not have."""

import asyncio
import logging
import sys
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from winnable.leaderboard import limits
from winnable.leaderboard.log import log_event
from winnable.server.headers import ALWAYS

MAX_CONNECTIONS = 2000
MAX_HEAD_BYTES = 32 * 1024
MAX_HEADER_LINES = 100
MAX_PIPELINED = 16
MAX_HEAD_SECONDS = 10
MAX_EXCHANGE_SECONDS = 60

_LINGER_SECONDS = 2
_SPARE_FILES = 64  # for the database, and for connections that are being replaced


class OpenConnections:
    """A server's connections, the one that began a request longest ago first."""

    def __init__(self) -> None:
        self._room = min(
            MAX_CONNECTIONS, _allow_files(MAX_CONNECTIONS + _SPARE_FILES) - _SPARE_FILES
        )
        self._connections: dict[LimitedProtocol, None] = {}

    def put_last(self, connection: "LimitedProtocol") -> None:
        """When there is no room, the stalest goes: turning the newest away would shut the site."""
        self.remove(connection)
        self._connections[connection] = None
        if len(self._connections) > self._room:
            next(iter(self._connections)).drop("crowded")

    def remove(self, connection: "LimitedProtocol") -> None:
        self._connections.pop(connection, None)


def _allow_files(wanted: int) -> int:
    """Raise the limit on open files, often 1,024, and give as many of `wanted` as it allows."""
    if sys.platform == "win32":
        return 500  # its event loop may use select(), which takes 512
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        return raised
    return soft


class _RefusedError(Exception):
    """Stops the parser from one of its callbacks, with a status and a reason for the log."""


_HEAD_TOO_LARGE = (HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "head_too_large")
_NOT_HTTP = (HTTPStatus.BAD_REQUEST, "not_http")


class LimitedProtocol(HttpToolsProtocol):
    def __init__(self, *arguments: Any, open_connections: OpenConnections, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._open = open_connections
        self._timer: asyncio.TimerHandle | None = None
        self._refused = False
        self._head_bytes = 0  # read since the last head or piece of a body, so trailers count too
        self._body_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._open.put_last(self)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._open.remove(self)
        if self._timer:
            self._timer.cancel()

    def drop(self, reason: str | None = None) -> None:
        if reason:
            log_event(logging.WARNING, "dropped", reason=reason)
        self._open.remove(self)
        self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        while data and not self._refused:
            room = MAX_HEAD_BYTES - self._head_bytes
            piece, data = data[:room], data[room:]
            self._head_bytes += len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as upgrade:
                data = self._head_without_upgrade() + piece[upgrade.args[0] :] + data
                self.parser = httptools.HttpRequestParser(self)
            except httptools.HttpParserError as error:
                cause = error.__context__
                self._refuse(*(cause.args if isinstance(cause, _RefusedError) else _NOT_HTTP))
            else:
                if self._head_bytes == MAX_HEAD_BYTES:
                    self._refuse(*_HEAD_TOO_LARGE)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        if self.cycle is not None:  # the first head has been awaited since the connection opened
            self._await_head()

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) == MAX_HEADER_LINES:
            raise _RefusedError(*_HEAD_TOO_LARGE)
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._head_bytes = self._body_bytes = 0
        if self.parser.get_method() == b"CONNECT":
            raise _RefusedError(*_NOT_HTTP)
        if len(self.pipeline) == MAX_PIPELINED:
            raise _RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "pipeline_too_long")
        if not self.parser.should_upgrade():
            self._open.put_last(self)
            self._set_timer(MAX_EXCHANGE_SECONDS, self.drop, "exchange_too_slow")
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        # One byte past the limit is enough for the route to refuse it.
        if kept := body[: limits.MAX_BODY_BYTES + 1 - self._body_bytes]:
            self._body_bytes += len(kept)
            super().on_body(kept)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _head_without_upgrade(self) -> bytes:
        """The parser skips the body of a request that offers an upgrade, as `curl --http2` does."""
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b": ".join(header) for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])

    def _await_head(self) -> None:
        self._set_timer(MAX_HEAD_SECONDS, self._refuse, HTTPStatus.REQUEST_TIMEOUT, "head_too_slow")

    def _set_timer(self, seconds: float, action: Any, *arguments: object) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(seconds, action, *arguments)

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._refused = True
        # A reply now would be taken for that of an earlier request, or cut into it.
        if self.transport.is_closing() or (self.cycle and not self.cycle.response_complete):
            self.drop(reason)
            return
        if self.scope is None and reason == "head_too_slow":
            self.drop()  # browsers open spare connections, and would show a 408 from one of them
            return
        log_event(logging.WARNING, "refused", status=status.value, reason=reason)
        phrase = status.phrase.encode()
        lines = [b"HTTP/1.1 %d %s" % (status, phrase), *map(b": ".join, ALWAYS)]
        lines += [b"content-type: text/plain", b"content-length: %d" % len(phrase)]
        self.transport.write(b"\r\n".join([*lines, b"connection: close", b"", phrase]))
        # Closing on unread bytes resets the connection, and the client might lose the reply.
        self.transport.write_eof()
        self._set_timer(_LINGER_SECONDS, self.drop)
