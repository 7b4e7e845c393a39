import csv
import importlib
import json
import os
import random
import re
from pathlib import Path

import pytest

import winnable
from winnable import AcesUp, Card, Klondike

ROOT = Path(__file__).resolve().parents[2]


def pyksolve_game():
    reason = "pyksolve has no wheel for this Python or machine"
    # CI's machine has one, so there a missing package is a failure.
    if os.environ.get("CI"):
        return importlib.import_module("pyksolve.solver").Solitaire()
    return pytest.importorskip("pyksolve.solver", reason=reason).Solitaire()


def cards(text):
    return tuple(map(Card.parse, text.split()))


def aces_up(columns, stock=""):
    """Columns are parted by "/"."""
    return AcesUp(tuple(map(cards, columns.split("/"))), cards(stock))


def klondike(columns, stock="", waste="", foundations=(0, 0, 0, 0), draw=1, passes=None):
    """Columns are parted by "/", and "|" follows face-down cards. The deck need not be whole."""
    piles = [*columns.split("/"), *[""] * 7][:7]
    face_down = tuple(len(pile.rpartition("|")[0].split()) for pile in piles)
    laid = tuple(cards(pile.replace("|", " ")) for pile in piles)
    return Klondike(laid, face_down, cards(stock), cards(waste), foundations, draw, passes)


def line_of(game, number):
    return " ".join(map(str, winnable.shuffled_deck(f"{game}/{number}")))


def random_game(position, seed, length):
    """The positions of a game played at random, the first included."""
    chooser = random.Random(seed)
    yield position
    for _ in range(length):
        moves = position.legal_moves()
        if not moves:
            return
        position = position.play(chooser.choice(moves))
        yield position


def easy_deal(game, verdict, draw=1):
    """The first deal that gets `verdict` quickly, whatever the solver has become."""
    return next(
        number
        for number in range(1, 999)
        if winnable.solve(winnable.deal(game, number, draw=draw), 20_000).verdict == verdict
    )


def count_lines(name):
    return Path(name).read_bytes().count(b"\n") if Path(name).exists() else 0


def rows_of(name):
    """A survey's rows, without the one field that differs between runs."""
    lines = Path(name).read_text().splitlines()
    rows = csv.DictReader(lines) if name.endswith(".csv") else map(json.loads, lines)
    return [{key: value for key, value in row.items() if key != "ms"} for row in rows]


def typed_boards():
    """Each text of the file with its game; and if it is accepted, its variant and plain form."""
    _, *parts = re.split(
        r"(?m)^== (\w+) (\S+)\n", (ROOT / "tests/data/typed-boards.txt").read_text()
    )
    boards, cases = {}, []
    for name, variant, written in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        text = written.format(**boards).rstrip("\n")
        game = variant.rstrip("-0123456789")
        accepted = (None, None) if name == "refused" else (variant, boards.setdefault(name, text))
        cases.append((game, text, *accepted))
    return cases
