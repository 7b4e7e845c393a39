"""The page and Python give the same advice, hint, review, reasons, grade and par."""

import json
import re
import subprocess
from pathlib import Path

import pytest

import winnable
from tests.browser.games import recorded
from winnable.fair.advice import advice_for, follow_coach
from winnable.games import variant_of
from winnable.site.values import page_data

#: What answers.js gives each reason for its values.
SAMPLE = {"0": "2 of clubs", "1": "3 of diamonds", "2": "4 of hearts", "column": "6", "other": "7"}


def plain(plan):
    why = plan.reason
    reason = why and [why.kind, [*map(str, why.cards)], [*why.columns], why.count]
    return [[*plan.moves], plan.step, plan.chance, reason]


def coached(game):
    review = winnable.review(game.opening, game.moves)
    account, view = review.account, winnable.seen(game.opening, game.moves[: len(game.moves) // 4])
    sees_stock = variant_of(game.opening).hint_sees_hidden_cards
    return {
        "moves": [
            [m.chance, m.label, [*m.better], m.lost_game, m.lucky, m.move_chance, m.best_chance]
            for m in review
        ],
        "account": [account.kind, account.move, account.card and str(account.card)]
        if account
        else ["won", None, None],
        "isPraised": review.is_praised,
        "choices": [*map(plain, winnable.compare(view))],
        "hint": None if sees_stock else winnable.hint(view),
    }


@pytest.mark.parametrize(("name", "draw"), [("aces-up", 1), ("klondike", 1), ("klondike", 3)])
def test_the_page_answers_as_python_does(name, draw):
    careless = [game for game in recorded(name) if getattr(game.opening, "draw", 1) == draw]
    game = careless[0]
    careful = follow_coach(game.opening, lambda known: advice_for(known, 100).moves)
    games = [*careless[: 6 if name == "aces-up" else 1], game.first(0).then(*careful)]
    numbers = [int(each.name.split("/")[1]) for each in games]
    reasons = variant_of(game.opening).reasons
    question = {
        "site": page_data(name, "./", None),
        "name": name,
        "draw": draw,
        "number": numbers[0],
        "games": [*zip(numbers, (each.moves for each in games), strict=True)],
        "kinds": [*reasons],
    }
    command = ["node", Path(__file__).with_name("answers.js")]
    page = json.loads(subprocess.check_output(command, input=json.dumps(question), text=True))

    assert page["reviews"] == [*map(coached, games)]
    assert any(move[1] != "good" for review in page["reviews"] for move in review["moves"])
    for pythons, pages in zip(reasons.values(), page["reasons"], strict=True):
        # The wording is the page's own, of the same cards, columns and count.
        wanted = {SAMPLE.get(name, "9") for name in re.findall(r"\{(\w+)\}", pythons)}
        assert set(re.findall(r"\d(?: of (?:clubs|diamonds|hearts))?", pages)) == wanted, pages
    assert page["grade"] == winnable.difficulty(game.opening).label
    assert page["par"] == len(winnable.short_line(game.opening).moves)
    for level, number in page["picked"].items():
        assert winnable.difficulty(winnable.deal(name, number, draw=draw)).label == level
