"""The command that says what can be proved of a game with unknown cards."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Annotated

import typer

from winnable import fair, outlooks
from winnable.budgets import OUTLOOK_BUDGET, check_budget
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
from winnable.cli.terminal import show
from winnable.deadlocks import deadlock
from winnable.games import variant_of
from winnable.games.options import Options
from winnable.links import LOCAL_SITE
from winnable.solver import Verdict


@with_variant_options
def outlook(
    name: GameArgument,
    which: DealArgument = None,
    file: FileOption = None,
    moves: MovesOption = None,
    options: Options = NO_OPTIONS,
    budget: BudgetOption = OUTLOOK_BUDGET,
    as_json: Annotated[
        bool,
        typer.Option(
            "--json",
            help="One object a deal: verdict, layouts, winnable, undecided, is_exhaustive, chance"
            " and deadlock.",
        ),
    ] = False,
    keep_going: KeepGoingOption = False,
    site: SiteOption = LOCAL_SITE,
) -> None:
    """Say whether a game with unknown cards can be won.

    Write ? for each card that you have not seen; `winnable advise --help` has a template. The
    verdict is winnable or unwinnable only if that is proved however those cards lie. The chance is
    an estimate for a player who sees no hidden card, where the rules have a trained one. A loss
    comes with its deadlock, if a few cards can be seen to block it.

    \b
    Examples:
      winnable outlook klondike board.txt
      winnable outlook aces-up 2 --json
    """
    import json

    given = DealInput(name, which, file, options, moves or (), keep_going)
    check_budget(budget)
    for count, deal in enumerate(given.deals(may_be_unseen=True), start=1):
        view = deal.view()
        found = outlooks.outlook(view, budget)
        chance, blocked = None, deadlock(view) if found.verdict is Verdict.UNWINNABLE else None
        if variant_of(deal.start).offers("coach"):
            chance = 0.0 if found.verdict is Verdict.UNWINNABLE else fair.advise(view).chance
        if as_json:
            more = {"chance": chance, "deadlock": blocked and blocked.as_json()}
            typer.echo(json.dumps({**given.json_fields(deal), **asdict(found), **more}))
            continue
        show("\n".join((given.title(deal, count), "", f"{view}\n", *_in_words(found, chance))))
        if blocked:
            show(f"Deadlock: {blocked}")
        show_link(site, replace(deal, which=None))  # always to Solve my game
    given.finish()


def _in_words(found: outlooks.Outlook, chance: float | None) -> Iterator[str]:
    always = ", however the unknown cards lie" if found.layouts > 1 else ""
    meaning = {
        Verdict.WINNABLE: f"someone who saw every card could win{always}",
        Verdict.UNWINNABLE: f"it is proved that no line wins{always}",
        Verdict.UNKNOWN: "neither a win nor a loss is proved",
    }[found.verdict]
    yield f"Outlook: {found.verdict}: {meaning}"
    if found.verdict is Verdict.UNKNOWN and found.layouts > 1:
        which = "possible" if found.is_exhaustive else "sampled"
        undecided = f", with {found.undecided} undecided" if found.undecided else ""
        yield (
            f"Of {found.layouts} {which} layouts, {found.winnable} could be won by someone who saw"
            f" every card{undecided}."
        )
    if chance is not None and found.verdict is not Verdict.UNWINNABLE:
        yield f"Estimated chance, seeing no hidden card: {chance:.1%}"
