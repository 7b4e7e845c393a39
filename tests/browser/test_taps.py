"""Fingers and mice: drags, flicks, double taps, and the settings that save taps."""

import json
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.games import (
    aces_up,
    aces_up_where,
    aces_up_win,
    daily,
    klondike,
    opening_with,
    with_verdict,
)
from tests.browser.player import Player, card_at, ends_of, pile_at, spoken
from tests.browser.scenes import compete, daily_win

HOW_TO_MOVE = "Drag a card, or tap it and then tap its new place."


def with_an_ace():
    game, move = opening_with(lambda move: move[-1] == "f")
    return game, move, *ends_of(game.opening, move)


@cache
def with_two_places():
    """A game whose waste card can go up, though not safely, or onto a column."""

    def has_two_places(position):
        moves = {move[1] for move in position.legal_moves() if move[0] == "w"}
        return {"f"} < moves and position.waste[-1].rank > min(position.foundations) + 3

    wins = (game.won() for game in with_verdict("winnable", klondike))
    return next(filter(None, (win.until(has_two_places) for win in wins)))


def test_a_new_player_is_told_how_to_move_and_can_drag_an_ace_up(phone):
    game, move, ace, pile = with_an_ace()
    phone.open(game)
    expect(phone.page.get_by_text(HOW_TO_MOVE)).to_be_in_viewport()
    Finger(phone).flick(phone.centre(card_at(ace)), phone.centre(pile_at(pile)))
    phone.sees(game.then(move).position)
    assert phone.page.evaluate("scrollY") == 0
    expect(phone.page.get_by_text(HOW_TO_MOVE)).to_have_count(0)
    expect(phone.open(daily()).page.get_by_text(HOW_TO_MOVE)).to_have_count(0)


def test_a_player_who_turned_dragging_off_keeps_that(desktop):
    game, _, ace, pile = with_an_ace()
    desktop.store("winnable.settings", json.dumps({"version": 1, "dragging": False}))
    desktop.open(game).drag(card_at(ace), pile_at(pile))
    desktop.page.mouse.up()
    desktop.sees(game.opening)
    expect(desktop.page.get_by_text("Tap a card, then tap its new place.")).to_be_visible()


def test_a_card_answers_the_press_but_no_move_is_made_before_the_release(phone):
    game, _, ace, _ = with_an_ace()
    finger = Finger(phone.open(game))
    finger.touch("Start", phone.centre(card_at(ace)))
    expect(phone.page.locator(card_at(ace))).to_have_attribute("aria-pressed", "true")
    finger.touch("Cancel")
    expect(phone.page.locator(".picked")).to_have_count(0)
    finger.touch("Start", phone.centre(pile_at("stock")))
    finger.touch("Start", phone.centre(pile_at("stock")), (100, 500))
    finger.touch("End")
    phone.sees(game.opening)


def test_an_unsteady_tap_is_still_a_tap(phone):
    finger = Finger(phone.open(aces_up(1)))
    x, y = phone.centre(card_at("4S"))
    finger.flick((x, y), (x, y + 18), steps=1)
    phone.sees(aces_up(1).then("2x").position)


def test_the_tap_after_a_flick_is_not_lost(phone):
    game, move, ace, pile = with_an_ace()
    finger = Finger(phone.open(game))
    start, end, stock, undo = map(
        phone.centre, (card_at(ace), pile_at(pile), pile_at("stock"), "#undo")
    )
    for _ in range(3):
        finger.flick(start, end)
        finger.touch("Start", undo)
        finger.touch("End")
        expect(phone.page.locator("#undo")).to_have_attribute("aria-disabled", "true")
        finger.flick(start, end)
        finger.touch("Start", stock)
        finger.touch("End")
        phone.sees(game.then(move, "d").position)
        phone.keys("u", "u")


@pytest.mark.parametrize("mishap", ["second finger", "rotation", "release outside"])
def test_an_interrupted_drag_puts_the_card_back(phone, mishap):
    finger = Finger(phone.open(aces_up(1)))
    page, art = phone.page, f"{card_at('5C')} .art"
    over_discard = phone.centre(pile_at("discard"))
    finger.touch("Start", phone.centre(art))
    finger.touch("Move", over_discard)
    expect(page.locator(".dragged")).to_have_count(1)
    if mishap == "second finger":
        finger.touch("Start", over_discard, (200, 600))
    elif mishap == "rotation":
        page.set_viewport_size({"width": 844, "height": 390})
        expect(page.locator(".dragged")).to_have_count(0)
    else:
        finger.touch("Move", (-2, over_discard[1]))
    finger.touch("End")
    expect(page.locator(".dragged")).to_have_count(0)
    phone.sees(aces_up(1).opening)
    assert phone.centre(art) == pytest.approx(phone.centre(card_at("5C")), abs=1)


def test_a_drag_pauses_a_playback(desktop):
    desktop.open(aces_up_win().first(0)).press("Coach", "Can I still win?", "Show a winning line")
    desktop.drag('[data-pile="column-1"] .playable', pile_at("stock"))
    expect(desktop.page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_ten_quick_taps_on_the_stock_are_ten_turns_and_no_zoom(phone):
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.open(daily())
    Finger(phone).tap(phone.centre(pile_at("stock")), times=10)
    phone.sees(daily().then(*"d" * 10).position)
    assert phone.page.evaluate("visualViewport.scale") == 1
    # Neither of these stops a pinch.
    expect(phone.page.locator("#board")).to_have_css("touch-action", "manipulation")
    expect(phone.page.locator('[data-pile="stock"]')).to_have_css("touch-action", "pinch-zoom")
    viewport = phone.page.locator("meta[name=viewport]").get_attribute("content")
    assert "maximum-scale" not in viewport
    assert "user-scalable" not in viewport


def test_in_aces_up_a_double_tap_plays_one_card_or_deals_once(phone):
    game = aces_up_where(lambda p: "1x" in p.legal_moves() and "1x" in p.play("1x").legal_moves())
    finger = Finger(phone.open(game))
    card = phone.page.locator(card_at(game.position.columns[0][-1])).bounding_box()
    finger.tap((card["x"] + 20, card["y"] + 20), times=2)
    phone.sees(game.then("1x").position)
    finger.tap(phone.centre(pile_at("stock")), times=2)
    phone.sees(game.then("1x", "d").position)


@pytest.mark.parametrize("setting", ["sound", "doubleTap", "oneTap"])
def test_a_double_tap_sends_an_ace_up_only_with_a_setting_and_plays_nothing_else(phone, setting):
    game, move, ace, _ = with_an_ace()
    phone.turn_on(setting).open(game)
    if setting == "doubleTap":
        phone.tap(card_at(next(c[-1] for c in game.opening.columns if c[-1].rank > 1)))
    Finger(phone).tap(phone.centre(card_at(ace)), times=2)
    phone.sees(game.opening if setting == "sound" else game.then(move).position)
    expect(phone.page.locator(".picked")).to_have_count(0)


@pytest.mark.parametrize("settings", [{}, {"dragging": False}, {"oneTap": True}], ids=str)
def test_a_double_click_sends_a_card_up_whatever_the_settings(desktop, settings):
    game = with_two_places()
    desktop.store("winnable.settings", json.dumps(settings))
    desktop.open(game).page.mouse.dblclick(*desktop.centre(pile_at("waste")))
    desktop.sees(game.then("wf").position)
    expect(desktop.page.locator(".picked")).to_have_count(0)


def test_a_quick_click_on_a_card_that_was_just_laid_does_not_send_it_up(desktop):
    game = with_two_places()
    move = next(move for move in game.position.legal_moves() if re.fullmatch(r"w\d", move))
    x, y = desktop.open(game).centre(card_at(game.position.columns[int(move[1]) - 1][-1]))
    desktop.tap(pile_at("waste"))
    desktop.page.mouse.dblclick(x, y + 30)
    desktop.sees(game.then(move).position)


def test_a_card_that_is_let_go_low_on_another_suits_foundation_goes_up(phone):
    game = with_two_places()
    card = game.position.waste[-1]
    start = phone.open(game).page.locator(card_at(card)).bounding_box()
    for suit in set("CDHS") - {card.suit}:
        end = phone.page.locator(pile_at(f"foundation-{suit}")).bounding_box()
        Finger(phone).flick((start["x"] + 20, start["y"] + 5), (end["x"] + 20, end["y"] + 60))
        phone.sees(game.then("wf").position)
        phone.keys("u")


def test_with_one_tap_a_hints_target_takes_its_card_and_a_covered_card_is_refused(phone):
    game = klondike(8, 3)  # the hint's target could itself go to another column
    phone.turn_on("oneTap").open(game).press("Hint")
    expect(phone.notice("coach")).to_contain_text("the 6♣ onto the 7♦")
    phone.settle()
    phone.tap(".move-to", pile_at("stock"))
    position = game.then("62", "d").position
    phone.tap(card_at(position.waste[-2]))
    expect(phone.status).to_have_text(f"The {spoken(position.waste[-2])} is covered.")
    phone.sees(position)


def test_the_way_to_move_is_one_choice_that_says_what_is_in_force(phone):
    game, move, ace, _ = with_an_ace()
    phone.store("winnable.settings", json.dumps({"dragging": False, "doubleTap": True}))
    phone.open(game).press("Settings")
    ways = phone.page.get_by_role("radiogroup", name="Moving a card")
    expect(ways.get_by_label("Double tap")).to_be_checked()
    expect(phone.dialog).to_contain_text("A double tap sends it up. Dragging is off.")
    ways.get_by_label("One tap").check()
    expect(phone.dialog).to_contain_text("to its best place. You can also drag it.")
    phone.reload()
    phone.tap(card_at(ace))
    phone.sees(game.then(move).position)


def test_a_double_tap_on_a_control_is_one_action(phone):
    game = daily_win().first(30)
    phone.save(klondike(2).then("d"))
    finger = Finger(phone.open(game))

    def double_tap(name):
        box = phone.page.get_by_role("button", name=name).last.bounding_box()
        finger.tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), times=2)
        phone.settle()

    double_tap("Coach")
    expect(phone.notice("coach")).to_contain_text("What now?")
    double_tap("Can I still win?")
    expect(phone.notice("coach")).to_contain_text("Yes")
    expect(phone.page.locator(".picked")).to_have_count(0)
    double_tap(re.compile("^Game$"))
    expect(phone.dialog).to_contain_text("Restart this deal")
    phone.sees(game.position)
    double_tap("Restart this deal")
    expect(phone.page.locator(".picked")).to_have_count(0)
    phone.sees(game.opening)
    double_tap("Redo")
    phone.sees(game.first(2).position)


def test_a_tap_too_many_neither_undoes_a_win_nor_closes_the_question(new_page, served_site):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    phone = Player(page, served_site, touch=True)
    game = daily_win().first(-1)
    card, pile = ends_of(game.position, daily_win().moves[-1])
    phone.forget()
    compete(phone, game)
    phone.tap(card_at(card))
    Finger(phone).tap(phone.centre(pile_at(pile)), times=2)
    phone.settle()
    expect(phone.dialog).to_contain_text("Send your run?")
    phone.keys("Escape")
    phone.sees(daily_win().position)
    send = page.get_by_role("button", name="Send my run")
    send.scroll_into_view_if_needed()
    box = send.bounding_box()
    Finger(phone).tap((box["x"] + 30, box["y"] + 20), times=2)
    phone.settle()
    expect(phone.dialog).to_contain_text("Send your run?")


def test_with_one_tap_a_waste_card_that_has_two_places_waits_for_the_choice(desktop):
    game = with_two_places()
    desktop.turn_on("oneTap").open(game).tap(pile_at("waste"))
    expect(desktop.status).to_contain_text("can go up or onto a column")
    desktop.sees(game.position)
    desktop.tap(pile_at("foundation-C"))
    desktop.sees(game.then("wf").position)


def test_collected_cards_go_back_with_one_undo_and_stay_down_until_the_next_move(desktop):
    game, move, ace, _ = with_an_ace()
    desktop.turn_on("collect").open(game).keys("d")
    assert str(ace) in desktop.piles()[f"foundation-{ace.suit}"]
    expect(desktop.last_spoken).to_contain_text(f"Moved the {spoken(ace)} to its foundation.")
    save = json.loads(
        desktop.page.evaluate("(key) => localStorage[key]", f"winnable.game.{game.name}")
    )
    assert save["moves"].split()[:2] == ["d", move]
    desktop.keys("u")
    desktop.settle()
    desktop.sees(game.opening)


def test_one_tap_and_collect_are_offered_once_early_in_the_first_game(phone):
    offer, game = phone.notice("offer"), klondike(1).then("d", "d")
    phone.open(game.first(0)).keys("d")
    expect(offer).to_have_count(0)
    phone.keys("d")
    offer.get_by_role("button", name="Yes").click()
    phone.settle()
    phone.tap(card_at("2D"))
    phone.sees(game.then("42", "6f").position)


def test_an_offer_that_was_not_taken_does_not_come_again(phone):
    phone.open(klondike(1)).keys("d", "d")
    expect(phone.notice("offer")).to_be_visible()
    phone.open(klondike(2)).keys("d", "d", "d")
    phone.sees(klondike(2).then(*"ddd").position)
    expect(phone.notice("offer")).to_have_count(0)
