"""The taps that Solve my game costs someone who has the game in another app.

The script reads only the page and what that app would show. It skips the pauses between moves.
"""

import argparse
import re
import statistics
import time
from collections.abc import Sequence
from itertools import count

from coach import phone_with_slow_worker
from page_rig import CPU_SLOWDOWN, summary, visit
from playwright.sync_api import CDPSession, Page

import winnable
from winnable import Card, Klondike
from winnable.cards import SUIT_NAMES, SUITS

FIRST_DEAL = 20_001
MOVES_OLD = 40
NO_PAUSES = """
const wait = setTimeout;
window.setTimeout = (then, delay) => wait(then, [300, 900].includes(delay) ? 0 : delay);
"""
#: The question, or else the answer and the main button once the page waits for a tap.
WAITS = """() => {
  const [prompt, heading, main] = ["#prompt", ".advice .heading", ".advice .primary"]
    .map((part) => document.querySelector(part).textContent);
  const isBusy = document.querySelector(".advice[aria-busy=true]") || main === "Pause";
  return prompt ? [prompt, ""] : !isBusy && [heading, main];
}"""


class Person:
    def __init__(self, page: Page, site: str, draw: int, start: str) -> None:
        self.page, self.taps = page, 0
        page.goto(f"{site}icon.svg")
        page.evaluate("localStorage.clear()")
        visit(page, f"{site}solve/")
        if draw != 1:
            self.tap(f'dialog label:has-text("Draw {draw}"):not(:has-text("pass"))')
        self.tap(f'dialog button:has-text("{start}")')

    def tap(self, selector: str) -> None:
        self.taps += 1
        self.page.locator(selector).evaluate("(control) => control.click()")

    def press(self, label: str) -> None:
        self.tap(f'#panel button:text-is("{label}"):visible')

    def sees(self) -> list[str]:
        shown: list[str] = self.page.wait_for_function(WAITS, polling=5).json_value()
        return shown

    def name(self, card: Card) -> None:
        rank, suit = (f'[data-key="{part}"]' for part in str(card))
        shows_whole_card = self.page.locator(f"{rank} .icon").count()
        self.tap(rank)
        if not shows_whole_card:
            self.tap(suit)

    def enter_column(self, cards: Sequence[Card], hidden: int) -> None:
        if not cards:
            self.press("Empty")
            return
        if self.page.locator('.counts [aria-pressed="true"]').inner_text() != str(hidden):
            self.press(str(hidden))
        self.name(cards[hidden])
        for card in cards[hidden + 1 :]:
            self.tap(f'[data-key="{card.suit}"]')

    def enter(self, game: Klondike) -> None:
        """Everything but the stock, and of the waste only the card that can be played."""
        for column in zip(game.columns, game.face_down, strict=True):
            self.enter_column(*column)
        for suit, height in zip(SUITS, game.foundations, strict=True):
            if self.sees()[0].lower().startswith(SUIT_NAMES[suit]):
                self.name(Card(height, suit)) if height else self.press("Empty")
        self.name(game.waste[-1]) if game.waste else self.press("Empty")

    def follow(self, deal: Klondike) -> bool:
        """Says whether the game was won."""
        stock = iter(deal.stock)
        while True:
            words, button = self.sees()
            if button == "Another game":
                return words == "The game is won."
            if button:
                self.press(button)
            elif column := re.match(r"Column (\d)", words):
                backs = self.page.locator(f'[data-pile="column-{column[1]}"] .card').count()
                self.name(deal.columns[int(column[1]) - 1][backs - 1])
            else:
                self.name(next(stock))


def measure_entering(page: Page, devtools: CDPSession, site: str, draw: int, games: int) -> None:
    taps, waits = [], []
    for number in range(FIRST_DEAL, FIRST_DEAL + games):
        deal = Klondike.from_deck(winnable.shuffled_deck(f"klondike/{number}"), draw)
        game = winnable.replay(deal, winnable.rule_of_thumb(deal)[:MOVES_OLD])
        person = Person(page, site, draw, "A game under way")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        person.enter(game)
        started = time.perf_counter()
        assert person.sees()[1]
        waits.append(1000 * (time.perf_counter() - started))
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        taps.append(person.taps)
    print(f"Draw {draw}: entering takes a median of {statistics.median(taps)} taps")
    print(f"Draw {draw}: the answer: {summary(waits)}", flush=True)


def measure_following(page: Page, site: str, draw: int, games: int) -> None:
    taps: list[int] = []
    for number in count(FIRST_DEAL):
        deal = Klondike.from_deck(winnable.shuffled_deck(f"klondike/{number}"), draw)
        person = Person(page, site, draw, "A fresh deal")
        if person.follow(deal):
            taps.append(person.taps)
        if len(taps) == games:
            break
    played = number - FIRST_DEAL + 1
    print(f"Draw {draw}: {games} of {played} won, in a median of {statistics.median(taps)} taps")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    games = parser.parse_args().games
    with phone_with_slow_worker() as (page, devtools, site):
        page.add_init_script(NO_PAUSES)
        for draw in (1, 3):
            measure_entering(page, devtools, site, draw, games)
        page.unroute_all()
        for draw in (1, 3):
            measure_following(page, site, draw, games)


if __name__ == "__main__":
    main()
