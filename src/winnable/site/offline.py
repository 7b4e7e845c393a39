"""The web manifest and the service worker, which let a built site install and work offline."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from winnable.site.addresses import FOR_THE_WEB, PAGES
from winnable.site.bundles import SERVICE_WORKER, bundle
from winnable.site.languages import Language

MANIFEST = "manifest.webmanifest"

_BUILD_PLACEHOLDER = 'JSON.parse("$BUILD")'
_THEME_COLOUR = re.compile(r'<meta name="theme-color"[^>]*? content="([^"]+)"')


def worker_name(language: Language) -> str:
    """All are at the root, so that each can serve the whole site and takes the place of another."""
    return f"sw-{language.tag.lower()}.js" if language.folder else "sw.js"


def is_worker(name: str) -> bool:
    return bool(re.fullmatch(r"sw(-[\w-]+)?\.js", name))


def write_workers(directory: Path, languages: Sequence[Language]) -> None:
    """Write each language's service worker for the finished site in `directory`."""
    source = bundle(SERVICE_WORKER)
    every_file = _integrity_by_address(directory)
    folders = [language.folder for language in languages if language.folder]
    worded = {folder + name for folder in ("", *folders) for name in (*PAGES.values(), MANIFEST)}
    for language in languages:
        foreign = worded - {language.folder + name for name in (*PAGES.values(), MANIFEST)}
        files = {
            address: hashed for address, hashed in every_file.items() if address not in foreign
        }
        build = {"folder": language.folder, "folders": folders, "files": files}
        build_id = hashlib.sha256((json.dumps(build) + source).encode()).hexdigest()[:16]
        filled = json.dumps({"id": build_id} | build, separators=(",", ":"))
        worker = source.replace(_BUILD_PLACEHOLDER, filled)
        (directory / worker_name(language)).write_bytes(worker.encode())


def manifest(language: Language, site_name: str, home_page: str) -> str:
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
    if colour := _THEME_COLOUR.search(home_page):
        fields["theme_color"] = fields["background_color"] = colour[1]
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False)


def _integrity_by_address(directory: Path) -> dict[str, str]:
    """Each file's address below the site's root, with its Subresource Integrity hash."""
    files = {}
    for path in sorted(directory.rglob("*")):
        name = path.relative_to(directory).as_posix()
        # Hosts refuse dot files.
        if path.is_file() and not (is_worker(name) or name in FOR_THE_WEB or "/." in f"/{name}"):
            address = name.removesuffix("index.html") if path.name == "index.html" else name
            digest = base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
            files[quote(address)] = f"sha256-{digest}"
    return files
