"""The service worker: one visit is enough, updates arrive whole, and neighbours are left alone."""

import json
import os
import re
import shutil
import time
from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect

import winnable
from tests.browser.games import aces_up_win
from tests.browser.player import Player
from tests.browser.support import TODAY, cached, current_build, serve_directory, visit
from tests.server.support import NOON, UNLIMITED, enter, serving
from tests.waiting import wait_until
from winnable.leaderboard.database import Database
from winnable.server.app import create_app
from winnable.server.files import SiteFiles
from winnable.site.bundles import served_bundles
from winnable.site.info import SiteInfo
from winnable.site.languages import all_languages
from winnable.site.publish import publish_site

pytestmark = pytest.mark.sweep

OPENING = winnable.deal("klondike", TODAY)
BUILDS_IN_USE = """async () => {
  const script = new URL("../worker.js", document.querySelector("script[src]").src);
  const text = await (await fetch(script, { cache: "no-store" })).text();
  return [document.querySelector("[name=application-name]").content, ...builds, text.at(-4)];
}"""


@pytest.fixture
def publish(monkeypatch):
    """Writes an English site whose pages and scripts each say which build they are."""
    seconds = count(time.time() + 1000, 10)
    monkeypatch.setattr("winnable.site.builder.all_languages", lambda: all_languages()[:1])

    def write(folder, label):
        mark = f"(self.builds ??= new Set).add('{label}');".encode()
        bundles = {
            name: content + mark if name.endswith(".js") else content
            for name, content in served_bundles().items()
        }
        monkeypatch.setattr("winnable.site.builder.served_bundles", lambda: bundles)
        publish_site(folder, "", SiteInfo(name=label))
        # The file server compares whole seconds, in which two builds would look the same age.
        age = next(seconds)
        for path in [*folder.glob("sw.js"), *folder.rglob("index.html")]:
            os.utime(path, (age, age))

    return write


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def install(page, url):
    visit(page, url)
    wait_for(page, "navigator.serviceWorker.controller?.state === 'activated'")


def wait_for(page, expression):
    wait_until(lambda: page.evaluate(expression))


def reopen_until_updated(page, url, folder):
    """Open a page, and stay until the build in `folder` is the one that is served."""
    newest = re.search(r'"id":"(\w+)"', (folder / "sw.js").read_text())[1]
    visit(page, url)
    wait_until(lambda: current_build(page).get("id") == newest)


def builds_in_use(page):
    """The builds of the page, of all its scripts, and of one that it fetches now."""
    return set(page.evaluate(BUILDS_IN_USE))


def build_caches(page):
    return {name for name in page.evaluate("caches.keys()") if not name.endswith(" current")}


def ask_coach(page):
    page.get_by_role("button", name="Coach", exact=True).click()
    page.get_by_role("button", name="Can I still win?").click()
    expect(page.get_by_role("button", name="Show a winning line", exact=True)).to_be_visible()


@pytest.mark.parametrize(
    ("path", "first"), [("", ""), ("my games/", "aces-up/?deal=1"), ("a/b/", "klondike/")]
)
def test_after_one_visit_everything_works_with_the_server_gone(page, built, tmp_path, path, first):
    shutil.copytree(built, tmp_path / path, dirs_exist_ok=True)
    with serve_directory(tmp_path, path) as host:
        install(page, host.url + first)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    for address, day in [("klondike?date=2025-06-01", "2025-06-01"), ("klondike/", TODAY)]:
        visit(page, host.url + address)
        Player(page, host.url).sees(winnable.deal("klondike", day))
    ask_coach(page)
    page.get_by_role("switch", name="Compete").check()
    expect(page.locator("#compete-status")).to_contain_text("cannot be reached")

    visit(page, host.url + aces_up_win().address.replace("?", "index.html?"))
    ask_coach(page)
    visit(page, f"{host.url}?from=somewhere")
    expect(page.locator("body.home")).to_be_visible()


def test_chromium_finds_it_installable(page, site):
    install(page, f"{site.url}klondike/")
    devtools = page.context.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == site.url
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = json.loads(found["data"])
    assert manifest["theme_color"].startswith("#")
    for address in [icon["src"] for icon in manifest["icons"]]:
        assert page.request.get(site.url + address).ok


def test_a_new_build_arrives_without_disturbing_or_mixing(page, publish, tmp_path):
    publish(tmp_path / "cards", "1")
    with serve_directory(tmp_path, "cards/") as host:
        player = Player(page, host.url)
        install(page, f"{host.url}klondike/")
        player.play(OPENING, ["d"])
        page.evaluate("void (window.undisturbed = navigator.serviceWorker.controller)")
        old_caches = build_caches(page)

        publish(tmp_path / "cards", "2")
        other = page.context.new_page()
        reopen_until_updated(other, f"{host.url}aces-up/?deal=1", tmp_path / "cards")

    assert builds_in_use(other) == {"1"}
    visit(other, other.url)
    assert builds_in_use(other) == {"2"}

    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    assert page.evaluate("window.undisturbed === navigator.serviceWorker.controller")
    assert builds_in_use(page) == {"1"}

    visit(page, page.url)
    assert builds_in_use(page) == {"2"}
    player.sees(OPENING.play("d"))
    wait_until(lambda: visit(page, page.url) or not old_caches & build_caches(page))
    assert len(build_caches(page)) == 1


def test_a_build_whose_pages_a_cdn_has_rewritten_is_taken(page, publish, tmp_path):
    publish(tmp_path, "1")
    with serve_directory(tmp_path) as host:
        install(page, f"{host.url}klondike/")
        publish(tmp_path, "2")
        for file in tmp_path.rglob("*.html"):
            file.write_bytes(file.read_bytes() + b"<!-- rewritten -->")
        reopen_until_updated(page, host.url, tmp_path)
    visit(page, f"{host.url}klondike/")
    assert builds_in_use(page) == {"2"}


def test_a_half_uploaded_build_is_not_taken(page, publish, tmp_path):
    publish(tmp_path, "1")
    with serve_directory(tmp_path) as host:
        install(page, f"{host.url}klondike/")
        old_page = (tmp_path / "aces-up/index.html").read_bytes()
        publish(tmp_path, "2")
        (tmp_path / "aces-up/index.html").write_bytes(old_page)
        outcome = page.evaluate(
            """async () => {
                const { installing } = await (await navigator.serviceWorker.ready).update();
                await new Promise((resolve) => { installing.onstatechange = resolve; });
                return installing.state;
            }"""
        )
        assert outcome == "redundant"
        visit(page, page.url)
        assert builds_in_use(page) == {"1"}

        page.goto("about:blank")
        publish(tmp_path, "3")
        url = f"{host.url}klondike/"
        wait_until(lambda: visit(page, url) or builds_in_use(page) == {"3"})


def test_sites_on_one_origin_leave_each_others_caches_alone(page, publish, tmp_path):
    publish(tmp_path / "cards", "1")
    publish(tmp_path / "cards" / "more", "7")
    publish(tmp_path / "cards-too", "8")
    with serve_directory(tmp_path) as host:
        for path in ("cards/more/", "cards-too/"):
            install(page, host.url + path)
        page.evaluate("async () => { await caches.open('another application'); }")
        neighbours = build_caches(page)
        install(page, f"{host.url}cards/")
        replaced = build_caches(page) - neighbours
        publish(tmp_path / "cards", "2")
        reopen_until_updated(page, page.url, tmp_path / "cards")
        wait_until(lambda: visit(page, page.url) or not replaced & build_caches(page))
    assert neighbours < build_caches(page)
    for path, label in [("cards/", "2"), ("cards/more/", "7"), ("cards-too/", "8")]:
        visit(page, f"{host.url}{path}klondike/")
        assert builds_in_use(page) == {label}


def test_a_cleared_cache_fills_again(page, built):
    with serve_directory(built) as host:
        install(page, host.url)
        [name] = build_caches(page)
        page.evaluate("name => caches.delete(name)", name)
        visit(page, host.url)
        files = json.loads(re.search('"files":(.*?})', (built / "sw.js").read_text())[1])
        wait_until(lambda: set(files) <= cached(page, host.url))
    visit(page, f"{host.url}klondike/")
    ask_coach(page)


def test_the_leaderboard_is_never_served_stale(page, built, tmp_path):
    names = page.locator("#compete td bdi")
    with ExitStack() as stack:
        database = stack.enter_context(Database(f"sqlite:///{tmp_path / 'runs.sqlite3'}"))
        app = create_app(SiteFiles(built), database, UNLIMITED, lambda: NOON)
        url = f"{stack.enter_context(serving(app))}/klondike/"
        enter(database, "Ada", 120)
        install(page, url)
        page.get_by_role("switch", name="Compete").check()
        expect(names).to_have_text(["Ada"])
        enter(database, "Bo", 110)
        visit(page, url)
        expect(names).to_have_text(["Bo", "Ada"])
    page.get_by_role("button", name="Refresh").click()
    expect(names).to_have_count(0)
    visit(page, url)
    expect(page.locator("#compete-status")).to_contain_text("cannot be reached")
    expect(names).to_have_count(0)
