"""The plain hint, for when the coach has none or has not loaded. A test holds the two equal."""

from collections.abc import Iterable

from winnable.cards import SUITS, Card, Pile
from winnable.games.klondike.rules import COLUMNS, FOUNDATIONS, MOVES, WASTE, Klondike


def plain_hint(position: Klondike) -> str | None:
    """A move worth making. Each kind brings the end nearer or leads straight to one that does, so
    following hints never repeats a position.
    """
    moves = _whole_moves(position)
    from_columns = [move for move in moves if MOVES[move][0] < COLUMNS]
    left = {move: _left_behind(position, move) for move in from_columns}

    def depth(move: str) -> tuple[int, int]:
        source = MOVES[move][0]
        return -position.face_down[source], source

    def tidies(move: str) -> bool:
        """It empties a column, or splits a run to free a card that can go up."""
        freed = left[move][-1:]
        is_onto_a_card = bool(position.columns[MOVES[move][1]])
        return is_onto_a_card and all(_can_go_up(position, card) for card in freed)

    uncovering = (move for move in from_columns if not left[move] and depth(move)[0])
    return (
        min(uncovering, key=depth, default=None)
        or _first(move for move in moves if MOVES[move][1] == FOUNDATIONS)
        or _from_waste(moves)
        or ("d" if "d" in moves and _turning_helps(position) else None)
        or _first(filter(tidies, from_columns))
    )


def finishing_move(position: Klondike) -> str | None:
    """With every column face up, the next move of a win that only sends cards up and turns."""
    first, wastes = None, set[int]()
    while not any(position.face_down) and not position.is_won:
        move = _first(move for move in _whole_moves(position) if MOVES[move][1] == FOUNDATIONS)
        if not move and (len(position.waste) in wastes or not position.can_turn):
            return None
        wastes = set() if move else {*wastes, len(position.waste)}
        first, position = first or move or "d", position.play(move or "d")
    return first


def is_progress_in_sight(position: Klondike) -> bool:
    """Whether a card can plainly go up or be uncovered, which spares a search for a dead end."""
    reachable = position.waste[-1:]
    if position.draw == 1:  # turning brings each card to the top
        reachable += position.stock + (position.waste if position.passes_left != 1 else ())
    tops = (column[-1] for column in position.columns if column)
    if any(_can_go_up(position, card) for card in (*tops, *reachable)):
        return True
    sources = {move: MOVES[move][0] for move in _whole_moves(position)}
    covering = (move for move, n in sources.items() if n < COLUMNS and position.face_down[n])
    return any(not _left_behind(position, move) for move in covering)


def _whole_moves(position: Klondike) -> list[str]:
    """The legal moves, less those that take part of a run to an empty column."""
    return [move for move in position.legal_moves() if move in MOVES]


def _can_go_up(position: Klondike, card: Card) -> bool:
    return card.rank == position.foundations[SUITS.index(card.suit)] + 1


def _left_behind(position: Klondike, move: str) -> Pile:
    """The face-up cards that a move from a column leaves there."""
    source = MOVES[move][0]
    return position.play(move).columns[source][position.face_down[source] :]


def _turning_helps(position: Klondike) -> bool:
    if position.unseen_stock:
        return True
    waste_sizes = set()
    while position.can_turn and len(position.waste) not in waste_sizes:
        waste_sizes.add(len(position.waste))
        position = position.play("d")
        if _from_waste(_whole_moves(position)):
            return True
    return False


def _from_waste(moves: Iterable[str]) -> str | None:
    return _first(move for move in moves if MOVES[move][0] == WASTE)


def _first(moves: Iterable[str]) -> str | None:
    return next(iter(moves), None)
