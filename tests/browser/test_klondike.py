"""Playing Klondike."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import all_face_up, daily, klondike, opening_with, recorded, with_verdict
from tests.browser.player import card_at, ends_of, pile_at
from winnable.solver import solve

FINISH = "Send them all up"
# How far the artwork of any card is from the card's place.
LAG = """(cards) => Math.max(...cards.map((card) => {
  const [place, art] = [card, card.firstChild].map((part) => part.getBoundingClientRect());
  return Math.hypot(place.x - art.x, place.y - art.y);
}))"""


def progress_within_reach(position, allowed=lambda position, move: True):
    """Whether allowed moves can turn a card over or add to the foundations. A plain search."""
    seen, frontier = {position}, [position]
    for at in frontier:
        if at.face_down != position.face_down or sum(at.foundations) > sum(position.foundations):
            return True
        fresh = {at.play(move) for move in at.legal_moves() if allowed(at, move)} - seen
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
    player.press(FINISH)
    player.has_won()
    player.sees(daily().won().position)
    assert not requests


def test_the_finish_takes_ten_cards_from_the_stock_and_waste(player):
    def ready(position):
        return all_face_up(position) and len(position.stock + position.waste) >= 10

    wins = (game.won() for game in with_verdict("winnable", klondike))
    player.open(next(filter(None, (win.until(ready) for win in wins))))
    expect(player.notice("outcome")).to_contain_text("No card is left face down in the columns.")
    player.press(FINISH)
    player.has_won()


def test_turning_three_the_finish_is_offered_only_if_there_is_one(player):
    stranded = next(recorded("stranded"))
    assert all_face_up(stranded.position)
    assert solve(stranded.position).verdict == "unwinnable"
    player.open(stranded).press("Coach", "Can I still win?")
    expect(player.notice("coach")).to_contain_text("no winning line is left")
    assert FINISH not in player.page.locator("#notices").text_content()

    win = next(with_verdict("winnable", lambda number: klondike(number, 3))).won()
    player.open(win.until(all_face_up)).press(FINISH)
    player.has_won()


def test_thirty_quick_undos_during_a_finish(new_player):
    game = daily().won().until(all_face_up)
    player = new_player((390, 844), reduced_motion="no-preference").open(game)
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


@pytest.mark.parametrize("draw", [1, 3])
def test_undoing_through_a_recycle_keeps_the_order(player, draw):
    game, turns = klondike(1, draw), 24 // draw + 3
    player.open(game.then(*"d" * turns)).keys(*"u" * turns)
    player.sees(game.opening)
    player.keys(*"d" * turns)
    player.sees(game.then(*"d" * turns).position)


def test_a_picked_card_shows_its_targets_and_can_be_put_down_or_refused(player):
    game, move = opening_with(str.isdigit)
    card, pile = ends_of(game.opening, move)
    player.open(game).tap(card_at(card))
    expect(player.page.locator(card_at(card))).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator(f'[data-pile="{pile}"] .target')).to_have_count(1)
    player.tap(card_at(card))
    expect(player.page.locator(".picked, .target")).to_have_count(0)
    wrong = next(
        c for c in "1234567" if c != move[0] and move[0] + c not in game.opening.legal_moves()
    )
    player.tap(card_at(card), pile_at(f"column-{wrong}"))
    expect(player.status).to_contain_text("Only the ")
    player.sees(game.opening)


def test_a_hint_marks_a_move_and_does_not_play_it(player):
    game, _ = opening_with(lambda move: move == "73")
    player.open(game).press("Hint", "Hint")
    expect(player.page.locator('[data-pile="column-7"] .move-from')).to_have_count(1)
    expect(player.last_spoken).to_contain_text("Hint: move the ")
    player.sees(game.opening)


def test_a_dead_end_is_announced(player):
    game = next(g for g in recorded("klondike") if not progress_within_reach(g.position))
    player.open(game)
    expect(player.notice("outcome")).to_contain_text("Dead end")
    player.press("Hint")
    expect(player.status).to_have_text("No hint: no move leads any further.")
    player.press("Same deal again")
    expect(player.notice("outcome")).to_have_count(0)


def test_hints_stop_where_the_dead_end_is_announced(player):
    player.page.clock.set_fixed_time("2026-12-25T12:00Z")
    player.turn_on("oneTap").visit("klondike/")
    for _ in range(60):
        player.keys("h")
        expect(player.status).to_contain_text("int: ")
        if "No hint" in player.status.inner_text():
            break
        expect(player.notice("outcome")).to_have_count(0)
        player.page.locator(".move-from").first.press("Enter")
    expect(player.notice("outcome")).to_contain_text("Dead end")


def keeps_runs_whole(position, move):
    if not move.isdigit():
        return True
    source = int(move[0]) - 1
    return len(position.play(move).columns[source]) <= position.face_down[source]


@pytest.mark.parametrize(
    ("way_out", "ordinary"),
    [("split", keeps_runs_whole), ("return", lambda position, move: move[0] != "f")],
)
def test_no_dead_end_while_a_split_or_a_return_makes_progress(player, way_out, ordinary):
    game = next(recorded(way_out))
    assert progress_within_reach(game.position)
    assert not progress_within_reach(game.position, ordinary)
    # The coach's search queues behind the one for a dead end.
    player.open(game).press("Coach", "Can I still win?")
    expect(player.notice("coach")).to_have_attribute("data-tone", re.compile("good|bad"))
    expect(player.notice("outcome")).to_have_count(0)


def test_numbered_deals_follow_the_chosen_mode_and_draw(player):
    player.open(daily()).press("Game")
    player.page.get_by_label("Draw 3").check()
    player.press("New deal")
    expect(player.status).to_have_text("This deal can be won.")
    game = klondike(re.search(r"deal=(\d+)&draw=3$", player.page.url)[1], 3)
    player.sees(game.opening)
    assert solve(game.opening).verdict == "winnable"

    player.press("Game")
    player.page.get_by_label("Random").check()
    player.page.get_by_label("Draw 1").check()
    player.press("New deal")
    player.sees(klondike(re.search(r"deal=(\d+)$", player.page.url)[1]).opening)
