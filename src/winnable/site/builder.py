"""Writing the site's files."""

import json
import shutil
from pathlib import Path

import jinja2

from winnable.site import values
from winnable.site.assets import compact, link_modules
from winnable.site.offline import make_installable

_HERE = Path(__file__).parent
STATIC = _HERE / "static"
_KERNEL = _HERE.parent / "solver" / "kernel.wasm"

_PAGES = {"home": "", "aces-up": "aces-up/", "klondike": "klondike/"}
# Each script's address under static/, and the module that it starts from.
_SCRIPTS = {
    **{f"{page}.js": f"pages/{page}.js" for page in _PAGES},
    **{name: name for name in ("solver/worker.js", "offline/register.js", "compete/index.js")},
}
_STYLES = {
    "home.css": ("base", "cards", "home"),
    "game.css": ("base", "cards", "table", "notices", "stage", "dialogs", "help"),
}


def build_site(directory: Path, *, leaderboard: str | None = None) -> None:
    """Write the whole static site into `directory`. It works under any path of any host.

    `leaderboard` is the base URL under which `api/...` lives; None means the site's own root.
    """
    for name, text in (_pages(leaderboard) | _scripts_and_styles()).items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    shutil.copyfile(_KERNEL, directory / "static" / "solver" / "kernel.wasm")
    for icon in (_HERE / "icons").iterdir():
        shutil.copyfile(icon, directory / icon.name)
    make_installable(directory)


def _pages(leaderboard: str | None) -> dict[str, str]:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["number"] = "{:,}".format
    templates.filters["percent"] = "{:.1%}".format
    survey = json.loads((_HERE / "aces_up_survey.json").read_text(encoding="utf-8"))
    pages = {}
    for page, address in _PAGES.items():
        root = "../" if address else "./"
        pages[f"{address}index.html"] = templates.get_template(f"{page}.html").render(
            page=page,
            root=root,
            data=values.page_data(page, root, leaderboard),
            survey=survey,
            values=values,
        )
    return pages


def _scripts_and_styles() -> dict[str, str]:
    files = {name: link_modules(STATIC / entry) for name, entry in _SCRIPTS.items()}
    for name, parts in _STYLES.items():
        files[name] = "".join(_style(STATIC / "styles" / f"{part}.css") for part in parts)
    for path in (STATIC / "compete").glob("*.css"):
        files[f"compete/{path.name}"] = _style(path)
    return {f"static/{name}": text for name, text in files.items()}


def _style(path: Path) -> str:
    return compact(path.read_text(encoding="utf-8"))
