"""The site's builder."""

import gzip
import json
import re

import pytest

from winnable.budgets import CERTIFICATION_BUDGET
from winnable.daily.published import published
from winnable.site import build_site
from winnable.site.addresses import OPENING_SCRIPT
from winnable.site.bundles import STATIC
from winnable.site.languages import all_languages
from winnable.site.offline import worker_name

PAGES = ["index.html", "aces-up/index.html", "klondike/index.html", "privacy/index.html"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    build_site(directory, leaderboard="https://scores.example/</script>")
    return directory


def text_of(site, name):
    return (site / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [*PAGES, *(f"pt-br/{page}" for page in PAGES)])
def test_every_link_is_relative_and_leads_somewhere(site, page):
    html = text_of(site, page)
    for address in re.findall(r'(?:href|src)="([^"]+)"', html):
        if address.startswith("#"):
            assert f'id="{address[1:]}"' in html
        else:
            assert not address.startswith("/")
            assert ((site / page).parent / address).exists()


@pytest.mark.parametrize("page", PAGES)
def test_a_page_needs_no_inline_style_and_one_known_script(site, page):
    html = text_of(site, page).replace(f"<script>{OPENING_SCRIPT}</script>", "")
    assert not re.search(r"<style| style=| on\w+=|<script(?![^>]*(src=|json))", html)


def test_the_page_gets_the_daily_list_and_the_leaderboard_as_data(site):
    block = re.search(r'id="site-data">(.*?)</script>', text_of(site, PAGES[2]))[1]
    data = json.loads(block)
    assert data["daily"] == {"first": "2025-01-01", "entries": published().entries}
    assert data["leaderboard"] == "https://scores.example/</script>/"


def test_quoted_figures_come_from_the_survey_and_the_code(site):
    survey = json.loads((STATIC.parent / "aces_up_survey.json").read_text())
    assert survey["deals"] == 4000
    for figure in ("winnable", "player_wins", "rule_of_thumb_wins"):
        assert f"<td>{survey[figure]:,} (" in text_of(site, PAGES[1])
    assert f"{CERTIFICATION_BUDGET:,} positions" in text_of(site, PAGES[2])


@pytest.mark.parametrize("game", ["klondike", "aces-up"])
@pytest.mark.parametrize("language", all_languages(), ids=lambda language: language.tag)
def test_a_game_page_with_all_that_it_loads_is_under_100_kb(site, language, game):
    page = site / language.folder / game / "index.html"
    named = re.findall(
        r'<(?:script|link rel="(?:stylesheet|icon|manifest)")[^>]*(?:src|href)="(.+?)"',
        page.read_text("utf-8"),
    )
    assert len(named) == 5
    files = [page, *(page.parent / address for address in named), site / worker_name(language)]
    files += (site / "static" / "solver").iterdir()
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 100_000
