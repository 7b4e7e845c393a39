"""What every public function and command costs, on one input and on ten thousand.

Usage: python benchmarks/costs.py [WORD ...] [--count 10000] [--patience 30] [--game klondike]

Each row runs in processes of its own, and times are of the CPU. A function's first call includes
loading what it needs, and a command's time is that of the whole process. Where the full count would
take longer than --patience seconds, the row says how large a sample was timed and scaled up. Words
choose the rows whose names hold any of them.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, datetime, timedelta
from functools import cache, partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import winnable as w
from winnable.daily.published import FIRST_DAY


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Input(NamedTuple):
    """A numbered deal, and what can be made of it before the clock starts."""

    game: str
    number: int

    @property
    def opening(self) -> w.Position:
        return w.deal(self.game, self.number)

    @property
    def moves(self) -> tuple[str, ...]:
        return w.rule_of_thumb(self.opening)

    @property
    def middle(self) -> w.Position:
        moves = self.moves
        return w.replay(self.opening, moves[: len(moves) // 2])

    @property
    def end(self) -> w.Position:
        return w.replay(self.opening, self.moves)

    @property
    def text(self) -> str:
        return w.format_deal(self.middle, "board")


@cache
def _environment(game: str) -> Any:
    from winnable.envs import SolitaireEnv

    return SolitaireEnv(game, render_mode="rgb_array")


def _started(given: Input) -> Any:
    _environment(given.game).reset(options={"deal": given.number})
    return _environment(given.game)


def _observe(view: w.View) -> object:
    from winnable.envs import observe

    return observe(view)


def _first_move(position: w.Position) -> str:
    return position.legal_moves()[0]


#: Each makes its arguments ready, and gives the call that is timed.
FUNCTIONS: dict[str, Callable[[Input], Callable[[], object]]] = {
    "deal": lambda x: partial(w.deal, *x),
    "shuffled_deck": lambda x: partial(w.shuffled_deck, f"{x.number}"),
    "format_deal": lambda x: partial(w.format_deal, x.opening),
    "read_deals": lambda x: partial(list, w.read_deals(x.game, io.StringIO(x.text))),
    "read_view": lambda x: partial(w.read_view, x.game, x.text),
    "Position.legal_moves": lambda x: x.middle.legal_moves,
    "Position.play": lambda x: partial(x.opening.play, _first_move(x.opening)),
    "Position.describe": lambda x: partial(x.opening.describe, _first_move(x.opening)),
    "Position.validate": lambda x: x.middle.validate,
    "Position as text": lambda x: x.middle.__str__,
    "Position as a picture": lambda x: x.middle._repr_svg_,
    "replay": lambda x: partial(w.replay, x.opening, x.moves),
    "view": lambda x: partial(w.view, x.middle),
    "seen": lambda x: partial(w.seen, x.opening, x.moves),
    "reshuffle": lambda x: partial(w.reshuffle, w.view(x.middle), x.number),
    "rule_of_thumb": lambda x: partial(w.rule_of_thumb, x.opening),
    "is_dead_end": lambda x: partial(w.is_dead_end, x.end),
    "deadlock": lambda x: partial(w.deadlock, x.middle),
    "solve": lambda x: partial(w.solve, x.opening),
    "short_line": lambda x: partial(w.short_line, x.opening),
    "most_discards": lambda x: partial(w.most_discards, w.deal("aces-up", x.number)),
    "Result as a storyboard": lambda x: w.solve(x.opening, 100_000)._repr_svg_,
    "outlook": lambda x: partial(w.outlook, w.view(x.middle)),
    "outlook where a simple player gave up": lambda x: partial(w.outlook, w.view(x.end)),
    "hint": lambda x: partial(w.hint, x.middle),
    "advise": lambda x: partial(w.advise, x.middle),
    "compare": lambda x: partial(w.compare, x.middle),
    "judge": lambda x: partial(w.judge, x.opening, _first_move(x.opening)),
    "review": lambda x: partial(w.review, x.opening, x.moves),
    "difficulty": lambda x: partial(w.difficulty, x.opening),
    "survey": lambda x: partial(w.survey, x.game, range(x.number, x.number + 1)),
    "embed": lambda x: partial(w.embed, x.opening),
    "envs reset": lambda x: partial(_environment(x.game).reset, seed=x.number),
    "envs step": lambda x: partial(_started(x).step, _started(x).moves.index("d")),
    "envs rgb_array": lambda x: _started(x).render,
    "envs observe": lambda x: partial(_observe, w.view(x.middle)),
}

_RUNS = "--database sqlite:///runs.db"
#: Each has what its inputs are, or None if it takes only one. Moves come on standard input.
COMMANDS: dict[str, tuple[str | None, str]] = {
    "deal": ("deals", "{game} 1-{count}"),
    "solve": ("deals", "{game} 1-{count}"),
    "solve --json": ("deals", "{game} 1-{count}"),
    "solve --moves -": ("moves", "klondike 1"),
    "solve --picture win.svg": (None, "{game} 5"),
    "replay": ("moves", "klondike 1 -"),
    "embed": (None, "{game} 5"),
    "embed --solution": (None, "{game} 5"),
    "outlook": ("deals", "{game} 1-{count}"),
    "advise": ("deals", "{game} 1-{count}"),
    "advise --seen --moves -": ("moves", "klondike 1"),
    "review": ("moves", "klondike 1 -"),
    "find": ("deals", "{game} --count {count}"),
    "puzzles": ("puzzles", "{game} --count {count}"),
    "survey": ("deals", "{game} --deals 1-{count} --jobs 1"),
    "build": (None, "site"),
    "serve": ("pages", ""),
    "daily certify": ("days", "--list days.txt --to {day} --jobs 1"),
    "daily verify": ("days", "--to {day} --jobs 1"),
    "leaderboard list": ("runs", f"{FIRST_DAY} {_RUNS}"),
    "leaderboard hide": ("runs", f"1 {_RUNS}"),
    "leaderboard unhide": ("runs", f"1 {_RUNS}"),
    "leaderboard delete": ("runs", f"1 {_RUNS}"),
    "leaderboard export": ("runs", _RUNS),
    "leaderboard backup": ("runs", f"new.db {_RUNS}"),
    "leaderboard restore": ("runs", f"copy.db --replace {_RUNS}"),
    "leaderboard repeat-removals": ("runs", f"copy.db {_RUNS}"),
}
#: A command that takes no more than this.
MOST = {"review": 5_000}


def time_function(name: str, game: str, count: int, patience: float) -> None:
    """Prints the time of the first call, that of the later ones, and how many those were."""

    def seconds(number: int) -> float:
        call = FUNCTIONS[name](Input(game, number))
        start = time.process_time()
        call()
        return time.process_time() - start

    first, total, done = seconds(5), 0.0, 0
    while done < count and (total < patience / 6 or total / done * count < patience):
        done += 1
        total += seconds(done)
    print(json.dumps([first, total, done]))


def fill_leaderboard(count: int) -> None:
    """Makes runs.db with that many players' runs of one day, and copy.db with the same."""
    from winnable.cli.app import run
    from winnable.leaderboard.database import Database
    from winnable.leaderboard.runs import hash_secret
    from winnable.leaderboard.tables import players, runs

    moves = w.solve(w.deal("klondike", FIRST_DAY)).moves
    keys = [hash_secret(f"player {number}") for number in range(count)]
    alike = {"day": FIRST_DAY, "name": "Player", "actions": len(moves), "hidden": False}
    alike |= {"sent_at": datetime(2025, 1, 1), "moves": " ".join(moves)}
    with Database("sqlite:///runs.db") as database:
        database.migrate()
        with database.writing() as connection:
            connection.execute(
                players.insert(), [{"secret_hash": k, "hidden": False} for k in keys]
            )
            connection.execute(runs.insert(), [alike | {"player": key} for key in keys])
    run(f"leaderboard backup copy.db {_RUNS}".split())


def run_python(arguments: list[str], folder: str = ".", given: str = "") -> tuple[Cost, bytes]:
    """The cost of a whole process, and the end of what it prints."""
    with TemporaryDirectory() as own:
        Path(own, "in").write_text(given)
        with Path(own, "in").open() as source, Path(own, "out").open("w+b") as out:
            process = subprocess.Popen(
                [sys.executable, *arguments], cwd=folder, stdin=source, stdout=out, stderr=out
            )
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            out.seek(max(out.tell() - 2000, 0))
            ending = out.read()
    if process.returncode:
        sys.exit(f"{' '.join(arguments)} failed: {ending.decode(errors='replace')}")
    megabyte = 1 << (20 if sys.platform == "darwin" else 10)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / megabyte), ending


def serve_pages(count: int, folder: str) -> Cost:
    from server_rig import server_process

    with (
        server_process(f"sqlite:///{folder}/runs.db") as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as connection,
    ):
        for _ in range(count):
            connection.request("GET", "/klondike/", headers={"Accept-Encoding": "br"})
            connection.getresponse().read()
        return Cost(sum(server.process.cpu_times()[:2]), server.process.memory_info().rss / 2**20)


def command_cost(name: str, game: str, count: int) -> Cost:
    inputs, arguments = COMMANDS[name]
    day: date = FIRST_DAY + timedelta(count - 1)
    words = f"-m winnable {name} {arguments.format(game=game, count=count, day=day)}".split()
    with TemporaryDirectory() as folder:
        if inputs == "pages":
            return serve_pages(count, folder)
        if inputs == "runs":
            # In another process, since a child's peak of memory starts at its parent's size.
            run_python([str(Path(__file__).resolve()), "--fill", f"--count={count}"], folder)
        return run_python(words, folder, "d\n" * count if inputs == "moves" else "")[0]


def function_row(name: str, game: str, count: int, patience: float) -> str:
    options = [f"--time={name}", f"--game={game}", f"--count={count}", f"--patience={patience}"]
    cost, printed = run_python([__file__, *options])
    first, total, done = json.loads(printed)
    many = _scaled(total * count / done, done, count)
    return f"| `{name}` | calls | {_duration(first)} | {many} | {cost.megabytes:.0f} MB |"


def command_row(name: str, game: str, count: int, patience: float) -> str:
    inputs = COMMANDS[name][0]
    one = cost = command_cost(name, game, 1)
    done, seconds, most = 1, one.seconds, min(count, MOST.get(name, count))
    while inputs and done < most and (cost.seconds < patience / 6 or seconds < patience):
        # Until a sample stands out from the start-up, it cannot say what all of them will take.
        is_known = cost.seconds > 2 * one.seconds + 0.5
        done = most if is_known and seconds < patience else min(5 * done, most)
        cost = command_cost(name, game, done)
        seconds = one.seconds + (cost.seconds - one.seconds) * (count - 1) / (done - 1)
    many = _scaled(seconds, done, count) if inputs else ""
    cells = (f"`winnable {name}`", inputs or "", _duration(one.seconds), many)
    return f"| {' | '.join(cells)} | {cost.megabytes:.0f} MB |"


def _scaled(seconds: float, done: int, count: int) -> str:
    return _duration(seconds) + f" (from {done:,})" * (done < count)


def _duration(seconds: float) -> str:
    for unit, size in (("h", 3600), ("min", 60), ("s", 1)):
        if seconds >= size:
            return f"{seconds / size:.1f} {unit}"
    return f"{1000 * seconds:.{0 if seconds >= 0.01 else 2}f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--patience", type=float, default=30)
    parser.add_argument("--game", default="klondike")
    parser.add_argument("--time", help=argparse.SUPPRESS)
    parser.add_argument("--fill", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    how = options.game, options.count, options.patience
    if options.time:
        return time_function(options.time, *how)
    if options.fill:
        return fill_leaderboard(options.count)
    print(f"| Job | Inputs | One | {options.count:,} | Memory |\n|---|---|---|---|---|")
    for names, row, prefix in ((FUNCTIONS, function_row, ""), (COMMANDS, command_row, "winnable ")):
        for name in names:
            if any(word in prefix + name for word in options.words or [""]):
                print(row(name, *how), flush=True)
    return None


if __name__ == "__main__":
    main()
