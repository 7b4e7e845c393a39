"""The share of Aces Up deals that can be won if discards are compulsory.

python benchmarks/compulsory_discards.py LAST surveys the deals from 1 to LAST.
"""

import sys
from collections import Counter

import winnable
from winnable.solver.solve import solve_without_holds


def main() -> None:
    deals = int(sys.argv[1])
    decks = (winnable.shuffled_deck(f"aces-up/{number + 1}") for number in range(deals))
    results = (solve_without_holds(winnable.AcesUp.from_deck(deck)) for deck in decks)
    counts = winnable.Survey(**Counter(result.verdict.value for result in results))
    low, high = counts.interval
    print(f"{counts.winnable:,} of {deals:,} won, {counts.unknown} unknown")
    print(f"95% interval: {low:.2%} to {high:.2%}")


if __name__ == "__main__":
    main()
