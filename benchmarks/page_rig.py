"""What the page's benchmarks share: a real server, and Chromium as a slow phone."""

import os
import shutil
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright
from server_rig import server

CPU_SLOWDOWN = 4


@contextmanager
def browser_and_site() -> Iterator[tuple[Browser, str]]:
    """Chromium, and the address of `winnable serve` on a scratch database."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        server(f"sqlite:///{scratch}/board.db") as port,
    ):
        program = os.environ.get("WINNABLE_BROWSER") or shutil.which("chromium")
        flags = ["--disable-background-networking", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser, f"http://127.0.0.1:{port}/"


def slow_phone(browser: Browser) -> tuple[Page, CDPSession]:
    """A first visit. The slowdown reaches the page's own thread only, not its worker."""
    page = browser.new_page(
        viewport={"width": 390, "height": 844},
        has_touch=True,
        is_mobile=True,
        service_workers="block",
    )
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return page, devtools


def visit(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_selector("html[data-complete] .card", state="attached")


def summary(milliseconds: Sequence[float]) -> str:
    high = statistics.quantiles(milliseconds, n=20, method="inclusive")[-1]
    median = statistics.median(milliseconds)
    return f"median {median:.0f} ms, 95% within {high:.0f} ms, of {len(milliseconds)}"
