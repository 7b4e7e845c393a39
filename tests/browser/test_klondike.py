"""Playing Klondike."""

import json
import re

from playwright.sync_api import expect

from tests.browser.games import all_face_up, daily, klondike, opening_with, recorded
from tests.browser.player import card_at, ends_of
from winnable.solver import solve

FINISH = "Send them all up"
# How far the artwork of any card is from the card's place.
LAG = """(cards) => Math.max(...cards.map((card) => {
  const [place, art] = [card, card.firstChild].map((part) => part.getBoundingClientRect());
  return Math.hypot(place.x - art.x, place.y - art.y);
}))"""


def progress_within_reach(position):
    """Whether any moves can turn a card over or add to the foundations. A plain search."""
    seen, frontier = {position}, [position]
    for at in frontier:
        if at.face_down != position.face_down or sum(at.foundations) > sum(position.foundations):
            return True
        fresh = {at.play(move) for move in at.legal_moves()} - seen
        seen |= fresh
        frontier += fresh
    return False


def test_a_daily_is_won_through_to_the_finish_without_a_request(new_player):
    game = daily().won().until(all_face_up)
    player = new_player((390, 844)).open(daily())
    requests = player.watch_requests()
    player.sees(player.play(game.opening, game.moves[:-1]))
    expect(player.page.get_by_role("button", name=FINISH)).to_have_count(0)
    player.play(game.first(-1).position, game.moves[-1:])
    expect(player.notice("outcome")).to_contain_text("No card is left face down in the columns.")
    player.press(FINISH)
    player.has_won()
    player.sees(daily().won().position)
    assert not requests


def test_thirty_quick_undos_during_a_finish(phone):
    phone.page.emulate_media(reduced_motion="no-preference")
    player = phone.open(daily().won().until(all_face_up))
    player.press(FINISH)
    player.keys(*"u" * 30)
    stored = player.page.evaluate("({...localStorage})")
    (saved,) = (json.loads(text) for key, text in stored.items() if ".game." in key)
    now = daily().then(*saved["moves"].split())
    assert len(saved["undone"].split()) == 30
    player.page.wait_for_function("!document.getAnimations().length")
    player.sees(now.position)
    assert player.page.locator(".card:not(.buried)").evaluate_all(LAG) < 6
    unturned = player.page.locator("[data-card]:not(:has(svg)), [data-card] .back:visible")
    expect(unturned).to_have_count(0)
    player.sees(player.play(now.position, now.position.legal_moves()[:1]))


def test_a_picked_card_shows_its_targets_and_can_be_put_down_or_refused(desktop):
    game, move = opening_with(str.isdigit)
    card, pile = ends_of(game.opening, move)
    desktop.open(game).tap(card_at(card))
    expect(desktop.page.locator(card_at(card))).to_have_attribute("aria-pressed", "true")
    expect(desktop.page.locator(f'[data-pile="{pile}"] .target')).to_have_count(1)
    desktop.tap(card_at(card))
    expect(desktop.page.locator(".picked, .target")).to_have_count(0)
    wrong = next(
        c for c in "1234567" if c != move[0] and move[0] + c not in game.opening.legal_moves()
    )
    other = game.opening.columns[int(wrong) - 1][-1]
    desktop.tap(card_at(other), card_at(card))
    expect(desktop.page.locator(f".picked{card_at(card)}")).to_have_count(1)
    expect(desktop.status).to_be_empty()
    desktop.drag(card_at(card), card_at(other))
    desktop.page.mouse.up()
    expect(desktop.status).to_contain_text("Only the ")
    desktop.sees(game.opening)


def test_a_hint_marks_a_move_and_does_not_play_it(desktop):
    game, _ = opening_with(lambda move: move == "73")
    desktop.open(game).press("Hint", "Hint")
    expect(desktop.page.locator('[data-pile="column-7"] .move-from')).to_have_count(1)
    expect(desktop.last_spoken).to_contain_text("Hint: move the ")
    desktop.sees(game.opening)


def test_a_dead_end_is_announced(desktop):
    game = next(g for g in recorded("klondike") if not progress_within_reach(g.position))
    desktop.open(game)
    expect(desktop.notice("outcome")).to_contain_text("Dead end")
    desktop.press("Hint")
    expect(desktop.notice("coach")).to_contain_text("No hint: no move leads any further.")
    desktop.keys("Escape")
    desktop.press("Same deal again")
    expect(desktop.notice("outcome")).to_have_count(0)


def test_numbered_deals_follow_the_chosen_mode_and_draw(desktop):
    desktop.open(daily()).choose("tool.game").unfold("menu.mode")
    desktop.page.get_by_label("Draw 3", exact=True).check()
    desktop.press("New deal")
    expect(desktop.status).to_have_text("This deal can be won.")
    game = klondike(re.search(r"deal=(\d+)&draw=3$", desktop.page.url)[1], 3)
    desktop.sees(game.opening)
    assert solve(game.opening).verdict == "winnable"

    desktop.choose("tool.game").unfold("menu.mode")
    expect(desktop.dialog).to_contain_text("All three can be won.")
    desktop.page.get_by_label("Random").check()
    desktop.page.get_by_label("Draw 1", exact=True).check()
    desktop.press("New deal")
    desktop.sees(klondike(re.search(r"deal=(\d+)$", desktop.page.url)[1]).opening)

    # What is chosen and not dealt is not kept, neither the rules nor the level.
    desktop.choose("tool.game").unfold("menu.mode")
    desktop.page.get_by_label("Draw 3", exact=True).check()
    desktop.page.get_by_label("Hard").check()
    desktop.press("Close", "Game")
    expect(desktop.dialog.locator("summary").first).to_have_text("Kind of deal Draw 1 · Random")


def test_the_game_sheet_fits_a_small_phone_with_seven_controls(phone):
    phone.resize(360, 640).open(daily().then("d")).press("Game")
    controls = phone.dialog.locator(".button:visible, summary:visible")
    assert controls.count() <= 7
    expect(controls.last).to_be_in_viewport(ratio=1)
