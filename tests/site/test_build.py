"""The site's builder."""

import json
import re
from functools import cache

import brotli
import pytest

from tests.site.support import data_of, help_of, page
from winnable.budgets import CERTIFICATION_BUDGET
from winnable.daily.published import published
from winnable.site import build_site
from winnable.site.addresses import OPENING_SCRIPT
from winnable.site.bundles import STATIC
from winnable.site.languages import all_languages
from winnable.site.publish import publish_site

PAGES = [
    "index.html",
    "aces-up/index.html",
    "klondike/index.html",
    "practice/index.html",
    "privacy/index.html",
    "solve/index.html",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    build_site(directory, leaderboard="https://scores.example/</script>")
    return directory


def text_of(site, name):
    return (site / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [*PAGES, *(f"pt-br/{page}" for page in PAGES)])
def test_every_link_is_relative_and_leads_somewhere(site, name):
    html = text_of(site, name)
    for address in re.findall(r'(?:href|src)="([^"]+)"', html):
        if address.startswith("#"):
            assert f'id="{address[1:]}"' in html
        else:
            assert not address.startswith("/")
            assert ((site / name).parent / address.partition("?")[0]).exists()


@pytest.mark.parametrize("name", PAGES)
def test_a_page_needs_no_inline_style_and_one_known_script(site, name):
    html = text_of(site, name).replace(f"<script>{OPENING_SCRIPT}</script>", "")
    assert not re.search(r"<style| style=| on\w+=|<script(?![^>]*(src=|json))", html)


def test_the_page_gets_the_daily_list_and_the_leaderboard_as_data(site):
    block = re.search(r'id="site-data">(.*?)</script>', text_of(site, PAGES[2]))[1]
    data = json.loads(block)
    entries = re.sub("[a-z]", lambda run: "1" * (int(run[0], 36) - 9), data["daily"]["entries"])
    assert (data["daily"]["first"], entries) == ("2025-01-01", published().entries)
    assert data["leaderboard"] == "https://scores.example/</script>/"


def test_quoted_figures_come_from_the_survey_and_the_code(site):
    survey = json.loads((STATIC.parent / "aces_up_survey.json").read_text())
    assert survey["deals"] == 4000
    for figure in ("winnable", "player_wins", "rule_of_thumb_wins"):
        assert f"<td>{survey[figure]:,} (" in help_of(site, "aces-up")
    every_deal = json.loads((STATIC.parent / "aces_up_every_deal.json").read_text())
    assert every_deal["winnable"] + every_deal["unwinnable"] == every_deal["deals"] == 999_999
    assert f"exactly {every_deal['winnable']:,} can be won" in help_of(site, "aces-up")
    assert f"{CERTIFICATION_BUDGET:,} positions" in help_of(site, "klondike")


@cache
def weight(path):
    """As `winnable serve` sends it."""
    return len(brotli.compress(path.read_bytes()))


@pytest.mark.parametrize("game", ["klondike/", "aces-up/"])
@pytest.mark.parametrize("language", all_languages(), ids=lambda language: language.tag)
def test_the_first_move_needs_40_kb_and_the_rest_of_the_page_120(site, language, game):
    address = language.folder + game
    named = re.findall(r'(?:src|href)="[./]*(static/.+?)"', page(site, address))
    assert {name.rpartition(".")[2] for name in named} == {"js", "css"}
    assert sum(weight(site / name) for name in [f"{address}index.html", *named]) <= 40_000

    data = data_of(site, address)
    rest = {"worker.js", "kernel.wasm"}.union(*data["parts"].values())
    assert sum(weight(site / data["static"] / name) for name in rest) <= 120_000


def test_a_build_over_an_old_one_keeps_the_last_ones_parts_and_no_earlier(tmp_path, monkeypatch):
    monkeypatch.setattr("winnable.site.builder.all_languages", lambda: all_languages()[:1])

    def publish(label):
        monkeypatch.setattr("winnable.site.builder.served_bundles", lambda: {"kernel.wasm": label})
        publish_site(tmp_path, None)
        return {path.read_bytes() for path in tmp_path.glob("static/*/kernel.wasm")}

    kept = [publish(label) for label in (b"1", b"2", b"2", b"3", b"2")]
    assert kept == [{b"1"}, {b"1", b"2"}, {b"1", b"2"}, {b"2", b"3"}, {b"2", b"3"}]
