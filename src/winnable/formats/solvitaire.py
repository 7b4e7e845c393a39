"""Solvitaire's JSON, as Solvitaire and lonelybot write it."""

import json
import re
from collections.abc import Iterable

from winnable.cards import SUITS, Card, Pile
from winnable.errors import DealError, excerpt
from winnable.formats.layout import Laid, lay_out
from winnable.formats.lines import MAX_LINE_LENGTH, Lines
from winnable.games import Klondike

MAX_NESTING = 8

_COLUMNS_KEY = "tableau piles"
_NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}
_START = re.compile(r"[\[,\s]*\{")
_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]')


def starts(line: str) -> bool:
    return _START.match(line) is not None


def read(lines: Lines, draw: int) -> Klondike:
    """Read one object. Several may follow each other, in a list or not."""
    first_line = lines.number + 1
    with lines.blame(first_line):
        text = _take_object(lines)
    try:
        fields = json.loads(text, parse_int=float)  # Python refuses to read a very long int
    except json.JSONDecodeError as error:
        with lines.blame(first_line + error.lineno - 1):
            raise DealError(f"the JSON is damaged: {error.msg.lower()}") from None
    with lines.blame(first_line):
        return _position({key.strip().lower(): value for key, value in fields.items()}, draw)


def write(position: Klondike) -> str:
    columns = zip(position.columns, position.face_down, strict=True)
    heights = zip(SUITS, position.foundations, strict=True)
    return json.dumps(
        {
            _COLUMNS_KEY: [_names(column, hidden) for column, hidden in columns],
            "stock": _names(reversed(position.stock)),
            "waste": _names(position.waste),
            "foundations": _names(Card(n + 1, suit) for suit, top in heights for n in range(top)),
        }
    )


def _names(cards: Iterable[Card], hidden: int = 0) -> list[str]:
    return [
        card.label[:-1] + (card.suit.lower() if n < hidden else card.suit)
        for n, card in enumerate(cards)
    ]


def _take_object(lines: Lines) -> str:
    """The text up to the brace that closes the first one, measured before any of it is parsed."""
    taken, depth, first_line = "", 0, lines.number + 1
    for line in lines:
        if taken:
            taken += "\n" * (lines.number - first_line - taken.count("\n"))
        else:
            line = line[line.index("{") :]
        for match in _STRINGS_AND_BRACKETS.finditer(line):
            depth += (match[0] in "[{") - (match[0] in "]}")
            if depth > MAX_NESTING:
                raise DealError(f"the JSON is nested more than {MAX_NESTING} deep")
            if depth == 0:
                lines.put_back(line[match.end() :].strip())
                return taken + line[: match.end()]
        taken += line
        if len(taken) > MAX_LINE_LENGTH:
            raise DealError(f"the JSON of one deal is longer than {MAX_LINE_LENGTH:,} characters")
    raise DealError("the JSON is cut off before its closing brace")


def _position(fields: dict[str, object], draw: int) -> Klondike:
    if _COLUMNS_KEY not in fields:
        raise DealError(f'Solvitaire JSON needs "{_COLUMNS_KEY}"')
    columns = [
        [_laid(name) for name in _items(column, f'each of "{_COLUMNS_KEY}"')]
        for column in _items(fields[_COLUMNS_KEY], f'"{_COLUMNS_KEY}"')
    ]
    stock, waste = (_pile(_items(fields.get(key, []), f'"{key}"')) for key in ("stock", "waste"))
    piles = _items(fields.get("foundations", fields.get("foundation", [])), '"foundations"')
    up = _pile(name for pile in piles for name in (pile if isinstance(pile, list) else [pile]))
    return lay_out(columns, stock[::-1], waste, up, draw)


def _items(value: object, what: str) -> list[object]:
    if not isinstance(value, list):
        raise DealError(f"{what} must be a list")
    return value


def _pile(names: Iterable[object]) -> Pile:
    return tuple(_laid(name).card for name in names)


def _laid(name: object) -> Laid:
    if not isinstance(name, str):
        raise DealError(f'{excerpt(json.dumps(name))} is not a card: write one such as "10H"')
    rank, suit = name.strip()[:-1], name.strip()[-1:]
    return Laid(Card.parse(_NUMBERED_RANKS.get(rank, rank) + suit), suit.islower())
