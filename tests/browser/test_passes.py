"""Klondike with a limit on the passes through the stock."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import daily
from tests.browser.player import pile_at


def test_the_pass_shows_and_the_stock_is_spent_after_the_last(desktop):
    waste, stock = (
        desktop.page.locator('[data-pile="waste"]'),
        desktop.page.locator(pile_at("stock")),
    )
    desktop.visit("klondike/?deal=7&draw=3&passes=3").keys(*"d" * 9)
    expect(waste.get_by_text("Pass 2 of 3")).to_be_visible()
    expect(desktop.last_spoken).to_contain_text("Pass 2 of 3")
    desktop.keys(*"d" * 17)
    expect(stock).to_have_accessible_name("stock, empty", ignore_case=True)
    expect(stock).to_have_css("border-style", "dashed")
    desktop.tap(pile_at("stock"))
    expect(desktop.status).to_have_text("That was the last pass through the stock.")
    desktop.keys("u")
    expect(stock).to_have_css("border-style", "solid")


def test_the_game_menu_deals_a_winnable_game_of_one_pass(desktop):
    desktop.open(daily()).choose("tool.game").unfold("menu.mode")
    desktop.dialog.get_by_label("Draw 1, 1 pass").check()
    desktop.press("New deal")
    expect(desktop.status).to_contain_text("This deal can be won")
    assert desktop.page.url.endswith("&passes=1")
    expect(desktop.page.get_by_text("Pass 1 of 1")).to_be_visible()


def test_a_look_at_the_game_menu_does_not_make_a_links_rules_the_players(desktop):
    desktop.visit("klondike/?deal=7&draw=3&passes=3").press("Game")
    expect(desktop.dialog.get_by_label("Draw 3, 3 passes")).to_be_checked()
    desktop.open(daily()).press("Game")
    expect(desktop.dialog.get_by_label("Draw 1", exact=True)).to_be_checked()


@pytest.mark.parametrize("rules", ["passes=1", "draw=3&passes=3"])
@pytest.mark.parametrize("settings", [(), ("leftHanded",)])
def test_the_pass_keeps_clear_of_the_other_piles(phone, rules, settings):
    phone.resize(320, 568).turn_on(*settings).visit(f"klondike/?deal=7&{rules}")
    label = phone.page.get_by_text("Pass 1 of").bounding_box()
    for pile in ("stock", "foundation-C", "foundation-S"):
        box = phone.page.locator(pile_at(pile)).bounding_box()
        assert box["x"] >= label["x"] + label["width"] or label["x"] >= box["x"] + box["width"]


@pytest.mark.parametrize("size", [(844, 390), (422, 195)])
def test_the_pass_covers_no_rank(phone, size):
    phone.resize(*size).turn_on("largeIndex").visit("klondike/?deal=7&draw=3&passes=3").keys("d")
    label = phone.page.get_by_text("Pass 1 of").bounding_box()
    rank = phone.page.locator('[data-pile="waste"] .playable .rank').bounding_box()
    assert label["y"] >= rank["y"] + rank["height"]
