"""Draw the site's PNG icons from icon.svg, its link preview, and the README's pictures."""

import base64
import os
import shutil
import tempfile
from datetime import date
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from winnable import deal
from winnable.cli.app import run
from winnable.site import build_site
from winnable.site.addresses import PREVIEW, PREVIEW_SIZE
from winnable.solver import solve

REPOSITORY = Path(__file__).parents[1]
ICONS = REPOSITORY / "src" / "winnable" / "site" / "icons"
DAY = date(2026, 3, 10)


def draw_icons(browser: Browser) -> None:
    # Square, since phones round the corners of a home-screen icon themselves.
    svg = (ICONS / "icon.svg").read_text(encoding="utf-8").replace(' rx="8"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto("data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode())
        page.screenshot(path=ICONS / f"icon-{size}.png")


def draw_preview(browser: Browser, site: Path) -> None:
    """The home page's two hands, with no words: they would be wrong for a club or a language."""
    width, height = PREVIEW_SIZE
    page = browser.new_page(viewport={"width": width, "height": height})
    _serve(page, site)
    page.goto("http://localhost/index.html")
    page.add_style_tag(
        content=".hero h1, .promise, .game > :not(.hand) { display: none }"
        ".hero { display: grid; align-items: center; height: 100vh; padding: 0 30px 40px }"
        ".games { grid-template-columns: 1fr 1fr; width: 100%; max-width: none }"
        ".game { --card: 190px; border: 0; background: none }"
    )
    page.screenshot(path=ICONS / PREVIEW, quality=85)


def take_screenshot(browser: Browser, site: Path) -> None:
    line = solve(deal("klondike", DAY)).moves
    played = line[: len(line) // 4]
    page = browser.new_page(viewport={"width": 1200, "height": 800}, reduced_motion="reduce")
    _serve(page, site)
    page.goto(f"http://localhost/klondike/?date={DAY}#v1.{len(played)}.{'-'.join(played)}")
    page.get_by_role("button", name="Close this notice").click()
    page.wait_for_selector("html[data-complete] #deal-grade:not(:empty)")
    page.keyboard.press("h")
    page.get_by_role("button", name="Why?").click()
    page.get_by_role("button", name="Show me").wait_for()
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.screenshot(path=REPOSITORY / "docs" / "screenshot.png")


def draw_storyboard() -> None:
    picture = REPOSITORY / "docs" / "storyboard.svg"
    run(["solve", "klondike", "7", "--draw", "3", "--short", "--picture", str(picture)])


def _serve(page: Page, site: Path) -> None:
    page.route(
        "**/*", lambda route: route.fulfill(path=_file(site, route.request.url.split("/", 3)[3]))
    )


def _file(site: Path, address: str) -> Path:
    path = site / address.partition("?")[0]
    return path if path.is_file() else site / "klondike" / "index.html"


def main() -> None:
    draw_storyboard()
    program = os.environ.get("WINNABLE_BROWSER") or shutil.which("chromium")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as site:
        browser = playwright.chromium.launch(executable_path=program)
        draw_icons(browser)
        build_site(Path(site))
        draw_preview(browser, Path(site))
        take_screenshot(browser, Path(site))


if __name__ == "__main__":
    main()
