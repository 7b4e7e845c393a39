"""How long the coach takes on a slow phone, over recorded lost games.

Chromium's slowdown does not reach a worker, so the worker is made to wait out the difference.
"""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from page_rig import CPU_SLOWDOWN, browser_and_site, slow_phone, summary, visit
from playwright.sync_api import CDPSession, Page

GAMES_OF_EACH = 20
GAMES = Path(__file__).parents[1] / "tests" / "browser" / "recorded_games.tsv"

# Makes the worker wait out the time that a slower processor would have needed.
SLOW_WORKER = f"""
const search = self.onmessage;
const reply = self.postMessage.bind(self);
self.onmessage = (event) => {{
  const start = performance.now();
  self.postMessage = (answer) => {{
    const end = start + {CPU_SLOWDOWN} * (performance.now() - start);
    while (performance.now() < end);
    reply(answer);
  }};
  search(event);
}};
"""
# Clicks a button, and gives the time until an answer shows and the page's longest stall meanwhile.
TIME_ANSWER = """([label, answer]) => new Promise((resolve) => {
  const start = performance.now();
  let [beat, stall] = [start, 0];
  const pulse = () => {
    stall = Math.max(stall, performance.now() - beat);
    beat = performance.now();
  };
  const timer = setInterval(pulse, 5);
  new MutationObserver((_, observer) => {
    if (!new RegExp(answer).test(document.querySelector("#speech").lastChild.textContent)) return;
    observer.disconnect();
    clearInterval(timer);
    pulse();
    resolve([performance.now() - start, stall]);
  }).observe(document.querySelector("#speech"), { childList: true });
  [...document.querySelectorAll("button")].findLast((b) => b.textContent.startsWith(label)).click();
})"""


def open_game(page: Page, site: str, game: dict[str, str], moves: list[str]) -> None:
    """A fresh page, which remembers no answers."""
    page.goto("about:blank")
    query = f"?deal={game['deal']}&draw={game['draw']}#v1.{len(moves)}.{'-'.join(moves)}"
    visit(page, f"{site}{game['kind']}/{query}")
    page.wait_for_function("() => !document.getAnimations().length")


def time_answer(page: Page, devtools: CDPSession, button: str, answer: str) -> list[float]:
    """Slows the processor only while it measures, so that setting games up stays quick."""
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    times: list[float] = page.evaluate(TIME_ANSWER, [button, answer])
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return times


@contextmanager
def phone_with_slow_worker() -> Iterator[tuple[Page, CDPSession, str]]:
    with browser_and_site() as (browser, site):
        page, devtools = slow_phone(browser)
        page.route(
            "**/worker.js",
            lambda route: route.fulfill(
                content_type="text/javascript", body=route.fetch().text() + SLOW_WORKER
            ),
        )
        yield page, devtools, site


def recorded_games(kind: str) -> list[dict[str, str]]:
    with GAMES.open(encoding="ascii") as file:
        return [game for game in csv.DictReader(file, delimiter="\t") if game["kind"] == kind]


def time_hints() -> list[float]:
    """An Aces Up hint at one position of each game, early and late ones alike."""
    times = []
    with phone_with_slow_worker() as (page, devtools, site):
        for index, game in enumerate(recorded_games("aces-up")):
            moves = game["moves"].split()
            open_game(page, site, game, moves[: 7 * index % len(moves)])
            times.append(time_answer(page, devtools, "Hint", "wins|No win")[0])
    return times


def main() -> None:
    with phone_with_slow_worker() as (page, devtools, site):
        for name in ("klondike", "aces-up"):
            times, stalls = [], []
            for game in recorded_games(name)[:GAMES_OF_EACH]:
                open_game(page, site, game, game["moves"].split())
                page.keyboard.press("c")
                time, stall = time_answer(page, devtools, "Back to the last", "lost|fault")
                times.append(time)
                stalls.append(stall)
            print(f"{name:10}losing move found: {summary(times)}")
            print(f"{name:10}longest stall of the page: {summary(stalls)}", flush=True)


if __name__ == "__main__":
    main()
