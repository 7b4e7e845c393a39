"""Every screen of the site: each page, notice and dialog, and how a player comes to it.

Controls are found by their keys in the catalogue, so the scenes can be set in any language.
"""

import json
from contextlib import contextmanager
from datetime import timedelta
from functools import cache

from playwright.sync_api import expect

from tests.browser.games import (
    BURIED_EIGHT,
    TAKEN_JACK,
    TWO_MISTAKES,
    aces_up,
    aces_up_win,
    all_face_up,
    daily,
    klondike,
    longest_column,
    recorded,
    solve_fragment,
)
from tests.browser.support import NOON, TODAY
from tests.pseudo_language import build_with_pseudo_language
from tests.server.support import UNLIMITED, enter, serving
from winnable import seen
from winnable.leaderboard.database import Database
from winnable.server.app import create_app
from winnable.server.files import SiteFiles

SCENES = {}
#: The help is the same under every scene, so only these are checked to the foot of the page.
THOROUGH = {
    "home",
    "privacy",
    "lessons",
    "first_aces_up",
    "in_a_run",
    "longest_klondike_column",
    "solve_asking",
}
LONGEST_NAME = "Wolfeschlegelsteinh"


@contextmanager
def site_with_leaderboard(folder):
    """The address of a real server, whose board for today has more than a page of runs."""
    build_with_pseudo_language(folder / "site")
    with Database(f"sqlite:///{folder / 'runs.sqlite3'}") as database:
        for place in range(12):
            enter(database, f"Player {place}" if place else LONGEST_NAME, 100 + 7 * place, TODAY)
        app = create_app(SiteFiles(folder / "site"), database, UNLIMITED, lambda: NOON)
        with serving(app) as address:
            yield f"{address}/"


def set_scene(player, name):
    """Bring a browser that has forgotten everything to a scene."""
    player.forget()
    if player.page.evaluate("Date.now()") != NOON.timestamp() * 1000:
        player.page.clock.set_fixed_time(NOON)
    SCENES[name](player)
    player.settle()


def scene(setting):
    SCENES[setting.__name__] = setting
    return setting


def opening(setting, *keys):
    """Add the scene that pressing the controls with these keys brings about in another."""

    def open_it(player):
        setting(player)
        player.choose(*keys)
        expect(player.dialog.last).to_be_visible()

    SCENES[f"{setting.__name__}: {keys[-1]}"] = open_it


def wait_for_notice(player, topic, part="p"):
    player.notice(topic).locator(part).first.wait_for()


def compete(player, game):
    """Take up a game of today's deal as a Compete run."""
    player.compete()
    player.save(game, run=True)
    player.visit(game.address).page.locator("#compete td").first.wait_for()


def review(player, game):
    player.open(game).choose("tool.coach", "coach.review")
    player.page.get_by_role("slider").wait_for()
    expect(player.notice("coach")).not_to_contain_text(player.words("review.working"))


@cache
def daily_win():
    return daily().won()


@scene
def home(player):
    player.save(aces_up_win())
    player.save(daily_win().first(5))
    player.visit("")


@scene
def privacy(player):
    player.page.goto(f"{player.site_url}privacy/")


@scene
def lessons(player):
    mistake = {"deal": "aces-up/1", "moves": "d d", "cost": 0.1, "missed": "2026-03-01"}
    player.store("winnable.practice", json.dumps({"version": 1, "mistakes": [mistake]}))
    player.visit("practice/").choose("practice.clear")


@scene
def puzzle(player):
    player.visit("practice/?lesson=like-cards")


@scene
def puzzle_answer(player):
    player.visit("practice/?lesson=gap-chains&puzzle=20").choose("practice.toolAnswer")
    player.control("coach.showMe").wait_for()


@scene
def first_visit(player):
    player.visit("klondike/")


@scene
def first_aces_up(player):
    player.visit("aces-up/?deal=1")


@scene
def mid_game(player):
    player.save(klondike(2).then("d"), time=NOON.timestamp() * 1000)
    player.open(daily_win().first(12)).choose("tool.undo")


@scene
def other_deals(player):
    player.visit("klondike/").choose("tool.game").unfold("menu.mode")


@scene
def longest_klondike_column(player):
    player.store("winnable.settings", json.dumps({"liveVerdict": True}))
    player.open(longest_column()).choose("tool.hint")
    player.page.locator("#verdict[data-tone=good], #verdict[data-tone=bad]").wait_for()


@scene
def longest_aces_up_column(player):
    player.store("winnable.settings", json.dumps({"largeIndex": True, "leftHanded": True}))
    player.open(aces_up(1).then(*"d" * 12)).choose("tool.hint")
    wait_for_notice(player, "coach")


@scene
def turning_three(player):
    player.store("winnable.settings", json.dumps({"lowStock": False}))
    player.open(klondike(1, 3).then("d"))


@scene
def in_a_run(player):
    player.store("winnable.settings", json.dumps({"liveVerdict": True}))
    compete(player, daily_win().first(40))


@scene
def run_won(player):
    compete(player, daily_win().first(-1))
    player.play(daily_win().first(-1).position, daily_win().moves[-1:])
    expect(player.dialog).to_be_visible()


@scene
def won(player):
    player.open(daily_win().first(-1)).play(daily_win().first(-1).position, daily_win().moves[-1:])
    wait_for_notice(player, "outcome")


@scene
def first_moves(player):
    player.visit("klondike/").keys("d", "d")
    wait_for_notice(player, "offer")


@scene
def can_finish(player):
    wait_for_notice(player.open(daily_win().until(all_face_up)), "outcome")


@scene
def lost(player):
    wait_for_notice(player.open(next(recorded("aces-up"))), "outcome")


@scene
def reviewing(player):
    review(player, TWO_MISTAKES)


@scene
def losing_move(player):
    lost(player)
    player.choose("tool.coach", "coach.check", "coach.rewind")
    player.control("coach.showMe").wait_for()


@scene
def deadlock(player):
    player.open(BURIED_EIGHT).choose("tool.coach", "coach.check", "coach.turnOver")


@scene
def best_move(player):
    player.open(aces_up(1).then(*"d" * 9)).choose("tool.hint")
    player.page.locator(".move-from").first.wait_for(state="attached")


@scene
def other_moves(player):
    player.open(TAKEN_JACK.first(-1)).choose("tool.hint", "coach.why", "coach.otherMoves")
    player.page.locator(".odds").first.wait_for()


@scene
def questions(player):
    player.open(daily_win().first(12)).choose("tool.coach")
    player.control("coach.review").wait_for()


@scene
def more_games(player):
    mid_game(player)
    player.choose("tool.game").unfold("menu.more")


@scene
def playback(player):
    player.open(daily_win().first(40)).choose("tool.coach", "coach.check", "coach.line")
    player.choose("playback.pause")


@scene
def shared_position(player):
    player.save(daily_win().first(3))
    player.visit(daily_win().first(60).link)


@scene
def two_notices(player):
    wait_for_notice(player.visit(daily_win().until(all_face_up).link), "outcome")


@scene
def new_day(player):
    player.visit("klondike/").page.clock.set_fixed_time(NOON + timedelta(days=1))
    player.page.evaluate("dispatchEvent(new Event('focus'))")
    wait_for_notice(player, "day")


@scene
def no_such_deal(player):
    player.visit("klondike/?date=soon")


@scene
def solve_first(player):
    player.visit("solve/")


@scene
def solve_asking(player):
    player.visit("solve/").choose("solve.menu.fresh").keys(*"8c8c")


@scene
def solve_advice(player):
    player.visit(f"solve/{solve_fragment(seen(daily().opening))}")
    player.page.locator(".advice[aria-busy=false]").wait_for()


@scene
def solve_editing(player):
    player.visit("solve/").choose("solve.menu.underWay").keys(*"8c,,,,,7c")


opening(solve_asking, "tool.game")
opening(solve_asking, "tool.game", "solve.menu.paste")
opening(solve_asking, "tool.game", "solve.menu.link")
opening(home, "games.title")
opening(first_visit, "help.title")
opening(first_aces_up, "help.title")
opening(first_visit, "tool.settings")
opening(first_visit, "tool.settings", "keys.open")
opening(mid_game, "tool.game")
opening(mid_game, "tool.game", "daily.past")
opening(mid_game, "tool.game", "share.title")
opening(more_games, "menu.remove")
opening(in_a_run, "tool.coach", "coach.check")
