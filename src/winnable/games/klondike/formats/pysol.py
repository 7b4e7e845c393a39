"""The text of PySolFC and fc-solve: a `Talon:` line, then a line for each column.

KlondikeSolver and KSolve print it too. KSolve also reads `nolaT:`, with each column reversed.
"""

import re
from functools import partial
from itertools import accumulate, pairwise

from winnable.cards import ORDERED_DECK, RANKS, SUITS, Card, deck_line, find_card
from winnable.errors import DealError, excerpt
from winnable.games import AnyVariant, Klondike
from winnable.games.given_deal import DealMaker, GivenDeal, read_card, refused, require_format
from winnable.games.klondike import COLUMNS, STOCK_SIZE
from winnable.games.klondike.formats.piles import ColumnCard, position_from_piles
from winnable.games.view import MaskedPile
from winnable.lines import Lines, errors_at, is_comment, split_words

# KSolve looks only at the first letter, and its author's own files have "naloT".
LABEL = re.compile(r"[\"\s]*\b(talon|n[oa]l[ao]t|foundations)\s*:(.*)", re.IGNORECASE)

_COLUMN_NUMBER = re.compile(r"^(?:col(?:umn)? *|pile *)?[1-7] *[:.)](?=\s|$)", re.IGNORECASE)
_KSOLVE_MOVE = re.compile(r"\d+: Move .* from ")
_LONGEST_COLUMN = 19

_Numbered = tuple[int, str]


def take(first: str, lines: Lines) -> DealMaker | None:
    """Take the lines of one deal, if `first` begins one."""
    is_replay = _KSOLVE_MOVE.match(first) and lines.peek().startswith("Foundations:")
    if LABEL.match(first):
        lines.put_back(first)
    elif not is_replay:
        return None
    labelled: dict[str, _Numbered] = {}
    rows: list[_Numbered | None] = []  # None for a blank line
    backwards = False
    for line in lines:
        if is_comment(line) and len(line) < 100:
            continue
        text = _COLUMN_NUMBER.sub(":", line.partition("#")[0] or line)
        if match := LABEL.match(text):
            label = "foundations" if match[1].lower() == "foundations" else "talon"
            if label in labelled or any(rows):
                lines.put_back(line)
                break
            labelled[label] = (lines.number, match[2])
            backwards |= match[1][0] in "nN"
            rows.clear()
            if len(split_words(match[2])) >= len(ORDERED_DECK):
                break
        elif text.lower().startswith("waste:") and not any(rows):
            labelled["waste"] = (lines.number, text)
        elif not split_words(text) and ":" not in text:
            rows += [None] * (len(rows) < 10 * COLUMNS)
        elif _is_column(text):
            rows.append((lines.number, text))
            if _has_wrapped_talon(labelled, rows):
                (number, start), (_, end) = labelled["talon"], rows.pop(0) or (0, "")
                labelled["talon"] = (number, f"{start} {end}")
            elif len(rows) - rows.count(None) == COLUMNS:
                break
        else:
            lines.put_back(line)
            break
    if is_replay and re.fullmatch(r"[\w ]+", labelled.get("talon", (0, ""))[1].strip()):
        return refused(
            "KSolve's replay does not mark where the waste ends: give its board drawings"
        )
    return partial(_read, labelled, rows, backwards)


def _has_wrapped_talon(labelled: dict[str, _Numbered], rows: list[_Numbered | None]) -> bool:
    """Whether seven rows are the end of an opening's talon, as mail wraps it, and six columns."""
    if [*labelled] != ["talon"] or len(rows) != COLUMNS:
        return False
    start, end, *sizes = (
        len(split_words(row[1])) if row else 0 for row in (labelled["talon"], *rows)
    )
    return end > 0 and start + end == STOCK_SIZE and sizes == [*range(1, COLUMNS)]


def _is_column(text: str) -> bool:
    words = [word.strip("<>") for word in split_words(text)]
    return len(words) <= _LONGEST_COLUMN and all(len(word) <= 3 for word in words)


def _read(
    labelled: dict[str, _Numbered],
    rows: list[_Numbered | None],
    backwards: bool,
    variant: AnyVariant,
) -> GivenDeal:
    require_format(variant, "pysol")
    number, text = labelled.get("foundations", (0, ""))
    with errors_at(number):
        up = _foundations(text)
    if "talon" not in labelled:
        raise DealError("PySolFC text needs a Talon: line before its columns")
    if "waste" in labelled:  # nothing says which end of it is the top
        raise DealError("write the waste from its top card down, as in Talon: WASTE ==> STOCK")
    number, text = labelled["talon"]
    with errors_at(number):
        # KlondikeSolver lists the waste, from its top card down, before the arrow.
        waste, _, stock = text.replace("<==", "").rpartition("==>")
        if not any(rows) and len(words := split_words(stock)) == len(ORDERED_DECK):
            stock, rows = _unfolded(number, words)
        piles = _pile(stock), _pile(waste)[::-1]
    columns = [_column(*row)[:: -1 if backwards else 1] if row else [] for row in _kept(rows)]
    return position_from_piles(variant, columns, *piles, up)


def _unfolded(number: int, words: list[str]) -> tuple[str, list[_Numbered | None]]:
    """The stock and the columns of an opening whose line ends were lost, as in a cell."""
    stock, *columns = (
        " ".join(words[start:end])
        for start, end in pairwise([0, *accumulate([STOCK_SIZE, *range(1, COLUMNS + 1)])])
    )
    return stock, [(number, column) for column in columns]


def write(position: Klondike) -> str:
    if position.waste:
        raise DealError("the pysol format has no waste: use the solvitaire format")
    lines = [f"Talon: {deck_line(position.stock)}".rstrip()]
    if any(position.foundations):
        heights = zip(SUITS, position.foundations, strict=True)
        lines.append("Foundations: " + " ".join(f"{s}-{('0' + RANKS)[h]}" for s, h in heights))
    for column, hidden in zip(position.columns, position.face_down, strict=True):
        words = [f"<{card}>" if n < hidden else str(card) for n, card in enumerate(column)]
        # KlondikeSolver refuses text under 211 bytes, which an opening is without the colons.
        lines.append(" ".join([":", *words]))
    return "\n".join(lines)


def _kept(rows: list[_Numbered | None]) -> list[_Numbered | None]:
    """Blank lines are spacing where all the columns are there, and empty columns otherwise."""
    if len(rows) - rows.count(None) == COLUMNS or any(rows[COLUMNS:]):
        return [row for row in rows if row]
    return rows[:COLUMNS] + [None] * (COLUMNS - len(rows))


def _column(number: int, text: str) -> list[ColumnCard]:
    with errors_at(number):
        return [_column_card(word) for word in split_words(text)]


def _pile(text: str) -> MaskedPile:
    return tuple(_column_card(word).card for word in split_words(text))


def _column_card(word: str) -> ColumnCard:
    marked = word.startswith("<") and word.endswith(">")
    name = word[1:-1] if marked else word
    suit_first = find_card(name[1:] + name[:1])
    return ColumnCard(suit_first or read_card(name), marked)


def _foundations(text: str) -> MaskedPile:
    cards: list[Card] = []
    for word in split_words(text):
        suit, dash, rank = word.partition("-")
        if not dash:
            raise DealError(f"{excerpt(word)} is not a foundation: write one such as H-5")
        if rank not in ("0", ""):
            top = Card.parse(rank + suit)
            cards += [Card(lower, top.suit) for lower in range(1, top.rank + 1)]
    return tuple(cards)
