"""The built site, served from memory.

Starlette's StaticFiles takes its ETags from file times, which differ between servers of one build,
and would compress each file again for each request.
"""

import gzip
import hashlib
import mimetypes
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from winnable.site.addresses import NOT_FOUND

# Python's own table, not the system's: Windows machines often call JavaScript plain text.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript"}
_DEEPEST = 20  # or a path of nothing but slashes would buy a huge reply
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _File:
    body: bytes
    compressed: bytes
    media_type: str
    etag: str

    @classmethod
    def read(cls, path: Path) -> "_File":
        body = path.read_bytes()
        media_type = _MEDIA_TYPES.get(path.suffix, "application/octet-stream")
        etag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
        return cls(body, gzip.compress(body, mtime=0), media_type, etag)

    def response(self, request: Request) -> Response:
        # Names stay the same from build to build, so a cache must ask before each use.
        headers = {"Cache-Control": "no-cache", "ETag": f"W/{self.etag}", "Vary": "Accept-Encoding"}
        if self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        body = self.body
        accepted = _ACCEPTS_GZIP.search(request.headers.get("accept-encoding", ""))
        if accepted and len(self.compressed) < len(body):
            body, headers["Content-Encoding"] = self.compressed, "gzip"
        return Response(body, headers=headers, media_type=self.media_type)


class SiteFiles:
    def __init__(self, directory: Path) -> None:
        self._files = {
            f"/{path.relative_to(directory).as_posix()}": _File.read(path)
            for path in directory.rglob("*")
            if path.is_file()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._response(Request(scope))(scope, receive, send)

    def _response(self, request: Request) -> Response:
        path: str = request.scope["path"]
        if file := self._files.get(f"{path}index.html" if path.endswith("/") else path):
            if request.method not in ("GET", "HEAD"):
                return PlainTextResponse("Method not allowed", 405, {"Allow": "GET, HEAD"})
            return file.response(request)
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
