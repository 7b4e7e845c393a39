"""Klondike's lessons, each as the habit that its name commends."""

from collections.abc import Collection, Iterator, Sequence

from winnable.cards import KING, SUITS, Card
from winnable.games.klondike.rules import Klondike, builds_on
from winnable.games.variant import Habit


def _card_moves(position: Klondike) -> dict[str, Card]:
    """Each legal move but a turn, with the card that leads it."""
    return {move: position.carried(move)[0] for move in position.legal_moves() if move != "d"}


def _cards_moved(position: Klondike, moves: Sequence[str]) -> Iterator[tuple[str, Card]]:
    for move in moves:
        if move != "d":
            yield move, position.carried(move)[0]
        position = position.play(move)


def _depths(position: Klondike) -> dict[Card, int]:
    """The cards that lie on face-down ones, with how many."""
    piles = zip(position.columns, position.face_down, strict=True)
    return {column[down]: down for column, down in piles if down}


def _knows_stock(position: Klondike, unseen: Collection[Card]) -> bool:
    return not any(card in unseen for card in position.stock)


def _could_look(position: Klondike, unseen: Collection[Card]) -> bool:
    places = (move for move in _card_moves(position) if move[0] == "w" and move != "wf")
    return not _knows_stock(position, unseen) and any(places)


def _only_places(position: Klondike) -> set[Card]:
    """The cards that could go up now, and are the only place in sight for a covering card."""
    tops = [column[-1] for column in position.columns if column]
    return {
        place
        for place in (*tops, *position.waste[-1:])
        if place.rank == position.foundations[SUITS.index(place.suit)] + 1
        for card in (*_depths(position), *position.stock, *position.waste)
        if card.rank > 2
        and builds_on(card, place)
        and not any(builds_on(card, top) for top in tops if top != place)
    }


def _could_bring_down(position: Klondike) -> bool:
    """Whether a card could come back from a foundation, and a covering card then land on it."""
    returns = (card for move, card in _card_moves(position).items() if move[0] == "f")
    return any(builds_on(card, place) for place in returns for card in _depths(position))


def _keeps_places(position: Klondike, moves: Sequence[str]) -> bool:
    if places := _only_places(position):
        moved = _cards_moved(position, moves)
        return not any(move[-1] == "f" and card in places for move, card in moved)
    return any(move[0] == "f" for move in moves)


def _ready_kings(position: Klondike) -> set[Card]:
    waiting = {*_depths(position), *position.waste}
    moves = _card_moves(position).items()
    return {card for move, card in moves if card.rank == KING and move[-1] != "f"} & waiting


def _leaves(cards: Collection[Card], position: Klondike, moves: Sequence[str]) -> bool:
    return not any(card in cards for _, card in _cards_moved(position, moves))


def _can_play_waste(position: Klondike, unseen: Collection[Card]) -> bool:
    is_playable = any(move[0] == "w" for move in position.legal_moves())
    return is_playable and _knows_stock(position, unseen)


def _leaves_waste(position: Klondike, moves: Sequence[str]) -> bool:
    return _leaves(position.waste[-1:], position, moves)


def _openers(position: Klondike) -> dict[Card, int]:
    """The covering cards that could move now, with how many they hide."""
    depths = _depths(position)
    return {card: depths[card] for card in _card_moves(position).values() if card in depths}


def _opens_deepest(position: Klondike, moves: Sequence[str]) -> bool:
    depths, most = _depths(position), max(_openers(position).values())
    return any(depths.get(card, 0) >= most for _, card in _cards_moved(position, moves))


def _contested(position: Klondike) -> set[Card]:
    """The covering cards that could move now, to a place that a twin in the stock could take."""
    stock = {(card.rank, card.is_red) for card in (*position.stock, *position.waste)}
    across = {card for move, card in _card_moves(position).items() if move[-1] != "f"}
    return {card for card in across & {*_depths(position)} if (card.rank, card.is_red) in stock}


LESSONS = {
    "look-first": Habit(_could_look, lambda at, moves: {*moves} == {"d"}),
    "like-cards": Habit(
        lambda at, unseen: _knows_stock(at, unseen) and _contested(at),
        lambda at, moves: not _leaves(_contested(at), at, moves),
    ),
    "which-column": Habit(lambda at, unseen: len({*_openers(at).values()}) > 1, _opens_deepest),
    "kings": Habit(
        lambda at, unseen: _ready_kings(at),
        lambda at, moves: _leaves(_ready_kings(at), at, moves),
    ),
    "needed-below": Habit(
        lambda at, unseen: _only_places(at) or _could_bring_down(at), _keeps_places
    ),
    "stock-order": Habit(
        lambda at, unseen: at.draw > 1 and _can_play_waste(at, unseen), _leaves_waste
    ),
    "landing-place": Habit(_can_play_waste, _leaves_waste),
}
