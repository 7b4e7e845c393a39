"""The puzzles that the practice page ships, as Python's positions."""

import json
from pathlib import Path
from types import SimpleNamespace

from winnable import advise, seen
from winnable.games import find_variant, replay

PAGE_GAMES = Path(__file__).parents[2] / "page" / "games"
LESSONS = {
    name: puzzles
    for path in PAGE_GAMES.glob("*/puzzles.json")
    for name, puzzles in json.loads(path.read_text()).items()
}


def shipped(lesson, number):
    puzzle = LESSONS[lesson][number - 1]
    game, deal, *options = puzzle["deal"].split("/")
    opening = find_variant("-".join([game, *options])).numbered(int(deal))
    return SimpleNamespace(
        deal=puzzle["deal"],
        moves=puzzle["moves"].split(),
        position=replay(opening, puzzle["moves"]),
        answer=advise(seen(opening, puzzle["moves"])).moves,
        tempting=puzzle["tempting"],
        lesson=puzzle["lesson"],
    )
