"""Aces Up."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from winnable.budgets import HINT_BUDGET, MOST_DISCARDS_BUDGET
from winnable.cards import ORDERED_DECK, Card, Pile
from winnable.errors import DealError
from winnable.games.aces_up import players
from winnable.games.aces_up.habits import LESSONS
from winnable.games.aces_up.rules import COLUMNS, GAPS, MOVES, AcesUp
from winnable.games.listing import Listing
from winnable.games.options import other_rule
from winnable.games.variant import CARD_BYTES, Ask, Habit, Variant, encode_piles, encode_rules

__all__ = ["MOVES", "AcesUp", "AcesUpVariant"]

#: As kernel/api.h has it: added to a card of the stock whose place is not known.
_ANYWHERE = 64
_FORCED, _ACE_GAPS = 4, 8


@dataclass(frozen=True)
class AcesUpVariant(Variant[AcesUp]):
    forced: bool = other_rule(
        False,
        True,
        "whether an open discard must be made first",
        in_id="forced",
        in_title="forced discards",
    )
    gaps: str = other_rule(
        *GAPS,
        "which cards may enter an empty column",
        in_id="ace-gaps",
        in_title="only aces into gaps",
    )

    game = "aces-up"
    title = "Aces Up"
    position_type = AcesUp
    column_count = COLUMNS
    gone_pile = "discards"
    longest_column = len(ORDERED_DECK) // COLUMNS
    moves = MOVES
    trained = ("aces-up",)
    searches: ClassVar[Mapping[str, str]] = {
        "solve": "solve_aces_up",
        "short_line": "short_aces_up",
        "most_discards": "most_discards",
        "deadlock": "deadlock_aces_up",
        "coach": "coach_aces_up",
        "grade": "grade_aces_up",
        "batch": "batch_aces_up",
    }
    message_prefix = "acesUp"
    hint_sees_hidden_cards = True
    lists_easy_deals = True
    grade_thresholds = (0.8, 0.1)

    @property
    def lessons(self) -> Mapping[str, Habit]:
        return LESSONS

    def opening(self, deck: Sequence[Card]) -> AcesUp:
        return AcesUp.from_deck(deck, self.forced, self.gaps)

    def laid_out(self, listing: Listing[Card]) -> AcesUp:
        for number, count in enumerate(listing.face_down, start=1):
            if count:
                raise DealError(f"Aces Up has no face-down cards, and column {number} has {count}")
        return AcesUp(listing.columns, listing.stock, self.forced, self.gaps)

    def listing(self, position: AcesUp) -> Listing[Card]:
        in_play = {*sum(position.columns, position.stock)}
        gone = tuple(card for card in ORDERED_DECK if card not in in_play)
        return Listing(position.columns, (0,) * COLUMNS, position.stock, (), gone)

    def encode(self, position: AcesUp) -> bytes:
        return _header(position) + encode_piles(*position.columns, position.stock)

    def encode_known(self, position: AcesUp, unseen: Collection[Card]) -> bytes:
        anywhere = (at + _ANYWHERE for at, card in enumerate(ORDERED_DECK) if card in unseen)
        stock = (next(anywhere) if c in unseen else CARD_BYTES[c] for c in position.stock)
        piles = encode_piles(*position.columns) + bytes((len(position.stock), *stock))
        return _header(position) + piles

    def rule_of_thumb(self, position: AcesUp) -> Iterator[tuple[str, AcesUp]]:
        return players.rule_of_thumb(position)

    def hidden_cards(self, position: AcesUp) -> Pile:
        return position.stock

    def is_dead_end(self, position: AcesUp, ask: Ask, budget: int) -> bool:
        if position.stock:
            return False
        best = ask("most_discards", budget)
        return best.verdict == "unwinnable" and not any("x" in move for move in best.moves)

    def hint(self, position: AcesUp, ask: Ask) -> str | None:
        win = ask("solve", HINT_BUDGET).moves
        return next(iter(win or ask("most_discards", MOST_DISCARDS_BUDGET).moves), None)


def _header(position: AcesUp) -> bytes:
    return encode_rules(_FORCED * position.forced + _ACE_GAPS * (position.gaps == "aces"))
