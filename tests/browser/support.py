"""Serving a site to the browser, and checking a page with axe-core."""

import os
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from winnable.site.static_files import is_permanent

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
TODAY = NOON.date()
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
GATHER_ENGLISH = Path(__file__).with_name("english.js")

# Generous, since a wait ends as soon as its condition holds.
PATIENCE = int(os.environ.get("WINNABLE_PATIENCE", "30_000"))
expect.set_options(timeout=PATIENCE)


@dataclass
class Host:
    url: str = ""
    requests: list = field(default_factory=list)


@contextmanager
def serve_directory(directory, path="", *, is_lasting=False):
    """A plain file server on a free loopback port.

    One that lasts is quicker: it keeps connections open, and lets a build's files be cached.
    """
    host = Host()

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1" if is_lasting else "HTTP/1.0"
        disable_nagle_algorithm = True

        def end_headers(self):
            if is_lasting and is_permanent(self.path.removeprefix(f"/{path}")):
                self.send_header("Cache-Control", "max-age=3600")
            super().end_headers()

        def log_message(self, *_):
            pass

        def log_request(self, *_):
            host.requests.append(self.path)

    class Server(ThreadingHTTPServer):
        request_queue_size = 128  # with Python's 5, a browser's sixth connection waits a second

    with Server(("127.0.0.1", 0), partial(Handler, directory=directory)) as server:
        host.url = f"http://127.0.0.1:{server.server_port}/{path}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()


def visit(page, url):
    """Go to a page, and wait until it has loaded all that it ever will."""
    page.goto(url)
    page.wait_for_selector("html[data-complete]", state="attached")


def english_in(page):
    """The words in plain Latin letters, but for the site's name, that a page has ever held.

    `GATHER_ENGLISH` must be among its init scripts.
    """
    return set(page.evaluate("[...latinWords]")) - {"Winnable"}


def axe_violations(page, part=None):
    """What axe-core finds against WCAG 2.2 AA and its own best practices, in the page or a part."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    options = {"runOnly": tags, "resultTypes": ["violations"]}
    found = page.evaluate(
        "async ([part, options]) => (await axe.run(part ?? document, options)).violations",
        [part, options],
    )
    return [
        f"{rule['id']}: {node['html'][:120]} {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


def cached(page, url):
    """What the service workers keep, by address below `url`."""
    listing = """async () => (await Promise.all((await caches.keys())
        .map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url)"""
    return {address.removeprefix(url) for address in page.evaluate(listing)}


def current_build(page):
    """The service workers' record of the build that they serve; empty until one does."""
    return page.evaluate(
        """async () => {
            const { scope, active } = await navigator.serviceWorker.ready;
            const record = await caches.match(`${scope}current.json`);
            const isServed = active.state === "activated" && navigator.serviceWorker.controller;
            return record && isServed ? record.json() : {};
        }"""
    )
