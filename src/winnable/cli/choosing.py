"""From a command's GAME, DEAL, --file, --moves and --draw to the deals that they stand for."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import IO, TYPE_CHECKING

import typer

from winnable.cli.terminal import BAD_INPUT, complain
from winnable.deals import find_deal, identify, only
from winnable.errors import DealError, WinnableError, excerpt
from winnable.formats.found import Found
from winnable.games import AnyGame, find_game, game_of
from winnable.links import offered_deal
from winnable.user_input import is_range, read_range, tidy

if TYPE_CHECKING:
    from winnable.formats.reading import Entry

STANDARD_INPUT = "-"


@dataclass
class Choice:
    name: str
    which: str | None
    file: str | None = None
    draw: int | None = None
    #: Moves as they were typed, to be played on each deal; or "-" alone, to read them.
    moves: Sequence[str] = ()
    keep_going: bool = False
    bad_deals: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        self.game: AnyGame = find_game(self.name, self.draw)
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

    def deals(self, *, may_be_unseen: bool = False) -> Iterator[Found]:
        """Each deal with its moves. Unless `may_be_unseen`, one with a `?` is a bad deal."""
        tokens = tuple(_tokens(self.moves))
        for found in self._given():
            try:
                found = found.then(tokens) if tokens else found
                if found.unseen and not may_be_unseen:
                    found.position()
            except WinnableError as error:
                self._refuse(error, found)
            else:
                yield found

    def only(self) -> Found:
        return only(self.deals())

    def tags(self, found: Found) -> dict[str, object]:
        """What ties an answer in JSON to its deal."""
        if self.file is not None:
            return {"line": found.line} | ({"id": found.id} if found.id else {})
        return {"deal": found.which} if self.is_range else {}

    def title(self, found: Found, count: int) -> str:
        """A heading for the answer to the deal that came `count`th."""
        if self.file is not None:
            deal = f"deal {count} of the input (line {found.line}"
            deal += f", {excerpt(found.id, 40)})" if found.id else ")"
        elif isinstance(found.which, date):
            deal = f"daily deal of {found.which}"
        else:
            deal = f"deal {found.which}" if found.which else "the deal given"
        after = f", after move {len(found.moves)}" if found.moves else ""
        return ("\n" if count > 1 else "") + f"{game_of(found.start)}, {deal}{after}"

    def finish(self) -> None:
        """End with the status of bad input if any deal was passed over."""
        if self.bad_deals:
            raise typer.Exit(BAD_INPUT)

    def _given(self) -> Iterator[Found]:
        if self.which is None:
            yield from self._read()
        elif self.is_range:
            numbers = read_range(self.which)
            offered_deal(self.game, numbers[-1])  # refuses a range that runs too far, at once
            yield from (Found(offered_deal(self.game, n), which=n) for n in numbers)
        else:
            yield find_deal(self.game, self.which, draw_is_given=self.draw is not None)

    def _read(self) -> Iterator[Found]:
        from winnable.formats.reading import read_entries

        source = standard_input() if self.file == STANDARD_INPUT else str(self.file)
        entries = read_entries(self.game, source, draw_is_given=self.draw is not None)
        for entry in self._naming_the_file(entries):
            if isinstance(entry, Found):
                yield entry
            elif isinstance(entry, DealError):
                self._refuse(entry)
            else:
                complain(f"{self._source}{entry}")

    def _naming_the_file(self, entries: Iterator["Entry"]) -> Iterator["Entry"]:
        try:
            yield from entries
        except DealError as error:
            raise DealError(f"{self._source}{error}") from None

    @property
    def _source(self) -> str:
        if self.file is None:
            return ""
        return "standard input: " if self.file == STANDARD_INPUT else f"{self.file}: "

    def _refuse(self, error: WinnableError, found: Found | None = None) -> None:
        place = ""
        if found and self.is_range:
            place = f"deal {found.which}: "
        elif found and self.file and not str(error).startswith("line "):
            place = f"line {found.line}: "
        message = f"{self._source}{place}{error}"
        if not self.keep_going:
            raise DealError(message)
        self.bad_deals += 1
        complain(message)


def with_trailing_moves(
    name: str,
    which: str | None,
    file: str | None,
    draw: int | None,
    earlier: Sequence[str] | None,
    moves: Sequence[str] | None,
) -> Choice:
    """For a command whose MOVES follow its DEAL, and are played after those of --moves."""
    if file is not None and which is not None:  # with no DEAL, the first move took its place
        moves = [which, *(moves or ())]
        which = None
    return Choice(name, which, file, draw, [*(earlier or ()), *(moves or ())])


def standard_input() -> IO[bytes]:
    # Python cannot shut down while a thread waits on the buffered stream, so use the one beneath.
    return getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)


def _is_file_name(text: str) -> bool:
    if not isinstance(identify(text), str):
        return False
    # Unlike Path.exists, this answers False for a deck line too long to be a file's name.
    exists = os.path.exists(text)  # noqa: PTH110
    return exists or re.fullmatch(r"-|[^\s?]+\.[A-Za-z]{3,5}", text) is not None


def _tokens(words: Sequence[str]) -> Iterator[str]:
    if not words:
        return
    from winnable.formats.lines import Lines, is_comment, split_words

    lines: Iterable[str] = map(tidy, words)
    if [*words] == [STANDARD_INPUT]:
        lines = (line for line in Lines(standard_input()) if not is_comment(line))
    for line in lines:
        yield from split_words(line.replace("-", " "))  # a link has dashes between its moves
