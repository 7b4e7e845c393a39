"""The board as a person types it: a line for each pile, such as `Column 2: ? ? 8C 7D`."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from winnable.cards import ACE, DECK_SIZE, ORDERED_DECK, Card, Pile, deck_line
from winnable.errors import DealError, at_line, excerpt
from winnable.formats.found import TYPED_FORM, board_format, read_card
from winnable.formats.klondike import pysol
from winnable.games import GAMES, OPTIONS, AnyVariant, Position, VariantRequest, variant_of
from winnable.games.given_deal import GivenDeal, dealt
from winnable.games.listing import Listing, built_up, count_face_down
from winnable.games.options import written
from winnable.games.stated_rules import speaks_of_rules
from winnable.games.view import MaskedPile
from winnable.lines import Line, errors_at, split_words
from winnable.user_input import read_number

# The page reads pasted text with these patterns too. They match lower case, with no comment.
_CARD = r"<?(?:(?:10|[2-9atjqk]) ?[cdhs♣♦♥♠♧♢♡♤]|[♣♦♥♠♧♢♡♤](?:10|[2-9atjqk])|[?x])>?"
_CARDS = rf"[\s:,;|\"'()\[\].]*(?:{_CARD}[\s,;|\"'()\[\].]*)+$"
#: A column's number, given in either of two ways, or another pile's name; and then its cards.
PILE_LINE = (
    r"[\s\"*-]*(?:(?:col|column|pile)\.? *#?0?(\d\d?)\b|(\d\d?)(?=[.:)])"
    r"|(stock|waste|foundation|discard|recycle)s?\b)"
    rf"(?:\s*[:=]|\s*[.)-]?(?=\s*$|\s*\d$|{_CARDS}))(.*)"
)
#: What looks like a pile or a rule under a misspelt label, or under none.
SLIP = (
    r"(?!(?:game|deal|hand|board|puzzle|g|r|ran)\b)"
    rf"(?:[\w ]{{1,20}}[:=] *(?:\d|one|three)$|(?:\w+(?: ?\d)?[ :=]+)?{_CARDS})"
)

_RULE_LINE = re.compile(rf"[\s\"]*({'|'.join(OPTIONS)})\s*(?:[:=]|\d$)")
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!\d|#)|//).*")
_FACE_DOWN = re.compile(r"<([^<>]*)>")
_AND_THE_REST = re.compile(r"\.\.\.[\s\"]*$")  # as `plain` writes an ellipsis
_NOTHING = {"-", "--", "none", "empty"}
_MOST_NAMED = 4
_MOST_LINES = 60

_Listed = Listing[Card | None]


def _pile_labels(variant: AnyVariant) -> set[str]:
    columns = {f"column {n + 1}" for n in range(variant.column_count)}
    return {*columns, "stock", variant.gone_pile, *["waste"] * variant.has_waste}


_EVERY_PILE = [*map(_pile_labels, GAMES.values())]


def _parts(line: Line) -> tuple[str, str]:
    """A pile's label and its cards; or, for any other line, no label and its text."""
    text = _COMMENT.sub("", line.text).strip().lower()
    match = re.fullmatch(PILE_LINE, text)
    if not match or len(split_words(text)) >= DECK_SIZE or pysol.LABEL.match(text):
        return "", text
    if match[2] and re.search(r"[a-z]{4}", re.sub("none|empty", "", match[4])):  # a numbered list
        return "", text
    name = match[3] if match[3] in ("stock", "waste") else f"{match[3]}s"
    return name if match[3] else f"column {int(match[1] or match[2])}", match[4]


def _size(lines: Iterator[Line]) -> int:
    """The piles, whatever stands between them, and the rules and slips that touch them."""
    labels: set[str] = set()
    size = last_pile = last_paragraph = 0
    for count, line in enumerate(islice(lines, _MOST_LINES), start=1):
        label, text = _parts(line)
        if label in labels:  # the next board has begun, with this line or with its paragraph
            return last_paragraph or last_pile
        if label:
            labels.add(label)
            size = last_pile = count
        elif line.is_blank:
            if not labels or any(whole <= labels for whole in _EVERY_PILE):
                break
            last_paragraph = size
        elif len(text) > 2 * DECK_SIZE or pysol.LABEL.match(text):
            break
        elif (
            _RULE_LINE.match(text) or re.match(SLIP, text) or (size and speaks_of_rules(line.text))
        ):
            size += size == count - 1
        elif not size:
            break
    # A lone "1." may as well number a deal of another kind.
    return size if len(labels) > 1 or any(not label[-1].isdigit() for label in labels) else 0


def _read(lines: list[Line], request: VariantRequest) -> GivenDeal:
    variant = request.variant
    labels = _pile_labels(variant) | ({"recycles"} if variant.has_waste else set())
    typed = dict.fromkeys(labels | {"waste", "recycles"}, (0, ""))
    given = {}
    for line in lines:
        label, text = _parts(line)
        if label and label not in labels:
            raise at_line(line.number, f"{variant.title} has no {label}")
        if not label and re.match(SLIP, text) and not speaks_of_rules(text):
            raise at_line(line.number, f"{excerpt(line.text)} is no pile or rule: {TYPED_FORM}")
        if label and "..." in (_AND_THE_REST.sub("", text) if label == "stock" else text):
            raise at_line(line.number, "only the stock may end with ...: write a ? for each card")
        typed[label], given[label] = (line.number, text), text
    columns = [f"column {n + 1}" for n in range(variant.column_count)]
    piles = {name: _pile(*typed[name]) for name in (*columns, "stock", "waste")}
    if (recycles := read_number(typed["recycles"][1] or "0")) is None:
        raise at_line(typed["recycles"][0], "the recycles are a number, such as 1")
    listing = Listing(
        tuple(piles[name] for name in columns),
        tuple(_count_face_down(name, *typed[name]) for name in columns),
        piles["stock"],
        piles["waste"],
        _gone(variant, *typed[variant.gone_pile]),
        recycles,
    )
    return dealt(_completed(listing, given, variant), variant)


def _completed(listing: _Listed, given: Mapping[str, str], variant: AnyVariant) -> _Listed:
    """With the cards that have no place put in the stock, or among the discards."""
    unlisted = listing.unlisted(variant.gone_pile)
    missing = DECK_SIZE - listing.size
    # Aces are never discarded, so with one out of sight the stock cannot be spent.
    has_ace = any(card.rank == ACE for card in unlisted)
    could_be_spent = variant.gone_pile not in {"foundations", *given} and not has_ace
    if _AND_THE_REST.search(given["stock"]) if "stock" in given else not could_be_spent:
        full_stock = len(variant.opening(ORDERED_DECK).stock)
        if (short := missing + len(listing.stock + listing.waste) - full_stock) > 0:
            raise DealError(
                f"the columns and {variant.gone_pile} hold too few cards, by {short} or more:"
                " list each pile once, with a ? for each card that you cannot see"
            )
        return replace(listing, stock=listing.stock + (None,) * missing)
    if could_be_spent and missing == len(unlisted):
        return replace(listing, gone=unlisted)
    if missing > _MOST_NAMED:  # `dealt` names a few
        raise DealError(
            f"the board has {listing.size} cards, counting each ?: list the {variant.gone_pile},"
            " or end the stock with ... for the rest"
        )
    return listing


def _pile(number: int, text: str) -> MaskedPile:
    words = (word for word in split_words(re.sub("[<>]", " ", text)) if word not in _NOTHING)
    try:
        return tuple(read_card(re.sub("^xx?$", "?", word).upper()) for word in words)
    except DealError as error:
        raise at_line(number, f"{error}; {TYPED_FORM}") from None


def _count_face_down(name: str, number: int, text: str) -> int:
    cards = _pile(number, text)
    marked = _pile(number, " ".join(_FACE_DOWN.findall(text)))
    with errors_at(number):
        return count_face_down([(card, card in marked) for card in cards], name)


def _gone(variant: AnyVariant, number: int, text: str) -> Pile:
    written = _pile(number, text)
    cards = tuple(filter(None, written))
    if len(cards) < len(written):
        raise at_line(number, f"a card of the {variant.gone_pile} is given as ?: say which it is")
    return built_up(cards) if variant.gone_pile == "foundations" else cards


FORMAT = board_format(_size, _read)


def write(position: Position, unseen: Collection[Card] = ()) -> str:
    variant = variant_of(position)
    listing = variant.listing(position).with_each(lambda card: None if card in unseen else card)
    lines: dict[str, object] = {name: written(value) for name, value in variant.options.items()}
    if listing.recycles:
        lines["recycles"] = listing.recycles
    tops = {card.suit: card for card in listing.gone}.values()
    is_built_up = variant.gone_pile == "foundations"
    lines[variant.gone_pile] = deck_line(tops if is_built_up else listing.gone)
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
