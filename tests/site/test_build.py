"""The site's builder."""

import gzip
import json
import re

import pytest

from winnable.daily.budgets import CERTIFICATION_BUDGET
from winnable.daily.published import published
from winnable.site import build_site
from winnable.site.assets import compact, link_modules
from winnable.site.builder import STATIC

PAGES = ["index.html", "aces-up/index.html", "klondike/index.html"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    build_site(directory, leaderboard="https://scores.example/</script>")
    return directory


def text_of(site, name):
    return (site / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES)
def test_every_link_is_relative_and_leads_somewhere(site, page):
    html = text_of(site, page)
    for address in re.findall(r'(?:href|src)="([^"]+)"', html):
        if address.startswith("#"):
            assert f'id="{address[1:]}"' in html
        else:
            assert not address.startswith("/")
            assert ((site / page).parent / address).exists()


@pytest.mark.parametrize("page", PAGES)
def test_a_page_needs_no_inline_script_or_style(site, page):
    assert not re.search(r"<style| style=| on\w+=|<script(?![^>]*(src=|json))", text_of(site, page))


def test_the_page_gets_the_daily_list_and_the_leaderboard_as_data(site):
    block = re.search(r'id="site-data">(.*?)</script>', text_of(site, PAGES[2]))[1]
    data = json.loads(block)
    assert data["daily"] == {"first": "2025-01-01", "entries": published().entries}
    assert data["leaderboard"] == "https://scores.example/</script>/"


def test_quoted_figures_come_from_the_survey_and_the_code(site):
    survey = json.loads((STATIC.parent / "aces_up_survey.json").read_text())
    assert survey["deals"] == 4000
    for figure in ("winnable", "rule_of_thumb_wins"):
        assert f"<td>{survey[figure]:,} (" in text_of(site, PAGES[1])
    assert f"{CERTIFICATION_BUDGET:,} positions" in text_of(site, PAGES[2])


@pytest.mark.parametrize(("game", "other"), [("klondike", "aces-up"), ("aces-up", "klondike")])
def test_a_game_page_with_all_that_it_loads_is_under_100_kb(site, game, other):
    files = [site / game / "index.html", site / "icon.svg", site / "manifest.webmanifest"]
    files += [site / "sw.js", *(site / "static").rglob("*.*")]
    loaded = [path for path in files if path.stem not in ("home", other)]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in loaded) <= 100_000


def test_comments_go_but_strings_that_look_like_them_stay():
    source = (
        '/** One\n * two. */\n  // note\nconst a = "//x/*";\n\n  /** @type {T} */ (b).c("*/");\n'
    )
    assert compact(source) == 'const a = "//x/*";\n/** @type {T} */ (b).c("*/");\n'


def test_a_module_is_linked_once_and_before_its_importers(tmp_path):
    (tmp_path / "a.js").write_text("export const one = 1;\n")
    (tmp_path / "b.js").write_text('import { one } from "./a.js";\nexport function two() {}\n')
    entry = tmp_path / "main.js"
    entry.write_text(
        'import {\n  two,\n} from "./b.js";\n'
        'import { one as n } from "./a.js";\nexport const c = n;\n'
    )
    assert link_modules(entry).replace("\n", "") == (
        "const $0 = (() => {const one = 1;return {one};})();"
        "const $1 = (() => {const { one } = $0;function two() {}return {two};})();"
        "const {two,} = $1;const { one: n } = $0;export const c = n;"
    )


@pytest.mark.parametrize(
    "source",
    [
        "export let changing = 1;\n",
        "export default 1;\n",
        'import * as all from "./other.js";\n',
        'import { self } from "./main.js";\n',
    ],
)
def test_what_cannot_be_linked_stops_the_build(tmp_path, source):
    (tmp_path / "main.js").write_text(source)
    with pytest.raises(RuntimeError, match=r"main\.js cannot be linked"):
        link_modules(tmp_path / "main.js")
