"""How long the coach takes on a slow phone, over recorded lost games.

Chromium's slowdown does not reach a worker, so the worker is made to wait out the difference.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from page_rig import CPU_SLOWDOWN, arguments, browser_and_sites, slow_phone, summary, visit
from playwright.sync_api import Browser, CDPSession, Page

from winnable import deal, solve

HINTS_A_GAME = 5
GAMES = Path(__file__).parents[1] / "tests" / "browser" / "recorded_games.tsv"
UNDO = "(count) => { while (count--) document.getElementById('undo').click() }"
STILL = "() => !document.getAnimations().length"
ACCOUNT = r"Move \d+ (lost|was)|could never|can still be won|undecided"
REVIEWED = r"(clear|a|\d) mistake"
HINT = "[Hh]int|No win|No move"
VERDICT = "Yes[.]|No[.]|Undecided"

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
# Clicks a button. Gives the time until the stage shows each of some texts in turn, and then the
# page's longest stall meanwhile.
TIME_ANSWERS = """([label, answers]) => new Promise((resolve, reject) => {
  const start = performance.now();
  const times = [];
  let [beat, stall] = [start, 0];
  const pulse = () => {
    stall = Math.max(stall, performance.now() - beat);
    beat = performance.now();
  };
  const timer = setInterval(pulse, 5);
  const stage = document.querySelector(".stage");
  const shown = () => ["#status", "#notices"].map((id) => stage.querySelector(id).textContent);
  setTimeout(() => reject(new Error(`no answer to ${label}: ${shown()}`)), 120_000);
  new MutationObserver((_, observer) => {
    while (times.length < answers.length && new RegExp(answers[times.length]).test(shown()))
      times.push(performance.now() - start);
    if (times.length < answers.length) return;
    observer.disconnect();
    clearInterval(timer);
    pulse();
    resolve([...times, stall]);
  }).observe(stage, { childList: true, subtree: true });
  [...document.querySelectorAll("button")].findLast((b) => b.textContent.startsWith(label)).click();
})"""


def open_game(page: Page, site: str, game: dict[str, str], moves: list[str]) -> None:
    """A fresh page, which remembers no answers, and has done what it does in the background."""
    page.goto("about:blank")
    query = f"?deal={game['deal']}&draw={game['draw']}#v1.{len(moves)}.{'-'.join(moves)}"
    visit(page, f"{site}{game['kind']}/{query}")
    page.wait_for_selector("#deal-grade:not(:empty)", state="attached")
    page.wait_for_function(STILL)


def time_answers(page: Page, devtools: CDPSession, button: str, *answers: str) -> list[float]:
    """Slows the processor only while it measures, so that setting games up stays quick."""
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    times: list[float] = page.evaluate(TIME_ANSWERS, [button, answers])
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return times


def phone_on(browser: Browser) -> tuple[Page, CDPSession]:
    page, devtools = slow_phone(browser)
    page.route(
        "**/worker.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body=route.fetch().text() + SLOW_WORKER
        ),
    )
    return page, devtools


@contextmanager
def phone_with_slow_worker() -> Iterator[tuple[Page, CDPSession, str]]:
    with browser_and_sites() as (browser, sites):
        yield *phone_on(browser), sites["this"]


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
            times.append(time_answers(page, devtools, "Hint", "wins|No win")[0])
    return times


def time_hints_along(games: int) -> None:
    """Hints from the end of each game back to its start."""
    with phone_with_slow_worker() as (page, devtools, site):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        for kind in ("klondike", "aces-up"):
            times = []
            for game in recorded_games(kind)[:games]:
                moves = game["moves"].split()
                open_game(page, site, game, moves)
                for _ in range(HINTS_A_GAME):
                    page.evaluate(UNDO, len(moves) // HINTS_A_GAME)
                    page.wait_for_function(STILL)
                    times.append(time_answers(page, devtools, "Hint", HINT)[0])
            print(f"{kind:10}{summary(times)}", flush=True)


def time_coach(
    page: Page, devtools: CDPSession, site: str, name: str, games: int
) -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)

    def ask(button: str, title: str, answer: str) -> None:
        page.wait_for_function(STILL)
        times[title].append(time_answers(page, devtools, button, answer)[0])

    for index, game in enumerate(recorded_games(name)[:games]):
        moves = game["moves"].split()
        open_game(page, site, game, moves)
        page.keyboard.press("c")
        ask("Can I still win?", "verdict and deadlock", VERDICT)
        open_game(page, site, game, moves)
        page.keyboard.press("c")
        ask("Where did I go wrong?", "the move that matters", ACCOUNT)
        open_game(page, site, game, moves[: 7 * index % (len(moves) // 2)])
        time_answers(page, devtools, "Hint", HINT)
        if page.get_by_role("button", name="Why?").count():
            ask("Why?", "why", "Show me")
            ask("Other moves", "other moves", "Best move|best move")
    for level in ("Easy", "Medium", "Hard", "Any winnable"):
        for _ in range(games):
            page.keyboard.press("d")
            page.locator("#menu").click()
            page.locator("dialog details").first.evaluate("(kinds) => (kinds.open = true)")
            page.get_by_role("radio", name=re.compile(f"^{level}")).check()
            took, _stall = time_answers(page, devtools, "New deal", "This deal can be won")
            times[f"new deal, {level}"].append(took)
    return times


def time_reviews(beside: Path | None, rounds: int) -> None:
    """Whole reviews of the solver's wins, and the page's longest stall during each."""
    with browser_and_sites(beside) as (browser, sites):
        page, devtools = phone_on(browser)
        for kind in ("klondike", "aces-up"):
            times = defaultdict(list)
            for game, (name, site) in product(recorded_games(kind)[:rounds], sites.items()):
                moves = list(solve(deal(kind, int(game["deal"]), draw=int(game["draw"]))).moves)
                if not moves:
                    continue
                open_game(page, site, game, moves)
                page.keyboard.press("c")
                page.wait_for_function(STILL)
                took, stall = time_answers(page, devtools, "Where did I go wrong?", REVIEWED)
                times[f"{name:6}100 moves"].append(100 * took / len(moves))
                times[f"{name:6}longest stall"].append(stall)
            for title, each in times.items():
                print(f"{kind:10}{title:22}{summary(each)}", flush=True)


def main() -> None:
    options = arguments(__doc__, ["answers", "hints", "reviews"])
    if options.measure == "hints":
        time_hints_along(options.rounds)
        return
    if options.measure == "reviews":
        time_reviews(options.beside, options.rounds)
        return
    with phone_with_slow_worker() as (page, devtools, site):
        for name in ("klondike", "aces-up"):
            for title, times in time_coach(page, devtools, site, name, options.rounds).items():
                print(f"{name:10}{title:26}{summary(times)}", flush=True)


if __name__ == "__main__":
    main()
