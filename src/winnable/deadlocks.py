"""A loss that can be seen: a few cards that block one another."""

from dataclasses import dataclass

from winnable.cards import Card
from winnable.fair.reasons import sentence_for
from winnable.games import Position
from winnable.games.view import View
from winnable.playing import checked_variant, table_and_unseen


@dataclass(frozen=True, slots=True)
class Deadlock:
    """Cards that prove a game lost. Its `str` says in English how they lie."""

    cards: tuple[Card, ...]
    sentence: str

    def __str__(self) -> str:
        return self.sentence

    def as_json(self) -> dict[str, object]:
        return {"cards": [*map(str, self.cards)], "sentence": self.sentence}


def deadlock(position: Position | View) -> Deadlock | None:
    """A few cards that show why the game cannot be won, however any unknown cards lie.

    None proves nothing: many lost games have no deadlock. For a position it may name face-down
    cards, and for a view it names only known ones.
    """
    import json

    from winnable.solver.kernel import run_kernel

    table, unseen = table_and_unseen(position)
    variant = checked_variant(table)
    reply = run_kernel(variant.search("deadlock"), variant.encode_known(table, unseen))[1]
    if not reply:
        return None
    cards, sentences = list[Card](), []
    for clause in json.loads(reply):
        named = [card and Card.parse(card) for card in clause["cards"]]
        cards += filter(None, named)
        sentences.append(sentence_for(variant, clause["kind"], named, len(named)))
    return Deadlock(tuple(cards), " ".join(sentences))
