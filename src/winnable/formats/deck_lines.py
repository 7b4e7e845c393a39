"""Finding decks among the other cells and words of a row."""

import re
from collections.abc import Sequence
from itertools import groupby

from winnable.cards import DECK_SIZE, find_card
from winnable.errors import DealError
from winnable.games import AnyVariant
from winnable.games.given_deal import (
    TYPED_FORM,
    UNSEEN,
    GivenDeal,
    read_card,
    stand_ins,
    whole_decks,
)
from winnable.lines import split_words

_CELL_BREAK = re.compile(r"[,;:|\t#]|//")
_JOINERS = re.compile(r"[-/=*_+{}]")
_CARD = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠]"
_UNSPACED = re.compile(rf"(?:{_CARD}){{13,}}", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"\b([CDHS])(10|[2-9ATJQK])\b", re.IGNORECASE)


def is_card(word: str) -> bool:
    return word in UNSEEN or find_card(word) is not None


def words_of(text: str) -> list[str]:
    return [word for _, word in _numbered_words(text)]


def find(text: str) -> list[Sequence[str]]:
    """The words of each deck in the text, and of what is plainly a damaged one."""
    words = _numbered_words(text)
    decks: list[Sequence[str]] = []
    rest: list[str] = []
    for are_cards, run in groupby(words, lambda word: is_card(word[1])):
        cells = [[word for _, word in cell] for _, cell in groupby(run, lambda word: word[0])]
        whole, others = whole_decks(cells if are_cards else [], DECK_SIZE, _has_no_repeat)
        decks += [deck for deck in whole if any(map(find_card, deck))]
        rest += others if are_cards else [word for cell in cells for word in cell]
    places = [n for n, word in enumerate(rest) if is_card(word)]
    stretch = rest[places[0] : places[-1] + 1] if places else []
    named = {*map(find_card, stretch)} - {None}
    # Other solvers' moves look like cards too, but are of few ranks or have words between them.
    is_most_of_a_deck = len(named) >= DECK_SIZE // 2 and 3 * len(places) > 2 * len(stretch)
    is_only_cards = named and len(places) == len(words)
    return [*decks, stretch] if is_most_of_a_deck or is_only_cards else decks


def read(words: Sequence[str], variant: AnyVariant) -> GivenDeal:
    cards = [read_card(word) for word in words]
    if len(cards) < DECK_SIZE // 2:
        raise DealError(f"a deck line has 52 cards, and this has {len(cards)}; {TYPED_FORM}")
    spare = stand_ins(cards)
    unseen = frozenset(spare)
    return GivenDeal(variant.opening([card or spare.pop() for card in cards]), unseen)


def _has_no_repeat(words: Sequence[str]) -> bool:
    cards = [*filter(None, map(find_card, words))]
    return len(cards) == len(set(cards))


def _numbered_words(text: str) -> list[tuple[int, str]]:
    """Each word with the number of its cell."""
    if len(_SUIT_FIRST.findall(text)) > DECK_SIZE // 4:
        text = _SUIT_FIRST.sub(r"\2\1", text)
    text = _UNSPACED.sub(lambda cards: " ".join(re.findall(_CARD, cards[0].upper())), text)
    cells = enumerate(_CELL_BREAK.split(text))
    return [(n, word) for n, cell in cells for word in split_words(_JOINERS.sub(" ", cell))]
