"""The page's own rules, hints and finish, run in the browser and held against Python's."""

import json
import shutil
from collections import Counter
from itertools import accumulate
from pathlib import Path

import pytest

from tests.browser.games import all_face_up, klondike
from tests.browser.support import serve_directory
from winnable.games import Klondike, replay
from winnable.site.builder import STATIC

HERE = Path(__file__).parent
VECTORS = json.loads((HERE / "vectors.json").read_text())
DECKS = {
    "aces-up/1": "AC 4S 5C 8S 2S KD 8D KH 4D TS KC 5S 7D JH KS 7H 6C QC TC QH 8C 6S 7C 7S QS 9C "
    "AD 3C 9H AH JS TD 6H 4C 4H JD AS QD 6D 2C JC 3D 9D 9S 8H 5H 5D 3H 2H TH 3S 2D",
    "aces-up/999999": "9C 2S TD 2C 3S 9H 7H AS 3C 3D KD 7D 8C 6C KH TH 9D 4H 2H 3H 5C JH 5D AD JC "
    "KC TC 4C 5H QD 5S JD 6H KS 9S 8S 8H 7C 6S 2D 7S AH AC TS 4S QS JS 8D QH QC 4D 6D",
    "klondike/1": "8C KC 3C 3D 9H 7H 3S TS KD 2D 6S 3H 4C AD JD 6H 2C 4H TH QH AH 6C 4D 2S 5C 2H "
    "7S 8S 9D JH 7D 9C QS 8H JC 5D QC TC AC 6D 4S QD JS KS AS 7C TD 5S 5H 9S 8D KH",
    "daily/2026-12-25/1": "5C AD JH 8D 3D KH 4S QH TH KS 3S TD 9D 6H AH 4H AC 3C TS JC 8S 4D 8H "
    "TC 2S QS 2H 2D QC 5D 5H JD 4C QD 9C 7D 2C JS 6C 7S 5S KC 6S 7H 6D 3H AS 7C KD 8C 9H 9S",
}


@pytest.fixture(scope="module")
def run(browser, tmp_path_factory):
    """Calls a function of rule_checks.js."""
    root = tmp_path_factory.mktemp("rules")
    shutil.copytree(STATIC / "games", root / "games")
    shutil.copy(HERE / "rule_checks.js", root)
    call = """async ([name, json]) =>
        JSON.stringify((await import("./rule_checks.js"))[name](JSON.parse(json)))"""
    with serve_directory(root) as host, browser.new_page() as page:
        page.goto(host.url)
        yield lambda name, argument: json.loads(page.evaluate(call, [name, json.dumps(argument)]))


@pytest.mark.parametrize("key", DECKS)
def test_the_shuffle_is_permanent(run, key):
    assert run("deckLine", key) == DECKS[key]


def test_the_rules_agree_with_python(run):
    for vector in VECTORS:
        assert run("redo", vector) == vector


def test_the_vectors_reach_wins_and_foundation_returns():
    won = {(vector["game"], vector["draw"]) for vector in VECTORS if vector["steps"][-1][1]}
    assert won == {("aces-up", 1), ("klondike", 1), ("klondike", 3)}
    assert any(step[3].startswith("f") for vector in VECTORS for step in vector["steps"])


@pytest.mark.parametrize("draw", [1, 3])
def test_following_klondike_hints_never_repeats_a_position(run, draw):
    deals = [{"game": "klondike", "number": n, "draw": draw} for n in range(1, 1001)]
    assert set(Counter(run("followHints", deals))) == {"won", "no hint"}


def advice(run):
    for vector in VECTORS:
        if vector["game"] == "klondike":
            moves = [step[3] for step in vector["steps"][:-1]]
            opening = klondike(vector["number"], vector["draw"]).opening
            positions = accumulate(moves, Klondike.play, initial=opening)
            yield from zip(positions, run("adviceAlong", vector | {"moves": moves}), strict=True)


def test_a_hint_prefers_uncovering_then_sending_up_then_the_waste(run):
    def preference(position, move):
        uncovers = position.play(move).face_down != position.face_down
        return [uncovers, move[-1] == "f", move[0] == "w", True].index(True)

    kinds = set()
    for position, given in advice(run):
        best = min((preference(position, move) for move in position.legal_moves()), default=3)
        assert (preference(position, given["hint"]) if given["hint"] else 3) == best
        kinds.add(best)
    assert kinds == {0, 1, 2, 3}


def test_the_finish_wins_and_turns_the_stock_only_when_no_card_can_go_up(run):
    finishes = 0
    for position, given in advice(run):
        if all_face_up(position) and (position.draw == 1 or given["finish"]):
            finishes += 1
            assert replay(position, given["finish"]).is_won
            for move in given["finish"]:
                assert (move == "d") != any(m[-1] == "f" for m in position.legal_moves())
                position = position.play(move)
    assert finishes > 10
