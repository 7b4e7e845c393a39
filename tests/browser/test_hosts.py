"""The site as different hosts serve it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import axe_violations, visit
from winnable.server.headers import CONTENT_SECURITY_POLICY
from winnable.site import build_site
from winnable.site.info import SiteInfo


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    root = tmp_path_factory.mktemp("club")
    info = SiteInfo("W" * 40, "http://localhost/cards/", "x" * 80 + "@club.example", "y" * 300, 30)
    build_site(root / "cards", info=info)
    return root


@pytest.fixture
def page(new_page, club):
    """On a host that serves a folder's page with or without its slash, and never redirects."""

    def answer(route):
        path = club / route.request.url.split("/", 3)[3].partition("?")[0]
        path = path / "index.html" if path.is_dir() else path
        status, path = (200, path) if path.exists() else (404, club / "cards" / "404.html")
        headers = {"Content-Security-Policy": CONTENT_SECURITY_POLICY}
        route.fulfill(status=status, path=path, headers=headers)

    page = new_page(viewport={"width": 320, "height": 568})
    page.route("**/*", answer)
    return page


def test_cards_show_where_the_host_does_not_add_the_slash(page):
    visit(page, "http://localhost/cards/klondike?deal=7")
    assert "/cards/klondike/?deal=7" in page.url
    faces = page.locator("#board .face").last
    expect(faces).to_be_visible()
    assert 30 < faces.bounding_box()["width"] < 60  # one of seven columns, so the styles came too
    visit(page, "http://localhost/cards")
    page.get_by_role("link", name="Aces Up").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Aces Up")


def test_a_wrong_address_leads_on_and_the_longest_texts_fit_a_small_phone(page):
    page.goto("http://localhost/cards/no/such/page")
    for heading, onward in [
        ("There is no such page", "Privacy"),
        ("Privacy", "W" * 40),
        ("W" * 40, "Daily Klondike"),
    ]:
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        page.wait_for_load_state()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert axe_violations(page) == []
        page.get_by_role("link", name=onward).first.click()
    expect(page.locator("#board .face").last).to_be_visible()
