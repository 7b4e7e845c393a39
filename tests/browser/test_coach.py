"""The coach."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up, aces_up_win, daily, klondike, recorded, with_verdict
from tests.browser.player import card_at, ends_of, pile_at, spoken
from tests.browser.support import NOON, TODAY
from winnable import advise, difficulty, review, short_line, solve
from winnable.fair.advice import play_fairly
from winnable.solver.solve import quick_short_line

REWIND = "Back to the last winnable position"


def spoiled(win):
    """A winning game cut short by the first move that would throw it away."""
    for game in map(win.first, range(len(win.moves) // 3, len(win.moves))):
        for move in game.position.legal_moves():
            if move != "d" and solve(game.then(move).position, 50_000).verdict == "unwinnable":
                return game.then(move)
    return None


def spoiled_game(deal):
    return next(filter(None, (spoiled(game.won()) for game in with_verdict("winnable", deal))))


def game_with(label, kind):
    """A lost game, and the number of its losing move, which Python's review gives this label."""
    for game in recorded(kind):
        for number, item in enumerate(review(game.opening, game.moves), start=1):
            before, after = (solve(game.first(n).position).verdict for n in (number - 1, number))
            if item.label != "good" and (before, after) == ("winnable", "unwinnable"):
                if item.label == label:
                    return game, number
                break
    raise LookupError(label)


@pytest.mark.parametrize(
    ("label", "kind", "words"),
    [("mistake", "aces-up", "a mistake, and lost"), ("unlucky", "klondike", "sound on what you")],
)
def test_the_way_back_says_whether_a_mistake_or_luck_lost_the_game(player, label, kind, words):
    game, number = game_with(label, kind)
    coach = player.notice("coach")
    player.open(game).press("Coach", "Can I still win?")
    expect(coach).to_contain_text("It is proved that no winning line is left.")
    player.press(REWIND)
    expect(coach).to_contain_text(f"Move {number} was {words}")
    player.sees(game.first(number - 1).position)
    blamed = player.page.locator("[data-marking=mistake] .move-from")
    assert (blamed.count() > 0) == (label == "mistake")
    player.press("Show a move that keeps the win")
    expect(coach).to_contain_text("Seeing the hidden cards, this keeps the win")
    player.press("Redo")
    player.sees(game.first(number).position)


def test_a_short_line_is_watched_to_its_end_without_touching_the_game(player):
    game, coach = aces_up_win().first(5), player.notice("coach")
    length = len(quick_short_line(game.position).moves)
    player.open(game).press("Coach", "Show a winning line", "Pause")
    left = int(re.search(r"(\d+) moves? to go", coach.inner_text())[1])
    assert length - 3 <= left <= length
    coach.get_by_role("button", name="Next move").focus()
    player.keys(*["Enter"] * left)
    expect(coach).to_contain_text("That line wins. Your own game is as you left it.")
    expect(player.notice("outcome")).to_have_count(0)
    player.press("Back to my game")
    player.sees(game.position)


@pytest.mark.parametrize("days_ago", [0, 3])
def test_a_dailys_short_line_is_shown_only_once_its_board_has_closed(new_player, days_ago):
    player, game = new_player(now=None), daily(TODAY - timedelta(days_ago))
    player.page.clock.install(time=NOON)
    player.open(game).page.clock.pause_at(NOON + timedelta(minutes=1))
    player.press("Coach", "Show a winning line")
    plain, short = solve(game.opening).moves, quick_short_line(game.opening).moves
    assert len(short) < len(plain)
    expect(player.notice("coach")).to_contain_text(f" {len(short if days_ago else plain)} moves")


def test_the_best_move_names_a_card_and_stays_while_the_stock_is_turned_to_it(player):
    def needs_turns(position):
        return advise(position).moves[:2] == ("d", "d")

    game = klondike(1).then(*play_fairly(klondike(1).opening)).until(needs_turns)
    advice, coach = advise(game.position), player.notice("coach")
    turns = next(index for index, move in enumerate(advice.moves) if move != "d")
    turned = game.then(*"d" * turns).position
    card, _ = ends_of(turned, advice.moves[turns])
    player.open(game).press("Coach", "Best move")
    expect(coach).to_contain_text(f"tap the stock {turns} times, then move the {spoken(card)}")
    expect(coach).to_contain_text("Estimated chance, over all ways the hidden cards could lie")
    player.keys(*"d" * turns)
    expect(coach).to_contain_text(f"Best move: move the {spoken(card)}")
    expect(player.page.locator(f".move-from{card_at(card)}")).to_be_visible()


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


def test_a_deal_that_could_never_be_won_is_not_the_players_fault(player):
    game = next(with_verdict("unwinnable")).then("d", "d")
    player.open(game).press("Coach", REWIND)
    expect(player.notice("coach")).to_contain_text("could never be won. It was not your fault.")
    player.sees(game.position)


def test_undecided_positions_are_never_called_lost(player):
    def is_hard(game):
        verdicts = [solve(game.first(n).position, 50).verdict for n in range(len(game.moves) + 1)]
        return "winnable" not in verdicts and verdicts[-1] == "unwinnable"

    game = next(filter(is_hard, recorded("aces-up")))
    player.limit_budgets(50).open(game).press("Coach", REWIND)
    expect(player.notice("coach")).to_contain_text("by this move at the latest")
    player.press("Game", "Restart this deal", "Coach", "Can I still win?")
    expect(player.notice("coach")).to_contain_text("Undecided")


def test_the_standing_answer_follows_every_move(player):
    game = spoiled_game(aces_up)
    verdict = player.page.locator("#verdict")
    player.open(game).press("Coach")
    expect(verdict).to_be_hidden()
    player.page.get_by_label("Always show if I can still win").check()
    expect(verdict).to_have_text("No win left")
    player.keys("Escape", "u")
    expect(verdict).to_have_text("Winnable")


def test_a_search_can_be_cancelled_and_the_solver_works_afterwards(player):
    # A worker takes the kernel and then never answers, like one in a very long search.
    player.page.add_init_script(
        """const post = Worker.prototype.postMessage;
        window.hangs = true;
        Worker.prototype.postMessage = function (message) {
          if (!hangs || !message.search) post.call(this, message);
        };"""
    )
    player.open(aces_up_win().first(0))
    requests = player.watch_requests()
    player.press("Coach", "Can I still win?", "Cancel")
    player.page.evaluate("hangs = false")
    expect(player.notice("coach")).to_have_count(0)
    player.press("Hint")
    expect(player.status).to_contain_text("This line wins.")
    assert not requests


def test_the_review_marks_mistakes_and_a_try_from_one_leaves_the_game(player):
    game, _ = game_with("mistake", "aces-up")
    items = review(game.opening, game.moves)
    mistakes = [number for number, item in enumerate(items, 1) if item.label == "mistake"]
    coach = player.notice("coach")
    player.open(game).press("Coach", "Review")
    expect(coach).to_contain_text(re.compile(f"mistakes?, .*at moves? {mistakes[0]}"))
    expect(coach.locator(".chart [data-label=mistake]")).to_have_count(len(mistakes))
    slider = coach.get_by_role("slider")
    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("opening, the estimated chance"))
    player.press("Next marked move")
    expect(coach).to_contain_text(f"Move {mistakes[0]} was a mistake. This was better")
    expect(player.page.locator(".move-from")).to_be_visible()
    player.press("Try from here")
    before, better = game.first(mistakes[0] - 1), items[mistakes[0] - 1].better
    expect(player.notice("link")).to_contain_text("Your own game is kept")
    player.settle()
    player.sees(player.play(before.position, better[:1]))
    player.page.go_back()
    expect(player.page.locator("#deal-title")).not_to_contain_text("branch")
    player.sees(game.position)


def test_a_fair_game_is_played_well_and_its_bad_luck_has_a_mark_of_its_own(player):
    games = (game.then(*play_fairly(game.opening)) for game in with_verdict("winnable", klondike))
    game = next(g for g in games if any(m.label == "unlucky" for m in review(g.opening, g.moves)))
    player.open(game).press("Coach", "Review")
    coach = player.notice("coach")
    expect(coach).to_contain_text(re.compile(r"You played well. Move \d+ was sound, but unlucky"))
    expect(coach.locator(".chart .mark")).to_have_attribute("data-label", "unlucky")


def test_a_win_survives_its_review(player):
    game = aces_up_win()
    player.open(game).press("Coach", "Review", "Previous move")
    player.sees(game.first(-1).position)
    player.press("Close this notice")
    player.has_won()
    player.press("Coach", "Review")
    player.notice("coach").get_by_role("slider").fill("13")
    player.tap(pile_at("stock"))
    player.sees(game.first(13).then("d").position)
    player.visit(game.address).has_won()
    player.sees(game.position)


def test_a_win_shows_par_and_grade_and_is_shared_without_its_moves(player):
    game = daily().won()
    facts = f"Par {len(short_line(game.opening).moves)} · {difficulty(game.opening).label.title()}"
    player.open(game)
    expect(player.notice("outcome")).to_contain_text(f"You won, in {len(game.moves)} moves.{facts}")
    expect(player.page.locator("#deal")).to_contain_text(facts.split()[-1])
    player.press("Share")
    assert player.dialog.get_by_label("Message").input_value().splitlines() == [
        "Klondike: 10 March 2026",
        f"I won in {len(game.moves)} moves.",
        facts,
        f"{player.site_url}klondike/?date={TODAY}",
    ]
    player.press("Close", "Try for fewer moves")
    player.sees(game.opening)
    player.press("Game", "Past deals")
    expect(player.dialog.get_by_label(f"10 March 2026, won, {facts.split()[-1]}")).to_be_visible()


@pytest.mark.parametrize("level", ["Easy", "Hard"])
def test_a_new_deal_has_the_chosen_grade_and_a_newcomer_starts_on_easy(player, level):
    player.visit("aces-up/")
    if level != "Easy":
        player.press("Game")
        player.dialog.get_by_label(level).check()
        player.press("New deal")
    expect(player.page.locator("#deal")).to_contain_text(level)
    number = re.search(r"deal=(\d+)", player.page.url)[1]
    assert difficulty(aces_up(number).opening).label == level.lower()


@pytest.mark.parametrize("by_link", [False, True])
def test_in_a_compete_run_the_coach_costs_the_run_for_good(player, by_link):
    counter, verdict = player.page.locator("#action-count"), player.page.locator("#verdict")
    player.turn_on("liveVerdict").save(daily().then("d"), run=True)
    player.open(daily()).press("Coach", "Best move", "Keep competing")
    expect(counter).to_contain_text("1 move")
    expect(verdict).to_have_text("No verdict in a run")
    if by_link:
        player.visit(daily().then("d", "d").link).press("Coach", "Best move", "Keep competing")
        expect(counter).to_be_hidden()
    player.press("Coach", "Can I still win?", "Give up the run")
    expect(player.notice("coach")).to_contain_text("Yes")
    player.open(daily()).sees(daily().then("d").position)
    expect(verdict).to_have_text("Winnable")
    expect(counter).to_be_hidden()
    expect(player.page.get_by_role("button", name="Restart as a run")).to_be_hidden()
