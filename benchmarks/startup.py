"""How long a command takes as a whole process: python benchmarks/startup.py"""

import statistics
import subprocess
import sys
import time

import winnable

RUNS = 21


def easy_deal(game: str) -> int:
    results = (
        (number, winnable.solve(winnable.deal(game, number), 2000)) for number in range(1, 999)
    )
    return next(number for number, result in results if result.verdict == "winnable")


def seconds(arguments: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    commands = [
        "-c pass",
        "-m winnable deal klondike 1",
        f"-m winnable solve aces-up {easy_deal('aces-up')}",
        f"-m winnable solve klondike {easy_deal('klondike')}",
    ]
    print(f"| Process | Median of {RUNS} | Slowest |\n|---|---|---|")
    for command in commands:
        times = [seconds(command.split()) for _ in range(RUNS)]
        median = statistics.median(times)
        print(f"| `python {command}` | {median:.2f} s | {max(times):.2f} s |")


if __name__ == "__main__":
    main()
