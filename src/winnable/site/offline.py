"""The web manifest and the service worker, which let a built site install and work offline."""

import base64
import hashlib
import json
import re
from pathlib import Path
from urllib.parse import quote

from winnable.site.addresses import FOR_THE_WEB
from winnable.site.words import ENGLISH, Words

WORKER_NAME = "sw.js"
WORKER_SOURCE = Path(__file__).parent / "static" / "service-worker.js"

_BUILD_PLACEHOLDER = 'JSON.parse("$BUILD")'
_THEME_COLOUR = re.compile(r'<meta name="theme-color"[^>]*? content="([^"]+)"')


def make_installable(directory: Path, site_name: str) -> None:
    """Write `manifest.webmanifest` and `sw.js` for the finished site in `directory`."""
    manifest = json.dumps(_manifest(directory, site_name), separators=(",", ":"))
    (directory / "manifest.webmanifest").write_text(manifest, encoding="utf-8")

    source = WORKER_SOURCE.read_text(encoding="utf-8")
    files = _integrity_by_address(directory)
    build_id = hashlib.sha256((json.dumps(files) + source).encode()).hexdigest()[:16]
    worker = source.replace(_BUILD_PLACEHOLDER, json.dumps({"id": build_id, "files": files}))
    (directory / WORKER_NAME).write_bytes(worker.encode())


def _manifest(directory: Path, site_name: str) -> dict[str, object]:
    words = Words(ENGLISH)
    manifest: dict[str, object] = {
        "name": site_name,
        "description": words.plain("site.appDescription"),
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "categories": ["games"],
        "icons": [
            {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
            {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
            # The same picture: it fills its square, and keeps within the circle that masks spare.
            {"src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
            {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
        ],
        "shortcuts": [
            {"name": words.plain("site.dailyKlondike"), "url": "klondike/"},
            {"name": words.plain("game.acesUp"), "url": "aces-up/"},
        ],
    }
    if colour := _THEME_COLOUR.search((directory / "index.html").read_text(encoding="utf-8")):
        manifest["theme_color"] = manifest["background_color"] = colour[1]
    return manifest


def _integrity_by_address(directory: Path) -> dict[str, str]:
    """Each file's address below the site's root, with its Subresource Integrity hash."""
    files = {}
    for path in sorted(directory.rglob("*")):
        name = path.relative_to(directory).as_posix()
        # Hosts refuse dot files.
        if path.is_file() and name not in (WORKER_NAME, *FOR_THE_WEB) and "/." not in f"/{name}":
            address = name.removesuffix("index.html") if path.name == "index.html" else name
            digest = base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
            files[quote(address)] = f"sha256-{digest}"
    return files
