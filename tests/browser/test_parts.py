"""A page whose later parts are slow to come, or do not come."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up_win, daily
from winnable.fair.easy_list import easy_deals

LATER = re.compile(r"/static/(?!.*/page\.(js|css)$)")


class Connection:
    """Holds back all that the first screen does not need."""

    def __init__(self, player):
        self.player, self.held = player, []
        player.page.route(LATER, lambda route: self.held.append(route))

    def open(self, address):
        self.player.page.goto(self.player.site_url + address, wait_until="commit")
        self.player.page.wait_for_selector("html[data-ready] [data-card]")

    def release(self):
        for route in self.held:
            route.continue_()
        self.player.page.unroute(LATER)
        self.player.page.wait_for_selector("html[data-complete]", state="attached")


@pytest.fixture
def slow(player):
    return Connection(player)


def test_cards_move_first_and_of_the_presses_that_wait_the_last_acts_once(player, slow):
    slow.open("klondike/")
    player.sees(player.play(daily().position, ["d"]))
    player.press("Settings", "Coach", "Coach")
    expect(player.status).to_have_text("Loading…")
    expect(player.dialog).to_have_count(0)
    slow.release()
    expect(player.notice("coach")).to_contain_text("Can I still win?")
    expect(player.dialog).to_have_count(0)
    expect(player.status).to_be_empty()


def test_your_games_waits_for_its_code_on_the_home_page(player, slow):
    player.page.goto(player.site_url)
    player.press("Your games")
    expect(player.status).to_have_text("Loading…")
    slow.release()
    expect(player.dialog).to_contain_text("Export")


def test_a_press_is_dropped_if_the_player_plays_on_and_an_early_win_is_shown(player, slow):
    game = aces_up_win()
    player.save(game.first(-1))
    slow.open(game.address)
    player.press("Settings")
    player.play(game.first(-1).position, game.moves[-1:])
    slow.release()
    player.has_won()
    expect(player.dialog).to_have_count(0)


def test_a_part_that_cannot_come_says_so_and_the_next_press_tries_again(player):
    player.page.route(LATER, lambda route: route.abort())
    player.visit("de/klondike/").choose("help.title")
    expect(player.status).to_contain_text("Prüfe die Verbindung")
    player.page.unroute(LATER)
    player.choose("help.title")
    expect(player.dialog.locator("li")).to_have_count(5)
    expect(player.page.locator("#tips")).to_have_text("Ratschläge")


def test_a_first_easy_deal_shows_without_the_solver_and_is_called_winnable_only_with_it(
    player, slow
):
    slow.open("aces-up/")
    assert int(player.page.url.rpartition("=")[2]) in easy_deals()
    expect(player.status).to_be_empty()
    slow.release()
    expect(player.status).to_contain_text("This deal can be won")
