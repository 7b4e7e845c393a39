"""The page and Python give the same advice, review, grade and par."""

import json
import subprocess
from pathlib import Path

import pytest

import winnable
from tests.browser.games import recorded
from winnable.site.values import page_data


@pytest.mark.parametrize(("name", "draw"), [("aces-up", 1), ("klondike", 1), ("klondike", 3)])
def test_the_page_answers_as_python_does(name, draw):
    game = next(game for game in recorded(name) if getattr(game.opening, "draw", 1) == draw)
    question = {
        "site": page_data(name, "./", None),
        "name": name,
        "draw": draw,
        "number": int(game.name.split("/")[1]),
        "moves": game.moves,
    }
    command = ["node", Path(__file__).with_name("answers.js")]
    page = json.loads(subprocess.check_output(command, input=json.dumps(question), text=True))

    advice = winnable.advise(game.first(len(game.moves) // 2).position)
    assert page["advice"] == {"moves": list(advice.moves), "chance": advice.chance}
    position = game.opening
    for move, chance, label, better in page["review"]:
        judgement = winnable.judge(position, move)
        position = position.play(move)
        assert (label == "mistake") == (judgement.kind == "mistake")
        assert better == (list(judgement.advice.moves) if label == "mistake" else [])
        assert chance == winnable.advise(position).chance
    assert {label for _, _, label, _ in page["review"]} != {"good"}
    assert page["grade"] == winnable.difficulty(game.opening).label
    assert page["par"] == len(winnable.short_line(game.opening).moves)
    for level, number in page["picked"].items():
        assert winnable.difficulty(winnable.deal(name, number, draw=draw)).label == level
