"""Makes the practice page's puzzles again, after a change to the fair player or its reasons.

Run `npm run build` afterwards. The same kernel gives the same files.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from random import Random

from winnable.fair.puzzles import Puzzle, Wanted, both_ways, find_puzzles
from winnable.games import AnyVariant, find_variant
from winnable.games.position import STOCK_MOVE

PAGE_GAMES = Path(__file__).parents[1] / "page" / "games"
#: For each lesson, where its habit is right and where the opposite is. More go to the mixed set.
EACH_WAY, MIXED_EACH_WAY = 10, 2
#: The variants that each game's puzzles come from, and how many deals each has at a turn.
SOURCES = {"klondike": {"klondike-1": 20, "klondike-3": 20}, "aces-up": {"aces-up": 200}}

Found = tuple[AnyVariant, Puzzle]


def lessons_of(game: str) -> list[str]:
    return list({name: 0 for each in SOURCES[game] for name in find_variant(each).lessons})


def gather(game: str, jobs: int) -> dict[Wanted, list[Found]]:
    """The first puzzles of each lesson, each way."""
    found: dict[Wanted, list[Found]] = {each: [] for each in both_ways(lessons_of(game))}
    used = set()
    for variant, numbers in turns(game):
        wanted = [each for each in found if len(found[each]) < EACH_WAY + MIXED_EACH_WAY]
        if not wanted:
            break
        here = [each for each in wanted if each[0] in variant.lessons]
        for puzzle in chain.from_iterable(find_puzzles(variant, numbers, here, jobs=jobs)):
            # One deal gives much the same position under either draw.
            if (puzzle.deal, puzzle.lesson) not in used:
                found[puzzle.lesson, puzzle.keeps_habit].append((variant, puzzle))
            used.add((puzzle.deal, puzzle.lesson))
        print(variant.id, numbers[-1], {each: len(found[each]) for each in wanted}, flush=True)
    return found


def turns(game: str) -> Iterator[tuple[AnyVariant, range]]:
    for turn in count():
        for name, deals in SOURCES[game].items():
            yield find_variant(name), range(turn * deals + 1, (turn + 1) * deals + 1)


def subtlety(found: Found) -> tuple[int, float]:
    """A plain puzzle has a short answer, and a tempting move that gives much away."""
    _, puzzle = found
    length = sum(move != STOCK_MOVE for move in puzzle.answer.moves)
    return length, puzzle.tempting.chance / puzzle.answer.chance


def arranged(game: str, found: dict[Wanted, list[Found]]) -> dict[str, list[Found]]:
    """Lessons run from plain to subtle, with the two ways in no order that could be learnt."""
    random, lessons, mixed = Random(game), {}, list[Found]()
    for lesson in lessons_of(game):
        ways = [sorted(found[lesson, keeps][:EACH_WAY], key=subtlety) for keeps in (True, False)]
        pairs = list(zip(*ways, strict=True))
        fours = [[*pairs[at], *pairs[at + 1]] for at in range(2, EACH_WAY, 2)]
        # The first two teach the habit, before any puzzle doubts it.
        lessons[lesson] = [*ways[0][:2], *ways[1][:2]]
        lessons[lesson] += chain.from_iterable(random.sample(four, 4) for four in fours)
        mixed += (
            each
            for keeps in (True, False)
            for each in found[lesson, keeps][EACH_WAY:][:MIXED_EACH_WAY]
        )
    return lessons | {f"mixed-{game}": random.sample(mixed, len(mixed))}


def puzzle_line(variant: AnyVariant, puzzle: Puzzle) -> str:
    """As page/practice/lessons.js reads it."""
    fields = {
        "deal": "/".join(map(str, (variant.game, puzzle.deal, *variant.options.values()))),
        "moves": " ".join(puzzle.moves),
        "tempting": puzzle.tempting.moves[0],
        "lesson": puzzle.lesson,
    }
    return json.dumps(fields, separators=(",", ":"))


def write(game: str, lessons: dict[str, list[Found]]) -> None:
    """One line for each puzzle."""
    texts = [
        f'"{name}":[\n' + ",\n".join(puzzle_line(*each) for each in found) + "\n]"
        for name, found in lessons.items()
    ]
    text = "{\n" + ",\n".join(texts) + "\n}\n"
    (PAGE_GAMES / game / "puzzles.json").write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=SOURCES, help="by default, both")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else SOURCES:
        write(game, arranged(game, gather(game, arguments.jobs)))


if __name__ == "__main__":
    main()
