"""From a command's GAME, DEAL, --file, --moves and options to the deals that they stand for."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

import typer

from winnable.cli.move_input import MAX_MOVES, STANDARD_INPUT, read_moves, standard_input
from winnable.cli.terminal import BAD_INPUT, complain
from winnable.deals import find_deal, number_date_or_text, only
from winnable.errors import DealError, WinnableError, at_line, excerpt
from winnable.games import request_variant, variant_of
from winnable.games.given_deal import GivenDeal
from winnable.games.options import Options
from winnable.links import line_suffix, offered_deal, page_link
from winnable.user_input import is_range, read_range


@dataclass
class DealInput:
    name: str
    which: str | None
    file: str | None = None
    options: Options = field(default_factory=dict)
    #: Moves as they were typed, to be played on each deal; or "-" alone, to read them.
    moves: Sequence[str] = ()
    keep_going: bool = False
    max_moves: int = MAX_MOVES
    bad_deals: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        self.request = request_variant(self.name, **self.options)
        if self.which is not None and self.file is not None:
            raise WinnableError("give either a DEAL or --file, not both")
        if self.which is not None and _is_file_name(self.which):
            self.which, self.file = None, self.which
        if self.which is None and self.file is None:
            raise WinnableError("give a DEAL, such as 1, or --file")
        if [*self.moves] == [STANDARD_INPUT] == [self.file]:
            raise WinnableError("the deal and the moves cannot both come from standard input")

    @property
    def is_range(self) -> bool:
        return self.which is not None and is_range(self.which)

    def deals(self, *, may_be_unseen: bool = False) -> Iterator[GivenDeal]:
        """Each deal with its moves. Unless `may_be_unseen`, one with a `?` is a bad deal."""
        tokens = read_moves(self.moves, self.max_moves)
        for deal in self._given():
            try:
                deal = deal.then(tokens) if tokens else deal
                if deal.unseen and not may_be_unseen:
                    deal.position()
            except WinnableError as error:
                self._refuse(error, deal)
            else:
                yield deal

    def only(self) -> GivenDeal:
        return only(self.deals())

    def json_fields(self, deal: GivenDeal) -> dict[str, object]:
        """What ties an answer in JSON to its deal and its rules."""
        place: dict[str, object] = {"deal": deal.which} if self.is_range else {}
        if self.file is not None:
            place = {"line": deal.line} | ({"id": deal.id} if deal.id else {})
        return {**place, "variant": variant_of(deal.start).id}

    def title(self, deal: GivenDeal, count: int) -> str:
        """A heading for the answer to the deal that came `count`th."""
        if self.file is not None:
            name = f"deal {count} of the input (line {deal.line}"
            name += f", {excerpt(deal.id, 40)})" if deal.id else ")"
        elif isinstance(deal.which, date):
            name = f"daily deal of {deal.which}"
        else:
            name = f"deal {deal.which}" if deal.which else "the deal given"
        after = f", after move {len(deal.moves)}" if deal.moves else ""
        return ("\n" if count > 1 else "") + f"{variant_of(deal.start)}, {name}{after}"

    def finish(self) -> None:
        """End with the status of bad input if any deal was passed over."""
        if self.bad_deals:
            raise typer.Exit(BAD_INPUT)

    def _given(self) -> Iterator[GivenDeal]:
        if self.which is None:
            yield from self._read()
        elif self.is_range:
            numbers = read_range(self.which)
            variant = self.request.variant
            offered_deal(variant, numbers[-1])  # refuses a range that runs too far, at once
            yield from (offered_deal(variant, number) for number in numbers)
        else:
            yield find_deal(self.request, self.which)

    def _read(self) -> Iterator[GivenDeal]:
        from winnable.formats.reading import read_entries

        source = standard_input() if self.file == STANDARD_INPUT else str(self.file)
        try:
            for entry in read_entries(self.request, source):
                if isinstance(entry, GivenDeal):
                    yield entry
                elif isinstance(entry, DealError):
                    self._refuse(entry)
                else:
                    complain(f"{self._source}{entry}")
        except DealError as error:
            if error.line is None:  # it comes from `_refuse`, and names the file
                raise
            raise DealError(f"{self._source}{error}") from None

    @property
    def _source(self) -> str:
        if self.file is None:
            return ""
        return "standard input: " if self.file == STANDARD_INPUT else f"{self.file}: "

    def _refuse(self, error: WinnableError, deal: GivenDeal | None = None) -> None:
        if deal and self.file:
            error = at_line(deal.line, error)
        place = f"deal {deal.which}: " if deal and self.is_range else ""
        message = f"{self._source}{place}{error}"
        if not self.keep_going:
            raise DealError(message)
        self.bad_deals += 1
        complain(message)


def with_trailing_moves(
    name: str,
    which: str | None,
    file: str | None,
    options: Options,
    earlier: Sequence[str] | None,
    moves: Sequence[str] | None,
    max_moves: int = MAX_MOVES,
) -> DealInput:
    """For a command whose MOVES follow its DEAL, and are played after those of --moves."""
    if file is not None and which is not None:  # with no DEAL, the first move took its place
        moves = [which, *(moves or ())]
        which = None
    every_move = [*(earlier or ()), *(moves or ())]
    return DealInput(name, which, file, options, every_move, max_moves=max_moves)


def link_to(site: str, deal: GivenDeal, win: Sequence[str] = ()) -> str:
    """To the game's page if that offers the deal, or else to Solve my game. It opens after the
    deal's own moves, ready to play those that `win`.
    """
    from winnable.formats import solve_link

    variant = variant_of(deal.start)
    variant.require_page("link")
    if link := deal.which and page_link(site, variant, deal.which, deal.moves):
        return link + line_suffix(link, win)
    link = solve_link.write(site, deal)
    whole = link + line_suffix(link, win)
    return whole if len(whole) <= solve_link.LONGEST else link


def show_link(site: str, deal: GivenDeal, win: Sequence[str] = ()) -> None:
    """An answer ends with its link, under rules that the page plays."""
    if not variant_of(deal.start).is_for_study:
        typer.echo(f"Open it: {link_to(site, deal, win)}")


def _is_file_name(text: str) -> bool:
    if not isinstance(number_date_or_text(text), str):
        return False
    # Unlike Path.exists, this answers False for a deck line too long to be a file's name.
    exists = os.path.exists(text)  # noqa: PTH110
    return exists or re.fullmatch(r"-|[^\s?]+\.[A-Za-z]{3,5}", text) is not None
