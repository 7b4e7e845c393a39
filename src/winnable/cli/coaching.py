"""The commands in which the fair player advises on a position and reviews a game."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Annotated, Any

import typer

from winnable import fair
from winnable.cli.arguments import (
    NO_OPTIONS,
    DealArgument,
    FileOption,
    GameArgument,
    KeepGoingOption,
    MovesOption,
    SiteOption,
    whole_number,
    with_variant_options,
)
from winnable.cli.deal_input import DealInput, show_link, with_trailing_moves
from winnable.cli.terminal import show
from winnable.fair.accounts import in_words
from winnable.fair.asking import DEFAULT_EFFORT
from winnable.games import Position, replay, variant_of
from winnable.games.options import Options
from winnable.games.position import STOCK_MOVE
from winnable.games.view import View, hide, showing
from winnable.links import LOCAL_SITE
from winnable.playing import seen

MOST_REVIEWED = 5_000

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
    only_seen: Annotated[
        bool,
        typer.Option("--seen", help="Know a stock card only once it has been turned."),
    ] = False,
    every_choice: Annotated[
        bool, typer.Option("--all", help="Show the few best choices, best first.")
    ] = False,
    about: Annotated[
        str | None, typer.Option(metavar="MOVE", help="Also say how good this move would be.")
    ] = None,
    as_json: Annotated[
        bool,
        typer.Option(
            "--json",
            help="One object a deal: moves, chance, reason, step; with ?, look_at; with --all,"
            " choices; with --about, about.",
        ),
    ] = False,
    keep_going: KeepGoingOption = False,
    site: SiteOption = LOCAL_SITE,
) -> None:
    """Say what a strong player would do and why, seeing no hidden card.

    The moves end no later than the one that shows an unknown card. The chance is an estimate of
    how often that player wins from here, and no verdict. Cards that you have not seen may be
    written as ?, and the answer then says which to look at next. A game played elsewhere goes
    in a file like this, each pile from its deepest card, and the stock from its next:

    \b
      Draw: 3
      Foundations: 2D AH
      Waste: 9D 4C
      Stock: 7H ...
      Column 1: KH QS
      Column 2: ? 8C 7D
      Column 3: ? ? 5S
      Column 4: ? ? ? JH
      Column 5: ? ? ? ? 10C
      Column 6: ? ? ? ? ? 3S
      Column 7: ? ? ? ? ? ? 6D

    Aces Up has four columns, and Discards in place of Foundations and Waste.

    \b
    Examples:
      winnable advise klondike today
      winnable advise klondike 1 --moves 6f --seen --all --about 42
      winnable advise aces-up 1 --moves "2x 3x d" --json
    """
    import json

    given = DealInput(name, which, file, options, moves or (), keep_going)
    for count, found in enumerate(given.deals(may_be_unseen=True), start=1):
        view = found.view()
        if only_seen:
            unseen = {*view.unseen, *seen(found.start, found.moves).unseen}
            view = hide(replay(found.start, found.moves), unseen)
        choices = fair.compare(view, budget) if every_choice else []
        advice = choices[0] if choices else fair.advise(view, budget)
        judgement = None if about is None else fair.judge(view, about, budget)
        look_at = showing(replay(view.stand_in, advice.moves), view.unseen) if found.unseen else []
        if as_json:
            fields = given.json_fields(found) | _as_json(advice)
            fields |= {"look_at": look_at} if found.unseen else {}
            fields |= {"choices": [*map(_as_json, choices)]} if every_choice else {}
            if judgement:
                fields["about"] = {"judgement": judgement.kind, **_as_json(judgement.played)}
            typer.echo(json.dumps(fields))
            continue
        lines = [given.title(found, count), "", *_explanation(view, advice)]
        if look_at:
            lines += [
                f"Then look at what shows in {', '.join(look_at)}, write it in and ask again."
            ]
        show("\n".join((*lines, *_comparison(view.stand_in, choices[1:], judgement))))
        show_link(site, found)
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
        bool,
        typer.Option(
            "--json",
            help="One object a move: move, chance, label, better, reason, lost_game, lucky,"
            " move_chance, best_chance, best, better_loses and by_stock_order. The last also has"
            " account and is_praised.",
        ),
    ] = False,
) -> None:
    """Tell a game's mistakes from its bad luck.

    Each move is judged by the cards that had shown when it was made, and is shown with the
    estimated chance after it. Only the account of a loss, at the end, sees every card. A game may
    have up to 5,000 moves.

    \b
    Examples:
      winnable review aces-up 1 "d 3x d"
      winnable review klondike 1 6f 42 d --json
    """
    import json

    given = with_trailing_moves(name, which, file, options, earlier, moves, MOST_REVIEWED)
    found = given.only()
    items = fair.review(found.start, found.moves, budget)
    if as_json:
        account = items.account and {**_as_json(items.account), "sentence": str(items.account)}
        ending = {"account": account, "is_praised": items.is_praised}
        for item in items:
            fields = {**_as_json(item), "variant": variant_of(found.start).id}
            typer.echo(json.dumps(fields | ending if item is items[-1] else fields))
    else:
        show("\n".join((given.title(found, 1), "", *_commentary(found.start, items))))


def _as_json(answer: Any) -> dict[str, object]:
    """Its fields, with cards as text."""
    fields = asdict(answer)
    if fields.get("reason"):
        cards, stranded = answer.reason.cards, answer.reason.stranded
        fields["reason"] |= {"cards": [*map(str, cards)], "stranded": stranded and str(stranded)}
    return fields | ({"card": str(answer.card)} if fields.get("card") else {})


def _explanation(view: View, advice: fair.Advice) -> Iterator[str]:
    position = view.stand_in
    yield f"{view}\n"
    if position.is_won:
        yield "The game is won."
        return
    yield from (f"{move:<5}{words}" for move, words in _steps(position, advice.moves))
    yield f"\nMoves: {' '.join(advice.moves)}" if advice.moves else "No move leads anywhere."
    if advice.reason:
        yield f"Why: {advice.reason}"
    yield f"Estimated chance, seeing no hidden card: {advice.chance:.1%}"


def _comparison(
    position: Position, others: Sequence[fair.Advice], judgement: fair.Judgement | None
) -> Iterator[str]:
    def entry(plan: fair.Advice) -> Iterator[str]:
        yield f"{plan.chance:>7.1%}  {_in_words(position, plan.moves)}"
        if plan.reason:
            yield f"{'':9}{plan.reason}"

    if others:
        yield "\nOther choices:"
    for plan in others:
        yield from entry(plan)
    if judgement:
        yield f"\nYour move {_JUDGEMENTS[judgement.kind]}:"
        yield from entry(judgement.played)


_JUDGEMENTS = {
    "free": "loses nothing",
    "sound": "is sound",
    "doubtful": "is a little worse",
    "mistake": "would be a mistake",
}


def _steps(position: Position, moves: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Moves with their words, which leave out what the stock will show: that may be a secret."""
    turning = "turn the stock" if variant_of(position).has_waste else "deal"
    for is_turning, group in groupby(moves, STOCK_MOVE.__eq__):
        run = [*group]
        if is_turning:
            yield STOCK_MOVE, turning + (f" {len(run)} times" if run[1:] else "")
        for move in run:
            if not is_turning:
                yield move, position.describe(move)
            position = position.play(move)


def _in_words(position: Position, moves: Sequence[str]) -> str:
    return ", then ".join(words for _, words in _steps(position, moves))


def _commentary(position: Position, items: fair.Review) -> Iterator[str]:
    yield "     Move  Chance"
    for number, item in enumerate(items, start=1):
        remarks = [item.label] * (item.label != "good") + ["lucky"] * item.lucky
        remarks += ["lost the game"] * item.lost_game
        words = position.describe(item.move) + (f"  [{', '.join(remarks)}]" if remarks else "")
        yield f"{number:>3}. {item.move:<4}{item.chance:>8.1%}  {words}"
        lines = [*_lesson(position, item)] if item.label != "good" else []
        if item.by_stock_order:
            lines.append("That is Hint's move. Only the stock's order makes it right.")
        if item.lost_game and items.account and items.account.winning != item.better:
            winning = items.account.winning
            lines.append(f"To win:  {' '.join(winning)}  ({_in_words(position, winning)})")
        yield from (f"{'':19}{line}" for line in lines)
        position = position.play(item.move)
    yield f"\n{_summary(items)}"
    yield "Chances are estimates, made on the cards that had shown."


def _lesson(position: Position, item: fair.ReviewedMove) -> Iterator[str]:
    if item.reason:
        yield str(item.reason)
    if item.better or item.reason:
        heading = "Better" if item.better else "A little better"
        yield f"{heading}:  {' '.join(item.best)}  ({_in_words(position, item.best)})"
        played, best = in_words(item.move_chance), in_words(item.best_chance)
        yield f"This move wins {played} of the time, and the best one {best}."
    if item.better_loses:
        yield "The better move would have lost this deal too."
    if item.lucky:
        yield "It was a gamble that paid off."


def _summary(items: fair.Review) -> str:
    mistakes = [str(number) for number, item in enumerate(items, 1) if item.label == "mistake"]
    if len(mistakes) > 1:
        count = f"{len(mistakes)} mistakes, at moves {', '.join(mistakes)}."
    else:
        count = f"One mistake, at move {mistakes[0]}." if mistakes else "No clear mistakes."
    praise = ["You played well."] * items.is_praised
    return " ".join((str(items.account or "The game was won."), count, *praise))
