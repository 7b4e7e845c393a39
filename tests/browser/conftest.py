"""A built site on a plain file server, and a real browser to play it in."""

import os
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.finger import KEEP_TIME_STAMPS
from tests.browser.player import Player
from tests.browser.scenes import site_with_leaderboard
from tests.browser.support import NOON, PATIENCE, serve_directory
from winnable.site import build_site

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # Otherwise each new context also starts renderers for an address bar that nobody sees.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "PaintHolding,Translate,HttpsUpgrades,MediaRouter,OptimizationHints",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]


def only_liberation(folder):
    """An environment in which a browser on Linux finds no other font, whatever is installed."""
    found = next(Path("/usr/share/fonts").rglob("LiberationSans-Regular.ttf"), None)
    config = folder / "fonts.conf"
    aliases = "".join(
        f"<alias><family>{family}</family><prefer><family>Liberation Sans</family></prefer></alias>"
        for family in ("system-ui", "sans-serif", "sans")
    )
    places = f"<dir>{found and found.parent}</dir><cachedir>{folder}</cachedir>"
    config.write_text(f"<fontconfig>{places}{aliases}</fontconfig>")
    return {**os.environ, **({"FONTCONFIG_FILE": str(config)} if found else {})}


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    path = os.environ.get("WINNABLE_BROWSER") or shutil.which("chromium")
    env = only_liberation(tmp_path_factory.mktemp("fonts"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS, env=env)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of a plain build, for every test that changes nothing in it."""
    folder = tmp_path_factory.mktemp("host") / "games" / "patience"
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def file_server(built):
    with serve_directory(built.parents[1], "games/patience/", is_lasting=True) as server:
        yield server


@pytest.fixture
def site(file_server):
    """The site under a sub-path. `url` ends in a slash, and `requests` has this test's paths."""
    file_server.requests.clear()
    return file_server


@pytest.fixture(scope="session")
def served_site(tmp_path_factory):
    with site_with_leaderboard(tmp_path_factory.mktemp("server")) as address:
        yield address


@contextmanager
def page_opener(browser):
    contexts, errors = [], []

    def open_page(now=NOON, **options):
        defaults = {
            "viewport": {"width": 1000, "height": 760},
            "timezone_id": "UTC",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: errors.append(error.error))
        context.add_init_script(KEEP_TIME_STAMPS)
        if now is not None:
            context.clock.set_fixed_time(now)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh browser profile; options go to `Browser.new_context`.

    The date stands still at `now`, unless that is None. An uncaught error fails the test.
    """
    with page_opener(browser) as open_page:
        yield open_page


@pytest.fixture(scope="module")
def lasting_page(browser):
    """One page for all the tests of a module, which is much quicker than one for each."""
    with page_opener(browser) as open_page:
        yield open_page(viewport={"width": 390, "height": 844}, has_touch=True)


@pytest.fixture
def new_player(new_page, site):
    """Like `new_page`, with a `Player` at the page. A `size` makes it a phone with touch."""

    def open_player(size=None, **options):
        if size:
            viewport = {"width": size[0], "height": size[1]}
            options |= {"viewport": viewport, "has_touch": True, "is_mobile": True}
        return Player(new_page(**options), site.url, touch=bool(size))

    return open_player


@pytest.fixture(scope="session")
def kept_pages(browser):
    """A page with a mouse and one with touch, each opened when it is first asked for."""
    with page_opener(browser) as open_page:
        yield cache(lambda touch: open_page(has_touch=touch, is_mobile=touch))


def player_at_kept_page(kept_pages, site, touch, size):
    player = Player(kept_pages(touch), site.url, touch).resize(*size)
    if player.page.url == "about:blank":
        player.forget()
    yield player
    player.forget()
    player.page.emulate_media(reduced_motion="reduce", color_scheme="light", forced_colors="none")


@pytest.fixture
def desktop(kept_pages, site):
    """Like `player` and far quicker, for a test that adds no script or route and sets no clock."""
    yield from player_at_kept_page(kept_pages, site, False, (1000, 760))


@pytest.fixture
def phone(kept_pages, site):
    """Like `desktop`, with touch."""
    yield from player_at_kept_page(kept_pages, site, True, (390, 844))


@pytest.fixture
def player(new_player):
    return new_player()
