"""Writing the site's files."""

import json
import shutil
from pathlib import Path

import jinja2

from winnable.site import values
from winnable.site.offline import WORKER_SOURCE, make_installable
from winnable.site.words import ENGLISH, Words

_HERE = Path(__file__).parent
#: What scripts/build_page.js makes of page/.
STATIC = _HERE / "static"
_KERNEL = _HERE.parent / "solver" / "kernel.wasm"

_PAGES = {"home": "", "aces-up": "aces-up/", "klondike": "klondike/"}


def build_site(directory: Path, *, leaderboard: str | None = None) -> None:
    """Write the whole static site into `directory`. It works under any path of any host.

    `leaderboard` is the base URL under which `api/...` lives; None means the site's own root.
    """
    files = {name: text.encode() for name, text in _pages(leaderboard).items()}
    for path in STATIC.rglob("*.*"):
        if path != WORKER_SOURCE:
            files[f"static/{path.relative_to(STATIC).as_posix()}"] = path.read_bytes()
    files["static/solver/kernel.wasm"] = _KERNEL.read_bytes()
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    for icon in (_HERE / "icons").iterdir():
        shutil.copyfile(icon, directory / icon.name)
    make_installable(directory)


def _pages(leaderboard: str | None) -> dict[str, str]:
    words = Words(ENGLISH)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["number"] = "{:,}".format
    templates.filters["percent"] = "{:.1%}".format
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    survey = json.loads((_HERE / "aces_up_survey.json").read_text(encoding="utf-8"))
    pages = {}
    for page, address in _PAGES.items():
        root = "../" if address else "./"
        script = (STATIC / f"{page}.js").read_text(encoding="utf-8")
        pages[f"{address}index.html"] = templates.get_template(f"{page}.html").render(
            page=page,
            root=root,
            site_name="Winnable",
            t=words.markup,
            data=values.page_data(page, root, leaderboard) | {"messages": words.used_by(script)},
            survey=survey,
            values=values,
        )
    return pages
