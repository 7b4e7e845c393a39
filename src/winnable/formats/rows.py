"""One row of text, with the deals in its cells, links and words."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice

from winnable.cards import DECK_SIZE
from winnable.formats import deck_lines, solve_link, table
from winnable.formats.found import TYPED_FORM, DealMaker, Row, refused
from winnable.formats.klondike import digits, game_numbers, pysol
from winnable.games.klondike import STOCK_SIZE
from winnable.games.stated_rules import Statement
from winnable.lines import Line, split_words
from winnable.links import LINK, read_link
from winnable.user_input import plain

MAX_CELL_LINES = 100

#: Gives the rows with a deal in a cell or a JSON string.
InText = Callable[[str], list[Row]]

_ROW_LABEL = re.compile(r'"?#(?:\d{1,9}[.:)]?\s|(?! )[^,;|\t]{0,40}[,;|\t])')
_BOARD_IN_A_CELL = re.compile(
    rf"{pysol.LABEL.pattern}|\s*\{{.*tableau|\s*0:.*\n\s*1:|.*\n\s*col(?:umn)? *\d", re.I | re.S
)
_MOVES_FLAG = re.compile(r'\s-M\s+"?[@A-L]')  # MinimalKlondike's


def remark_size(lines: Iterator[Line]) -> int:
    """A blank line or a comment. In `#2 AS KS ...`, the # begins a label instead."""
    line = next(lines)
    label = _ROW_LABEL.match(line.text)
    is_label = label and not any(map(deck_lines.is_card, split_words(label[0][1:])))
    return line.is_blank or (line.is_comment and not is_label)


def quoted_size(lines: Iterator[Line]) -> int:
    """A row with a cell of several lines. A stray quote takes no lines with it."""
    # Which delimiter the table has does not matter to where its rows end.
    texts = (re.sub(r"\s*[,;\t|]\s*", ",", line.text) for line in islice(lines, MAX_CELL_LINES))
    reader = csv.reader(texts, strict=True)
    with suppress(csv.Error):
        next(reader)
        return reader.line_num * (reader.line_num > 1)
    return 0


def read_wrapped(in_text: InText, lines: list[Line]) -> list[Row]:
    """Lines of uneven length are piles or rows, and nothing says which."""
    each = [words for line in lines if (words := deck_lines.uncommented_words(line.text))]
    *full, last = widths = [sum(map(deck_lines.is_card, words)) for words in each]
    is_one_break = len(full) == 1 and full[0] != STOCK_SIZE
    if len(full) > 1 and full[0] < len(each[0]):  # a label takes up some of the first line
        del full[0]
    if sum(widths) == DECK_SIZE and not is_one_break and max(*full, last) - min(full) > 2:
        return [Row([refused(f"these lines could be piles or rows: {TYPED_FORM}")])]
    [row] = read(in_text, [Line.of(lines[0].number, " ".join(map(" ".join, each)))])
    statements = tuple(Statement(line.number, line.text) for line in lines)
    return [Row(row.deals, statements, table.leading_label(lines[0].typed))]


def read(in_text: InText, lines: list[Line], joint: str = "\n") -> list[Row]:
    typed = joint.join(line.typed.strip(" ") for line in lines)
    cells = map(plain, table.cells_of(typed)) if ":" in typed else ()
    boards = [row for cell in filter(_BOARD_IN_A_CELL.match, cells) for row in in_text(cell)]
    forms = [[deal for row in boards for deal in row.deals]] if boards else find_deals(plain(typed))
    if not forms:
        return [Row(width=len(table.cells_of(typed)))]
    statements = tuple(each for row in boards for each in row.statements)
    return [Row(forms[0], statements, again=[*chain(*forms[1:])], cells=typed)]


def find_deals(text: str) -> list[list[DealMaker]]:
    """The deals of one row, be they sound or damaged, for each form that it has."""
    if _MOVES_FLAG.search(text):
        return [[refused("the moves after -M are in another notation: give them with --moves")]]
    unlinked = table.without_links(text)
    cells = table.cells_of(text) if ":" in text else [text.strip()]
    forms: list[list[DealMaker]] = [
        [partial(deck_lines.read, deck) for deck in deck_lines.find(unlinked)],
        [partial(digits.read, run) for run in digits.find(unlinked)],
        [partial(read_link, link) for link in LINK.finditer(text)],
        [partial(solve_link.read, link) for link in solve_link.LINK.finditer(text)],
        [partial(game_numbers.green_felt, link) for link in game_numbers.GREEN_FELT.finditer(text)],
    ]
    forms = forms if any(forms) else [[*filter(None, map(game_numbers.in_line, cells))]]
    return [*filter(None, forms)]
