"""How light and quick the game pages are, on a first visit by a slow phone over slow 4G."""

from page_rig import browser_and_site, slow_phone, summary, visit
from playwright.sync_api import Browser, CDPSession, Page

VISITS = 5
PRESS_MILLISECONDS = 80
PAUSE_MILLISECONDS = 700
# Lighthouse's "slow 4G": a 150 ms round trip, 1.6 Mbit/s down and 750 kbit/s up.
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}

WATCH = """
window.seen = { playable: 0, shift: 0, taps: [] };
const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));
new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-card]")) return;
  observer.disconnect();
  afterPaint(() => { seen.playable = performance.now(); });
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) seen.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) if (entry.interactionId) seen.taps.push(entry.duration);
}).observe({ type: "event", durationThreshold: 16 });
"""
BYTES_LOADED = """performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0)"""


def measure_loading(browser: Browser, url: str) -> str:
    times, shifts, size = [], [], 0
    for _ in range(VISITS):
        page, devtools = slow_phone(browser)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        page.add_init_script(WATCH)
        visit(page, url)
        page.wait_for_function("() => seen.playable && !document.getAnimations().length")
        times.append(page.evaluate("seen.playable"))
        shifts.append(page.evaluate("seen.shift"))
        size = page.evaluate(BYTES_LOADED)
        page.close()
    return f"{size / 1000:.1f} KB; layout shift {max(shifts):.3f}; playable: {summary(times)}"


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


def measure_taps(browser: Browser, url: str, targets: dict[str, str]) -> str:
    page, devtools = slow_phone(browser)
    page.add_init_script(WATCH)
    visit(page, url)
    page.wait_for_function("() => !document.getAnimations().length")
    taps = [time_tap(page, devtools, selector) for selector in [*targets.values()] * 8]
    page.close()
    kinds = [
        f"\n  {kind}: {summary(taps[place :: len(targets)])}" for place, kind in enumerate(targets)
    ]
    return f"tap to paint: {summary(taps)}{''.join(kinds)}"


def main() -> None:
    stock, card = '[data-pile="stock"] .slot', '[data-pile="column-2"] .card'
    with browser_and_site() as (browser, site):
        for address in ("klondike/", "aces-up/?deal=1", "aces-up/"):
            print(f"{address:18}{measure_loading(browser, site + address)}", flush=True)
        for address, targets in {
            "klondike/": {"turn": stock, "pick up": card, "put down": card},
            "aces-up/?deal=1": {
                "discard": card,
                "undo it": "#undo",
                "deal": stock,
                "undo that": "#undo",
            },
        }.items():
            print(f"{address:18}{measure_taps(browser, site + address, targets)}", flush=True)


if __name__ == "__main__":
    main()
