"""The text of PySolFC and fc-solve: a `Talon:` line, then a line for each column.

KlondikeSolver and KSolve print it too. KSolve also reads `nolaT:`, with each column reversed.
"""

import re
from collections.abc import Iterator
from itertools import chain, islice

from winnable.cards import DECK_SIZE, RANKS, SUITS, Card, Pile, deck_line, find_card
from winnable.errors import DealError, excerpt
from winnable.formats.found import board_format, read_card
from winnable.formats.klondike.piles import ColumnCard, position_from_piles
from winnable.games import Klondike, VariantRequest
from winnable.games.given_deal import GivenDeal
from winnable.games.klondike import COLUMNS, STOCK_SIZE
from winnable.games.listing import built_up
from winnable.games.view import MaskedPile
from winnable.lines import Line, errors_at, split_words

# KSolve looks only at the first letter, and its author's own files have "naloT".
LABEL = re.compile(
    r"[\"\s]*\b(talon|n[oa]l[ao]t|foundations(?=\s*:\s*[cdhs]-))\s*:(.*)", re.IGNORECASE
)

_COLUMN_NUMBER = re.compile(r"^(?:col(?:umn)? *|pile *)?[1-7] *[:.)](?=\s|$)", re.IGNORECASE)
_KSOLVE_MOVE = re.compile(r"\d+: Move .* from ")
_MOST_LINES = 40


def _size(lines: Iterator[Line]) -> int:
    """The labels, and then lines of cards until every card has its place."""
    first = next(lines)
    if not (LABEL.match(first.text) or _KSOLVE_MOVE.match(first.text)):
        return 0
    labels: set[str] = set()
    size = cards = 0
    for count, line in enumerate(islice(chain([first], lines), _MOST_LINES), start=1):
        label, words = _parts(line)
        is_column = labels and all(len(word.strip("<>")) <= 3 for word in words)
        if label in labels or (count > 1 and words and not label and not is_column):
            break
        labels |= {label} - {""}
        if labels and words:
            size = count
            cards += sum(map(_height, words)) if label == "foundations" else len(words)
        if cards >= DECK_SIZE and "talon" in labels:
            return count
    return size or (count if labels else 0)


def _parts(line: Line) -> tuple[str, list[str]]:
    text = _COLUMN_NUMBER.sub("", "" if line.is_comment else line.text.partition("#")[0])
    if match := LABEL.match(text) or re.match(r"(waste|foundations)\s*:(.*)", text, re.IGNORECASE):
        label = match[1].lower() if match[1][0] in "fFwW" else "talon"
        return label, split_words(re.sub("<==|==>", " ", match[2]))
    return "", split_words(text)


def _height(word: str) -> int:
    top = find_card(word[2:] + word[:1])
    return top.rank if top else 0


def _read(lines: list[Line], request: VariantRequest) -> GivenDeal:
    parts = [(line, *_parts(line)) for line in lines if not line.is_comment]
    labelled = {label: (line, words) for line, label, words in parts if label}
    if "talon" not in labelled:
        raise DealError("PySolFC text needs a Talon: line before its columns")
    if "waste" in labelled:  # nothing says which end of it is the top
        raise DealError("write the waste from its top card down, as in Talon: WASTE ==> STOCK")
    line, talon = labelled["talon"]
    if _KSOLVE_MOVE.match(lines[0].text) and talon and "==" not in line.text:
        raise DealError("KSolve's replay does not mark where the waste ends: give its drawings")
    start = max(n for n, (_, label, _) in enumerate(parts) if label) + 1
    # Blank lines are spacing where colons mark the columns, or they are too many to be empty ones.
    is_spaced = len(parts) - start > COLUMNS or any(":" in each.text for each, *_ in parts[start:])
    rows = [
        (each.number, words)
        for each, _, words in parts[start:]
        if words or ":" in each.text or not is_spaced
    ]
    if len(rows) == COLUMNS + 1 and len(talon + rows[0][1]) == STOCK_SIZE:  # wrapped by mail
        talon = talon + rows.pop(0)[1]
    # KlondikeSolver lists the waste, from its top card down, before the arrow.
    turned = len(split_words(line.text.partition(":")[2].rpartition("==>")[0]))
    with errors_at(line.number):
        stock, waste = _pile(talon[turned:]), _pile(talon[:turned])[::-1]
    order = -1 if line.text.lstrip('" \t')[0] in "nN" else 1
    columns = [_column(*row)[::order] for row in rows] + [[]] * (COLUMNS - len(rows))
    line, tops = labelled.get("foundations", (line, []))
    with errors_at(line.number):
        up = _foundations(tops)
    return position_from_piles(request, columns, stock, waste, up)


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


def _column(number: int, words: list[str]) -> list[ColumnCard]:
    with errors_at(number):
        return [*map(_column_card, words)]


def _pile(words: list[str]) -> MaskedPile:
    return tuple(_column_card(word)[0] for word in words)


def _column_card(word: str) -> ColumnCard:
    marked = word.startswith("<") and word.endswith(">")
    name = word[1:-1] if marked else word
    suit_first = find_card(name[1:] + name[:1])
    return suit_first or read_card(name), marked


def _foundations(words: list[str]) -> Pile:
    if others := [word for word in words if word[1:2] != "-"]:
        raise DealError(f"{excerpt(others[0])} is not a foundation: write one such as H-5")
    return built_up(Card.parse(word[2:] + word[0]) for word in words if word[2:] not in ("0", ""))


FORMAT = board_format(_size, _read)
