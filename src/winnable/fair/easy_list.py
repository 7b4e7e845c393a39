"""The easy deals of Aces Up, which are too rare to look for on a phone.

The list is the gaps between their numbers, from 0, in hexadecimal with a space between each two.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

PATH = Path(__file__).with_name("easy_aces_up.txt")


def packed_easy_deals() -> str:
    return " ".join(PATH.read_text(encoding="ascii").split())


def easy_deals() -> list[int]:
    return list(accumulate(int(gap, 16) for gap in packed_easy_deals().split()))


def pack(numbers: Sequence[int]) -> str:
    return " ".join(f"{later - earlier:x}" for earlier, later in pairwise([0, *numbers]))
