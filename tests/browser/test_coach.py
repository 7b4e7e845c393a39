"""The coach."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up, aces_up_win, daily, klondike, recorded, with_verdict
from tests.browser.player import card_at, ends_of, pile_at, spoken
from tests.browser.support import NOON, TODAY
from winnable import advise, compare, difficulty, seen, short_line, solve
from winnable.site.values import COACH_WINS
from winnable.solver.solve import quick_short_line

REWIND = "Back to the last winnable position"
#: Move 41 loses, after mistakes that were lucky.
TWO_MISTAKES = aces_up(14163).then(
    *re.split(
        " ",
        "3x d 2x 3x 43 d 4x 3x 2x d 3x 4x d 1x 4x 4x 34 d 2x 2x 2x 2x d 2x 4x 42 d d 4x 4x d 1x d d"
        " 2x 2x 4x 4x 4x 4x 14 1x d 1x 3x 2x",
    )
)
#: The last move takes the jack that the 10 of hearts needs.
TAKEN_JACK = klondike(6).then(
    *re.split(
        " ",
        "73 d d w6 d d d d d d w3 63 64 w6 d w5 d d d w4 d wf d d d d w1 71 d w1 d d wf d w1 21 2f"
        " 42 d wf d d d d w5",
    )
)


def spoiled(win):
    """A winning game cut short by the first move that would throw it away."""
    for game in map(win.first, range(len(win.moves) // 3, len(win.moves))):
        for move in game.position.legal_moves():
            if move != "d" and solve(game.then(move).position, 50_000).verdict == "unwinnable":
                return game.then(move)
    return None


def spoiled_game(deal):
    return next(filter(None, (spoiled(game.won()) for game in with_verdict("winnable", deal))))


def test_a_review_fits_a_sideways_phone_and_the_way_back_agrees_with_it(desktop):
    coach, lost = desktop.notice("coach").first, "Move 41 was a mistake, and lost the game"
    desktop.page.set_viewport_size({"width": 740, "height": 340})
    desktop.open(TWO_MISTAKES).press("Coach", "Review")
    expect(coach).to_contain_text(lost)
    expect(coach.locator(".legend")).to_have_text("MistakeLuckyLost here")
    desktop.press("Next marked move")
    expect(coach).to_contain_text("was lucky, a gamble that paid off")
    desktop.page.evaluate("scrollTo(0, 0)")
    expect(coach).to_be_in_viewport(ratio=1)
    desktop.press("Coach", REWIND)
    expect(coach).to_contain_text(f"The position on the table can still be won. {lost}")
    desktop.press("Close this notice", "Close this notice", "Coach", "Can I still win?")
    expect(coach).to_contain_text("It is proved that no winning line is left.")
    desktop.press(REWIND)
    expect(coach).to_contain_text(re.compile(f"{lost}.*You are back.*\nBetter: "))
    desktop.sees(TWO_MISTAKES.first(40).position)
    expect(desktop.page.locator(".played-from")).to_have_attribute("data-card", "JS")
    expect(desktop.page.locator(".move-from")).to_have_attribute("data-card", "8H")
    desktop.press("Show a move that keeps the win")
    expect(coach).to_contain_text("Seeing the hidden cards, this keeps the win")
    expect(desktop.page.locator(".played-from")).to_have_count(0)
    desktop.press("Redo")
    desktop.sees(TWO_MISTAKES.first(41).position)


def test_a_short_line_is_watched_to_its_end_without_touching_the_game(desktop):
    game, coach = aces_up_win().first(5), desktop.notice("coach")
    length = len(quick_short_line(game.position).moves)
    desktop.open(game).press("Coach", "Show a winning line", "Pause")
    left = int(re.search(r"(\d+) moves? to go", coach.inner_text())[1])
    assert length - 3 <= left <= length
    coach.get_by_role("button", name="Next move").focus()
    desktop.keys(*["Enter"] * left)
    expect(coach).to_contain_text("That line wins. Your own game is as you left it.")
    expect(desktop.notice("outcome")).to_have_count(0)
    desktop.press("Back to my game")
    desktop.sees(game.position)


@pytest.mark.parametrize("days_ago", [0, 3])
def test_a_dailys_short_line_is_shown_only_once_its_board_has_closed(new_player, days_ago):
    player, game = new_player(now=None), daily(TODAY - timedelta(days_ago))
    player.page.clock.install(time=NOON)
    player.open(game).page.clock.pause_at(NOON + timedelta(minutes=1))
    player.press("Coach", "Show a winning line")
    plain, short = solve(game.opening).moves, quick_short_line(game.opening).moves
    assert len(short) < len(plain)
    expect(player.notice("coach")).to_contain_text(f" {len(short if days_ago else plain)} moves")


def test_a_plan_is_shown_whole_and_stays_while_it_is_followed(desktop):
    game, coach = TAKEN_JACK.first(-1), desktop.notice("coach")
    moves = advise(seen(game.opening, game.moves)).moves
    card, _ = ends_of(game.then(*moves[:-1]).position, moves[-1])
    desktop.open(game).press("Hint")
    expect(desktop.status).to_contain_text("Hint")
    desktop.press("Coach", "Best move")
    expect(coach).to_contain_text(f"The move to aim for: move the {spoken(card)}")
    expect(desktop.status).to_be_empty()
    expect(coach).to_contain_text(f"this deal being “{difficulty(game.opening).label.title()}”")
    position = desktop.play(game.position, moves[:-1])
    expect(coach.locator("[aria-current]")).to_contain_text(f"move the {spoken(card)}")
    expect(desktop.page.locator(f".move-from{card_at(card)}")).to_be_visible()
    desktop.play(position, moves[-1:])
    expect(coach).to_have_count(0)


def test_a_move_is_set_beside_the_best_choices(desktop):
    game = TAKEN_JACK.first(-1)
    choices = compare(seen(game.opening, game.moves))
    desktop.open(game).press("Coach", "What about this move?")
    odds = [f"about {choice.chance:.0%}" for choice in choices if choice.chance >= 0.1]
    expect(desktop.dialog.locator(".odds")).to_contain_text(odds)
    desktop.dialog.get_by_label("Your move").select_option("w5")
    expect(desktop.dialog.get_by_role("status")).to_contain_text(
        "That move is a mistake. The 10 of diamonds takes the jack of spades"
    )
    desktop.dialog.locator(".menu-item").first.click()
    expect(desktop.page.locator(".move-from").first).to_have_attribute("data-card", "TH")


def test_a_move_that_is_also_listed_has_one_chance_and_one_reason(desktop):
    game = klondike(15, 3).then("42", "d", "w7", "d", "d")
    worst = compare(seen(game.opening, game.moves))[-1]
    desktop.open(game).press("Coach", "What about this move?")
    desktop.dialog.get_by_label("Your move").select_option(*worst.moves)
    for part in (desktop.dialog.get_by_role("status"), desktop.dialog.locator(".menu-item").last):
        expect(part).to_contain_text(f"about {worst.chance:.0%}")
        expect(part).to_contain_text("the only place open to")


def test_rules_with_no_trained_player_offer_only_what_can_be_proved(desktop):
    desktop.visit("klondike/?deal=1&passes=2#v1.1.d").press("Coach")
    expect(desktop.dialog.locator(".menu-item b")).to_have_text(
        ["Can I still win?", REWIND, "Show a winning line"]
    )


def test_a_winning_line_plays_by_itself_until_the_player_takes_over(new_player):
    player = new_player(now=None)
    player.page.clock.install()
    player.open(aces_up_win().first(0)).press("Coach", "Show a winning line")
    expect(player.page.get_by_role("button", name="Undo")).to_be_enabled()
    for stop in (["Pause"], ["Play", "Take over"]):
        player.press(*stop)
        piles = player.piles()
        player.page.clock.run_for(5000)
        assert player.piles() == piles
    expect(player.notice("coach")).to_have_count(0)
    player.press("Hint")
    expect(player.status).to_contain_text("This line wins.")


def test_a_deal_that_could_never_be_won_is_not_the_players_fault(desktop):
    game = next(with_verdict("unwinnable")).then("d", "d")
    desktop.open(game).press("Coach", REWIND)
    expect(desktop.notice("coach")).to_contain_text("could never be won. It was not your fault.")
    desktop.sees(game.position)
    chance = advise(seen(game.opening, game.moves)).chance
    desktop.press("Coach", "Review")
    expect(desktop.notice("coach")).to_contain_text(
        "After move 2 of 2 no win is left, though the cards that had shown gave a chance of"
        f" about {chance:.1%}."
    )


def test_undecided_positions_are_never_called_lost(player):
    def is_hard(game):
        verdicts = [solve(game.first(n).position, 50).verdict for n in range(len(game.moves) + 1)]
        return "winnable" not in verdicts and verdicts[-1] == "unwinnable"

    game = next(filter(is_hard, recorded("aces-up")))
    player.limit_budgets(50).open(game).press("Coach", REWIND)
    expect(player.notice("coach")).to_contain_text("by this move at the latest")
    player.press("Game", "Restart this deal", "Coach", "Can I still win?")
    expect(player.notice("coach")).to_contain_text("Undecided")


def test_the_standing_answer_follows_every_move(desktop):
    game = spoiled_game(aces_up)
    verdict = desktop.page.locator("#verdict")
    desktop.open(game).press("Coach")
    expect(verdict).to_be_hidden()
    desktop.page.get_by_label("Always show if I can still win").check()
    expect(verdict).to_have_text("No win left")
    desktop.keys("Escape", "u")
    expect(verdict).to_have_text("Winnable")


def test_a_search_can_be_cancelled_and_the_solver_works_afterwards(player):
    # A worker takes the kernel and then never answers, like one in a very long search.
    player.page.add_init_script(
        """const post = Worker.prototype.postMessage;
        window.hangs = false;
        Worker.prototype.postMessage = function (message) {
          if (!hangs || !message.search) post.call(this, message);
        };"""
    )
    player.open(aces_up_win().first(0))
    expect(player.page.locator("#deal-grade")).not_to_be_empty()
    player.keys("d", "d", "d")
    player.page.evaluate("hangs = true")
    player.press("Coach", "Can I still win?", "Cancel")
    player.page.evaluate("hangs = false")
    expect(player.notice("coach")).to_have_count(0)
    player.press("Hint")
    expect(player.page.locator(".move-from")).to_have_count(1)


@pytest.mark.parametrize("way", ["Try from here", "playing on"])
def test_the_better_plan_outlasts_the_review_and_leaves_the_game(player, way):
    game, coach = TAKEN_JACK, player.notice("coach")
    player.open(game).press("Coach", "Review")
    expect(coach).to_contain_text("Move 45 was a mistake, and lost the game")
    player.press("Next marked move")
    expect(coach.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("Better: "))
    expect(player.page.locator(".played-from")).to_have_attribute("data-card", "TD")
    if way == "Try from here":
        player.press(way)
    player.settle()
    position = player.play(game.first(-1).position, ["15"])
    expect(coach).to_contain_text("Next: tap the stock 4 times")
    player.sees(player.play(position, ["d"]))
    expect(coach).to_contain_text("Next: tap the stock 3 times")
    expect(coach.locator("[aria-current]")).to_have_text("tap the stock 3 times")
    expect(player.page.locator(".played-from")).to_have_count(0)
    player.page.go_back()
    expect(player.page.locator("#deal-title")).not_to_contain_text("branch")
    player.sees(game.position)


def test_a_review_with_no_marks_offers_none_and_escape_closes_it_from_a_button(desktop):
    coach = desktop.notice("coach")
    desktop.open(klondike(1).then("d")).press("Coach", "Review")
    expect(coach).to_contain_text("This game can still be won.No move was a clear mistake.")
    expect(coach.get_by_role("button", name="Next marked move")).to_be_hidden()
    coach.get_by_role("button", name="Try from here").press("Escape")
    expect(coach).to_have_count(0)


def test_with_no_card_hidden_the_coach_speaks_of_none(desktop):
    coach = desktop.notice("coach")
    desktop.open(TWO_MISTAKES).press("Coach", "Review")
    expect(coach).to_contain_text("lost the game")
    expect(coach).not_to_contain_text("hidden cards")
    desktop.press("Next marked move")
    expect(coach).to_contain_text("hidden cards")


def test_a_win_survives_its_review(desktop):
    game = aces_up_win()
    desktop.open(game).press("Coach", "Review", "Previous move")
    desktop.sees(game.first(-1).position)
    desktop.press("Close this notice")
    desktop.has_won()
    desktop.press("Coach", "Review")
    desktop.notice("coach").get_by_role("slider").fill("13")
    desktop.tap(pile_at("stock"))
    desktop.sees(game.first(13).then("d").position)
    desktop.visit(game.address).has_won()
    desktop.sees(game.position)


def test_a_win_shows_par_and_grade_and_is_shared_as_a_challenge(desktop):
    game = daily().won()
    par, grade = (
        f"Par {len(short_line(game.opening).moves)}",
        difficulty(game.opening).label.title(),
    )
    desktop.open(game)
    expect(desktop.notice("outcome")).to_contain_text(f"in {len(game.moves)} moves.{grade} · {par}")
    expect(desktop.page.locator("#deal")).to_contain_text(grade)
    desktop.press("Share")
    assert desktop.dialog.get_by_label("Message").input_value().splitlines() == [
        "Klondike: 10 March 2026",
        f"I won in {len(game.moves)} moves.",
        f"{par} · {grade}",
        f"{desktop.site_url}klondike/?date={TODAY}#beat1.{len(game.moves)}.{'-'.join(game.moves)}",
    ]
    desktop.press("Close", "Try for fewer moves")
    desktop.sees(game.opening)
    desktop.press("Game", "Past deals")
    expect(desktop.dialog.get_by_label(f"10 March 2026, won, {grade}")).to_be_visible()


def test_a_newcomer_starts_on_easy_and_a_new_deal_has_the_chosen_grade(desktop):
    def is_graded(level):
        expect(desktop.page.locator("#deal")).to_contain_text(level)
        number = re.search(r"deal=(\d+)", desktop.page.url)[1]
        return difficulty(aces_up(number).opening).label == level.lower()

    desktop.visit("aces-up/")
    assert is_graded("Easy")
    desktop.press("Game")
    easy, _, hard = COACH_WINS["aces-up"]
    expect(desktop.dialog).to_contain_text(re.compile(f"{easy:.0%} of Easy .* {hard:.0%} of Hard"))
    desktop.dialog.get_by_label("Hard", exact=True).check()
    desktop.press("New deal")
    assert is_graded("Hard")


def test_in_a_compete_run_the_coach_costs_the_run_for_good(desktop):
    counter, verdict = desktop.page.locator("#action-count"), desktop.page.locator("#verdict")
    desktop.turn_on("liveVerdict").save(daily().then("d"), run=True)
    desktop.compete()
    desktop.open(daily()).press("Coach", "Best move", "Keep competing")
    expect(counter).to_contain_text("1 move")
    expect(verdict).to_have_text("No verdict in a run")
    desktop.visit(daily().then("d", "d").link).press("Coach", "What about", "Keep competing")
    expect(counter).to_be_hidden()
    desktop.press("Coach", "Can I still win?")
    expect(desktop.dialog.locator(".primary")).to_have_text("Keep competing")
    desktop.press("Give up the run")
    expect(desktop.notice("coach")).to_contain_text("Yes")
    desktop.open(daily()).sees(daily().then("d").position)
    expect(verdict).to_have_text("Winnable")
    expect(counter).to_be_hidden()
    expect(desktop.page.get_by_role("button", name="Restart as a run")).to_be_hidden()
