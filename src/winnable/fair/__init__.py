"""A player that sees no hidden card, and the reviews and grades that stand on it."""

from winnable.fair.advice import Advice, advise, play_fairly
from winnable.fair.grading import Difficulty, difficulty
from winnable.fair.reviewing import ReviewedMove, review

__all__ = ["Advice", "Difficulty", "ReviewedMove", "advise", "difficulty", "play_fairly", "review"]
