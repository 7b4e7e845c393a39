"""The page and Python read the same board from a text, and give it the same outlook and plan."""

import json
import subprocess
from itertools import islice
from pathlib import Path

import winnable
from tests.library.support import line_of, typed_boards
from tests.library.test_outlook import STUCK, endings
from tests.library.test_typed_board import FRESH, VARIANTS
from winnable.formats import solve_link, typed_board
from winnable.games import variant_of
from winnable.games.given_deal import GivenDeal
from winnable.site.values import PATTERNS, page_data

BUDGET = 15_000


def texts():
    yield "klondike", STUCK
    yield "klondike", f"# mine\n{FRESH}waste: ?, ♦9, 10h\nSTOCK: K♠\ufe0f ? 2c …\ndraw 3".lower()
    yield "klondike", line_of("klondike", 2).replace("AS", "?")
    yield "aces-up", "Column 1: 5H\nColumn 2: 9C\nColumn 3: AS\nColumn 4: 2D"
    yield "aces-up", "col 1: AH 5H\ncol 2: AC 9H\ncol 3: AS\ncol 4: AD"
    yield "klondike", "Foundations: KC KD KH JS\nColumn 1: KS\nWaste: QS"
    for variant in VARIANTS:
        for view in islice(endings(variant, 3), 2):
            yield variant.rstrip("-13"), typed_board.write(view.stand_in, view.unseen)


def test_the_page_accepts_and_refuses_the_texts_that_python_does():
    cases = typed_boards()
    question = json.dumps({"patterns": PATTERNS, "cases": cases})
    command = ["node", Path(__file__).with_name("typed-answers.js")]
    links = json.loads(subprocess.check_output(command, input=question, text=True))
    for (game, text, variant, plain), link in zip(cases, links, strict=True):
        wanted = variant and winnable.read_view(variant, plain)
        assert (link and winnable.read_view(game, f"/solve/{link}")) == wanted, text


def test_the_page_answers_as_python_does():
    site = page_data("solve", "./", None)
    site["budgets"]["outlook"] = BUDGET
    boards = [*texts()]
    question = json.dumps({"site": site, "texts": [text for _, text in boards]})
    command = ["node", Path(__file__).with_name("solve-answers.js")]
    answers = subprocess.check_output(command, input=question, text=True).splitlines()
    verdicts = set()
    for (game, text), page in zip(boards, map(json.loads, answers), strict=True):
        view = winnable.read_view(game, text)
        assert not page["isEditing"]
        assert winnable.read_view(game, f"/solve/{page['link']}") == view
        link = solve_link.write("", GivenDeal(view.stand_in, frozenset(view.unseen)))
        assert link.split(".")[4:] == page["link"].split(".")[4:]
        assert page["verdict"] == winnable.outlook(view, BUDGET).verdict
        verdicts.add(page["verdict"])
        if variant_of(view.stand_in).offers("coach"):
            plan = page["plan"] or {"moves": (), "chance": 0}
            assert winnable.Advice(tuple(plan["moves"]), plan["chance"]) == winnable.advise(view)
    assert len(verdicts) == 3
