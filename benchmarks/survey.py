"""A survey's speed on one core and on two, and its memory as it grows.

Run `python benchmarks/survey.py` on a quiet Linux or macOS machine. It takes some minutes.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

import psutil

# A small budget keeps one hard deal from deciding the time, and its table from hiding a leak.
BUDGET = 20_000


class Cost(NamedTuple):
    seconds: float
    parent_megabytes: float
    all_megabytes: float


def measure(deals: int, jobs: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        command = f"-m winnable survey aces-up --deals 1-{deals} --budget {BUDGET} --jobs {jobs}"
        start = time.perf_counter()
        survey = subprocess.Popen(
            [sys.executable, *command.split(), "--output", f"{folder}{os.sep}rows.csv"],
            stdout=subprocess.DEVNULL,
        )
        parent, parent_peak, all_peak = psutil.Process(survey.pid), 0, 0
        while True:
            try:
                sizes = [one.memory_info().rss for one in (parent, *parent.children())]
                parent_peak, all_peak = max(parent_peak, sizes[0]), max(all_peak, sum(sizes))
                survey.wait(0.5)
                break
            except (subprocess.TimeoutExpired, psutil.NoSuchProcess):
                if survey.poll() is not None:
                    break
        if survey.returncode:
            sys.exit("the survey failed")
        return Cost(time.perf_counter() - start, parent_peak / 1e6, all_peak / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="the smaller survey's size")
    small = parser.parse_args().deals
    print("| Deals | Jobs | Time | Deals a second | Peak memory: parent | With its workers |")
    print("|---|---|---|---|---|---|")
    costs = []
    for deals, jobs in ((small, 1), (small, 2), (10 * small, 2)):
        cost = measure(deals, jobs)
        costs.append(cost)
        print(
            f"| {deals:,} | {jobs} | {cost.seconds:.1f} s | {deals / cost.seconds:,.0f}"
            f" | {cost.parent_megabytes:.0f} MB | {cost.all_megabytes:.0f} MB |",
            flush=True,
        )
    one, two, large = costs
    print(f"\nTwo cores are {one.seconds / two.seconds:.2f} times as fast as one.")
    print(
        f"Ten times the deals take {large.all_megabytes / two.all_megabytes:.2f} times the memory."
    )


if __name__ == "__main__":
    main()
