"""The headers that every reply carries."""

import base64
import hashlib

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from winnable.site.addresses import OPENING_SCRIPT

_OPENING_HASH = base64.b64encode(hashlib.sha256(OPENING_SCRIPT.encode()).digest()).decode()

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        f"script-src 'self' 'wasm-unsafe-eval' 'sha256-{_OPENING_HASH}'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)

ALWAYS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=(), payment=()"),
]
_OVER_HTTPS = (b"strict-transport-security", b"max-age=31536000")
_UNCACHED = (b"cache-control", b"no-store")


class StandardHeaders:
    """Adds the security headers, and forbids storing any reply that has no caching rule."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message.get("headers", ()), *ALWAYS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append(_UNCACHED)
                if scope["scheme"] == "https":
                    headers.append(_OVER_HTTPS)
                message["headers"] = headers
            await send(message)

        await self._app(scope, receive, send_with_headers)
