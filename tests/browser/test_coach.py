"""The coach."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up, aces_up_win, daily, klondike, recorded, with_verdict
from tests.browser.player import card_at, ends_of
from tests.browser.support import TODAY
from winnable.solver import solve

REWIND = "Back to the last winnable position"
BLAME = re.compile(r"Move (\d+) lost the game|at the latest: move (\d+)|not proved lost")


def spoiled(win):
    """A winning game cut short by the first move that would throw it away."""
    for game in map(win.first, range(len(win.moves) // 3, len(win.moves))):
        for move in game.position.legal_moves():
            if move != "d" and solve(game.then(move).position, 50_000).verdict == "unwinnable":
                return game.then(move)
    return None


def spoiled_game(deal):
    return next(filter(None, (spoiled(game.won()) for game in with_verdict("winnable", deal))))


@pytest.mark.parametrize("name", ["aces-up", "klondike"])
def test_the_marked_move_is_where_pythons_verdict_turns(player, name):
    player.visit(f"{name}/?deal=999999")
    exact = 0
    for game in recorded(name):
        player.page.evaluate(
            "(url) => { history.pushState(null, '', url); dispatchEvent(new Event('popstate')); }",
            player.site_url + game.link,
        )
        player.keys("c", "Tab", "Tab", "Enter")
        expect(player.notice("coach")).to_contain_text(BLAME)
        blamed, at_the_latest = BLAME.search(player.notice("coach").inner_text()).groups()
        assert solve(game.first(int(blamed or at_the_latest)).position).verdict == "unwinnable"
        if blamed:
            before = game.first(int(blamed) - 1).position
            assert solve(before).verdict == "winnable"
            player.sees(before)
            exact += 1
    assert exact >= 50


@pytest.mark.parametrize("deal", [aces_up, klondike])
def test_a_spoiled_game_is_rewound_and_then_won(player, deal):
    game = spoiled_game(deal)
    before, coach = game.first(-1), player.notice("coach")
    player.open(before).press("Coach", "Can I still win?")
    expect(coach).to_contain_text("Yes, this game can still be won.")
    player.press("Close")
    player.settle()
    player.play(before.position, game.moves[-1:])
    player.press("Coach", "Can I still win?")
    expect(coach).to_contain_text("It is proved that no winning line is left.")
    player.press(REWIND)
    expect(coach).to_contain_text(f"Move {len(game.moves)} lost the game")
    player.sees(before.position)
    mistake, _ = ends_of(before.position, game.moves[-1])
    expect(
        player.page.locator(f"[data-marking=mistake] .move-from{card_at(mistake)}")
    ).to_be_visible()

    player.press("Redo")
    player.sees(game.position)
    player.press("Coach", REWIND, "Show a move that keeps the win")
    expect(coach).to_contain_text("To keep the win")
    player.press("Show a winning line", "Pause")
    coach.get_by_role("button", name="Next move").focus()
    left = int(re.search(r"(\d+) moves? to go", coach.inner_text())[1])
    player.keys(*["Enter"] * left)
    player.has_won()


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


def test_the_review_steps_through_a_lost_game_by_keyboard(player):
    game = next(recorded("aces-up"))
    player.open(game).press("Review", "Go to that move")
    coach = player.notice("coach")
    blamed = int(BLAME.search(coach.inner_text())[1])
    slider = coach.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("winnable. The marked move"))
    expect(player.page.locator("[data-marking=mistake] .move-from")).to_have_count(1)
    widths = coach.locator(".strip span").evaluate_all("(all) => all.map((s) => +s.style.flexGrow)")
    assert widths == [blamed, len(game.moves) + 1 - blamed]
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", re.compile(f"move {blamed} .*no win left"))
    player.sees(game.first(blamed).position)
    slider.press("Home")
    player.sees(game.opening)


def test_a_won_game_can_be_reviewed(player):
    player.open(aces_up_win()).press("Review", "Previous move")
    expect(player.notice("coach")).to_contain_text("Every move kept the win.")
    player.sees(aces_up_win().first(-1).position)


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
    # The first worker takes the kernel and then never answers, like one in a very long search.
    player.page.add_init_script(
        """const post = Worker.prototype.postMessage;
        let first;
        Worker.prototype.postMessage = function (message) {
          if ((first ??= this) !== this || !message.search) post.call(this, message);
        };"""
    )
    player.open(aces_up_win().first(0))
    requests = player.watch_requests()
    player.press("Coach", "Can I still win?", "Cancel")
    expect(player.notice("coach")).to_have_count(0)
    player.press("Hint")
    expect(player.status).to_contain_text("This line wins.")
    assert not requests


@pytest.mark.parametrize("by_link", [False, True])
def test_in_a_compete_run_the_coach_costs_the_run(player, by_link):
    save = {"version": 1, "deal": f"daily/{TODAY}", "moves": "d", "run": True}
    player.turn_on("liveVerdict").visit("").store(f"winnable.game.daily/{TODAY}", json.dumps(save))
    counter, verdict = player.page.locator("#action-count"), player.page.locator("#verdict")
    player.open(daily()).press("Coach", "Keep competing")
    expect(counter).to_have_text("1 action")
    expect(verdict).to_be_hidden()

    if by_link:
        player.visit(daily().then("d", "d").link).press("Coach", "Keep competing")
        expect(counter).to_be_hidden()
        expect(verdict).to_be_hidden()
    player.press("Coach", "Give up the run", "Can I still win?")
    expect(player.notice("coach")).to_contain_text("Yes")
    if by_link:
        player.press("Back to my game")
    player.sees(daily().then("d").position)
    expect(verdict).to_be_visible()
    expect(counter).to_be_hidden()


def test_the_notice_of_a_loss_leads_to_the_losing_move(player):
    game = next(game for game in recorded("aces-up") if not game.position.legal_moves())
    player.open(game).press("Find the losing move")
    expect(player.notice("coach")).to_contain_text("You are back just before it.")
