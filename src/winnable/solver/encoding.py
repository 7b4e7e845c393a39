"""Positions and moves as the bytes that kernel/api.h describes."""

from winnable.cards import ORDERED_DECK, Pile
from winnable.games import AcesUp, Position, aces_up, klondike

_CARD_BYTES = {card: index for index, card in enumerate(ORDERED_DECK)}
_ACES_UP_TOKENS = {piles: token for token, piles in aces_up.MOVES.items()}
_KLONDIKE_TOKENS = {piles: token for token, piles in klondike.MOVES.items()}


def encode_position(position: Position) -> bytes:
    if isinstance(position, AcesUp):
        return _encode_piles(*position.columns, position.stock)
    header = bytes((position.draw, *position.foundations, *position.face_down))
    return header + _encode_piles(*position.columns, position.stock, position.waste)


def decode_moves(position: Position, line: bytes) -> tuple[str, ...]:
    tokens = _ACES_UP_TOKENS if isinstance(position, AcesUp) else _KLONDIKE_TOKENS
    return tuple(tokens[piles] for piles in zip(line[::2], line[1::2], strict=True))


def _encode_piles(*piles: Pile) -> bytes:
    return b"".join(bytes((len(pile), *map(_CARD_BYTES.__getitem__, pile))) for pile in piles)
