"""Reasons as data and as English. reasons.json gives each kind its sentence and its lesson.

The page is built from the same table. The kernel's reasons.c, harms.c and deadlock.c say when each
kind holds.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from winnable.cards import Card
from winnable.games import AnyVariant

PATH = Path(__file__).with_name("reasons.json")
#: The kind whose sentence also follows a harm that strands a card which it does not touch.
STAYS_STUCK = "stays-stuck"


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a plan is good, or what harm a move does. Its `str` is an English sentence.

    The kind says what the cards, the columns (from 1) and the count stand for. A harm's `stranded`
    card is one of its cards, and stays stuck clearly more often than after the better plan.
    `lesson` is the lesson of practice that teaches it.
    """

    kind: str
    cards: tuple[Card, ...]
    columns: tuple[int, ...]
    count: int
    sentence: str
    stranded: Card | None = None
    lesson: str | None = None

    def __str__(self) -> str:
        return self.sentence


@cache
def reason_table() -> dict[str, dict[str, Any]]:
    import json

    table: dict[str, dict[str, Any]] = json.loads(PATH.read_bytes())
    return table


def read_reason(
    variant: AnyVariant,
    kind: str,
    cards: list[str],
    columns: list[int],
    count: int,
    stranded: str | None,
) -> Reason:
    """A reason as the kernel wrote it."""
    named, victim = tuple(map(Card.parse, cards)), Card.parse(stranded) if stranded else None
    sentence = sentence_for(variant, kind, named, count)
    if victim and victim not in named:
        named = (*named, victim)
        sentence += f" {sentence_for(variant, STAYS_STUCK, [victim], 1)}"
    lesson = _row(variant, kind).get("lesson")
    return Reason(kind, named, tuple(columns), count, sentence, victim, lesson)


def sentence_for(variant: AnyVariant, kind: str, cards: Sequence[Card | None], count: int) -> str:
    """None stands for hidden cards."""
    names = [f"the {card.label}" if card else "hidden cards" for card in cards]
    values = dict(zip(("card", "otherCard", "thirdCard"), names, strict=False))
    values |= {"cards": _listed(names), "otherCards": _listed(names[1:]), "count": str(count)}
    text = _row(variant, kind)["sentence"]
    if isinstance(text, dict):
        text = text["one" if count == 1 else "other"]
    filled = re.sub(r"\{(\w+)(:\w+)?\}", lambda found: values[found[1]], text)
    return filled[0].upper() + filled[1:]


def _row(variant: AnyVariant, kind: str) -> dict[str, Any]:
    return reason_table()[f"{variant.message_prefix}.reason.{kind}"]


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
