"""The lessons of practice. Each gathers kinds of the coach's reasons, of plans and of harms."""

from collections.abc import Collection

from winnable.games import AnyVariant

LOOKING_LESSON = "look-first"

#: A choice belongs to the first lesson that has its reason, or the harm of the move that it beats.
#: The names are in links and in players' records, so they are permanent.
_LESSONS = {
    LOOKING_LESSON: ("look", "look-first", "did-not-look"),
    "needed-below": ("bring-down", "needed-below", "needed-for-unseen"),
    "kings": (
        "gap-for-king",
        "choose-king",
        "takes-gap",
        "takes-gap-from-unseen",
        "gap-without-king",
    ),
    "stock-order": ("shift-stock", "out-of-reach", "turned-past"),
    "which-column": ("deepest-column", "shallow-column"),
    "landing-place": ("landing-place", "makes-place", "covers", "pins"),
    "like-cards": ("like-cards", "takes-place", "takes-place-from-unseen"),
    "keep-card": ("hold", "should-hold", "discarded-too-soon"),
    "free-aces": ("free-ace", "ace-left"),
    "gap-chains": (
        "gap-chain",
        "strands",
        "dealt-over-discard",
        "fill-gap",
        "other-gap-card",
        "dealt-over-gap",
        "keep-gap",
    ),
}


def lessons_of(variant: AnyVariant) -> dict[str, tuple[str, ...]]:
    """A variant's lessons, each with its kinds of reason."""
    return {name: kinds for name, kinds in _LESSONS.items() if variant.may_give(kinds[0])}


def lesson_for(kinds: Collection[str]) -> str | None:
    return next((name for name, own in _LESSONS.items() if set(own) & set(kinds)), None)
