"""The coach."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.games import (
    BURIED_EIGHT,
    TAKEN_JACK,
    TWO_MISTAKES,
    aces_up,
    aces_up_win,
    daily,
    klondike,
    recorded,
    with_verdict,
)
from tests.browser.player import card_at, ends_of, pile_at, spoken
from tests.browser.support import NOON, TODAY
from winnable import advise, compare, deadlock, difficulty, seen, solve
from winnable.site.values import COACH_WINS
from winnable.solver.solve import quick_short_line

CHECK, REWIND, REVIEW = "Can I still win?", "Go back to where I could", "Where did I go wrong?"


def spoiled(win):
    """A winning game cut short by the first move that would throw it away."""
    for game in map(win.first, range(len(win.moves) // 3, len(win.moves))):
        for move in game.position.legal_moves():
            if move != "d" and solve(game.then(move).position, 50_000).verdict == "unwinnable":
                return game.then(move)
    return None


def spoiled_game(deal):
    return next(filter(None, (spoiled(game.won()) for game in with_verdict("winnable", deal))))


def test_a_review_opens_at_the_losing_move_and_the_way_back_agrees_with_it(desktop):
    coach, lost = desktop.notice("coach"), "Move 41 was the losing mistake."
    desktop.resize(740, 340).open(TWO_MISTAKES).press("Coach", REVIEW)
    expect(coach).to_contain_text(lost)
    desktop.sees(TWO_MISTAKES.first(40).position)
    desktop.page.evaluate("scrollTo(0, 0)")
    expect(coach).to_be_in_viewport(ratio=1)
    desktop.page.go_back()
    expect(coach).to_have_count(0)
    desktop.sees(TWO_MISTAKES.position)
    desktop.press("Coach", CHECK)
    expect(coach).to_contain_text("No. It is proved lost.")
    desktop.press(REWIND)
    expect(coach).to_contain_text(lost)
    desktop.sees(TWO_MISTAKES.first(40).position)
    expect(desktop.page.locator(".played-from")).to_have_attribute("data-card", "JS")
    expect(desktop.page.locator(".move-from")).to_have_count(1)
    desktop.press("Redo")
    desktop.sees(TWO_MISTAKES.first(41).position)


def test_a_mistake_fits_a_small_phone_in_german_too(phone):
    for folder in ("", "de/"):
        phone.resize(360, 640).save(BURIED_EIGHT).visit(folder + BURIED_EIGHT.address)
        phone.choose("tool.coach", "coach.review")
        expect(phone.notice("coach").locator(".card-name")).to_have_text(["7♥", "8♠"])
        expect(phone.notice("coach")).to_be_in_viewport(ratio=1)
        expect(phone.page.locator(".tools")).to_be_in_viewport(ratio=1)
        expect(phone.last_spoken).not_to_contain_text("♥")


def test_a_deadlock_turns_over_its_own_cards_only_when_asked(phone):
    game = BURIED_EIGHT
    hidden = set(game.position.columns[5][:-2])
    needed = {str(card) for card in hidden & set(deadlock(game.position).cards)}
    phone.open(game).press("Coach", CHECK)
    expect(phone.notice("coach")).to_contain_text("proved lost")
    phone.sees(game.position)
    phone.press("Turn cards over")
    expect(phone.notice("coach")).to_contain_text("The 7♥ lies on")
    assert set(phone.piles()["column-6"]) - {"?", "8S", "7H"} == needed != set()
    phone.press("Back")
    phone.sees(game.position)


def test_what_has_shown_stays_known_after_undo(desktop):
    desktop.open(klondike(1)).keys(*"d" * 24, *"u" * 24)
    desktop.press("Hint", "Other moves")
    best = compare(seen(klondike(1).opening, "d " * 25))[0]
    expect(desktop.notice("coach")).to_contain_text(f"about {best.chance:.0%}")


def test_a_short_line_is_watched_to_its_end_without_touching_the_game(desktop):
    game, coach = aces_up_win().first(5), desktop.notice("coach")
    length = len(quick_short_line(game.position).moves)
    desktop.open(game).press("Coach", CHECK, "Show a winning line", "Pause")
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
    player.press("Coach", CHECK, "Show a winning line")
    plain, short = solve(game.opening).moves, quick_short_line(game.opening).moves
    assert len(short) < len(plain)
    expect(player.notice("coach")).to_contain_text(f" {len(short if days_ago else plain)} moves")


def test_a_plan_is_played_and_taken_back_and_stays_while_it_is_followed(desktop):
    game, coach = TAKEN_JACK.first(-1), desktop.notice("coach")
    moves = advise(seen(game.opening, game.moves)).moves
    card, _ = ends_of(game.then(*moves[:-1]).position, moves[-1])
    desktop.open(game).press("Hint", "Why?")
    expect(coach).to_contain_text(f"Aim to move the {card.label}")
    expect(desktop.last_spoken).to_contain_text(f"Aim to move the {spoken(card)}")
    desktop.press("Show me")
    expect(desktop.page.locator("#stage[data-looking]")).to_be_attached()
    desktop.settle()
    desktop.tap(pile_at("stock"))
    expect(desktop.page.locator("#stage[data-looking]")).not_to_be_attached()
    desktop.sees(game.position)
    desktop.settle()
    position = desktop.play(game.position, moves[:-1])
    expect(coach).to_contain_text(f"Move the {card.label}")
    expect(desktop.page.locator(f".move-from{card_at(card)}")).to_be_visible()
    desktop.play(position, moves[-1:])
    expect(coach).to_have_count(0)


def test_other_moves_are_compared_on_the_table_and_ones_own_by_playing_it(desktop):
    game, coach = TAKEN_JACK.first(-1), desktop.notice("coach")
    choices = compare(seen(game.opening, game.moves))
    desktop.open(game).press("Hint", "Other moves")
    expect(coach).to_contain_text(f"Best move: about {choices[0].chance:.0%}")
    expect(desktop.page.locator(f"{card_at('TH')} .odds")).to_have_text(f"{choices[0].chance:.0%}")
    desktop.settle()
    desktop.play(game.position, ["w5"])
    expect(coach).to_contain_text("That move is a mistake.The 10♦ took the J♠")
    expect(desktop.page.locator(".odds")).to_have_count(0)
    coach.get_by_role("button", name="Undo").click()
    desktop.sees(game.position)


def test_rules_with_no_trained_player_offer_only_what_can_be_proved(desktop):
    desktop.visit("klondike/?deal=1&passes=2#v1.1.d").press("Coach")
    expect(desktop.notice("coach").locator(".row .button")).to_have_text(["What now?", CHECK])


def test_a_winning_line_plays_by_itself_until_the_player_takes_over(new_player):
    player = new_player(now=None)
    player.page.clock.install()
    player.open(aces_up_win().first(0)).press("Coach", CHECK, "Show a winning line")
    expect(player.page.get_by_role("button", name="Undo")).to_be_enabled()
    for stop in (["Pause"], ["Play", "Take over"]):
        player.press(*stop)
        piles = player.piles()
        player.page.clock.run_for(5000)
        assert player.piles() == piles
    expect(player.notice("coach")).to_have_count(0)
    player.press("Hint")
    expect(player.notice("coach")).to_contain_text("This line wins")


def test_a_deal_that_could_never_be_won_is_not_the_players_fault(desktop):
    game = next(with_verdict("unwinnable")).then("d", "d")
    desktop.open(game).press("Coach", CHECK, REWIND)
    expect(desktop.notice("coach")).to_contain_text("could never be won. It was not your fault.")
    desktop.sees(game.position)
    desktop.press("Coach", REVIEW)
    expect(desktop.notice("coach")).to_contain_text("could never be won")
    desktop.visit("").press("Your games")
    expect(desktop.dialog.get_by_role("listitem")).to_contain_text("Not won")


def test_undecided_positions_are_never_called_lost(player):
    def is_hard(game):
        verdicts = [solve(game.first(n).position, 50).verdict for n in range(len(game.moves) + 1)]
        return "winnable" not in verdicts and verdicts[-1] == "unwinnable"

    game = next(filter(is_hard, recorded("aces-up")))
    player.limit_budgets(50).open(game).press("Coach", CHECK, REWIND)
    expect(player.notice("coach")).to_contain_text("is undecided")
    player.press("Game", "Restart this deal", "Coach", "Can I still win?")
    expect(player.notice("coach")).to_contain_text("Undecided")


def test_the_standing_answer_follows_every_move(desktop):
    game = spoiled_game(aces_up)
    verdict = desktop.page.locator("#verdict")
    desktop.open(game).press("Settings")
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
    player.press("Coach", CHECK)
    expect(player.notice("coach")).to_contain_text("searching")
    player.press("Close this notice")
    player.page.evaluate("hangs = false")
    expect(player.notice("coach")).to_have_count(0)
    player.press("Hint")
    expect(player.page.locator(".move-from")).to_have_count(1)


@pytest.mark.parametrize("way", ["Try from here", "playing on"])
def test_playing_on_from_a_review_leaves_the_game_as_it_was(player, way):
    game, coach = TAKEN_JACK, player.notice("coach")
    player.open(game).press("Coach", REVIEW)
    expect(coach.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("^Move 45"))
    expect(player.page.locator(".played-from")).to_have_attribute("data-card", "TD")
    if way == "Try from here":
        player.press(way)
    player.settle()
    player.sees(player.play(game.first(-1).position, ["15"]))
    expect(player.page.locator(".played-from")).to_have_count(0)
    player.page.go_back()
    expect(player.page.locator("#deal-title")).not_to_contain_text("branch")
    player.sees(game.position)


def test_escape_closes_a_review_from_a_button(desktop):
    coach = desktop.notice("coach")
    desktop.open(klondike(1).then("d")).press("Coach", REVIEW)
    expect(coach).to_contain_text("This game can still be won.No move was a clear mistake.")
    coach.get_by_role("button", name="Try from here").press("Escape")
    expect(coach).to_have_count(0)


def test_a_win_survives_its_review(desktop):
    game = aces_up_win()
    desktop.open(game).press("Coach", REVIEW)
    expect(desktop.notice("coach")).to_contain_text("mistake")
    desktop.notice("coach").get_by_role("slider").fill("9")
    desktop.sees(game.first(9).position)
    desktop.press("Close this notice")
    desktop.has_won()
    desktop.press("Coach", REVIEW)
    expect(desktop.notice("coach")).to_contain_text("mistake")
    desktop.notice("coach").get_by_role("slider").fill("13")
    desktop.tap(pile_at("stock"))
    desktop.sees(game.first(13).then("d").position)
    desktop.visit(game.address).has_won()
    desktop.sees(game.position)


def test_a_win_shows_its_month_and_no_par_and_is_shared_as_a_challenge(desktop):
    game = daily().won()
    grade = difficulty(game.opening).label.title()
    desktop.open(game)
    expect(desktop.notice("outcome")).to_contain_text("March: 1 day won.A new deal comes tomorrow")
    expect(desktop.notice("outcome")).not_to_contain_text("Par")
    expect(desktop.page.locator("#deal")).to_contain_text(grade)
    desktop.press("Share")
    assert desktop.dialog.get_by_label("Message").input_value().splitlines() == [
        "Klondike: 10 March 2026",
        f"I won in {len(game.moves)} moves.",
        grade,
        f"{desktop.site_url}klondike/?date={TODAY}#beat1.{len(game.moves)}.{'-'.join(game.moves)}",
    ]
    desktop.press("Close", "Try for fewer moves")
    desktop.sees(game.opening)
    expect(desktop.page.locator("#action-count")).to_contain_text("to beat")
    desktop.press("Game", "Past deals")
    expect(desktop.dialog.get_by_label(f"10 March 2026, won, {grade}")).to_be_visible()


def test_a_newcomer_starts_on_easy_and_a_new_deal_has_the_chosen_grade(desktop):
    def is_graded(level):
        expect(desktop.page.locator("#deal")).to_contain_text(level)
        number = re.search(r"deal=(\d+)", desktop.page.url)[1]
        return difficulty(aces_up(number).opening).label == level.lower()

    desktop.visit("aces-up/")
    assert is_graded("Easy")
    desktop.choose("tool.game").unfold("menu.mode")
    easy, _, hard = COACH_WINS["aces-up"]
    expect(desktop.dialog).to_contain_text(re.compile(f"{easy:.0%} of Easy .* {hard:.0%} of Hard"))
    desktop.dialog.get_by_label("Hard", exact=True).check()
    desktop.press("New deal")
    assert is_graded("Hard")


def test_in_a_compete_run_the_coach_costs_the_run_for_good(desktop):
    counter, verdict = desktop.page.locator("#action-count"), desktop.page.locator("#verdict")
    desktop.turn_on("liveVerdict").save(daily().then("d"), run=True)
    desktop.compete()
    desktop.open(daily()).press("Hint", "Why?", "Keep competing")
    expect(counter).to_contain_text("1 move")
    expect(verdict).to_have_text("No verdict in a run")
    desktop.visit(daily().then("d", "d").link).press("Hint", "Other moves", "Keep competing")
    expect(counter).to_be_hidden()
    desktop.press("Coach", "Can I still win?")
    expect(desktop.dialog.locator(".primary")).to_have_text("Keep competing")
    desktop.press("Give up the run")
    expect(desktop.notice("coach")).to_contain_text("Yes")
    desktop.open(daily()).sees(daily().then("d").position)
    expect(verdict).to_have_text("Winnable")
    expect(counter).to_be_hidden()
    expect(desktop.page.get_by_role("button", name="Restart as a run")).to_be_hidden()
