import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import winnable
from tests.library.support import ROOT
from winnable import deal
from winnable.budgets import QUICK_BUDGET
from winnable.storyboards import storyboard


def texts_of(picture):
    texts = ElementTree.fromstring(picture).findall(".//{*}text")
    return ["".join(text.itertext()) for text in texts]


def boards_of(picture):
    """For each board, its heading and the cards that it draws."""
    for cell in ElementTree.fromstring(picture).findall("{*}g"):
        parts = [*cell]
        cards = [
            parts[at - 1].text + part.get("href")[-1]
            for at, part in enumerate(parts)
            if part.tag.endswith("use")
        ]
        if cards:
            yield parts[1].text, [*map(winnable.Card.parse, cards)]


@pytest.mark.parametrize(
    ("game", "number", "turns"), [("klondike", 1, 21), ("klondike-3-3", 1, 21), ("aces-up", 2, 12)]
)
def test_a_board_for_each_new_card_and_every_move_between(game, number, turns):
    opening = deal(game, number)
    result = winnable.solve(opening)
    picture = result._repr_svg_()
    boards = [*boards_of(picture)]
    assert len(boards) == 1 + turns + 1
    for heading, cards in boards:
        counted = re.match(r"After move (\d+)", heading)
        count = int(counted[1]) if counted else 0 if "Start" in heading else len(result.moves)
        board = winnable.replay(opening, result.moves[:count])._board()
        shown = [*(spot.top for spot in board.spots), *sum(board.columns, ())]
        assert cards == [*filter(None, shown)]
    steps = filter(None, (re.match(r"(\d+)(?:-(\d+))?\. ", text) for text in texts_of(picture)))
    numbers = [n for step in steps for n in range(int(step[1]), int(step[2] or step[1]) + 1)]
    assert numbers == [*range(1, len(result.moves) + 1)]


def test_turns_of_the_stock_are_one_step_and_a_recycle_is_its_own():
    opening = deal("klondike-3", 1)
    texts = texts_of(storyboard(opening, ["d"] * 10 + ["6f"]))
    assert [text for text in texts if ". " in text[:6]] == [
        f"1-8. turn the stock to {opening.stock[-1].label}",
        "9. recycle the waste",
        f"10. turn the stock to {opening.stock[2].label}",
        "11. A♥ to its foundation",
    ]


def test_only_a_win_is_called_one():
    lost = deal("aces-up", 1)
    assert winnable.solve(lost)._repr_svg_() is None
    best = winnable.most_discards(lost)
    texts = texts_of(pickle.loads(pickle.dumps(best))._repr_svg_())
    assert texts[0] == f"Aces Up: {len(best.moves)} moves"
    assert "Won" not in texts
    assert best == winnable.Result(best.verdict, best.moves, best.nodes)


def test_the_readme_shows_what_the_command_draws(cli):
    status, out, _ = cli("solve aces-up 2 --picture win.SVG --json")
    moves = winnable.short_line(deal("aces-up", 2), QUICK_BUDGET).moves
    assert status == 0 and str([*moves]).replace("'", '"') in out
    assert (
        texts_of(Path("win.SVG").read_bytes())[0] == f"Aces Up, deal 2: a win in {len(moves)} moves"
    )
    cli("solve klondike 7 --draw 3 --short --picture win.svg")
    assert Path("win.svg").read_bytes() == (ROOT / "docs" / "storyboard.svg").read_bytes()


def test_a_deals_name_stays_text(cli):
    line = winnable.format_deal(deal("aces-up", 2))
    Path("deals.csv").write_text(f"id,deck\n<b>&c,{line}\n")
    assert cli("solve aces-up deals.csv --picture win.svg").status == 0
    assert "<b>&c" in texts_of(Path("win.svg").read_bytes())[0]


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("1 --picture win.svg", 0, "there is no win to draw"),
        ("2-3 --picture win.svg", 2, "more than one deal"),
        ("2 --picture win.png", 2, "must end in .svg"),
        ("2 --picture none/win.svg", 2, "No such file"),
    ],
)
def test_no_picture_is_written_without_one_win(cli, command, status, cause):
    outcome = cli(f"solve aces-up {command}")
    assert outcome.status == status
    assert cause in outcome.err
    assert not [*Path().iterdir()]
