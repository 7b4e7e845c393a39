"""A player that sees no hidden card, and the coach and grades that stand on it."""

from winnable.fair.accounts import Account
from winnable.fair.advice import Judgement, advise, compare, hint, judge, play_fairly
from winnable.fair.asking import Advice
from winnable.fair.grading import Difficulty, difficulty
from winnable.fair.reasons import Reason
from winnable.fair.reviewing import Review, ReviewedMove, review

__all__ = [
    "Account",
    "Advice",
    "Difficulty",
    "Judgement",
    "Reason",
    "Review",
    "ReviewedMove",
    "advise",
    "compare",
    "difficulty",
    "hint",
    "judge",
    "play_fairly",
    "review",
]
