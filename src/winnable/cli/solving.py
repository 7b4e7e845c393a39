"""The command that solves deals and explains its lines."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from winnable.budgets import check_budget
from winnable.cli.arguments import (
    NO_OPTIONS,
    BudgetOption,
    DealArgument,
    FileOption,
    GameArgument,
    KeepGoingOption,
    MovesOption,
    SiteOption,
    with_variant_options,
)
from winnable.cli.deal_input import DealInput, show_link
from winnable.cli.terminal import complain, show
from winnable.deadlocks import deadlock
from winnable.errors import WinnableError
from winnable.games import Position
from winnable.games.given_deal import GivenDeal
from winnable.games.options import Options
from winnable.links import LOCAL_SITE
from winnable.solver import DEFAULT_BUDGET, Result, Verdict, short_line
from winnable.solver import solve as first_win
from winnable.solver.solve import quick_short_line
from winnable.timing import Solver, timed_solve


@with_variant_options
def solve(
    name: GameArgument,
    which: DealArgument = None,
    file: FileOption = None,
    moves: MovesOption = None,
    options: Options = NO_OPTIONS,
    budget: BudgetOption = DEFAULT_BUDGET,
    short: Annotated[
        bool, typer.Option("--short", help="Search longer, for the line whose length is par.")
    ] = False,
    as_json: Annotated[
        bool,
        typer.Option(
            "--json",
            help="One object a deal: variant, verdict, moves, nodes and ms; for a loss, deadlock;"
            " with its line and id from a file, or its deal from a range.",
        ),
    ] = False,
    picture: Annotated[
        Path | None,
        typer.Option(metavar="FILE.svg", help="Also draw the win of one deal, as a storyboard."),
    ] = None,
    keep_going: KeepGoingOption = False,
    jobs: Annotated[int, typer.Option(metavar="N", help="Processes to use.")] = 1,
    site: SiteOption = LOCAL_SITE,
) -> None:
    """Find a winning line, or prove that there is none.

    The solver sees every card. The verdict is winnable, unwinnable, or unknown where the budget
    ran out. Results come in the order of the input, each as soon as it is known. DEAL may also be
    a range of numbers. A loss comes with its deadlock, if a few cards can be seen to block it.

    A line that is explained or drawn has been shortened briefly. With --json alone it is the first
    found. No line is proved to be the shortest possible. The link opens where the line starts,
    ready to play it.

    \b
    Examples:
      winnable solve klondike today
      winnable solve klondike 1 --short --picture win.svg
      winnable solve klondike 1-10 --draw 3 --json
      winnable solve klondike 1 --moves "6f 37 d"
      winnable deal aces-up 2 --format line | winnable solve aces-up --file - --json
    """
    import json

    from winnable.parallel import map_in_order

    given = DealInput(name, which, file, options, moves or (), keep_going)
    check_budget(budget)
    solver = short_line if short else first_win if as_json and not picture else quick_short_line
    deals = _one_to_draw(given, picture) if picture else given.deals()
    work = partial(_solve, solver, budget)
    with closing(map_in_order(work, deals, jobs=jobs)) as solved:
        for count, (deal, result, ms) in enumerate(solved, start=1):
            if picture:
                _draw(picture, given.title(deal, count), deal.position(), result)
            is_lost = result.verdict is Verdict.UNWINNABLE
            blocked = deadlock(deal.position()) if is_lost else None
            if as_json:
                fields = {"verdict": result.verdict, "moves": result.moves, "nodes": result.nodes}
                loss = {"deadlock": blocked and blocked.as_json()} if is_lost else {}
                typer.echo(json.dumps({**given.json_fields(deal), **fields, "ms": ms, **loss}))
                continue
            show("\n".join(_explanation(given.title(deal, count), deal.position(), result, ms)))
            if blocked:
                show(f"Deadlock: {blocked}")
            show_link(site, deal, result.moves)
    given.finish()


def _one_to_draw(given: DealInput, picture: Path) -> Iterator[GivenDeal]:
    if picture.suffix.lower() != ".svg":
        raise WinnableError(f"the picture is SVG, so its name must end in .svg: {picture}")
    return iter([given.only()])


def _draw(picture: Path, name: str, position: Position, result: Result) -> None:
    from winnable.storyboards import storyboard

    if result.verdict is Verdict.WINNABLE:
        picture.write_bytes(storyboard(position, result.moves, name).encode())
    else:
        complain(f"{picture} was not written, since there is no win to draw")


def _solve(solver: Solver, budget: int, deal: GivenDeal) -> tuple[GivenDeal, Result, float]:
    return deal, *timed_solve(deal.position(), budget, solver)


def _explanation(title: str, position: Position, result: Result, ms: float) -> Iterator[str]:
    yield f"{title}\n\n{position}\n"
    width = max([3, *map(len, result.moves)])
    for number, move in enumerate(result.moves, start=1):
        yield f"{number:>3}. {move:<{width}}  {position.describe(move)}"
        position = position.play(move)
    if result.moves:
        yield f"\nMoves: {' '.join(result.moves)}"
    meaning = {
        Verdict.WINNABLE: f"won in {len(result.moves)} moves, replayed under the rules",
        Verdict.UNWINNABLE: "it is proved that no line wins",
        Verdict.UNKNOWN: "no win was found, but one may exist; try a larger --budget",
    }[result.verdict]
    yield f"Verdict: {result.verdict}: {meaning} ({result.nodes:,} positions, {ms:,.1f} ms)"
