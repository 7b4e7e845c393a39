"""The commands in which the fair player advises on a position and reviews a game."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from winnable import fair
from winnable.cli.arguments import (
    NO_OPTIONS,
    DealArgument,
    FileOption,
    GameArgument,
    KeepGoingOption,
    MovesOption,
    whole_number,
    with_variant_options,
)
from winnable.cli.deal_input import DealInput, with_trailing_moves
from winnable.cli.terminal import show
from winnable.fair.advice import DEFAULT_EFFORT
from winnable.games import Position, replay, variant_of
from winnable.games.position import STOCK_MOVE
from winnable.games.variant import Options
from winnable.games.view import View, showing

EffortOption = Annotated[
    int,
    typer.Option(
        "--budget", metavar="N", parser=whole_number, help="How long to think; more is longer."
    ),
]


@with_variant_options
def advise(
    name: GameArgument,
    which: DealArgument = None,
    file: FileOption = None,
    moves: MovesOption = None,
    options: Options = NO_OPTIONS,
    budget: EffortOption = DEFAULT_EFFORT,
    as_json: Annotated[
        bool, typer.Option("--json", help="One object a deal: moves, chance and, with ?, look_at.")
    ] = False,
    keep_going: KeepGoingOption = False,
) -> None:
    """Say what a strong player would do, seeing no hidden card.

    The moves end no later than the one that shows an unknown card. The chance is an estimate of
    how often that player wins from here, and no verdict. Cards that you have not seen may be
    written as ?, and the answer then says which to look at next.

    \b
    Examples:
      winnable advise klondike today
      winnable advise aces-up 1 --moves "2x 3x d" --json
    """
    import json

    given = DealInput(name, which, file, options, moves or (), keep_going)
    for count, found in enumerate(given.deals(may_be_unseen=True), start=1):
        view = found.view()
        advice = fair.advise(view, budget)
        look_at = showing(replay(view._stand_in, advice.moves), view.unseen)
        if as_json:
            fields = {**given.json_fields(found), **asdict(advice)}
            typer.echo(json.dumps(fields | ({"look_at": look_at} if view.unseen else {})))
            continue
        show("\n".join((given.title(found, count), "", *_explanation(view, advice))))
        if look_at:
            typer.echo(
                f"Then look at what shows in {', '.join(look_at)}, write it in and ask again."
            )
    given.finish()


@with_variant_options
def review(
    name: GameArgument,
    which: DealArgument = None,
    moves: Annotated[
        list[str] | None,
        typer.Argument(metavar="MOVES", help="The moves, or - to read them from standard input."),
    ] = None,
    file: FileOption = None,
    earlier: MovesOption = None,
    options: Options = NO_OPTIONS,
    budget: EffortOption = DEFAULT_EFFORT,
    as_json: Annotated[
        bool, typer.Option("--json", help="One object a move: move, chance, label and better.")
    ] = False,
) -> None:
    """Tell a game's mistakes from its bad luck.

    Each move is judged by what could be seen when it was made, and is shown with the estimated
    chance after it. A sound move is unlucky if the solver, which sees every card, proves that it
    left no win.

    \b
    Examples:
      winnable review aces-up 1 "d 3x d"
      winnable review klondike 1 6f 42 d --json
    """
    import json

    given = with_trailing_moves(name, which, file, options, earlier, moves)
    found = given.only()
    items = fair.review(found.start, found.moves, budget)
    if as_json:
        for item in items:
            typer.echo(json.dumps({**asdict(item), "variant": variant_of(found.start).id}))
    else:
        show("\n".join((given.title(found, 1), "", *_commentary(found.start, items))))


def _explanation(view: View, advice: fair.Advice) -> Iterator[str]:
    position = view._stand_in
    yield f"{view}\n"
    if position.is_won:
        yield "The game is won."
        return
    yield from _described(position, advice.moves)
    yield f"\nMoves: {' '.join(advice.moves)}" if advice.moves else "No move leads anywhere."
    yield f"Estimated chance, seeing no hidden card: {advice.chance:.1%}"


def _described(position: Position, moves: Sequence[str]) -> Iterator[str]:
    """The moves in words, without what the stock will show: that may be a secret."""
    turns = 0
    for move, following in zip(moves, [*moves[1:], None], strict=False):
        if move != STOCK_MOVE:
            yield f"{move:<5}{position.describe(move)}"
        elif following == STOCK_MOVE:
            turns += 1
        else:
            yield f"{move:<5}turn the stock" + (f" {turns + 1} times" if turns else "")
            turns = 0
        position = position.play(move)


def _commentary(position: Position, items: Sequence[fair.ReviewedMove]) -> Iterator[str]:
    yield "     Move  Chance"
    for number, item in enumerate(items, start=1):
        remark = "" if item.label == "good" else f"  [{item.label}]"
        words = position.describe(item.move) + remark
        yield f"{number:>3}. {item.move:<4}{item.chance:>8.1%}  {words}"
        if item.better:
            yield f"{'Better:':>17}  {' '.join(item.better)}"
        position = position.play(item.move)
    yield f"\n{_summary(items)} Chances are estimates, made without the hidden cards."


def _summary(items: Sequence[fair.ReviewedMove]) -> str:
    def numbers(label: str) -> list[str]:
        return [str(number) for number, item in enumerate(items, start=1) if item.label == label]

    mistakes = numbers("mistake")
    if len(mistakes) > 1:
        summary = f"{len(mistakes)} mistakes, at moves {', '.join(mistakes)}."
    else:
        summary = f"One mistake, at move {mistakes[0]}." if mistakes else "No mistakes."
    for number in numbers("unlucky"):
        summary += f" Move {number} was sound, but with every card seen no win was left after it."
    return summary
