"""Makes the practice page's puzzles again, after a change to the fair player or its reasons.

Run `npm run build` afterwards. The same kernel gives the same files.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

from winnable.fair.asking import Advice
from winnable.fair.lessons import lessons_of
from winnable.fair.puzzles import Puzzle, find_puzzles
from winnable.games import GAMES, AnyVariant, find_variant
from winnable.games.position import STOCK_MOVE

PAGE_GAMES = Path(__file__).parents[1] / "page" / "games"
PUZZLES_A_LESSON = 30
TOO_RARE = {"stock-order"}
#: The variants that each game's puzzles come from, and how many deals each has at a turn.
SOURCES = {"klondike": {"klondike-1": 20, "klondike-3": 10}, "aces-up": {"aces-up": 100}}

Found = tuple[AnyVariant, Puzzle]


def gather(game: str, jobs: int) -> dict[str, list[Found]]:
    """Each lesson's first puzzles. A lesson with a filter is looked for alone, which is quicker."""
    lessons: dict[str, list[Found]] = {
        name: [] for name in lessons_of(GAMES[game]) if name not in TOO_RARE
    }
    filtered = GAMES[game].puzzle_filters
    for group in [
        [name for name in lessons if name not in filtered],
        *([name] for name in filtered),
    ]:
        for variant, numbers in turns(game):
            wanted = [name for name in group if len(lessons[name]) < PUZZLES_A_LESSON]
            if not wanted:
                break
            for puzzle in chain.from_iterable(find_puzzles(variant, numbers, wanted, jobs=jobs)):
                # One deal gives much the same position under either draw.
                if all(puzzle.deal != other.deal for _, other in lessons[puzzle.lesson]):
                    lessons[puzzle.lesson].append((variant, puzzle))
            print(variant.id, numbers[-1], {name: len(lessons[name]) for name in group})
    return {name: found[:PUZZLES_A_LESSON] for name, found in lessons.items()}


def turns(game: str) -> Iterator[tuple[AnyVariant, range]]:
    for turn in count():
        for name, deals in SOURCES[game].items():
            yield find_variant(name), range(turn * deals + 1, (turn + 1) * deals + 1)


def subtlety(found: Found) -> tuple[int, float]:
    """A plain puzzle has a short answer, and a tempting move that gives much away."""
    _, puzzle = found
    length = sum(move != STOCK_MOVE for move in puzzle.answer.moves)
    return length, puzzle.tempting.chance / puzzle.answer.chance


def plan_fields(plan: Advice) -> dict[str, object]:
    assert plan.reason
    reason = {
        "kind": plan.reason.kind,
        "cards": [str(card) for card in plan.reason.cards],
        "columns": plan.reason.columns,
        "count": plan.reason.count,
    }
    return {"moves": plan.moves, "step": plan.step, "chance": plan.chance, "reason": reason}


def puzzle_line(variant: AnyVariant, puzzle: Puzzle) -> str:
    """As page/practice/lessons.js reads it."""
    fields = {
        "deal": "/".join(map(str, (variant.game, puzzle.deal, *variant.options.values()))),
        "moves": " ".join(puzzle.moves),
        "solution": {
            "kind": puzzle.fault,
            "advice": plan_fields(puzzle.answer),
            "played": plan_fields(puzzle.tempting),
        },
    }
    return json.dumps(fields, separators=(",", ":"))


def write(game: str, lessons: dict[str, list[Found]]) -> None:
    """One line for each puzzle."""
    texts = []
    for name, found in lessons.items():
        reasons = json.dumps(lessons_of(GAMES[game])[name])
        puzzles = ",\n".join(puzzle_line(*each) for each in sorted(found, key=subtlety))
        texts.append(f'{{"id":"{name}","reasons":{reasons},"puzzles":[\n{puzzles}\n]}}')
    text = "[\n" + ",\n".join(texts) + "\n]\n"
    (PAGE_GAMES / game / "puzzles.json").write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=SOURCES, help="by default, both")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else SOURCES:
        write(game, gather(game, arguments.jobs))


if __name__ == "__main__":
    main()
