"""The board as a person types it: a line for each pile, such as `Column 2: ? ? 8C 7D`."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from winnable.cards import ACE, DECK_SIZE, ORDERED_DECK, Card, Pile, deck_line
from winnable.errors import DealError, at_line, excerpt
from winnable.formats.table import Row
from winnable.games import GAMES, OPTIONS, AnyVariant, Position, variant_of
from winnable.games.given_deal import TYPED_FORM, GivenDeal, read_card
from winnable.games.listing import Listing
from winnable.games.view import MaskedPile
from winnable.lines import Lines, errors_at, is_comment, split_words
from winnable.user_input import read_number

_RULES = "|".join(("recycles", *OPTIONS))
_KNOWN = re.compile(rf"column \d\d?|stock|waste|foundations|discards|{_RULES}")
_LINE = re.compile(rf"[\s\"]*+(?:([\w ]{{1,20}})\s*:|({_RULES})(?= *\d$))(.*)", re.IGNORECASE)
_FACE_DOWN = re.compile(r"<([^<>]*)>")
_AND_THE_REST = re.compile(r"\.\.\.[\s\"]*$")  # as `Lines` writes an ellipsis
_NOTHING = {"-", "--", "none", "empty"}
_MOST_NAMED = 4
_MOST_LINES = 30

#: By its label, each line's number and what follows the colon.
_Typed = Mapping[str, tuple[int, str]]
_Listed = Listing[Card | None]


def _pile_labels(variant: AnyVariant) -> set[str]:
    columns = {f"column {n + 1}" for n in range(variant.column_count)}
    return {*columns, "stock", variant.gone_pile, *["waste"] * variant.has_waste}


_EVERY_PILE = [*map(_pile_labels, GAMES.values())]


def take(first: str, lines: Lines, is_other_deal: Callable[[str], object]) -> Row | None:
    """Take the lines of one board, if `first` begins one.

    A label that is not known belongs to the board that it touches, so that a slip is refused.
    """

    def label_of(line: str) -> str:
        label, text = _parts(line)
        is_known = _KNOWN.fullmatch(label)
        return label if is_known or (label and text.strip() and not is_other_deal(line)) else ""

    if not label_of(first):
        return None
    lines.put_back(first)
    taken: list[tuple[int, str]] = []
    labels: set[str] = set()
    paragraph = 0
    for line in lines:
        if not line.strip() or is_comment(line):
            paragraph = len(taken)
            # Someone may be waiting at a pipe, so a board that lacks no pile ends here.
            is_whole = any(whole <= labels for whole in _EVERY_PILE)
            if is_whole or not any(map(_KNOWN.fullmatch, labels)):
                break
            continue
        label = label_of(line)
        is_apart = paragraph == len(taken) > 0 and not _KNOWN.fullmatch(label)
        taken.append((lines.number, line))
        if not label or is_apart or label in labels or len(taken) > _MOST_LINES:
            # A label that comes again belongs to the next board, and so does its paragraph.
            _put_back(taken, paragraph if label in labels and paragraph else -1, lines)
            break
        labels.add(label)
    typed = {label: (number, text) for number, line in taken for label, text in [_parts(line)]}
    has_column = any(label.startswith("column ") for label in typed)
    # PySolFC's text may begin with its foundations too.
    if not has_column and ("foundations" not in typed or lines.peek()):
        _put_back(taken, 0, lines)
        next(lines)
        return None
    options = {name: typed[name][1].strip() for name in typed.keys() & OPTIONS}
    return Row([partial(_read, typed)], options=options)


def _parts(line: str) -> tuple[str, str]:
    """A line's label and what follows it. Both are empty for a line that is no part of a board."""
    match = _LINE.fullmatch(line)
    if not match or len(split_words(match[3])) >= DECK_SIZE:
        return "", ""
    label = re.sub(r"^col(?:umn)?\s*0?(?=\d)", "column ", (match[1] or match[2]).strip().lower())
    return re.sub(r"^(foundation|discard)$", r"\1s", label), match[3]


def _put_back(taken: list[tuple[int, str]], start: int, lines: Lines) -> None:
    for number, line in reversed(taken[start:]):
        lines.put_back(line, number)
    del taken[start:]


def _read(typed: _Typed, variant: AnyVariant) -> GivenDeal:
    columns = [f"column {n + 1}" for n in range(variant.column_count)]
    labels = {*_pile_labels(variant), *variant.declared_options()}
    labels |= {"recycles"} if variant.has_waste else set()
    for label, (number, text) in typed.items():
        if not _KNOWN.fullmatch(label):
            raise at_line(number, f"{excerpt(label)} is not a pile or a rule: {TYPED_FORM}")
        if label not in labels:
            raise at_line(number, f"{variant.title} has no {label}")
        if "..." in (_AND_THE_REST.sub("", text) if label == "stock" else text).partition("#")[0]:
            raise at_line(number, "only the stock may end with ...: write a ? for each card")
    piles = {name: _pile(*typed.get(name, (0, ""))) for name in (*columns, "stock", "waste")}
    listing = Listing(
        tuple(piles[name] for name in columns),
        tuple(_count_face_down(name, *typed.get(name, (0, ""))) for name in columns),
        piles["stock"],
        piles["waste"],
        _gone(variant, *typed.get(variant.gone_pile, (0, ""))),
        _recycles(*typed.get("recycles", (0, "0"))),
    )
    return dealt(_completed(listing, typed, variant), variant)


def _completed(listing: _Listed, typed: _Typed, variant: AnyVariant) -> _Listed:
    """With the cards that have no place put in the stock, or among the discards."""
    unlisted = listing.unlisted(variant.gone_pile)
    missing = DECK_SIZE - listing.size
    if missing < 0:
        raise DealError(f"the board has {listing.size} cards, counting each ?, and a deck has 52")
    # Aces are never discarded, so with one out of sight the stock cannot be spent.
    could_be_spent = variant.gone_pile not in {"foundations", *typed} and all(
        card.rank != ACE for card in unlisted
    )
    if _AND_THE_REST.search(typed["stock"][1]) if "stock" in typed else not could_be_spent:
        full_stock = len(variant.opening(ORDERED_DECK).stock)
        if (short := missing + len(listing.stock + listing.waste) - full_stock) > 0:
            raise DealError(
                f"the columns and {variant.gone_pile} hold too few cards, by {short} or more:"
                " list each pile once, with a ? for each card that you cannot see"
            )
        return replace(listing, stock=listing.stock + (None,) * missing)
    if could_be_spent and missing == len(unlisted):
        return replace(listing, gone=unlisted)
    if missing:
        more = " and more" * (len(unlisted) > _MOST_NAMED)
        raise DealError(
            f"the board has {listing.size} cards, counting each ?, and no place for"
            f" {missing} of {deck_line(unlisted[:_MOST_NAMED])}{more}: list the"
            f" {variant.gone_pile}, or end the stock with ... for the rest"
        )
    return listing


def dealt(listing: _Listed, variant: AnyVariant) -> GivenDeal:
    """The checked position of a listing that has a place for every card."""
    unseen = listing.unlisted(variant.gone_pile)
    spare = [*unseen]
    position = variant.laid_out(listing.with_each(lambda card: card or spare.pop()))
    deal = GivenDeal(position, frozenset(unseen))
    position.validate()
    return deal


def _words(text: str) -> list[str]:
    words = split_words(re.sub(r"[<>]", " ", text.partition("#")[0]))
    return [word for word in words if word.lower() not in _NOTHING]


def _pile(number: int, text: str) -> MaskedPile:
    with errors_at(number):
        try:
            return tuple(map(read_card, _words(text)))
        except DealError as error:
            raise DealError(f"{error}; {TYPED_FORM}") from None


def _count_face_down(name: str, number: int, text: str) -> int:
    cards = _pile(number, text)
    marked = _pile(number, " ".join(_FACE_DOWN.findall(text)))
    count = sum(not card or card in marked for card in cards)
    for card in cards[count:]:
        if not card or card in marked:
            raise at_line(number, f"{card or '?'} lies face down on a face-up card in {name}")
    # An uncovered card turns up by itself.
    return min(count, max(len(cards) - 1, 0))


def _gone(variant: AnyVariant, number: int, text: str) -> Pile:
    written = _pile(number, text)
    cards = tuple(filter(None, written))
    if len(cards) < len(written):
        raise at_line(number, f"a card of the {variant.gone_pile} is given as ?: say which it is")
    if variant.gone_pile != "foundations":
        return cards
    below = (Card(rank, top.suit) for top in cards for rank in range(ACE, top.rank + 1))
    return tuple(dict.fromkeys(below))


def _recycles(number: int, text: str) -> int:
    if (count := read_number(text)) is None:
        raise at_line(number, "the recycles are a number: how often the waste was turned over")
    return count


def write(position: Position, unseen: Collection[Card] = ()) -> str:
    variant = variant_of(position)
    listing = variant.listing(position).with_each(lambda card: None if card in unseen else card)
    lines: dict[str, object] = {**variant.options}
    if listing.recycles:
        lines["recycles"] = listing.recycles
    tops = {card.suit: card for card in listing.gone}.values()
    lines[variant.gone_pile] = deck_line(
        tops if variant.gone_pile == "foundations" else listing.gone
    )
    if variant.has_waste:
        lines["waste"] = _written(listing.waste)
    lines["stock"] = _written(listing.stock)
    for number, pile in enumerate(listing.columns):
        lines[f"column {number + 1}"] = _written(pile, listing.face_down[number])
    return "\n".join(f"{name.capitalize()}: {text}".rstrip() for name, text in lines.items())


def _written(pile: Sequence[Card | None], face_down: int = 0) -> str:
    return " ".join(
        "?" if not card else f"<{card}>" if depth < face_down else str(card)
        for depth, card in enumerate(pile)
    )
