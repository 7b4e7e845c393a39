"""List the easy Aces Up deals that ship with the package, on this machine or on Dask."""

import argparse
import sys
import textwrap
from contextlib import closing
from itertools import islice

from winnable.deals import LAST_DEAL
from winnable.fair import easy_list
from winnable.fair.finding import find_deals
from winnable.games import find_variant
from winnable.parallel import usable_cores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--scheduler", metavar="ADDRESS", help="of a Dask cluster")
    options = parser.parse_args()
    game, every_deal = find_variant("aces-up"), range(1, LAST_DEAL + 1)
    found = find_deals(game, every_deal, "easy", jobs=options.jobs, scheduler=options.scheduler)
    with closing(found):
        numbers = [graded.deal for graded in islice(found, options.count)]
    if len(numbers) < options.count:
        sys.exit(f"only {len(numbers):,} deals are easy")
    easy_list.PATH.write_text(textwrap.fill(easy_list.pack(numbers), 100) + "\n", encoding="ascii")
    print(f"{len(numbers):,} easy deals, the last being {numbers[-1]:,}")


if __name__ == "__main__":
    main()
