"""Both games are won in Firefox and WebKit, across a reload."""

from types import SimpleNamespace

import pytest

from tests.browser.games import aces_up_win, klondike, with_verdict
from tests.browser.other_browsers import PATIENCE_SECONDS, firefox, webkit
from tests.browser.player import Player, card_at, ends_of, pile_at
from tests.waiting import wait_until

pytestmark = pytest.mark.sweep

MOVES_A_SITTING = 6
TEXT = "(selector) => document.querySelector(selector)?.innerText ?? ''"


class DrivenPage:
    """As much of Playwright's page as a `Player` needs to play."""

    def __init__(self, send):
        self._send = send
        self.mouse = SimpleNamespace(click=self.stroke)

    @property
    def url(self):
        return self.evaluate("() => location.href")

    def evaluate(self, function, argument=None):
        return self._send("run", script=f"return ({function})(arguments[0])", args=[argument])

    def stroke(self, x, y, *further):
        """Press at a point, pass through any further ones, and let go."""
        start, *moves = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
            for x, y in ((x, y), *further)
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [start, down, *moves, up]
        self._send("act", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def load(self, command, **fields):
        self._send(command, **fields)
        self.shows("html[data-complete] #deal", "Deal")
        wait_until(lambda: self.evaluate("() => !document.getAnimations().length"))

    def shows(self, selector, text):
        wait_until(lambda: text in self.evaluate(TEXT, selector), PATIENCE_SECONDS)


@pytest.fixture(scope="module", params=[firefox, webkit])
def player(request, site, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as send:
        yield Player(DrivenPage(send), site.url)


def play_across_a_reload(player, game):
    """Play a game's last moves. Those before are put in its save, since every tap is slow here."""
    start, middle = game.first(-2 * MOVES_A_SITTING), game.first(-MOVES_A_SITTING)
    player.save(start)
    player.page.load("reload")
    player.play(start.position, middle.moves[len(start.moves) :])
    player.page.load("reload")
    player.sees(middle.position)
    player.play(middle.position, game.moves[len(middle.moves) :])


def test_aces_up_is_won_across_a_reload(player):
    game = aces_up_win()
    player.page.load("visit", url=player.site_url + game.address)
    player.tap("#hint")
    player.page.shows("#status", "This line wins.")
    play_across_a_reload(player, game)
    player.page.shows("#notices", "You won")


def test_klondike_is_won_across_a_reload(player):
    wins = (game.won() for game in with_verdict("winnable", klondike))
    game = next(win for win in wins if win.moves[0] != "d")
    player.page.load("visit", url=player.site_url + game.address)
    card, pile = ends_of(game.opening, game.moves[0])
    player.page.stroke(*player.centre(card_at(card)), player.centre(pile_at(pile)))
    player.sees(game.first(1).position)
    play_across_a_reload(player, game.first(-4))
    player.page.shows("#notices", "Send them all up")
    player.tap("#notices .primary")
    player.page.shows("#notices", "You won")
