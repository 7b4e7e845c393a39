"""Telling the titles, headers and footers around deals from rows whose deal is lost.

To pass over a lost deal would put each later answer beside the wrong deal. So text is passed over
only where it has a reason to be there, and is reported otherwise.
"""

import re
from collections.abc import Iterator

from winnable.cards import find_card
from winnable.errors import DealError, excerpt
from winnable.formats.lines import is_comment, split_words
from winnable.formats.solutions import without_moves
from winnable.formats.table import cells_of, header_of

MAX_TITLE_LINES = 100

_LABEL = re.compile(
    r"\W*+(?:deal|deck|game|hand|board|puzzle)\s*+(?:no\.?|number)?[\s#:]*+\d+\b", re.IGNORECASE
)
_NUMBERED = re.compile(r"\d+(?:[.):]\s|[.):]?$)")
_FOOTER = re.compile(
    r"\W*(?:(?:grand |sub)?totals?\b|(?:sum|count|average|mean|notes?|source)\s*[,;:\t|]"
    r"|end of\b|(?:generated|exported|created)\b|page \d|\d+ (?:deal|deck|game|row)s?\b"
    r"|(?:result|verdict|solution|moves|difficulty)\s*:)",
    re.IGNORECASE,
)
_FILE_TITLE = re.compile(r"\b(?:deal|deck|game|hand|board)s\b|^sep=", re.IGNORECASE)
_SPREADSHEET_ERROR = r"#(?:N/A|[A-Z/0]+[!?])"
_PLACEHOLDER = re.compile(
    r"\W*(?:n/?a|nan|null|none|tbd|inf|err:\d+|\d{15,})\W*"
    r'|"",?|-|\?+',
    re.IGNORECASE,
)
_ROW_WITH_HASH = re.compile(rf'"?(?:{_SPREADSHEET_ERROR}|#\d+"?[,;\t|])')
_SUIT_WORDS = re.compile(r"club|diamond|heart|spade|[\U0001f0a1-\U0001f0de]", re.IGNORECASE)
_CODE = re.compile(
    r"(?i:^game *: *-?\d\S*$)|[A-Za-z0-9]{52}|\bgreenfelt\.net/\S*\?|#v1\.\d|<\w\w0?> +<?\w"
)

_Line = tuple[int, str]


class Surroundings:
    """Is told of each line in turn, and gives the errors that it comes to know of."""

    def __init__(self) -> None:
        self.header: list[str] | None = None
        self._preamble: list[_Line] | None = []  # None once the first deal has come
        self._titles: set[str] = set()
        self._label: _Line | None = None
        self._is_table = False
        self._each_has_a_title = False
        self._text_may_follow = True

    def is_remark(self, line: str) -> bool:
        """Whether a line is a comment, and not a row with # in its first cell."""
        if not is_comment(line) or _ROW_WITH_HASH.match(line):
            return False
        is_row = re.match(r'"?#[^\s#]', line) and self._is_table and len(cells_of(line)) > 1
        return not is_row

    def remark(self, line: str) -> None:
        if self._preamble is not None and len(names := header_of(line) or ()) > 1:
            self.header = list(names)

    def text(self, number: int, line: str) -> Iterator[DealError]:
        """A line that holds no deal."""
        is_blank = not split_words(re.sub(r"[-=*_~+]", "", without_moves(line))) and "[" not in line
        if is_blank and not _PLACEHOLDER.fullmatch(line):
            self._text_may_follow |= "]" not in line
            if self._preamble and self._preamble[-1][1]:
                self._preamble.append((number, ""))
            return
        if self._preamble and len(self._preamble) >= MAX_TITLE_LINES:
            raise _not_a_deal(*self._preamble[0])
        if _is_in_another_notation(line) or _has_spreadsheet_error(line):
            yield from self.deal(line, is_board=False, label=None)
            yield _not_a_deal(number, line)
        elif self._preamble is not None:
            self._preamble.append((number, line))
        else:
            yield from self._between_deals(number, line)

    def deal(self, row: str, *, is_board: bool, label: str | None) -> Iterator[DealError]:
        """A deal, with its row if it has one. `label` is the row's own."""
        if self._preamble is not None:
            preamble, self._preamble = self._preamble, None
            yield from self._before_first_deal(preamble, cells_of(row))
            if self._is_table and self._label == next(iter(preamble), None):
                self._drop_numbered_title(label)
        if label and (_LABEL.match(label) or label.isdigit()):
            yield from self._unanswered_label()
        # Solvers print their results after a board.
        self._text_may_follow = is_board or self._each_has_a_title

    def take_label(self) -> str | None:
        """The line such as "Deal 2" that stood above the deal."""
        label, self._label = self._label, None
        return label[1].strip("-=*[]: \t") if label else None

    def end(self) -> Iterator[DealError]:
        if self._preamble and not header_of(self._preamble[0][1]):
            yield _not_a_deal(*self._preamble[0])
        elif self._preamble is not None:
            yield DealError("there is no deal to read")
        yield from self._unanswered_label()

    def _before_first_deal(self, preamble: list[_Line], cells: list[str]) -> Iterator[DealError]:
        """Everything down to the header is a title. What follows it is in the place of a deal."""
        self._is_table = sum(map(bool, cells)) > 1
        lines = [line for _, line in preamble]
        named = [n for n, line in enumerate(lines) if header_of(line) or line.strip() == "["]
        alike = [n for n, line in enumerate(lines) if _is_header_for(cells_of(line), cells)]
        last_title = named[-1] if named else alike[0] if alike else -1
        if last_title >= 0:
            self.header = header_of(lines[last_title])
        self._titles.update(lines[: last_title + 1])
        self._text_may_follow = last_title < 0
        for number, line in preamble[last_title + 1 :]:
            if not line:
                self._text_may_follow = True
                continue
            if _is_row_like(cells_of(line), cells):
                yield _not_a_deal(number, line)
                continue
            if last_title < 0 and not _is_numbered_row(line) and not self._is_label(line):
                self._titles.add(line)
            yield from self._between_deals(number, line)
        if lines and last_title < 0 and not self._is_table:
            self._each_has_a_title = bool(lines[-1]) and not _FILE_TITLE.search(lines[-1])

    def _drop_numbered_title(self, first_row: str | None) -> None:
        """A line such as "2026" above a table is a title, unless the rows count on from it."""
        if self._label and first_row and first_row.isdecimal():
            number = int(re.findall(r"\d{1,9}", self._label[1])[0])
            if number + 1 != int(first_row):
                self._label = None

    def _between_deals(self, number: int, line: str) -> Iterator[DealError]:
        if _PLACEHOLDER.fullmatch(line):
            yield _not_a_deal(number, line)
        elif names := header_of(line):  # files that were joined repeat their header
            self.header, self._text_may_follow = names, False
        elif self._is_label(line):
            yield from self._unanswered_label()
            self._label, self._text_may_follow = (number, line), True
        elif line in self._titles or _FOOTER.match(line) or not split_words(line):
            return
        elif not self._text_may_follow or self._is_row(line):
            yield _not_a_deal(number, line)

    def _is_label(self, line: str) -> bool:
        if self._is_row(line):
            return False
        # KSolve numbers the moves of its solutions.
        is_numbered = _NUMBERED.match(line) and not re.search(r"(Move|Draw|Recycle) ", line)
        return bool(_LABEL.match(line) or (is_numbered and self._text_may_follow))

    def _is_row(self, line: str) -> bool:
        return self._is_table and (sum(map(bool, cells_of(line))) > 1 or _is_numbered_row(line))

    def _unanswered_label(self) -> Iterator[DealError]:
        if self._label:
            (number, line), self._label = self._label, None
            yield DealError(f"line {number}: {excerpt(line)} is not a deal, and none follows it")


def _is_numbered_row(line: str) -> bool:
    first, *others = cells_of(line)
    return bool(others) and re.fullmatch(r"#?\d+", first) is not None


def _is_header_for(headings: list[str], cells: list[str]) -> bool:
    heads_all = 1 < len(headings) == len(cells) and all(headings[1:])
    return heads_all and not _is_row_like(headings, cells)


def _is_row_like(above: list[str], cells: list[str]) -> bool:
    """Whether some cell above a row is no heading or title, so that its line is a row too."""
    return 1 < len(above) == len(cells) and any(map(_is_cell_like, above, cells))


def _is_cell_like(above: str, cell: str) -> bool:
    """Whether `above` is what is left of a deal, or differs from `cell` only in its numbers."""
    is_remnant = _PLACEHOLDER.fullmatch(above) or all(map(find_card, above.split()))
    is_alike = re.sub(r"\d+", "0", above) == re.sub(r"\d+", "0", cell)
    is_suit_first = find_card(cell[::-1])  # c7, under a heading such as c1
    return bool(above and (is_remnant or (is_alike and not is_suit_first)))


def _has_spreadsheet_error(line: str) -> bool:
    return re.search(_SPREADSHEET_ERROR, line) is not None and not _FOOTER.match(line)


def _is_in_another_notation(line: str) -> bool:
    """Whether the line could be a deal, though in no form that is read here."""
    line = without_moves(line)
    words = split_words(line)
    numbers = [int(digits) for digits in re.findall(r"\d{1,9}", line)]
    counts_columns = len(numbers) > 20 and numbers == sorted(set(numbers))
    short = sum(len(word) <= 4 for word in words)
    is_cards = short > 20 and short > 0.9 * len(words) and not counts_columns
    return is_cards or len(_SUIT_WORDS.findall(line)) > 9 or _CODE.search(line) is not None


def _not_a_deal(number: int, line: str) -> DealError:
    return DealError(
        f"line {number}: {excerpt(line)} is not a deal: a deck line has 52 cards, such as AS TH 7C"
    )
