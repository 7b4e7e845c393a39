"""Whether the coach's figures agree, its reasons are the causes, and its deadlocks are true.

The games are the rule of thumb's, on deals that chose no rule of the coach.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import median

from fair_play import FIRST_DEAL, TRIALS

import winnable
from winnable import Card, Position, Verdict, View
from winnable.fair.advice import Judgement, play_fairly
from winnable.games import AnyVariant
from winnable.games.replay import positions_along
from winnable.games.view import hide
from winnable.playing import unseen_along

#: A card is clearly stranded if it stays stuck in this many more of these layouts.
LAYOUTS, CLEAR_LEAD = range(1000, 1060), 0.15
LUCK_LAYOUTS = range(2000, 2400)


def games(variant: AnyVariant) -> Iterator[tuple[Position, Sequence[str]]]:
    for number in count(FIRST_DEAL):
        opening = variant.numbered(number)
        yield opening, winnable.rule_of_thumb(opening)


def verdict_by_figures(chance: float, best: float) -> str:
    lost, whole = round(10_000 * (best - chance)), round(10_000 * best)
    if whole >= 20 and (lost >= 800 or 4 * lost >= whole):
        return "mistake"
    return "doubtful" if lost and 100 * lost >= 3 * whole else "sound"


def clashes(view: View, judged: Judgement) -> bool:
    kind = "sound" if judged.kind == "free" else judged.kind
    if kind != verdict_by_figures(judged.played.chance, judged.advice.chance):
        return True
    listed = (plan for plan in winnable.compare(view) if plan.moves[0] == judged.played.moves[0])
    return judged.kind != "free" and any(plan.chance != judged.played.chance for plan in listed)


def stuck_cards(start: Position, moves: Sequence[str]) -> set[Card]:
    """The cards that never move, when a quick player that knows the stock plays on to the end."""
    moves = (*moves, *play_fairly(winnable.replay(start, moves), 1))
    stuck = {*start.stock, *start.waste}
    bases = {(index, card) for index, column in enumerate(start.columns) for card in column}
    for position in positions_along(start, moves):
        stuck &= {*position.stock, *position.waste}
        bases = {(index, card) for index, card in bases if card in position.columns[index]}
    return stuck | {card for _, card in bases}


def stranded_cards(view: View, judged: Judgement) -> set[Card]:
    """By whole games on reshuffles, and so by none of the play-outs that chose the reason."""
    leads = Counter[Card]()
    for seed in LAYOUTS:
        table = winnable.reshuffle(view, seed)
        leads.update(stuck_cards(table, judged.played.moves))
        leads.subtract(stuck_cards(table, judged.better.moves))
    table = view.stand_in
    columns = zip(table.columns, view.face_down, strict=True)
    covering = (column[down] for column, down in columns if down)
    known = {*covering, *table.stock, *table.waste} - {*view.unseen}
    return {card for card in known if leads[card] >= CLEAR_LEAD * len(LAYOUTS)}


def wins_somewhere(view: View, move: str) -> bool:
    tables = (winnable.reshuffle(view, seed).play(move) for seed in LUCK_LAYOUTS)
    return any(winnable.solve(table, 200_000).verdict is Verdict.WINNABLE for table in tables)


def measure_reviews(variant: AnyVariant, how_many: int, stranded: int) -> None:
    tally, seconds = Counter[str](), 0.0
    for index, (opening, moves) in enumerate(islice(games(variant), how_many)):
        started = time.process_time()
        review = winnable.review(opening, moves)
        seconds += time.process_time() - started
        tally["moves"] += len(moves)
        tally["neither"] += bool(
            review.account and review.account.kind == "undecided" and review.account.move
        )
        for item, known in zip(review, unseen_along(opening, moves), strict=False):
            view = hide(*known)
            if index < how_many // 5:
                tally["compared"] += 1
                tally["clashes"] += clashes(view, winnable.judge(view, item.move))
            if item.label == "unlucky":
                tally["unlucky"] += 1
                tally["false luck"] += not wins_somewhere(view, item.move)
            if item.label != "mistake":
                continue
            tally["mistakes"] += 1
            tally["explained"] += item.reason is not None
            if variant.has_waste and tally["tested"] < stranded:
                victims = stranded_cards(view, winnable.judge(view, item.move))
                tally["tested"] += 1
                tally["with a victim"] += bool(victims)
                tally["named"] += bool(item.reason and victims & {*item.reason.cards})
    print(
        f"  {tally['clashes']} of {tally['compared']:,} moves clash with their figures\n"
        f"  {tally['explained']} of {tally['mistakes']} mistakes have a reason\n"
        f"  {tally['named']} of {tally['with a victim']} with a clearly stranded card name it\n"
        f"  {tally['false luck']} of {tally['unlucky']} unlucky moves win in no layout tried;"
        f" {tally['neither']} losing moves are called neither\n"
        f"  {150_000 * seconds / tally['moves']:.0f} ms of CPU for a review of 150 moves",
        flush=True,
    )


def measure_deadlocks(variant: AnyVariant, how_many: int, checks: int) -> None:
    ends = (winnable.replay(*game) for game in islice(games(variant), how_many))
    lost = [end for end in ends if winnable.solve(end).verdict is Verdict.UNWINNABLE]
    sizes = [len(found.cards) for found in map(winnable.deadlock, lost) if found]
    print(f"  {len(sizes)} of {len(lost)} lost games end in a deadlock, of median {median(sizes)}")
    found = false = 0
    for number, known in enumerate(islice(positions_and_views(variant), checks)):
        if winnable.deadlock(known):
            table = winnable.reshuffle(known, number) if isinstance(known, View) else known
            found += 1
            false += winnable.solve(table).verdict is Verdict.WINNABLE
    print(
        f"  {false} of {found:,} deadlocks are false, in {checks:,} positions and views", flush=True
    )


def positions_and_views(variant: AnyVariant) -> Iterator[Position | View]:
    """Every fifth of a game, so that many games are met."""
    random = Random(1)
    for game in games(variant):
        for position, unseen in islice(unseen_along(*game), random.randrange(5), None, 5):
            yield from (position, hide(position, unseen))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--stranded", type=int, default=60, help="mistakes to play out again")
    parser.add_argument("--positions", type=int, default=100_000, help="in which to seek deadlocks")
    parser.add_argument("--only", choices=TRIALS)
    options = parser.parse_args()
    for trial in [options.only] if options.only else TRIALS:
        variant = TRIALS[trial][0]
        print(variant)
        measure_reviews(variant, options.games, options.stranded)
        measure_deadlocks(variant, 5 * options.games, options.positions)


if __name__ == "__main__":
    main()
