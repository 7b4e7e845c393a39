"""What the page's benchmarks share: real servers, and Chromium as a slow phone."""

import argparse
import os
import shutil
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright
from server_rig import server_process

CPU_SLOWDOWN = 4


def arguments(description: str | None, measures: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--beside", type=Path, help="another checkout, measured in turn with this")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", default="", help="only the cases with this in their name")
    return parser.parse_args()


@contextmanager
def browser_and_sites(beside: Path | None = None) -> Iterator[tuple[Browser, dict[str, str]]]:
    """Chromium, and the address of `winnable serve` from each checkout."""
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        sites = {}
        for name, checkout in ({"this": None} | ({"other": beside} if beside else {})).items():
            serving = server_process(f"sqlite:///{scratch}/{name}.db", checkout=checkout)
            sites[name] = f"http://127.0.0.1:{stack.enter_context(serving).port}/"
        program = os.environ.get("WINNABLE_BROWSER") or shutil.which("chromium")
        flags = ["--disable-background-networking", "--disable-gpu"]
        chromium = stack.enter_context(sync_playwright()).chromium
        yield chromium.launch(executable_path=program, args=flags), sites


def slow_phone(browser: Browser, locale: str = "en-GB") -> tuple[Page, CDPSession]:
    """A first visit. The slowdown reaches the page's own thread only, not its worker."""
    page = browser.new_page(
        viewport={"width": 390, "height": 844},
        has_touch=True,
        is_mobile=True,
        locale=locale,
        service_workers="block",
    )
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return page, devtools


def visit(page: Page, url: str) -> None:
    page.goto(url, wait_until="commit")
    page.wait_for_selector("html[data-complete] .card", state="attached")


def summary(milliseconds: Sequence[float]) -> str:
    high = statistics.quantiles(milliseconds, n=20, method="inclusive")[-1]
    median = statistics.median(milliseconds)
    return f"median {median:.0f} ms, 95% within {high:.0f} ms, of {len(milliseconds)}"
