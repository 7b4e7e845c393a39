"""The built site, served from memory.

Starlette's StaticFiles takes its ETags from file times, which differ between servers of one build,
and would compress each file again for each request.
"""

import asyncio
import gzip
import hashlib
import mimetypes
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from urllib.parse import quote

import brotli
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send
from werkzeug.http import parse_accept_header

from winnable.site.addresses import NOT_FOUND
from winnable.site.static_files import is_permanent

# Python's own table, not the system's: Windows machines often call JavaScript plain text.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript"}
_DEEPEST = 20  # or a path of nothing but slashes would buy a huge reply
#: The better first.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,
    "gzip": partial(gzip.compress, mtime=0),
}
_THREADS = ThreadPoolExecutor(2)  # its own, so that no database work waits behind a file


class _File:
    def __init__(self, path: Path) -> None:
        self.body = path.read_bytes()
        self._media_type = _MEDIA_TYPES.get(path.suffix, "application/octet-stream")
        self._etag = f'"{hashlib.sha256(self.body).hexdigest()[:20]}"'
        self._is_packed = path.suffix in (".jpg", ".png")
        self._compressed: dict[str, Future[bytes]] = {}

    async def response(self, request: Request) -> Response:
        # Any other name stays the same from build to build, so a cache must ask before each use.
        lasts = is_permanent(request.scope["path"].removeprefix("/"))
        lifetime = "max-age=31536000, immutable" if lasts else "no-cache"
        headers = {
            "Cache-Control": f"{lifetime}, no-transform",  # some CDNs rewrite pages otherwise
            "ETag": f"W/{self._etag}",
            "Vary": "Accept-Encoding",
        }
        if self._etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        body = self.body
        accepted = parse_accept_header(",".join(request.headers.getlist("accept-encoding")))
        coding = accepted.best_match([*_COMPRESSORS, "identity"])
        if coding in _COMPRESSORS and not self._is_packed:
            body, headers["Content-Encoding"] = await self._compress(coding), coding
        return Response(body, headers=headers, media_type=self._media_type)

    async def _compress(self, coding: str) -> bytes:
        """Once, when it is first wanted: Brotli would take seconds over the whole site at start."""
        if coding not in self._compressed:
            self._compressed[coding] = _THREADS.submit(_COMPRESSORS[coding], self.body)
        job = self._compressed[coding]
        return job.result() if job.done() else await asyncio.shield(asyncio.wrap_future(job))


class SiteFiles:
    def __init__(self, directory: Path) -> None:
        self._files = {
            f"/{path.relative_to(directory).as_posix()}": _File(path)
            for path in directory.rglob("*")
            if path.is_file()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._response(Request(scope))
        await response(scope, receive, send)

    async def _response(self, request: Request) -> Response:
        path: str = request.scope["path"]
        if file := self._files.get(f"{path}index.html" if path.endswith("/") else path):
            if request.method not in ("GET", "HEAD"):
                return PlainTextResponse("Method not allowed", 405, {"Allow": "GET, HEAD"})
            return await file.response(request)
        if f"{path}/index.html" in self._files:
            # Relative, so that it holds behind a proxy that serves the site under a path.
            query = quote(request.scope["query_string"], safe="%&=+")
            return RedirectResponse(f"{path.rpartition('/')[2]}/{query and '?'}{query}", 308)
        return self._not_found(request.scope["raw_path"].count(b"/") - 1)

    def _not_found(self, depth: int) -> Response:
        """Links from the root are made relative, since a proxy may serve the site under a path."""
        page = self._files[f"/{NOT_FOUND}"].body
        if depth <= _DEEPEST:
            page = re.sub(rb'(href|src)="/', rb'\1="./' + b"../" * depth, page)
        return HTMLResponse(page, 404)
