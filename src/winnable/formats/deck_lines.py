"""Lists of 52 cards: alone, wrapped over lines, or among the other cells and words of a row."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, chain, groupby, islice, pairwise, takewhile

from winnable.cards import DECK_SIZE, ORDERED_DECK, check_cards, find_card
from winnable.errors import DealError
from winnable.formats.found import TYPED_FORM, UNSEEN, Row, read_card
from winnable.games import VariantRequest
from winnable.games.given_deal import GivenDeal
from winnable.lines import Line, split_words

_CELL_BREAK = re.compile(r"[,;:|\t#]|//")
_JOINERS = re.compile(r"[-/=*_+{}]")
_CARD = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠]"
_BARE = re.compile(rf"(?:{_CARD} ){{51}}{_CARD}")
_BARE_CELL = re.compile(rf'(?:^|[,;\t"])({_BARE.pattern})(?:[,;\t"]|$)')
_UNSPACED = re.compile(rf"(?:{_CARD}){{13,}}", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"\b([CDHS])(10|[2-9ATJQK])\b", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)(?!\d).{0,99}$")


def bare_size(lines: Iterator[Line]) -> int:
    """Most lines of most files have 52 cards and nothing else, and need no further search."""
    return _BARE.fullmatch(next(lines).text) is not None


def read_bare(lines: list[Line]) -> list[Row]:
    return [Row([partial(read, lines[0].text.split())])]


def wrapped_size(lines: Iterator[Line]) -> int:
    if _BARE.search(first := next(lines).text):
        return 0
    words = uncommented_words(first)
    count = len([*takewhile(is_card, reversed(words))])
    # "As", "ad" and "ah" are words as well as cards.
    if not max(min(2, len(words) - 1), 0) < count < DECK_SIZE or DECK_SIZE in map(len, find(first)):
        return 0
    size = 0
    for number, line in enumerate(islice(lines, 3 * DECK_SIZE), start=2):
        words = uncommented_words(line.text)
        count += len(words)
        # A misspelt card is taken too, so that the error can name it.
        if count > DECK_SIZE or any(len(word) > 3 or word.isdigit() for word in words):
            break
        size = number if words else size
        if count == DECK_SIZE:
            break
    return size


def is_card(word: str) -> bool:
    return word in UNSEEN or find_card(word) is not None


def uncommented_words(text: str) -> list[str]:
    return [word for _, word in _numbered_words(_COMMENT.sub("", text))]


def find(text: str) -> list[Sequence[str]]:
    """The words of each deck in the text, and of what is plainly a damaged one."""
    if (bare := _BARE_CELL.search(text)) and len(text) - len(bare[0]) < DECK_SIZE:
        return [bare[1].split()]  # the usual row, and what is left is too short for another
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


def whole_decks(
    cells: Sequence[Sequence[str]], size: int, is_deck: Callable[[Sequence[str]], bool]
) -> tuple[list[Sequence[str]], list[str]]:
    """The decks of `size` words or digits in neighbouring cells, and what is left over.

    Where a cell beside a deck looks like part of it, only one choice of cells may make a deck.
    """
    items = [*chain.from_iterable(cells)]
    starts = [*range(0, len(items), size)]
    if len(items) % size:
        edges = {0, *accumulate(map(len, cells))}
        starts = sorted(n for n in edges if n + size in edges and is_deck(items[n : n + size]))
        if any(later - earlier < size for earlier, later in pairwise(starts)):
            starts = []
    decks: list[Sequence[str]] = [items[start : start + size] for start in starts]
    for start in reversed(starts):
        del items[start : start + size]
    return decks, items


def read(words: Sequence[str], request: VariantRequest) -> GivenDeal:
    cards = [*map(read_card, words)]
    known = [*filter(None, cards)]
    if len(cards) != DECK_SIZE and (len(cards) < DECK_SIZE // 2 or known != cards):
        raise DealError(f"a deck line has 52 cards, and this has {len(cards)}; {TYPED_FORM}")
    unseen = []
    if known != cards:
        check_cards(known, whole_deck=False)
        unseen = sorted({*ORDERED_DECK}.difference(known))
    spare, variant = [*unseen], request.variant
    lay_out = variant.dealt_across if request.dealt == "across" else variant.opening
    return GivenDeal(lay_out([card or spare.pop() for card in cards]), frozenset(unseen))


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
