"""The deals that begin on a line, whichever format they are in."""

import io
import re
from dataclasses import replace
from functools import partial

from winnable.cards import DECK_SIZE, find_card
from winnable.errors import DealError
from winnable.formats import deck_lines, json_deals, solve_link, table, typed_board
from winnable.formats.table import Row
from winnable.formats.wrapping import take_whole_row
from winnable.games.given_deal import DealMaker, GivenDeal, refused
from winnable.games.klondike.formats import digits, game_numbers, pile_list, pysol, solvitaire_board
from winnable.lines import Lines
from winnable.links import LINK, read_link

_BOARD_IN_A_CELL = re.compile(rf"{pysol.LABEL.pattern}|\s*\{{.*tableau|\s*0:.*\n\s*1:", re.I | re.S)
_LABEL_BEFORE_BOARD = re.compile(r'[a-z #]{0,20}\d{1,9}[:.)]? +(?=\{\s*(?:"|$)|talon:)', re.I)


def take_rows(line: str, lines: Lines, header: list[str] | None = None) -> list[Row]:
    """One row, or one for each item of a JSON list. Takes any further lines that they fill."""
    # Most lines of most files have 52 cards and nothing else.
    if len(deck := [*map(find_card, line.split())]) == DECK_SIZE and None not in deck:
        return [Row([lambda variant: GivenDeal(variant.opening([*filter(None, deck)]))])]
    if label := _LABEL_BEFORE_BOARD.match(line):
        rows = take_rows(line[label.end() :], lines, header)
        return [replace(row, id=row.id or label[0].strip(":.) ")) for row in rows]
    try:
        if rows := json_deals.take(line, lines, _rows_in_text):
            return rows
        if typed := typed_board.take(line, lines, _begins_other_deal):
            return [typed]
        for board_format in (pysol, pile_list, solvitaire_board):
            if board := board_format.take(line, lines):
                return [Row([board])]
        text = take_whole_row(line, lines)
    except DealError as error:
        return [Row([refused(error)])]
    row = table.describe_row(text, header, find_deals(text))
    if draw := game_numbers.stated_draw(text):
        row = replace(row, options={**row.options, "draw": draw})
    return [row]


def find_deals(text: str) -> list[DealMaker]:
    """Each deal in one row, be it sound or damaged."""
    if "#" in text and (links := [*solve_link.LINK.finditer(text)]):
        return [partial(solve_link.read, link) for link in links]
    cells = table.cells_of(text) if ":" in text else []
    if boards := [*filter(_BOARD_IN_A_CELL.match, cells)]:
        return [deal for board in boards for row in _rows_in_text(board) for deal in row.deals]
    if numbered := game_numbers.in_line(text.strip()):
        return [numbered]
    unlinked = LINK.sub("link", text) if "=" in text else text
    return [
        *(partial(deck_lines.read, deck) for deck in deck_lines.find(unlinked)),
        *(partial(digits.read, run) for run in digits.find(unlinked)),
        *(partial(read_link, match) for match in LINK.finditer(text)),
        *(partial(game_numbers.green_felt, m) for m in game_numbers.GREEN_FELT.finditer(text)),
    ] or [*filter(None, map(game_numbers.in_line, cells))]


def _begins_other_deal(line: str) -> bool:
    return bool(pysol.LABEL.match(line) or find_deals(line))


def _rows_in_text(text: str) -> list[Row]:
    """The rows with a deal in a cell or in a JSON string."""
    lines = Lines(io.StringIO(text), numbered=False)
    return [row for line in lines for row in take_rows(line, lines) if row.deals]
