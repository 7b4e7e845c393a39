"""How light and quick the game pages are, on a first visit by a slow phone over slow 4G."""

import statistics
from collections import defaultdict

from page_rig import arguments, browser_and_sites, slow_phone, summary, visit
from playwright.sync_api import Browser, CDPSession, Page

PRESS_MILLISECONDS = 80
PAUSE_MILLISECONDS = 700
# Lighthouse's "slow 4G": a 150 ms round trip, 1.6 Mbit/s down and 750 kbit/s up.
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}

#: A reader's language, and the address that they open.
VISITS = [
    ("en", "klondike/"),
    ("en", "aces-up/?deal=1"),
    ("en", "aces-up/"),
    *((tag, f"{tag.lower()}/klondike/") for tag in ("de", "es", "fr", "ja", "pt-BR")),
    *((tag, "klondike/") for tag in ("de", "es", "fr", "ja", "pt-BR")),
]
STOCK, CARD = '[data-pile="stock"] .slot', '[data-pile="column-2"] .card'
TAPS = {
    "klondike/?date=2026-03-10": {"turn": STOCK, "pick up": CARD, "put down": CARD},
    "aces-up/?deal=1": {"discard": CARD, "undo it": "#undo", "deal": STOCK, "undo that": "#undo"},
}

WATCH = """
window.seen = { playable: 0, bytes: 0, shift: 0, taps: [] };
sessionStorage.start ??= performance.timeOrigin;
const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));
new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-card]")) return;
  observer.disconnect();
  seen.bytes = performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0);
  // By the clock, since a page that leads on to another language takes its own time with it.
  afterPaint(() => { seen.playable = performance.timeOrigin + performance.now(); });
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) seen.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) if (entry.interactionId) seen.taps.push(entry.duration);
}).observe({ type: "event", durationThreshold: 16 });
"""


def first_visit(browser: Browser, url: str, locale: str) -> tuple[float, int, float]:
    """The time until cards are painted, the bytes that had come by then, and the layout shift."""
    page, devtools = slow_phone(browser, locale)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_4G)
    page.add_init_script(WATCH)
    page.goto(url, wait_until="commit")
    page.wait_for_timeout(1500)  # Playwright's other waits run scripts in the page
    page.wait_for_selector("html[data-complete] .card", state="attached")
    page.wait_for_function("() => seen.playable && !document.getAnimations().length")
    seen = page.evaluate("[seen.playable - sessionStorage.start, seen.bytes, seen.shift]")
    page.close()
    return tuple(seen)


def measure_loading(browser: Browser, sites: dict[str, str], rounds: int, only: str) -> None:
    for locale, address in VISITS:
        if only not in f"{locale} {address}":
            continue
        for site in sites.values():  # a server compresses each file when it is first asked for
            with browser.new_page(locale=locale, service_workers="block") as page:
                visit(page, site + address)
        visits = defaultdict(list)
        for _ in range(rounds):
            for name, site in sites.items():
                visits[name].append(first_visit(browser, site + address, locale))
        for name, seen in visits.items():
            times, sizes, shifts = zip(*seen, strict=True)
            print(
                f"{locale:6}{address:17}{name:6}{statistics.median(sizes) / 1000:.1f} KB;"
                f" layout shift {max(shifts):.3f}; playable: {summary(times)}",
                flush=True,
            )


def time_tap(page: Page, devtools: CDPSession, selector: str) -> float:
    """From the finger's landing or lifting to the next frame on screen, whichever takes longer.

    Playwright's own tap and waits run scripts in the page, which would be timed too.
    """
    box = page.locator(selector).last.bounding_box()
    assert box
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    page.wait_for_timeout(PRESS_MILLISECONDS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(PAUSE_MILLISECONDS)
    # Event Timing reports nothing quicker than 16 ms.
    return float(page.evaluate("Math.max(16, ...seen.taps.splice(0))"))


def measure_taps(browser: Browser, sites: dict[str, str], rounds: int, only: str) -> None:
    for address, targets in TAPS.items():
        if only not in address:
            continue
        phones = {name: slow_phone(browser) for name in sites}
        for name, (page, _) in phones.items():
            page.add_init_script(WATCH)
            visit(page, sites[name] + address)
            page.wait_for_timeout(2000)  # for the deal's grade, if it has one
            page.wait_for_function("() => !document.getAnimations().length")
        taps: dict[str, list[float]] = defaultdict(list)
        for _ in range(rounds):
            for name, phone in phones.items():
                taps[name] += [time_tap(*phone, selector) for selector in targets.values()]
        for name, times in taps.items():
            print(f"{address:27}{name:6}tap to paint: {summary(times)}", flush=True)
            for place, kind in enumerate(targets):
                print(f"  {kind}: {summary(times[place :: len(targets)])}")
            phones[name][0].close()


def main() -> None:
    measures = {"loading": measure_loading, "taps": measure_taps}
    options = arguments(__doc__, list(measures))
    with browser_and_sites(options.beside) as (browser, sites):
        measures[options.measure](browser, sites, options.rounds, options.only)


if __name__ == "__main__":
    main()
