"""The text of PySolFC and fc-solve: a `Talon:` line, then a line for each column."""

import re

from winnable.cards import RANKS, SUITS, Card, Pile, deck_line
from winnable.errors import DealError, excerpt
from winnable.formats.layout import Laid, lay_out
from winnable.formats.lines import Lines, split_words
from winnable.games import Klondike
from winnable.games.klondike import COLUMNS

_LABEL = re.compile(r"\"?(talon|foundations)\s*:(.*)", re.IGNORECASE)


def starts(line: str) -> bool:
    return _LABEL.match(line) is not None


def read(lines: Lines, draw: int) -> Klondike:
    """Read one deal, from its first line on."""
    labelled: dict[str, Pile] = {}
    rows: list[list[Laid] | None] = []  # None for a blank line
    first_line = lines.number + 1
    for line in lines:
        line = line.partition("#")[0]
        if match := _LABEL.match(line):
            label = match[1].lower()
            if label in labelled or any(rows):
                lines.put_back(line)
                break
            with lines.blame():
                labelled[label] = _talon(match[2]) if label == "talon" else _foundations(match[2])
            rows.clear()
        elif split_words(line) or ":" in line:
            with lines.blame():
                rows.append([_laid(word) for word in split_words(line)])
            if len(rows) - rows.count(None) == COLUMNS:
                break
        elif len(rows) < 10 * COLUMNS:
            rows.append(None)

    with lines.blame(first_line):
        if "talon" not in labelled:
            raise DealError("PySolFC text needs a Talon: line before its columns")
        return lay_out(_columns(rows), labelled["talon"], (), labelled.get("foundations", ()), draw)


def write(position: Klondike) -> str:
    if position.waste:
        raise DealError("the pysol format has no waste: use the solvitaire format")
    lines = [f"Talon: {deck_line(position.stock)}".rstrip()]
    if any(position.foundations):
        heights = zip(SUITS, position.foundations, strict=True)
        lines.append("Foundations: " + " ".join(f"{s}-{('0' + RANKS)[h]}" for s, h in heights))
    for column, hidden in zip(position.columns, position.face_down, strict=True):
        words = [f"<{card}>" if n < hidden else str(card) for n, card in enumerate(column)]
        lines.append(" ".join(words) or ":")
    return "\n".join(lines)


def _columns(rows: list[list[Laid] | None]) -> list[list[Laid]]:
    """Blank lines are spacing where all the columns are there, and empty columns otherwise."""
    written = [row for row in rows if row is not None]
    if len(written) == COLUMNS or any(rows[COLUMNS:]):
        return written
    return [row or [] for row in rows[:COLUMNS]] + [[]] * (COLUMNS - len(rows))


def _laid(word: str) -> Laid:
    marked = word.startswith("<") and word.endswith(">")
    return Laid(Card.parse(word[1:-1] if marked else word), marked)


def _talon(text: str) -> Pile:
    return tuple(_laid(word).card for word in split_words(text))


def _foundations(text: str) -> Pile:
    cards: list[Card] = []
    for word in split_words(text):
        suit, dash, rank = word.partition("-")
        if not dash:
            raise DealError(f"{excerpt(word)} is not a foundation: write one such as H-5")
        if rank not in ("0", ""):
            top = Card.parse(rank + suit)
            cards += [Card(lower, top.suit) for lower in range(1, top.rank + 1)]
    return tuple(cards)
