"""Aces Up and Klondike: deals, rules and exact solvers.

The names exported here are the public interface. The modules behind them may change.
"""

from winnable.cards import Card
from winnable.deadlocks import Deadlock, deadlock
from winnable.deals import deal, read_deals, read_view
from winnable.embedding import Embed, embed
from winnable.errors import (
    DealError,
    IllegalMoveError,
    MoveError,
    UnreadableMoveError,
    WinnableError,
)
from winnable.fair import (
    Account,
    Advice,
    Difficulty,
    Judgement,
    Reason,
    Review,
    ReviewedMove,
    advise,
    compare,
    difficulty,
    hint,
    judge,
    review,
)
from winnable.formats import format_deal
from winnable.games import AcesUp, Klondike, Position, replay
from winnable.games.view import View
from winnable.outlooks import Outlook, outlook
from winnable.playing import is_dead_end, reshuffle, rule_of_thumb, seen, view
from winnable.release import VERSION
from winnable.shuffle import shuffled_deck
from winnable.solver import Result, Verdict, most_discards, short_line, solve
from winnable.surveys import PairedSurvey, PlayerSurvey, Survey, survey

__version__ = VERSION

__all__ = [
    "Account",
    "AcesUp",
    "Advice",
    "Card",
    "Deadlock",
    "DealError",
    "Difficulty",
    "Embed",
    "IllegalMoveError",
    "Judgement",
    "Klondike",
    "MoveError",
    "Outlook",
    "PairedSurvey",
    "PlayerSurvey",
    "Position",
    "Reason",
    "Result",
    "Review",
    "ReviewedMove",
    "Survey",
    "UnreadableMoveError",
    "Verdict",
    "View",
    "WinnableError",
    "advise",
    "compare",
    "deadlock",
    "deal",
    "difficulty",
    "embed",
    "format_deal",
    "hint",
    "is_dead_end",
    "judge",
    "most_discards",
    "outlook",
    "read_deals",
    "read_view",
    "replay",
    "reshuffle",
    "review",
    "rule_of_thumb",
    "seen",
    "short_line",
    "shuffled_deck",
    "solve",
    "survey",
    "view",
]
