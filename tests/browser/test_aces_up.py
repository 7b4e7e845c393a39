"""Playing Aces Up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.games import aces_up, aces_up_where, aces_up_win, daily
from tests.browser.player import card_at, pile_at, spoken
from winnable.solver import most_discards, solve

GOING_ROUND = (
    "4x-d-2x-4x-14-1x-31-1x-d-3x-2x-d-3x-d-3x-4x-d-4x-3x-1x-d-3x-4x-d-3x-1x-d-3x-4x-2x-2x-2x-d-2x-"
    "3x-4x-d-1x-3x-4x-2x-d-2x-1x-d-1x-2x-2x-2x-2x-1x-1x-1x-1x-1x-1x-3x"
)


def dealt_number(player):
    return int(re.search(r"deal=(\d+)", player.page.url)[1])


def follow_hints(player):
    finger = Finger(player)
    while len(player.piles()["discard"]) < 48:
        player.keys("h")
        player.page.wait_for_function("document.querySelector('.move-from')")
        assert "This line wins" in player.notice("coach").inner_text()
        player.settle()
        finger.tap(player.centre(".move-from"))


def test_a_winnable_deal_is_won_by_hints_alone_without_a_request(new_player, site):
    earlier = len(site.requests)
    player = new_player((390, 844)).visit("aces-up/")
    expect(player.status).to_have_text("This deal can be won.")
    player.sees(aces_up(dealt_number(player)).opening)
    requests = player.watch_requests()
    follow_hints(player)
    player.has_won()
    player.keys("n")
    expect(player.status).to_have_text("This deal can be won.")
    assert solve(aces_up(dealt_number(player)).opening).verdict == "winnable"
    assert not requests
    assert all(path.startswith("/games/patience/") for path in site.requests[earlier:])


def test_a_lost_deal_says_so_and_how_many_cards_can_go(desktop):
    game = aces_up(1)
    best = game.then(*most_discards(game.opening).moves).position.discarded
    desktop.open(game).keys("h")
    expect(desktop.notice("coach")).to_contain_text(f"is left.Best found, for {best} ")


def test_a_hint_for_a_position_that_was_left_is_dropped(desktop):
    game = aces_up_win()
    desktop.open(game.first(0))
    desktop.page.evaluate(
        "for (const key of 'hd') dispatchEvent(new KeyboardEvent('keydown', {key}))"
    )
    # The coach's search queues behind the hint's, so by its answer the hint's has come and gone.
    desktop.press("Coach", "Can I still win?")
    expect(desktop.notice("coach")).to_contain_text(re.compile("Yes|No"))
    assert "Hint" not in desktop.page.locator("#speech").inner_text()
    assert not desktop.page.locator(".move-from").count()


def test_with_no_move_left_it_offers_three_ways_on(desktop):
    game = aces_up_where(lambda position: not position.legal_moves() and not position.is_won)
    desktop.open(game.first(-1)).play(game.first(-1).position, game.moves[-1:])
    outcome = desktop.notice("outcome")
    expect(outcome).to_contain_text(f"No moves are left. You discarded {game.position.discarded}")
    outcome.get_by_role("button", name="Undo").click()
    desktop.sees(game.first(-1).position)
    desktop.press("Redo")
    expect(outcome.get_by_role("button", name="New deal")).to_be_visible()
    desktop.press("Same deal again")
    desktop.sees(game.opening)


def test_the_last_discard_wins_with_two_aces_in_one_column(desktop):
    game = aces_up_where(lambda position: position.is_won and not all(position.columns))
    desktop.open(game.first(-1)).play(game.first(-1).position, game.moves[-1:])
    desktop.has_won()


def test_a_tap_asks_which_of_several_gaps(desktop):
    def has_two_gaps(position):
        moves = [move for move in position.legal_moves() if move[0] == "1"]
        return len(moves) == 2 and "1x" not in moves

    game = aces_up_where(has_two_gaps)
    move = [move for move in game.position.legal_moves() if move[0] == "1"][-1]
    desktop.open(game).tap(card_at(game.position.columns[0][-1]))
    expect(desktop.page.locator(".target")).to_have_count(2)
    desktop.tap(pile_at(f"column-{move[1]}"))
    desktop.sees(game.then(move).position)


def test_a_refused_tap_says_why(desktop):
    desktop.open(aces_up(1)).tap(card_at("AC"))
    expect(desktop.status).to_have_text("Aces are the highest cards and never leave.")
    desktop.tap(card_at("8S"))
    expect(desktop.last_spoken).to_have_text("The 8 of spades is the highest of the spades on top.")
    desktop.sees(aces_up(1).opening)


def test_dragging_reaches_the_discard_pile_and_a_gap(desktop):
    game = aces_up_where(lambda p: "1x" in p.legal_moves() and "12" in p.legal_moves())
    card = card_at(game.position.columns[0][-1])
    desktop.open(game)
    for move, pile in (("12", "column-2"), ("1x", "discard")):
        desktop.drag(card, pile_at(pile))
        desktop.page.mouse.up()
        desktop.sees(game.then(move).position)
        desktop.keys("u")


def test_escape_takes_back_the_prompt_for_a_gap(desktop):
    game = aces_up_where(lambda position: "12" in position.legal_moves())
    desktop.open(game).tap(pile_at("column-2"))
    expect(desktop.status).to_have_text("Choose the card to move to column 2.")
    desktop.keys("Escape")
    expect(desktop.status).to_be_empty()


def test_a_game_in_which_cards_can_only_go_round_is_over(desktop):
    desktop.visit(f"aces-up/?deal=36#v1.57.{GOING_ROUND}").press("Hint")
    expect(desktop.notice("coach")).to_contain_text("No more cards can leave.")
    desktop.notice("coach").get_by_role("button", name="Close this notice").click()
    expect(desktop.notice("outcome")).to_contain_text("No more cards can leave. You discarded")
    expect(desktop.notice("outcome").get_by_role("button")).to_have_count(4)


def test_keys_deal_undo_redo_and_start_a_new_deal(desktop):
    game = aces_up(1)
    desktop.open(game).keys("d")
    dealt = ", ".join(spoken(column[-1]) for column in game.then("d").position.columns)
    expect(desktop.last_spoken).to_have_text(f"Dealt {dealt}. 44 cards left.")
    desktop.keys("U", "ArrowRight", "ArrowRight", "Enter")
    desktop.sees(game.then("2x").position)
    desktop.keys("u", "r", "Control+u", "Alt+d")
    desktop.sees(game.then("2x").position)
    desktop.keys("n")
    expect(desktop.page.locator("#deal-title")).not_to_have_text("Deal 1")


def test_a_typed_number_is_read_as_people_write_it(desktop):
    desktop.open(aces_up(1)).press("Game")
    field = desktop.page.get_by_label("a deal’s number")
    for wrong in ("0", "1000000", "1.5", "dun"):
        desktop.type_number(wrong)
        expect(desktop.dialog.get_by_role("alert")).to_contain_text("numbered from 1 to 999,999")
        field.fill("")
    desktop.sees(aces_up(1).opening)
    field.fill(" #12,345 ")
    desktop.dialog.locator(".primary").first.click()
    expect(desktop.page.locator("#deal-title")).to_have_text("Deal 12345")
    desktop.sees(aces_up(12345).opening)
    desktop.page.go_back()
    expect(desktop.page.locator("#deal-title")).to_have_text("Deal 1")


def test_a_deal_that_cannot_be_won_says_so_whether_it_is_typed_or_linked(desktop):
    warning = "This deal cannot be won, however it is played."
    expect(desktop.open(aces_up(12)).status).to_have_text(warning)
    for number, said in ((aces_up_win().name[8:], "This deal can be won."), (12, warning)):
        desktop.press("Game")
        desktop.type_number(number)
        expect(desktop.status).to_have_text(said)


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
    expect(player.notice("coach")).to_contain_text("Hint: ")
    player.press("Coach", "Can I still win?")
    expect(player.status).to_contain_text("The solver needs WebAssembly")
