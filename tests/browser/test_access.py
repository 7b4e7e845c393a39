"""Keyboard, speech, contrast and zoom."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up, aces_up_win, all_face_up, daily, klondike
from tests.browser.player import Player, card_at, ends_of, spoken
from tests.browser.scenes import THOROUGH, set_scene
from tests.browser.support import axe_violations
from winnable.cards import SUIT_NAMES
from winnable.games import AcesUp


def focused_name(player):
    return player.page.evaluate("document.activeElement.ariaLabel ?? ''").lower()


def pile_name(pile):
    kind, which = pile.split("-")
    return f"column {which}" if kind == "column" else f"{SUIT_NAMES[which]} foundation"


def find(player, key, wanted):
    """Press a key until the name of what has the focus holds `wanted`."""
    for _ in range(14):
        if wanted in focused_name(player):
            return
        player.keys(key)
    raise AssertionError(f"{key} never reaches {wanted}")


def play_by_names(player, game, last):
    """Take up a game before its last moves, or with None at its opening, and play it on."""
    start = game.first(-last if last else 0)
    position = start.position
    player.open(start).keys("ArrowRight")
    for move in game.moves[len(start.moves) :]:
        after = position.play(move)
        if move == "d":
            player.keys("d")
            tops = after.columns if isinstance(after, AcesUp) else [after.waste]
            news = [pile[-1] for pile in tops if pile]
        else:
            card, pile = ends_of(position, move)
            if isinstance(position, AcesUp) and pile != "discard":
                find(player, "ArrowRight", f"{pile_name(pile)}, empty")
                player.keys("Enter")
            if move[0] == "f":
                find(player, "ArrowLeft", f"{spoken(card)}, ")
            else:
                player.keys(move[0])
                find(player, "ArrowUp", f"{spoken(card)}, {'waste' if move[0] == 'w' else 'col'}")
            player.keys("Enter")
            if not isinstance(position, AcesUp):
                find(player, "ArrowRight", pile_name(pile))
                player.keys("Enter")
            news = after.columns[int(move[0]) - 1][-1:] if move[0].isdigit() else []
        heard = " ".join(player.page.locator("#speech p").all_text_contents()[-2:])
        assert all(spoken(card) in heard for card in news)
        assert focused_name(player)
        position = after


ENDS_AND_WHOLE_GAMES = pytest.mark.parametrize(
    "last", [8, pytest.param(None, marks=pytest.mark.sweep)]
)


@ENDS_AND_WHOLE_GAMES
def test_aces_up_is_won_by_keyboard_and_names_alone(desktop, last):
    play_by_names(desktop, aces_up_win(), last)
    expect(desktop.last_spoken).to_contain_text("You won")


@ENDS_AND_WHOLE_GAMES
def test_klondike_is_won_by_keyboard_and_names_alone(desktop, last):
    play_by_names(desktop, daily().won().until(all_face_up), last)
    desktop.keys("Tab")
    expect(desktop.page.get_by_role("button", name="Send them all up")).to_be_focused()
    desktop.keys("Enter")
    expect(desktop.last_spoken).to_contain_text("You won")
    assert focused_name(desktop)


def test_part_of_a_column_is_picked_up_by_keyboard(desktop):
    def has_run(position):
        return len(position.columns[6]) - position.face_down[6] >= 3

    game = daily().won().until(has_run)
    desktop.open(game).keys("7", "ArrowUp", "Enter")
    card = spoken(game.position.columns[6][-2])
    expect(desktop.last_spoken).to_contain_text(f"Picked up the {card} and 1 more card.")
    desktop.keys("f")
    expect(desktop.last_spoken).to_have_text("Cards go up one at a time.")


def test_face_down_cards_stay_unnamed_even_after_an_undo(desktop):
    game = daily().won().first(15)
    desktop.open(game).keys(*"u" * 15)
    board = desktop.page.locator("#board")
    markup, tree = board.inner_html(), board.aria_snapshot()
    tops = {column[-1] for column in game.opening.columns}
    for card in (*game.opening.stock, *(c for column in game.opening.columns for c in column)):
        assert (spoken(card) in tree) == (f'"{card}"' in markup) == (card in tops)
    assert not board.locator(".card:not([data-card]) svg").count()


def test_focus_returns_from_a_dialog_and_shortcuts_can_be_turned_off(desktop):
    desktop.open(aces_up(1)).keys("3", "?")
    expect(desktop.dialog).to_contain_text("Deal four cards")
    desktop.keys("d", "Escape")
    expect(desktop.page.locator(card_at("5C"))).to_be_focused()
    desktop.press("Settings")
    desktop.page.get_by_label("Single-key shortcuts").uncheck()
    desktop.keys("Escape", "d")
    expect(desktop.page.get_by_role("button", name="Settings")).to_be_focused()
    desktop.sees(aces_up(1).opening)


def test_turning_three_undoing_and_restarting_say_what_now_shows(desktop):
    game = klondike(1, 3)
    desktop.open(game).keys("d")
    first = ", ".join(map(spoken, game.then("d").position.waste))
    for card in game.then("d").position.waste:
        expect(desktop.last_spoken).to_contain_text(spoken(card))
    desktop.keys("d", "u")
    expect(desktop.last_spoken).to_have_text(
        f"Undone: turn the stock. Stock: 21 cards. Waste: {first}."
    )
    desktop.keys("b")
    expect(desktop.last_spoken).to_contain_text(f"Waste: {first}. Clubs foundation: empty.")
    expect(desktop.last_spoken).to_contain_text("Column 7: 6 cards face down, then 8 of spades.")
    desktop.keys("d")
    desktop.press("Game", "Restart this deal")
    expect(desktop.last_spoken).to_contain_text(
        "Back at the opening. The columns show 8 of clubs, "
    )


def test_keys_work_in_another_script_and_do_nothing_while_the_help_is_read(desktop):
    game = aces_up(1)
    desktop.open(game).page.evaluate(
        "dispatchEvent(new KeyboardEvent('keydown', { key: '\\u0432', code: 'KeyD' }))"
    )
    desktop.sees(game.then("d").position)
    desktop.keys("1")
    desktop.page.get_by_role("heading", name="Tips").scroll_into_view_if_needed()
    desktop.keys("d", "n", "u", "u", "Enter")
    desktop.sees(game.then("d").position)


def test_the_focus_ring_leaves_a_picked_cards_rank_clear(desktop):
    desktop.page.emulate_media(reduced_motion="no-preference")
    player = desktop.open(daily())
    player.keys("7", "Enter")
    player.page.wait_for_function("!document.getAnimations().length")
    art = player.page.locator(".picked .art")
    # The ring is drawn outside the artwork, and is a part of it, so it lifts with the rank.
    ring = "(art) => ['top', 'borderTopWidth'].map((key) => getComputedStyle(art, '::before')[key])"
    assert art.evaluate(ring) == ["-5px", "3px"]


@pytest.mark.parametrize(
    ("theme", "size", "scenes"),
    [
        (
            "light",
            (320, 568),
            [
                "home",
                "in_a_run",
                "reviewing",
                "first_visit: help.title",
                "first_visit: tool.settings",
                "mid_game: tool.game",
                "mid_game: share.title",
                "lessons",
                "puzzle_answer",
                "solve_editing",
                "solve_asking: solve.menu.paste",
            ],
        ),
        (
            "dark",
            (1000, 760),
            [
                "first_aces_up",
                "won",
                "playback",
                "first_visit: keys.open",
                "first_visit: tool.settings",
                "mid_game: daily.past",
                "questions",
                "puzzle",
                "solve_advice",
            ],
        ),
    ],
    ids=["light", "dark"],
)
@pytest.mark.sweep
def test_axe_finds_nothing_in_any_kind_of_page_notice_or_dialog(
    new_page, served_site, theme, size, scenes
):
    viewport = {"width": size[0], "height": size[1]}
    player = Player(new_page(viewport=viewport, color_scheme=theme), served_site)
    for name in scenes:
        set_scene(player, name)
        part = "dialog" if player.dialog.count() else None if name in THOROUGH else ".stage"
        assert axe_violations(player.page, part) == [], name


def test_in_forced_colours_cards_keep_their_ink_and_marks_show(desktop):
    desktop.page.emulate_media(forced_colors="active", color_scheme="dark")
    player = desktop.open(aces_up(1).then("d"))
    page = player.page
    ink = [
        page.locator(f"{card_at(c)} svg").evaluate("(e) => getComputedStyle(e).color")
        for c in ("KD", "2S")
    ]
    assert ink == ["rgb(203, 31, 45)", "rgb(26, 31, 41)"]
    player.press("Hint")
    mark = page.locator(".move-from .art, .move-from.slot")
    outline = mark.evaluate("(e) => getComputedStyle(e, '::after').outline")
    assert re.search(r"solid [3-9]", outline)
