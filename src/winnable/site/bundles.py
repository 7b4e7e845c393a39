"""The scripts and styles that scripts/build_page.js makes of page/, and the kernel."""

import json
from functools import cache
from pathlib import Path
from typing import TypedDict

STATIC = Path(__file__).parent / "static"
KERNEL = Path(__file__).parents[1] / "solver" / "kernel.wasm"
#: These go into other files, and are not served as they are.
OPENING, SERVICE_WORKER, _INDEX = "opening.js", "service-worker.js", "pages.json"
#: The embedded deal's script, styles and keys have this name, and are no part of the site.
EMBED = "embed"


class Part(TypedDict):
    """Scripts and styles that load together, and the keys of the messages that they use."""

    files: list[str]
    keys: list[str]


class PageBundle(Part):
    parts: dict[str, Part]


@cache
def page_bundles() -> dict[str, PageBundle]:
    """For each page that has a script, what it needs at first, and its later parts."""
    pages: dict[str, PageBundle] = json.loads((STATIC / _INDEX).read_bytes())
    return pages


def bundle(name: str) -> str:
    """Without its first line, which only warns developers that it is generated."""
    return (STATIC / name).read_text(encoding="utf-8").partition("\n")[2].strip()


def served_bundles() -> dict[str, bytes]:
    names = {path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")}
    names -= {f"{EMBED}.{kind}" for kind in ("js", "css", "json")}
    served = {name: bundle(name).encode() for name in names - {OPENING, SERVICE_WORKER, _INDEX}}
    return served | {KERNEL.name: KERNEL.read_bytes()}
