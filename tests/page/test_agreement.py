"""The page and Python give the same advice, hint, review, deadlock, grade and par."""

import json
import subprocess
from pathlib import Path

import pytest

import winnable
from tests.browser.games import recorded
from winnable.fair.advice import advice_for, follow_coach
from winnable.games import variant_of
from winnable.site.values import page_data


def plain(plan):
    why = plan.reason
    reason = why and [why.kind, [*map(str, why.cards)], [*why.columns], why.count]
    return [[*plan.moves], plan.step, plan.chance, reason]


def coached(game):
    review = winnable.review(game.opening, game.moves)
    account, early = review.account, game.first(len(game.moves) // 4)
    view, blocked = winnable.seen(game.opening, early.moves), winnable.deadlock(game.position)
    sees_stock = variant_of(game.opening).hint_sees_hidden_cards
    return {
        "moves": [[[*m.better], m.by_stock_order, m.move_chance, m.best_chance] for m in review],
        "account": [account.kind, account.move, [*account.winning]]
        if account
        else ["won", None, []],
        "deadlock": [*map(str, blocked.cards)] if blocked else [],
        "choices": [*map(plain, winnable.compare(view))],
        "hint": winnable.hint(early.position if sees_stock else view),
    }


@pytest.mark.parametrize(("name", "draw"), [("aces-up", 1), ("klondike", 1), ("klondike", 3)])
def test_the_page_answers_as_python_does(name, draw):
    careless = [game for game in recorded(name) if getattr(game.opening, "draw", 1) == draw]
    game = careless[0]
    careful = follow_coach(game.opening, lambda known: advice_for(known, 100).moves)
    games = [*careless[: 6 if name == "aces-up" else 2], game.first(0).then(*careful)]
    numbers = [int(each.name.split("/")[1]) for each in games]
    question = {
        "site": page_data(name, "./", None),
        "name": name,
        "draw": draw,
        "number": numbers[0],
        "games": [*zip(numbers, (each.moves for each in games), strict=True)],
    }
    command = ["node", Path(__file__).with_name("answers.js")]
    page = json.loads(subprocess.check_output(command, input=json.dumps(question), text=True))

    assert page["reviews"] == [*map(coached, games)]
    assert any(move[0] for review in page["reviews"] for move in review["moves"])
    assert page["grade"] == winnable.difficulty(game.opening).label
    assert page["par"] == len(winnable.short_line(game.opening).moves)
    for level, number in page["picked"].items():
        assert winnable.difficulty(winnable.deal(name, number, draw=draw)).label == level
