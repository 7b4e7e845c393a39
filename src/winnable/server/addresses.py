"""Web and network addresses, read from the way people type them."""

import ipaddress
import re
from urllib.parse import quote, urlsplit

from winnable.errors import WinnableError, excerpt

_DEFAULT_PORTS = {"http": 80, "https": 443}


def parse_origin(text: str) -> str:
    return _split_address(text)[0]


def parse_base_url(text: str) -> str:
    """A server's address, ending in a slash so that `api/...` resolves below it."""
    origin, path = _split_address(text)
    folder = re.sub(r"/index\.html?$", "", path.rstrip("/"), flags=re.IGNORECASE)
    return f"{origin}{quote(folder, safe='/%')}/"


def _split_address(text: str) -> tuple[str, str]:
    """An address's origin, spelled as a browser sends it, and its path."""
    refusal = WinnableError(
        f"{excerpt(text, 60)} is not a site's address: write one such as https://example.org"
    )
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    extras = parts.username or parts.query or parts.fragment
    if parts.scheme not in _DEFAULT_PORTS or not re.fullmatch(r"[\w.:-]+", host) or extras:
        raise refusal
    origin = f"{parts.scheme}://{bracketed(host)}"
    if port not in (None, _DEFAULT_PORTS[parts.scheme]):
        origin += f":{port}"
    return origin, parts.path


def bracketed(host: str) -> str:
    """A host as a URL holds it."""
    return f"[{host}]" if ":" in host else host


def parse_network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text.strip(), strict=False))
    except ValueError:
        raise WinnableError(
            f"{excerpt(text, 60)} is not a proxy's address: write one such as 10.0.0.0/8 or ::1"
        ) from None
