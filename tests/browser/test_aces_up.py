"""Playing Aces Up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up, aces_up_where, aces_up_win, daily, with_verdict
from tests.browser.player import card_at, pile_at, spoken
from winnable.solver import most_discards, solve

GOING_ROUND = (
    "4x-d-2x-4x-14-1x-31-1x-d-3x-2x-d-3x-d-3x-4x-d-4x-3x-1x-d-3x-4x-d-3x-1x-d-3x-4x-2x-2x-2x-d-2x-"
    "3x-4x-d-1x-3x-4x-2x-d-2x-1x-d-1x-2x-2x-2x-2x-1x-1x-1x-1x-1x-1x-3x"
)


def dealt_number(player):
    return int(re.search(r"deal=(\d+)", player.page.url)[1])


def follow_hints(player, verdict):
    """Tap what each hint marks, until one marks nothing. Gives the last thing said."""
    while not player.notice("outcome").count():
        player.keys("h")
        expect(player.status).to_contain_text(verdict)
        if not player.page.locator(".move-from").count():
            break
        player.tap(".move-from")
    return player.status.inner_text()


def gap_moves(position):
    return [move for move in position.legal_moves() if move.isdigit()]


def test_a_winnable_deal_is_won_by_hints_alone_without_a_request(player, site):
    player.visit("aces-up/")
    expect(player.status).to_have_text("This deal can be won.")
    player.sees(aces_up(dealt_number(player)).opening)
    requests = player.watch_requests()
    follow_hints(player, "This line wins.")
    player.has_won()
    player.press("New deal")
    expect(player.status).to_have_text("This deal can be won.")
    assert solve(aces_up(dealt_number(player)).opening).verdict == "winnable"
    assert not requests
    assert all(path.startswith("/games/patience/") for path in site.requests)


def test_a_lost_deal_says_so_and_its_hints_discard_most(player):
    games = with_verdict("unwinnable")
    game = next(g for g in games if most_discards(g.opening, 200_000).verdict == "unwinnable")
    best = game.then(*most_discards(game.opening).moves).position.discarded
    player.open(game).keys("h")
    expect(player.status).to_contain_text(f"No winning line is left. Best found, for {best} ")
    follow_hints(player, "No winning line is left.")
    assert len(player.piles()["discard"]) == best


def test_a_search_that_runs_out_does_not_say_lost(player):
    player.limit_budgets(3).open(aces_up_win().first(0)).press("Hint")
    expect(player.status).to_contain_text("No win was found, though one may exist.")


def test_a_hint_for_a_position_that_was_left_is_dropped(player):
    game = aces_up_win()
    player.open(game.first(0))
    player.page.evaluate(
        "for (const key of 'hd') dispatchEvent(new KeyboardEvent('keydown', {key}))"
    )
    # The coach's search queues behind the hint's, so by its answer the hint's has come and gone.
    player.press("Coach", "Can I still win?")
    expect(player.notice("coach")).to_contain_text(re.compile("Yes|No"))
    assert "Hint" not in player.page.locator("#speech").inner_text()
    assert not player.page.locator(".move-from").count()


def test_with_no_move_left_it_offers_three_ways_on(player):
    game = aces_up_where(lambda position: not position.legal_moves() and not position.is_won)
    player.open(game.first(-1)).play(game.first(-1).position, game.moves[-1:])
    outcome = player.notice("outcome")
    expect(outcome).to_contain_text(f"No moves are left. You discarded {game.position.discarded}")
    outcome.get_by_role("button", name="Undo").click()
    player.sees(game.first(-1).position)
    player.press("Redo")
    expect(outcome.get_by_role("button", name="New deal")).to_be_visible()
    player.press("Same deal again")
    player.sees(game.opening)


def test_the_last_discard_wins_with_two_aces_in_one_column(player):
    game = aces_up_where(lambda position: position.is_won and not all(position.columns))
    player.open(game.first(-1)).play(game.first(-1).position, game.moves[-1:])
    player.has_won()


def test_a_tap_fills_a_single_gap_and_asks_which_of_several(player):
    def only_gaps(position, count):
        moves = [move for move in position.legal_moves() if move[0] == "1"]
        return len(moves) == count and "1x" not in moves

    for count in (1, 2):
        game = aces_up_where(lambda position, count=count: only_gaps(position, count))
        move = [move for move in gap_moves(game.position) if move[0] == "1"][-1]
        player.open(game).tap(card_at(game.position.columns[0][-1]))
        if count == 2:
            expect(player.page.locator(".target")).to_have_count(2)
            player.tap(pile_at(f"column-{move[1]}"))
        player.sees(game.then(move).position)


def test_a_refused_tap_says_why(player):
    player.open(aces_up(1)).tap(card_at("AC"))
    expect(player.status).to_have_text("Aces are the highest cards and never leave.")
    player.tap(card_at("8S"))
    expect(player.last_spoken).to_have_text("The 8 of spades is the highest of the spades on top.")
    player.sees(aces_up(1).opening)


def test_dragging_reaches_the_discard_pile_and_a_gap(player):
    game = aces_up_where(lambda p: "1x" in p.legal_moves() and "12" in p.legal_moves())
    card = card_at(game.position.columns[0][-1])
    player.open(game)
    for move, pile in (("12", "column-2"), ("1x", "discard")):
        player.drag(card, pile_at(pile))
        player.page.mouse.up()
        player.sees(game.then(move).position)
        player.keys("u")


def test_a_tap_on_the_discard_pile_that_a_hint_outlines_plays_the_hint(player):
    game = aces_up_win().first(-1)
    player.open(game).press("Hint")
    expect(player.page.locator('[data-pile="discard"] .move-to')).to_be_visible()
    player.tap(pile_at("discard"))
    player.has_won()


def test_escape_takes_back_the_prompt_for_a_gap(player):
    game = aces_up_where(lambda position: "12" in position.legal_moves())
    player.open(game).tap(pile_at("column-2"))
    expect(player.status).to_have_text("Choose the card to move to column 2.")
    player.keys("Escape")
    expect(player.status).to_be_empty()


def test_a_game_in_which_cards_can_only_go_round_is_over(player):
    player.visit(f"aces-up/?deal=36#v1.57.{GOING_ROUND}").press("Hint")
    expect(player.status).to_contain_text("No more cards can leave.")
    player.page.get_by_role("button", name="Close this notice").click()
    expect(player.notice("outcome")).to_contain_text("No more cards can leave. You discarded")
    expect(player.notice("outcome").get_by_role("button")).to_have_count(4)


def test_keys_deal_undo_redo_and_start_a_new_deal(player):
    game = aces_up(1)
    player.open(game).keys("d")
    dealt = ", ".join(spoken(column[-1]) for column in game.then("d").position.columns)
    expect(player.last_spoken).to_have_text(f"Dealt {dealt}. 44 cards left.")
    player.keys("U", "ArrowRight", "ArrowRight", "Enter")
    player.sees(game.then("2x").position)
    player.keys("u", "r", "Control+u", "Alt+d")
    player.sees(game.then("2x").position)
    player.keys("n")
    expect(player.page.locator("#deal-title")).not_to_have_text("Deal 1")


def test_a_typed_number_is_read_as_people_write_it(player):
    player.open(aces_up(1)).press("Game")
    field = player.page.get_by_label("Deal number")
    for wrong in ("0", "1000000", "1.5", "dun", ""):
        field.fill("")
        field.press_sequentially(f"{wrong}\n")
        expect(player.dialog.get_by_role("alert")).to_contain_text("numbered from 1 to 999,999")
    player.sees(aces_up(1).opening)
    field.fill(" #12,345 ")
    player.keys("Enter")
    expect(player.page.locator("#deal-title")).to_have_text("Deal 12345")
    player.sees(aces_up(12345).opening)
    player.page.go_back()
    expect(player.page.locator("#deal-title")).to_have_text("Deal 1")


@pytest.mark.parametrize(("verdict", "told"), [("winnable", "can"), ("unwinnable", "cannot")])
def test_in_winnable_mode_a_typed_deal_gets_its_verdict(player, verdict, told):
    number = next(with_verdict(verdict)).address.rpartition("=")[2]
    player.open(aces_up(999)).press("Game")
    player.page.get_by_label("Deal number").press_sequentially(f"{number}\n")
    expect(player.status).to_contain_text(f"This deal {told} be won")


@pytest.mark.parametrize(
    ("answer", "reason"),
    [(lambda route: route.abort(), "could not run"), (lambda route: None, "is taking too long")],
    ids=["refused", "hanging"],
)
def test_without_the_kernel_it_deals_at_random_says_why_and_tries_again(player, answer, reason):
    answers = [answer]
    player.page.route("**/kernel.wasm", lambda route: answers[0](route))
    player.page.add_init_script("""localStorage["winnable.settings"] ??= '{"level":"any"}'""")
    player.visit("aces-up/")
    expect(player.notice("link")).to_contain_text(f"The solver {reason}")
    expect(player.notice("link")).to_contain_text("it may not be winnable")
    player.sees(aces_up(dealt_number(player)).opening)
    answers[0] = lambda route: route.continue_()
    player.press("Hint")
    expect(player.page.locator(".move-from")).to_have_count(1)


def test_without_webassembly_both_games_play_and_the_reason_is_given(player):
    player.page.add_init_script("delete window.WebAssembly")
    player.visit("aces-up/")
    expect(player.status).to_contain_text("The solver needs WebAssembly")
    player.keys("d")
    player.sees(aces_up(dealt_number(player)).then("d").position)
    player.open(daily()).press("Hint")
    expect(player.status).to_contain_text("Hint: ")
    player.press("Coach", "Can I still win?")
    expect(player.notice("coach")).to_contain_text("The solver needs WebAssembly")
