"""One deal as one file: the table's script, styles, sentences and kernel, with a position."""

import base64
import json
from collections.abc import Sequence
from functools import cache

from jinja2.utils import htmlsafe_json_dumps

from winnable.budgets import PAGE_MEGABYTES
from winnable.cards import Card
from winnable.games import AnyVariant, Position
from winnable.games.listing import Listing
from winnable.site import values
from winnable.site.builder import templates
from winnable.site.bundles import EMBED, KERNEL, STATIC, bundle
from winnable.site.languages import Language


def title_of(variant: AnyVariant, language: Language) -> str:
    return language.words.plain(f"game.{variant.message_prefix}")


def embedded_page(
    variant: AnyVariant, position: Position, line: Sequence[str], title: str, language: Language
) -> str:
    """It is all ASCII, so that it survives being saved or served in any encoding."""
    deal = {
        "game": variant.game,
        "options": {name: getattr(variant, name) for name in variant.declared_options()},
        "listing": _for_script(variant.listing(position)),
        "line": line,
        "hasCoach": variant.offers("coach"),
        "files": _solver_files(),
    }
    messages = language.words.for_script(json.loads((STATIC / f"{EMBED}.json").read_bytes()))
    # Nothing is downloaded, so the connection cannot be what is wrong.
    messages |= dict.fromkeys(("solver.failed", "solver.stalled"), messages["solver.stopped"])
    site = {
        "root": "about:blank",
        "megabytes": PAGE_MEGABYTES,
        "budgets": values.BUDGETS,
        "messages": messages,
    }
    page = (
        templates()
        .get_template("embed.html")
        .render(
            language=language,
            t=language.words.markup,
            title=title,
            game=variant.game,
            has_line=bool(line),
            styles=bundle(f"{EMBED}.css"),
            script=bundle(f"{EMBED}.js"),
            site_data=htmlsafe_json_dumps(site, separators=(",", ":")),
            deal_data=htmlsafe_json_dumps(deal, separators=(",", ":")),
        )
    )
    return page.encode("ascii", "xmlcharrefreplace").decode() + "\n"


def _for_script(listing: Listing[Card]) -> dict[str, object]:
    return {
        "columns": [[*map(str, column)] for column in listing.columns],
        "faceDown": listing.face_down,
        "stock": [*map(str, listing.stock)],
        "waste": [*map(str, listing.waste)],
        "gone": [*map(str, listing.gone)],
        "recycles": listing.recycles,
    }


@cache
def _solver_files() -> dict[str, str]:
    files = {KERNEL.name: KERNEL.read_bytes(), "worker.js": bundle("worker.js").encode()}
    return {name: base64.b64encode(content).decode() for name, content in files.items()}
