"""The share of Aces Up deals that can be won if discards are compulsory.

python benchmarks/compulsory_discards.py LAST surveys the deals from 1 to LAST.
"""

import sys
from collections import Counter

import winnable
from winnable.solver.solve import solve_without_holds


def main() -> None:
    deals = int(sys.argv[1])
    openings = (winnable.deal("aces-up", number + 1) for number in range(deals))
    results = map(solve_without_holds, openings)
    counts = winnable.Survey(**Counter(result.verdict.value for result in results))
    low, high = counts.interval
    print(f"{counts.winnable:,} of {deals:,} won, {counts.unknown} unknown")
    print(f"95% interval: {low:.2%} to {high:.2%}")


if __name__ == "__main__":
    main()
