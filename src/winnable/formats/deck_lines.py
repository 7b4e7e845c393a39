"""Finding decks among the other cells and words of a row."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from winnable.cards import ORDERED_DECK, find_card
from winnable.formats.found import UNSEEN, Candidate, Found, read_card, stand_ins
from winnable.formats.lines import split_words
from winnable.formats.solutions import without_moves
from winnable.games import AnyVariant

DECK = len(ORDERED_DECK)

_CELL_BREAK = re.compile(r"[,;:|\t]")
_JOINERS = re.compile(r"[-/=*_+#{}]")
_CARD = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠]"
_UNSPACED = re.compile(rf"(?:{_CARD}){{13,}}", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"\b([CDHS])(10|[2-9ATJQK])\b", re.IGNORECASE)
# Beside a whole deck, fewer cards than this are a note or a label, and not a damaged deck.
_MOST_IN_A_NOTE = 7


class _Word(NamedTuple):
    text: str
    cell: int


def is_card(word: str) -> bool:
    return word in UNSEEN or find_card(word) is not None


def words_of(text: str) -> list[str]:
    return [word.text for word in _words(text)]


def bare_deck(line: str) -> Candidate | None:
    """The deal of a line with 52 cards and nothing else, which is most lines of most files."""
    words = line.split()
    if len(words) != DECK or len(deck := [*filter(None, map(find_card, words))]) != DECK:
        return None
    return lambda variant: Found(variant.opening(deck))


@lru_cache(maxsize=1)  # a row is searched once to see where it ends, and then for its deals
def find(text: str) -> list[list[str]]:
    """The words of each deck in the text, in order. A damaged deck is given too."""
    words = _words(text)
    runs = [
        list(run)
        for cards, run in groupby(range(len(words)), lambda n: is_card(words[n].text))
        if cards
    ]
    pieces = [
        piece
        for run in runs
        for piece in _cut(run, words)
        if any(find_card(words[n].text) for n in piece)
    ]
    has_deck = any(len(piece) == DECK for piece in pieces)
    spans: list[Sequence[int]] = []
    for whole, group in groupby(pieces, lambda piece: len(piece) == DECK):
        neighbours = list(group)
        count = sum(map(len, neighbours))
        if whole:
            spans += neighbours
        # "As", "ad" and "ah" are words as well as cards.
        elif count > (_MOST_IN_A_NOTE if has_deck else 2) or count == len(words):
            spans += _damaged(neighbours, words)
    return [[words[n].text for n in span] for span in spans]


def read(words: Sequence[str], variant: AnyVariant) -> Found:
    cards = [read_card(word) for word in words]
    spare = stand_ins(cards)
    unseen = frozenset(spare)
    return Found(variant.opening([card or spare.pop() for card in cards]), unseen)


def _words(text: str) -> list[_Word]:
    text = without_moves(text)
    before, _, comment = text.partition(" #" if " #" in text else " //")
    if sum(map(is_card, split_words(comment))) < DECK // 2 < len(before) // 3:
        text = before
    if len(_SUIT_FIRST.findall(text)) > DECK // 4:
        text = _SUIT_FIRST.sub(r"\2\1", text)
    text = _UNSPACED.sub(lambda cards: " ".join(re.findall(_CARD, cards[0].upper())), text)
    cells = _CELL_BREAK.split(_JOINERS.sub(" ", text))
    return [_Word(word, n) for n, cell in enumerate(cells) for word in split_words(cell)]


def _cut(run: list[int], words: list[_Word]) -> Iterator[list[int]]:
    """Part a run of cards into decks and what is left over."""
    cells = [list(cell) for _, cell in groupby(run, lambda n: words[n].cell)]
    if len(run) != DECK and len(cells) > 1 and max(map(len, cells)) > 3 * DECK // 4:
        for cell in cells:
            yield from _cut(cell, words)
    elif len(run) % DECK == 0:
        yield from (run[start : start + DECK] for start in range(0, len(run), DECK))
    elif len(cells) == len(run) and DECK < len(run) <= DECK + _MOST_IN_A_NOTE:
        # A card a cell, with a cell such as "JS" beside them: the deck must be in no doubt.
        windows = [run[start : start + DECK] for start in range(len(run) - DECK + 1)]
        decks = [w for w in windows if {find_card(words[n].text) for n in w} == set(ORDERED_DECK)]
        yield decks[0] if len(decks) == 1 else run
    else:
        yield run


def _damaged(pieces: list[list[int]], words: list[_Word]) -> Iterator[range]:
    """Join the pieces that a misspelt card has parted, so that the error can name it."""
    start, count = pieces[0][0], 0
    for piece, following in zip(pieces, [*pieces[1:], []], strict=True):
        count += len(piece)
        if not following or (count + len(following) > DECK and min(count, len(following)) > 2):
            yield _with_misspelt_end(range(start, piece[-1] + 1), words)
            start, count = following[0] if following else 0, 0


def _with_misspelt_end(span: range, words: list[_Word]) -> range:
    for n in (span.stop, span.start - 1):
        word = words[n].text if 0 <= n < len(words) else ""
        if len(span) == DECK - 1 and len(word) == 2 and not word.isdigit() and not is_card(word):
            return range(min(n, span.start), max(n + 1, span.stop))
    return span
