"""Between the piles that files list and the positions of the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from winnable.cards import ORDERED_DECK, SUITS, Card, Pile, check_cards
from winnable.errors import DealError
from winnable.games import Klondike, Position, game_of
from winnable.games.klondike.rules import COLUMNS, STOCK_SIZE, builds_on


class Laid(NamedTuple):
    """A card in a column, and whether its file marks it as face down."""

    card: Card
    marked: bool


def opening_deck(position: Position, holder: str) -> Pile:
    """The deck that deals `position`. `holder` names the format that needs it, for the error."""
    deck = sum(position.columns, ()) + position.stock
    game = game_of(position)
    if len(deck) == len(ORDERED_DECK) and position == game.opening(deck):
        return deck
    advice = ": use the solvitaire format" if "solvitaire" in game.formats else ""
    raise DealError(f"{holder} holds only an opening position{advice}")


def lay_out(
    laid: Sequence[Sequence[Laid]], stock: Pile, waste: Pile, up: Pile, draw: int
) -> Klondike:
    """A checked position. `up` lists every card on the foundations."""
    if len(laid) != COLUMNS:
        raise DealError(f"Klondike has {COLUMNS} columns, not {len(laid)}")
    columns = tuple(tuple(card for card, _ in column) for column in laid)
    check_cards(sum(columns, ()) + stock + waste + up)
    marks = {marked for column in laid for _, marked in column}
    if len(marks) == 2:
        face_down = tuple(_count_marked(column, index) for index, column in enumerate(laid))
    else:
        # Marks on every card, as in a file typed in lower case, say no more than marks on none.
        face_down = _infer_face_down(columns, len(stock) + len(waste))
    position = Klondike(columns, face_down, stock, waste, _heights(up), draw)
    position.validate()
    return position


def _heights(up: Pile) -> tuple[int, ...]:
    for card in up:
        if card.rank > 1 and (below := Card(card.rank - 1, card.suit)) not in up:
            raise DealError(f"{card} is on its foundation without {below}")
    return tuple(sum(card.suit == suit for card in up) for suit in SUITS)


def _count_marked(column: Sequence[Laid], index: int) -> int:
    count = sum(marked for _, marked in column)
    for card, marked in column[count:]:
        if marked:
            raise DealError(f"{card} lies face down on a face-up card in column {index + 1}")
    # An uncovered card turns up by itself.
    return min(count, max(len(column) - 1, 0))


def _infer_face_down(columns: tuple[Pile, ...], undealt: int) -> tuple[int, ...]:
    if undealt == STOCK_SIZE and all(len(pile) == n + 1 for n, pile in enumerate(columns)):
        return tuple(range(COLUMNS))
    fewest = tuple(map(_run_start, columns))
    if not any(fewest):
        return fewest
    for index, column in enumerate(columns):
        if fewest[index] < min(index, len(column) - 1):
            raise DealError(
                f"{column[fewest[index]]} in column {index + 1} could be face up or face down:"
                " mark the face-down cards"
            )
    return fewest


def _run_start(column: Pile) -> int:
    breaks = (n for n in range(1, len(column)) if not builds_on(column[n], column[n - 1]))
    return max(breaks, default=0)
