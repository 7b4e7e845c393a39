"""A site that carries its host's name, address, contact and notice."""

import html
import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.site.support import page
from winnable.cli.app import run
from winnable.leaderboard.tables import players, runs
from winnable.site import build_site
from winnable.site.addresses import PAGES, REPLACEABLE
from winnable.site.info import SiteInfo
from winnable.site.values import STORED_COLUMNS

ADDRESS = "https://club.example/cards/"
MARKUP = '<b>"A" & {site}</b>{{ 1 }}'
CLUB = f"""
name = 'N {MARKUP}'
notice = 'Thursdays {MARKUP}'
contact = 'Ask {MARKUP}'
address = "{ADDRESS}"
leaderboard = "https://scores.example"
keep_days = 30
"""


def build(folder, config=""):
    (folder / "site.toml").write_text(config)
    assert run(["build", str(folder), "--config", str(folder / "site.toml")]) == 0
    return folder


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return build(tmp_path_factory.mktemp("club"), CLUB)


def properties(text):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', text)
    return {name: html.unescape(content) for name, content in found}


def test_the_hosts_text_is_on_the_pages_and_stays_text(club):
    for name, address in PAGES.items():
        text = page(club, address)
        assert '<b>"A"' not in text and "<b>&#34;A" not in text
        assert f"N {MARKUP}" in html.unescape(re.search("<title>(.*)</title>", text)[1])
        assert f"Ask {MARKUP}" in html.unescape(text)
        assert (f"Thursdays {MARKUP}" in html.unescape(text)) == (name != "privacy")
    assert json.loads((club / "manifest.webmanifest").read_text())["name"] == f"N {MARKUP}"


def test_only_a_whole_address_becomes_a_link():
    links = {
        "a.b+c@club.example": "mailto:a.b+c@club.example",
        "https://club.example/?a=b": "https://club.example/?a=b",
        "javascript:alert(1)": None,
        "Ask a@club.example": None,
    }
    assert {contact: SiteInfo(contact=contact).contact_link for contact in links} == links


def test_each_page_has_its_canonical_address_and_a_preview(club):
    for address in PAGES.values():
        text = page(club, address)
        tags = properties(text)
        assert f'<link rel="canonical" href="{ADDRESS}{address}">' in text
        assert (tags["url"], tags["site_name"]) == (ADDRESS + address, f"N {MARKUP}")
        assert tags["type"] and tags["title"] and tags["description"]
        with Image.open(club / tags["image"].removeprefix(ADDRESS)) as picture:
            assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))
    assert "link-preview" not in (club / "sw.js").read_text()


def test_the_sitemap_lists_the_pages_and_robots_txt_names_it_at_a_root(club, tmp_path):
    places = ElementTree.parse(club / "sitemap.xml").iterfind("{*}url/{*}loc")
    assert {place.text for place in places} == {
        ADDRESS + file.relative_to(club).as_posix().removesuffix("index.html")
        for file in club.rglob("index.html")
    }
    assert not (club / "robots.txt").exists()
    build(tmp_path, 'address = "https://club.example"')
    assert "Sitemap: https://club.example/sitemap.xml" in (tmp_path / "robots.txt").read_text()


def test_the_404_page_leads_to_the_games_from_any_depth(club):
    text = (club / "404.html").read_text("utf-8")
    links = [
        link for link in re.findall('(?:href|src)="([^"]+)"', text) if not link.startswith("#")
    ]
    assert {f"{ADDRESS}klondike/", f"{ADDRESS}aces-up/"} <= set(links)
    assert all((club / link.removeprefix(ADDRESS)).exists() for link in links)
    assert "canonical" not in text


def test_the_privacy_page_accounts_for_every_stored_column():
    accounted = {column for columns in STORED_COLUMNS.values() for column in columns}
    assert accounted == {*players.columns.keys(), *runs.columns.keys()}


def test_the_privacy_page_follows_the_sites_settings(club, tmp_path):
    assert "deleted 30 days after" in page(club, "privacy")
    assert "kept by the server at https://scores.example/" in page(club, "privacy")
    build_site(tmp_path)
    assert "kept until you or the host remove it" in page(tmp_path, "privacy")
    assert "kept by the server" not in page(tmp_path, "privacy")


def test_a_plain_static_build_claims_no_leaderboard_and_no_address(tmp_path):
    build(tmp_path)
    assert '"leaderboard":null' in page(tmp_path, "klondike")
    assert "has no leaderboard" in page(tmp_path, "privacy")
    assert "Compete" not in page(tmp_path, "privacy")
    assert set(properties(page(tmp_path, ""))) == {
        "type",
        "locale",
        "site_name",
        "title",
        "description",
    }
    assert not (tmp_path / "sitemap.xml").exists()


def test_a_hosts_own_files_win_over_the_optional_ones(tmp_path):
    (tmp_path / "privacy").mkdir()
    for name in REPLACEABLE:
        (tmp_path / name).write_text("mine")
    for _ in range(2):
        build(tmp_path, 'address = "https://club.example"')
    assert {(tmp_path / name).read_text() for name in REPLACEABLE} == {"mine"}
    assert '"privacy/"' not in (tmp_path / "sw.js").read_text()
