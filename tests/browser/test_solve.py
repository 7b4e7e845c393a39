"""Solve my game. tests/page/solve.test.js has its logic."""

import re

from playwright.sync_api import expect

import winnable
from tests.browser.games import aces_up_win, klondike, solve_fragment
from tests.browser.player import card_at, pile_at, piles_of, spoken
from tests.fair.test_deadlocks import BLOCKED
from winnable.games.view import hide

OPENING = klondike(1).opening
TOPS = [column[-1] for column in OPENING.columns]


def prompt(player):
    return player.page.locator("#prompt")


def heard(player):
    """Everything that a screen reader could find."""
    labels = "[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel).join()"
    return player.page.evaluate(labels) + player.page.locator("#stage").text_content()


def cards_named(player):
    return set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", heard(player)))


def test_a_fresh_deal_takes_two_taps_a_card_and_each_new_card_is_asked_for(phone):
    phone.visit("solve/").choose("solve.menu.fresh")
    expect(prompt(phone)).to_have_text("Column 1: which card shows in your game?")
    assert not cards_named(phone)
    phone.tap(*(f'[data-key="{part}"]' for card in TOPS for part in str(card)))
    assert phone.piles() == piles_of(OPENING)
    chance = winnable.advise(winnable.seen(OPENING)).chance
    expect(phone.page.locator(".heading")).to_have_text(
        f"The coach wins about {chance:.0%} from here."
    )
    assert phone.page.locator(".move-from").count()

    phone.tap(pile_at("stock"))
    expect(prompt(phone)).to_have_text("Turn the stock. Which card shows?")
    phone.tap(pile_at("stock"), '[data-key="7"]')
    expect(phone.page.get_by_role("button", name="hearts", exact=True)).to_be_disabled()
    assert phone.piles()["waste"] == ["?"]
    phone.keys("h")
    expect(phone.status).to_contain_text("The 7 of hearts has a place already: column 3.")
    phone.keys(*"10d")
    assert phone.piles()["waste"] == ["TD"]
    phone.keys(*"x10d9d")
    assert phone.piles() == piles_of(OPENING.play("d"))


def test_a_tap_chooses_the_card_to_correct(phone):
    phone.visit(f"solve/{solve_fragment(winnable.seen(OPENING))}").choose("solve.correct")
    phone.tap(card_at("7H"))
    expect(prompt(phone)).to_have_text("Which card should the 7 of hearts have been?")


def test_one_tap_plays_to_the_next_unknown_card_and_its_button_stays_put(phone):
    phone.resize(390, 720).visit(f"solve/{solve_fragment(winnable.seen(OPENING))}")
    button = phone.control("solve.toNextCard")
    expect(phone.page.locator(".advice")).to_contain_text("Move the A♥ to its foundation.")
    place = button.bounding_box()
    phone.click(button)
    expect(prompt(phone)).to_contain_text("Column 6")
    phone.keys(*str(OPENING.columns[5][-2]).lower())
    expect(phone.page.locator(".advice[aria-busy=false]")).to_be_visible()
    assert button.bounding_box() == place
    expect(phone.page.locator(".tools")).to_be_in_viewport(ratio=1)


def test_a_game_under_way_is_copied_from_a_picture_that_goes_nowhere(phone, tmp_path):
    phone.resize(320, 568).visit("solve/").choose("solve.menu.underWay")
    phone.page.screenshot(path=tmp_path / "other app.png")
    requests = phone.watch_requests()
    phone.page.locator("[type=file]").set_input_files(tmp_path / "other app.png")
    picture = phone.page.get_by_role("img", name="Your screenshot")
    expect(picture).to_be_in_viewport()
    expect(phone.page.locator(".keypad")).to_be_in_viewport(ratio=1)
    width = picture.bounding_box()["width"]
    phone.press("Zoom")
    assert picture.bounding_box()["width"] > 1.5 * width
    phone.tap(*(f'[data-key="{part}"]' for part in "KHSD9C"))
    assert not requests
    assert phone.page.evaluate("JSON.stringify(localStorage).length") < 1000
    phone.reload()
    expect(prompt(phone)).to_contain_text("Column 3")
    assert [phone.piles()[f"column-{n}"] for n in (1, 2)] == [["KH", "QS", "JD"], ["?", "9C"]]
    phone.keys(*"9c")
    expect(phone.status).to_contain_text("has a place already")
    refusal, keys = phone.status.bounding_box(), phone.page.locator(".keypad").bounding_box()
    assert 0 <= refusal["y"] <= keys["y"] - refusal["height"]


def test_a_board_that_is_lost_however_the_rest_lies_gets_its_deadlock_and_no_chance(desktop):
    desktop.visit(f"solve/{solve_fragment(winnable.read_view('klondike', BLOCKED))}")
    expect(desktop.page.locator(".heading")).to_contain_text(
        "No. It is proved lost. The 9♦ lies on"
    )
    desktop.choose("solve.another")
    expect(desktop.dialog).to_contain_text("A fresh deal")


def test_no_stand_in_is_shown_or_spoken(desktop):
    opening = aces_up_win().opening
    desktop.visit(f"solve/{solve_fragment(winnable.view(opening))}").keys("d", "b")
    assert [pile[1] for name, pile in desktop.piles().items() if "column" in name] == ["?"] * 4
    assert cards_named(desktop) == {spoken(column[0]) for column in opening.columns}
    # The last free card is the first stand-in, and has to turn up like any other.
    last = max(opening.stock, key=lambda card: (card.suit, card.rank))
    desktop.keys(*str(last).lower())
    assert desktop.piles()["column-1"][1] == str(last)


def test_pasted_text_is_kept_until_it_is_a_board_and_may_be_of_the_other_game(desktop):
    desktop.visit("solve/").choose("solve.menu.paste")
    field, text = (
        desktop.dialog.get_by_role("textbox"),
        "Column 1: 5H\nColumn 2: 9C\nColumn 3: AS\n",
    )
    field.fill(f"{text}Column 4: 5h")
    desktop.choose("dialog.done")
    expect(desktop.dialog).to_contain_text("5 of hearts appears more than once: column 1, column 4")
    field.fill(field.input_value().replace("5h", "2h"))
    desktop.choose("dialog.done")
    expect(desktop.page.locator("#deal-title")).to_have_text("Aces Up")
    expect(desktop.page.locator(".advice")).to_contain_text("Discard the 2♥")
    desktop.choose("solve.oneMove")
    expect(desktop.page.locator(".advice")).not_to_contain_text("Discard the 2♥")


def test_the_example_beside_the_field_is_a_whole_board(desktop):
    desktop.visit("solve/").choose("solve.menu.paste")
    desktop.dialog.get_by_role("textbox").fill(desktop.dialog.locator("pre").inner_text())
    desktop.choose("dialog.done")
    expect(desktop.page.locator(".advice")).to_contain_text("The coach wins")


def test_a_game_with_every_card_is_solved_and_reviewed_and_is_no_win_of_the_players(desktop):
    position = aces_up_win().first(-1).position
    desktop.visit(f"solve/{solve_fragment(hide(position, ()))}")
    expect(desktop.page.locator(".heading")).to_have_text("Yes. This game can be won.")
    desktop.choose("solve.toEnd")
    expect(desktop.page.locator(".heading")).to_have_text("The game is won.")
    desktop.choose("tool.coach", "coach.review")
    expect(desktop.notice("coach").locator("svg").first).to_be_visible()
    assert "winnable.win." not in desktop.page.evaluate("Object.keys(localStorage).join()")
