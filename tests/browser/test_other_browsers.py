"""Both games are won in Firefox and WebKit, across a reload, and a full storage loses no win."""

from contextlib import suppress
from types import SimpleNamespace

import pytest

from tests.browser.full_storage import FILL_STORAGE
from tests.browser.games import aces_up_win, klondike, with_verdict
from tests.browser.other_browsers import PATIENCE_SECONDS, firefox, webkit
from tests.browser.player import Player, card_at, ends_of, pile_at
from tests.waiting import wait_until

pytestmark = pytest.mark.sweep

MOVES_A_SITTING = 6
#: A download would open the browser's own window, so the file's text is caught on its way there.
CATCH_DOWNLOAD = """() => {
  const { createObjectURL } = URL;
  URL.createObjectURL = (file) => {
    file.text().then((text) => { document.body.dataset.exported = text; });
    return createObjectURL(file);
  };
  HTMLAnchorElement.prototype.click = () => {};
}"""
PICK_FILE = """(text) => {
  const [picker, picked] = [document.querySelector("[type=file]"), new DataTransfer()];
  picked.items.add(new File([text], "games.json"));
  picker.files = picked.files;
  picker.dispatchEvent(new Event("change"));
}"""
TEXT = "(selector) => document.querySelector(selector)?.innerText ?? ''"


class DrivenPage:
    """As much of Playwright's page as a `Player` needs to play."""

    def __init__(self, send):
        self.send = send
        self.mouse = SimpleNamespace(click=self.stroke)

    @property
    def url(self):
        return self.evaluate("() => location.href")

    def evaluate(self, function, argument=None):
        return self.send("run", script=f"return ({function})(arguments[0])", args=[argument])

    def stroke(self, x, y, *further):
        """Press at a point, pass through any further ones, and let go."""
        start, *moves = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
            for x, y in ((x, y), *further)
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [start, down, *moves, up]
        self.send("act", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def load(self, command, **fields):
        self.send(command, **fields)
        self.shows("html[data-complete] #deal", "Deal")
        wait_until(lambda: self.evaluate("() => !document.getAnimations().length"))

    def shows(self, selector, text):
        with suppress(AssertionError):
            wait_until(lambda: text in self.evaluate(TEXT, selector), PATIENCE_SECONDS)
        assert text in self.evaluate(TEXT, selector)


@pytest.fixture(scope="module", params=[firefox, webkit])
def player(request, file_server, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as send:
        yield Player(DrivenPage(send), file_server.url)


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
    player.page.shows("#notices", "Hint: ")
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


def test_a_win_that_a_full_storage_refuses_is_exported_and_imported(player):
    page, win = player.page, aces_up_win()
    page.load("visit", url=player.site_url + win.address)
    page.evaluate("() => localStorage.clear()")
    player.save(win.first(-1))
    page.load("reload")
    page.evaluate(FILL_STORAGE)
    page.evaluate(CATCH_DOWNLOAD)
    player.play(win.first(-1).position, win.moves[-1:])
    page.shows(".chips", "Not saved")
    page.evaluate("() => document.querySelector('.unsaved').click()")
    page.shows("dialog", "full or blocked")
    player.tap("dialog .primary")
    page.shows("dialog", "It holds 1 win and 0 other games.")
    wait_until(lambda: page.evaluate("() => document.body.dataset.exported"))
    text = page.evaluate("() => document.body.dataset.exported")

    page.evaluate("() => { localStorage.clear(); dispatchEvent(new Event('focus')); }")
    wait_until(lambda: "Not saved" not in page.evaluate(TEXT, ".chips"))
    page.evaluate("() => localStorage.clear()")
    page.send("visit", url=player.site_url + "#games")
    page.shows("dialog", "No games yet")
    page.evaluate(PICK_FILE, text)
    page.shows("dialog", "Imported 1 win and 0 other games.")
    page.shows(".game-list", f"Won in {len(win.moves)} moves")
