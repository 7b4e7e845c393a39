"""The web manifest and the service worker, which let a built site install and work offline."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping, Sequence

from winnable.site.addresses import FOR_THE_WEB, PAGES
from winnable.site.bundles import SERVICE_WORKER, bundle
from winnable.site.languages import Language

MANIFEST = "manifest.webmanifest"
#: For the browser's own bars, until a page knows the player's felt.
THEME_COLOURS = {"light": "#14573f", "dark": "#0b1f1c"}

_BUILD_PLACEHOLDER = 'JSON.parse("$BUILD")'


def worker_name(language: Language) -> str:
    """All are at the root, so that each can serve the whole site and takes the place of another."""
    return f"sw-{language.tag.lower()}.js" if language.folder else "sw.js"


def is_worker(name: str) -> bool:
    return bool(re.fullmatch(r"sw(-[\w-]+)?\.js", name))


def worker(
    language: Language, languages: Sequence[Language], files: Mapping[str, bytes], static: str
) -> bytes:
    """A language's service worker, which keeps `files` on the device.

    It knows a page by the folder `static` that the page names, since some CDNs rewrite pages.
    """
    hashes = {name: _integrity(files[name]) for name in sorted(files.keys() - FOR_THE_WEB)}
    source = bundle(SERVICE_WORKER)
    build = {
        "folder": language.folder,
        "folders": [other.folder for other in languages if other.folder],
        "files": {
            name.removesuffix("index.html"): static if name.endswith(".html") else integrity
            for name, integrity in hashes.items()
        },
    }
    build_id = hashlib.sha256((json.dumps([build, hashes]) + source).encode()).hexdigest()[:16]
    filled = json.dumps({"id": build_id} | build, separators=(",", ":"))
    return source.replace(_BUILD_PLACEHOLDER, filled).encode()


def _integrity(content: bytes) -> str:
    """A Subresource Integrity hash."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def manifest(language: Language, site_name: str) -> str:
    """Every language's has the same start, so all of them describe one installed app."""
    words, root = language.words, "../" if language.folder else "./"
    large = {"src": f"{root}icon-512.png", "sizes": "512x512", "type": "image/png"}
    fields: dict[str, object] = {
        "name": words.plain("site.appName", site=site_name),
        "short_name": site_name,
        "description": words.plain("site.appDescription"),
        "lang": language.tag,
        "start_url": root,
        "scope": root,
        "display": "standalone",
        "theme_color": THEME_COLOURS["light"],
        "background_color": THEME_COLOURS["light"],
        "categories": ["games"],
        "icons": [
            {"src": f"{root}icon-192.png", "sizes": "192x192", "type": "image/png"},
            large,
            # The same picture: it fills its square, and keeps within the circle that masks spare.
            large | {"purpose": "maskable"},
            {"src": f"{root}icon.svg", "sizes": "any", "type": "image/svg+xml"},
        ],
        "shortcuts": [
            {"name": words.plain("site.dailyKlondike"), "url": root + PAGES["klondike"]},
            {"name": words.plain("game.acesUp"), "url": root + PAGES["aces-up"]},
        ],
    }
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False)
