"""Writing the site's files."""

import json
from collections.abc import Collection
from pathlib import Path

import jinja2

from winnable.site import addresses, values
from winnable.site.host import PLAIN_HOST, Host
from winnable.site.offline import WORKER_SOURCE, make_installable
from winnable.site.words import ENGLISH, Words

_HERE = Path(__file__).parent
#: What scripts/build_page.js makes of page/.
STATIC = _HERE / "static"
_KERNEL = _HERE.parent / "solver" / "kernel.wasm"


def build_site(
    directory: Path,
    *,
    leaderboard: str | None = None,
    compete: bool = True,
    host: Host = PLAIN_HOST,
    leave_out: Collection[str] = (),
) -> None:
    """Write the whole static site into `directory`. It works under any path of any host.

    `leaderboard` is the base URL under which `api/...` lives; None means the site's own root.
    Without `compete` the site has no leaderboard at all.
    """
    texts = _pages((leaderboard or "") if compete else None, host)
    if host.address:
        texts |= addresses.search_files(host.address)
    files = {name: text.encode() for name, text in texts.items()}
    files |= {icon.name: icon.read_bytes() for icon in (_HERE / "icons").iterdir()}
    for path in STATIC.rglob("*.*"):
        if path != WORKER_SOURCE:
            files[f"static/{path.relative_to(STATIC).as_posix()}"] = path.read_bytes()
    files["static/solver/kernel.wasm"] = _KERNEL.read_bytes()
    for name in files.keys() - leave_out:
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[name])
    make_installable(directory, host.name)


def _pages(leaderboard: str | None, host: Host) -> dict[str, str]:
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

    def render(page: str, address: str | None, root: str) -> str:
        data = values.page_data(page, root, leaderboard)
        if (script := STATIC / f"{page}.js").exists():
            data["messages"] = words.used_by(script.read_text(encoding="utf-8"))
        return templates.get_template(f"{page}.html").render(
            page=page,
            address=address,
            root=root,
            host=host,
            site_name=host.name,
            t=words.markup,
            data=data,
            survey=survey,
            addresses=addresses,
            values=values,
        )

    pages = {
        f"{address}index.html": render(page, address, "../" if address else "./")
        for page, address in addresses.PAGES.items()
    }
    # It is shown at any depth, so its links cannot be relative.
    return pages | {addresses.NOT_FOUND: render("not-found", None, host.address or "/")}
