"""A tab of release 6cd17ef that is still open beside this one."""

import shutil
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up_win, daily
from tests.browser.player import Player
from tests.browser.releases import build_release
from tests.browser.support import NOON, TODAY, serve_directory

BOARD = {"entries": [], "total": 0, "next": None, "open": True, "you": None}


@pytest.fixture(scope="module")
def host(tmp_path_factory, built):
    """Both builds on one origin, so that they share its storage."""
    served = tmp_path_factory.mktemp("served")
    build_release("6cd17ef", tmp_path_factory.mktemp("source"), served / "old")
    shutil.copytree(built, served / "new")
    with serve_directory(served, is_lasting=True) as host:
        yield host


@pytest.fixture
def tabs(new_page, host):
    page = new_page()
    return Player(page, f"{host.url}old/"), Player(page.context.new_page(), f"{host.url}new/")


def test_both_take_turns_at_one_game_and_the_old_one_drops_nothing_at_midnight(tabs):
    old, new = tabs
    old.open(daily()).keys("d")
    new.open(daily()).keys("d")
    expect(old.notice("save")).to_contain_text("another tab")
    old.keys("d")
    expect(new.notice("save")).to_contain_text("another tab")
    new.keys("d")
    old.page.clock.set_fixed_time(NOON + timedelta(1))
    old.reload()
    new.visit(f"klondike/?date={TODAY}").sees(daily().then(*"dddd").position)


def test_the_old_review_cannot_cut_a_win_short(tabs):
    old, new = tabs
    game = aces_up_win()
    new.open(game.first(-1)).play(game.first(-1).position, game.moves[-1:])
    old.visit(game.address).press("Review")
    old.notice("coach").get_by_role("slider").press("Home")
    old.page.get_by_role("slider").blur()
    old.keys("d", "d")
    new.visit("").press("Your games")
    new.dialog.get_by_text("1 win").click()
    new.dialog.locator("[data-section=won]").get_by_role("link", name="Deal 2", exact=True).click()
    expect(new.notice("link")).to_contain_text(f"your best win of this deal, in {len(game.moves)}")


def test_the_old_tab_sends_nothing_once_compete_is_off(tabs):
    old, new = tabs
    posts = []
    old.page.context.route("**/api/leaderboard/*", lambda route: route.fulfill(json=BOARD))
    old.page.context.route("**/api/runs", lambda route: posts.append(route.request))
    old.visit("").store("winnable.compete", '{"version":1,"on":true,"name":"Ada","secret":"s"}')
    old.open(daily())
    new.open(daily()).page.get_by_role("switch", name="Compete").uncheck()
    # The old tab still believes that Compete is on, and makes a run of the next deal that it opens.
    yesterday = daily(TODAY - timedelta(1)).won().first(-1)
    old.page.bring_to_front()  # a tab behind another gets one frame a second
    old.press("Game", "Past deals", "9 March")
    expect(old.page.locator("#action-count")).to_have_text("0 actions")
    new.save(yesterday, run=True)
    old.press("Send them all up")
    expect(old.dialog).to_contain_text("Send your run?")
    assert not posts
