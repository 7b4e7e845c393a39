"""The scripts and styles that scripts/build_page.js makes of page/."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
#: These two go into other files, and are not served as they are.
OPENING, SERVICE_WORKER = "opening.js", "service-worker.js"


def bundle(name: str) -> str:
    """Without its first line, which only warns developers that it is generated."""
    return (STATIC / name).read_text(encoding="utf-8").partition("\n")[2].strip()


def served_bundles() -> dict[str, str]:
    names = {path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")}
    return {f"static/{name}": bundle(name) for name in names - {OPENING, SERVICE_WORKER}}
