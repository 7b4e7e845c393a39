"""The command that solves deals and explains its lines."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Annotated

import typer

from winnable.cli.arguments import (
    BudgetOption,
    DealArgument,
    DrawOption,
    FileOption,
    GameArgument,
    chosen_positions,
)
from winnable.cli.terminal import show
from winnable.deals import identify
from winnable.games import Position, find_game
from winnable.links import LOCAL_SITE, page_link
from winnable.solver import DEFAULT_BUDGET, Result, Verdict, short_line
from winnable.solver import solve as any_line
from winnable.solver.solve import check_budget, quick_short_line
from winnable.timing import Solver, timed_solve


def solve(
    name: GameArgument,
    which: DealArgument = None,
    file: FileOption = None,
    draw: DrawOption = 1,
    budget: BudgetOption = DEFAULT_BUDGET,
    short: Annotated[
        bool, typer.Option("--short", help="Search longer, for the line whose length is par.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="One object a deal: verdict, moves, nodes and ms.")
    ] = False,
    jobs: Annotated[int, typer.Option(metavar="N", help="Processes to use.")] = 1,
    site: Annotated[
        str, typer.Option(metavar="URL", envvar="WINNABLE_SITE", help="The site that links open.")
    ] = LOCAL_SITE,
) -> None:
    """Find a winning line, or prove that there is none.

    The solver sees every card. The verdict is winnable, unwinnable, or unknown where the budget
    ran out. Results come in the order of the input, each as soon as it is known.

    A line that is explained has been shortened briefly. With --json it is the first found,
    unless --short is given. No line is proved to be the shortest possible.

    \b
    Examples:
      winnable solve klondike today
      winnable solve klondike 1 --short
      winnable solve klondike 1 --draw 3 --json
      winnable deal aces-up 2 --format line | winnable solve aces-up --file - --json
    """
    import json

    from winnable.parallel import map_in_order

    game = find_game(name, draw)
    check_budget(budget)
    positions = chosen_positions(game, which, file)
    named = None if which is None else identify(which)
    solver = short_line if short else any_line if as_json else quick_short_line
    with closing(map_in_order(partial(_solve, solver, budget), positions, jobs=jobs)) as solved:
        for count, (position, result, ms) in enumerate(solved, start=1):
            if as_json:
                fields = {"verdict": result.verdict, "moves": result.moves, "nodes": result.nodes}
                typer.echo(json.dumps({**fields, "ms": ms}))
            elif named is None or isinstance(named, str):
                title = ("\n" if count > 1 else "") + f"{game}, deal {count} of the input"
                show("\n".join(_explanation(title, position, result, ms)))
            else:
                title = f"{game}, {'deal' if isinstance(named, int) else 'daily deal of'} {named}"
                show("\n".join(_explanation(title, position, result, ms)))
                if link := page_link(site, game, named, result.moves):
                    typer.echo(f"Open it: {link}")


def _solve(solver: Solver, budget: int, position: Position) -> tuple[Position, Result, float]:
    return position, *timed_solve(position, budget, solver)


def _explanation(title: str, position: Position, result: Result, ms: float) -> Iterator[str]:
    yield f"{title}\n\n{position}\n"
    for number, move in enumerate(result.moves, start=1):
        yield f"{number:>3}. {move:<3}  {position.describe(move)}"
        position = position.play(move)
    if result.moves:
        yield f"\nMoves: {' '.join(result.moves)}"
    meaning = {
        Verdict.WINNABLE: f"won in {len(result.moves)} moves, replayed under the rules",
        Verdict.UNWINNABLE: "it is proved that no line wins",
        Verdict.UNKNOWN: "no win was found, but one may exist; try a larger --budget",
    }[result.verdict]
    yield f"Verdict: {result.verdict}: {meaning} ({result.nodes:,} positions, {ms:,.1f} ms)"
