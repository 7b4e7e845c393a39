"""A player at the page, who acts only by real taps and keys."""

import json
import math
import re
import time
from contextlib import contextmanager, suppress
from itertools import pairwise

from playwright.sync_api import Error, expect

from tests.browser.support import visit
from tests.pseudo_language import PSEUDO
from winnable.cards import SUIT_NAMES, SUITS, Card
from winnable.games import AcesUp, variant_of
from winnable.site.languages import all_languages

LONGER_THAN_A_DOUBLE_TAP = 0.4
#: For this long, and this near, the page ignores a tap on what the last one brought there.
STRAY_SECONDS, STRAY_PIXELS = 0.5, 24
RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}

READ_PILES = """() => Object.fromEntries([...document.querySelectorAll(".pile")].map((pile) => [
  pile.dataset.pile, [...pile.querySelectorAll(".card")].map((card) => card.dataset.card ?? "?"),
]))"""
# Playwright's clock stands in for requestAnimationFrame, but an observer waits for a real frame.
NEXT_FRAME = """() => new Promise((resolve) => {
  new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.body);
})"""
CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def spoken(card):
    return f"{RANK_NAMES.get(card.rank, card.rank)} of {SUIT_NAMES[card.suit]}"


def card_at(card):
    return f'[data-card="{card}"]'


def pile_at(name):
    return f'[data-pile="{name}"] .slot'


def piles_of(position):
    """The piles as the page should show them, with "?" for a face-down card."""
    piles = {"stock": ["?"] * len(position.stock)}
    for index, column in enumerate(position.columns):
        hidden = 0 if isinstance(position, AcesUp) else position.face_down[index]
        piles[f"column-{index + 1}"] = ["?"] * hidden + [str(card) for card in column[hidden:]]
    if not isinstance(position, AcesUp):
        piles["waste"] = [str(card) for card in position.waste]
        for suit, height in zip(SUITS, position.foundations, strict=True):
            piles[f"foundation-{suit}"] = [str(Card(rank + 1, suit)) for rank in range(height)]
    return piles


def ends_of(position, move):
    """The card that a move takes hold of, and the pile that it goes to."""
    if isinstance(position, AcesUp):
        pile = "discard" if move[1] == "x" else f"column-{move[1]}"
        return position.columns[int(move[0]) - 1][-1], pile
    after = position.play(move)
    if move[-1] == "f":
        source = position.waste if move[0] == "w" else position.columns[int(move[0]) - 1]
        return source[-1], f"foundation-{source[-1].suit}"
    target = int(move[-1]) - 1
    return after.columns[target][len(position.columns[target])], f"column-{move[-1]}"


class Player:
    def __init__(self, page, site_url, touch=False):
        self.page = page
        self.site_url = site_url
        self.touch = touch
        self._last_tap = ("", (0, 0), -math.inf)

    @property
    def status(self):
        return self.page.locator("#status")

    @property
    def last_spoken(self):
        return self.page.locator("#speech > :last-child")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    def visit(self, address):
        visit(self.page, self.site_url + address)
        return self

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("html[data-complete]", state="attached")

    def open(self, game):
        """Take up a game as the player's own, saved with its moves."""
        if game.moves:
            self.save(game)
        self.visit(game.address).settle()
        return self

    def forget(self):
        """Leave the game, and empty the browser's storage."""
        self.page.goto(f"{self.site_url}icon.svg")
        self.page.evaluate("localStorage.clear()")

    def save(self, game, **fields):
        if not self.page.url.startswith(self.site_url):
            self.page.goto(f"{self.site_url}icon.svg")
        state = "won" if game.position.is_won else "playing"
        save = {"version": 1, "deal": game.name, "moves": " ".join(game.moves), "state": state}
        self.store(f"winnable.game.{game.name}", json.dumps(save | fields))
        self.store(f"winnable.last.{variant_of(game.opening).game}", f"game.{game.name}")
        return self

    def settle(self):
        """Wait for a frame, by which the table has fitted itself to the notices."""
        self.page.evaluate(NEXT_FRAME)

    def notice(self, topic):
        return self.page.locator(f'[data-notice="{topic}"]')

    def press(self, *names):
        for name in names:
            self.click(self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).last)

    def words(self, key):
        """A message of the catalogue, in the language of the page."""
        tag = self.page.evaluate("document.documentElement.lang")
        return next(each for each in (PSEUDO, *all_languages()) if each.tag == tag).messages[key]

    def control(self, key):
        # A control's name has plain spaces in place of no-break ones.
        words = re.sub(r"\s", " ", self.words(key))
        name = re.compile("^" + ".+".join(map(re.escape, re.split(r"\{.*?\}", words))))
        return self.page.get_by_role("button", name=name).last

    def choose(self, *keys):
        for key in keys:
            self.click(self.control(key))
        return self

    def click(self, control, **options):
        # A notice that is built anew meanwhile cannot be scrolled to. The click finds it again.
        with suppress(Error):
            control.scroll_into_view_if_needed()
        box = control.bounding_box()
        with self._unhurried(
            str(control), (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        ):
            control.click(**options)

    @contextmanager
    def _unhurried(self, control, point):
        """Nobody means to hit a control in the instant that it appears under their finger."""
        last_control, last_point, last_time = self._last_tap
        if control != last_control and math.dist(point, last_point) <= STRAY_PIXELS:
            time.sleep(max(last_time + STRAY_SECONDS - time.monotonic(), 0))
        yield
        self._last_tap = (control, point, time.monotonic())

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def centre(self, selector):
        return self.page.evaluate(CENTRE, selector)

    def tap(self, *selectors):
        tap = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        for selector in selectors:
            point = self.centre(selector)
            with self._unhurried("board", point):
                tap(*point)

    def drag(self, start, end):
        """Press on `start` and move to `end`, without letting go."""
        self.page.mouse.move(*self.centre(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(end), steps=4)

    def play(self, position, moves):
        """Play moves by tapping, and give the position that they lead to."""
        for before, move in pairwise((None, *moves)):
            if move == "d":
                if before == "d" and isinstance(position, AcesUp):
                    time.sleep(LONGER_THAN_A_DOUBLE_TAP)
                self.tap(pile_at("stock"))
            else:
                card, pile = ends_of(position, move)
                if not isinstance(position, AcesUp):
                    self.tap(card_at(card), pile_at(pile))
                elif pile == "discard":
                    self.tap(card_at(card))
                else:
                    self.tap(f'[data-pile="{pile}"]', card_at(card))
            position = position.play(move)
        return position

    def piles(self):
        return self.page.evaluate(READ_PILES)

    def sees(self, position):
        piles = self.piles()
        if isinstance(position, AcesUp):
            assert len(piles.pop("discard")) == position.discarded
        assert piles == piles_of(position)

    def has_won(self):
        expect(self.notice("outcome")).to_contain_text("You won")

    def watch_requests(self):
        """A list that gathers the page's requests from now on."""
        requests = []

        def note(request):
            # The browser fetches the icon and the manifest when it pleases, and a second worker
            # starts from its cache.
            if not re.search(r"/worker\.js$|/icon[^/]*$|\.webmanifest$", request.url):
                requests.append(request.url)

        self.page.on("request", note)
        return requests

    def store(self, key, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])

    def turn_on(self, *settings):
        if not self.page.url.startswith(self.site_url):
            self.page.goto(f"{self.site_url}icon.svg")
        self.store("winnable.settings", json.dumps(dict.fromkeys(settings, True)))
        return self

    def compete(self, **record):
        """Switch Compete on."""
        fields = {"version": 1, "on": True} | record
        folders = (each.folder for each in (PSEUDO, *all_languages()))
        root = min(map(self.site_url.removesuffix, folders), key=len)
        self.store(f"winnable.competitor.{root}", json.dumps(fields))

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self

    def type_number(self, number):
        """Open a deal by its number, from the Game dialog."""
        field = self.page.get_by_label("a deal’s number")
        if not field.is_visible():
            self.dialog.locator("summary").first.press("Enter")
        field.press_sequentially(f"{number}\n")

    def unfold(self, key):
        self.click(self.dialog.locator("summary", has_text=self.words(key)))
        return self

    def rewrite_page(self, pattern, replacement):
        """Change the values that the builder put in the page, such as the solver's budgets."""

        def rewrite(route):
            response = route.fetch()
            text, changes = re.subn(pattern, replacement, response.text())
            assert changes
            route.fulfill(response=response, body=text)

        self.page.route(re.compile(r"/(klondike|aces-up)/(\?.*)?$"), rewrite)
        return self

    def limit_budgets(self, positions):
        return self.rewrite_page(r'"(quick|full|discards)":\d+', rf'"\1": {positions}')
