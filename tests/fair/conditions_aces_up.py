"""What each of Aces Up's reasons claims, checked under the Python rules alone.

A condition takes a `Case` and the reason's cards.
"""

from winnable import replay
from winnable.cards import ACE
from winnable.games.aces_up.rules import strength


def before_deal(position, moves):
    return replay(position, [move for move in moves if move != "d"])


def on_table(position):
    return {card for column in position.columns for card in column}


def discarded(position, moves):
    return on_table(position) - on_table(before_deal(position, moves))


def shifts(position, moves):
    """For each move to a gap: its card, the cards under it, and how many discards come after."""
    for at, move in enumerate(moves):
        if move[-1] not in "dx":
            *under, card = position.columns[int(move[0]) - 1]
            yield card, under, sum(later[-1] == "x" for later in moves[at:])
        position = position.play(move)


def beats(position, higher, card):
    tops = [column[-1] for column in position.columns if column]
    return (
        {higher, card} <= {*tops} and higher.suit == card.suit and strength(higher) > strength(card)
    )


def can_ever_discard(position, card):
    """Whether any moves before the next deal discard it."""
    met, waiting = {position}, [position]
    while waiting:
        table = waiting.pop()
        if card not in on_table(table):
            return True
        fresh = {table.play(move) for move in table.legal_moves() if move != "d"} - met
        met |= fresh
        waiting += fresh
    return False


def lower_left(position, card):
    cards = on_table(position) | {*position.stock}
    return sum(other.suit == card.suit and strength(other) < strength(card) for other in cards)


def played_card(case):
    return case.position.columns[int(case.moves[0][0]) - 1][-1]


def discard(case, card, higher):
    gone = discarded(case.position, case.moves)
    return beats(case.position, higher, card) and card in gone and len(gone) == case.reason.count


def free_ace(case, ace, uncovered):
    moves = shifts(case.position, case.moves)
    found = ((card, under[-1], len(under)) for card, under, _ in moves)
    return ace.rank == ACE and (ace, uncovered, case.reason.count) in found


def to_gap(case, card, uncovered):
    first, under, discards = next(shifts(case.position, case.moves))
    return (first, under[-1], discards) == (card, uncovered, case.reason.count)


def hold(case, card):
    table = before_deal(case.position, case.moves)
    return (
        case.moves[-1] == "d"
        and any(beats(table, other, card) for other in on_table(table))
        and 0 < lower_left(table, card) == case.reason.count
    )


def dealt_over_discard(case, card, higher):
    gone = discarded(case.position, case.better)
    return (
        case.moves == ("d",)
        and beats(case.position, higher, card)
        and card in gone
        and len(gone) == case.reason.count
    )


def _better_shifts_first(case, card, uncovered):
    first, under, _ = next(shifts(case.position, case.better))
    return (first, under[-1]) == (card, uncovered)


def dealt_over_gap(case, card, uncovered):
    return (
        case.moves == ("d",)
        and () in case.position.columns
        and _better_shifts_first(case, card, uncovered)
    )


def strands(case, card, stranded):
    return (
        played_card(case) == card
        and stranded in discarded(case.position, case.better)
        and not can_ever_discard(case.end, stranded)
    )


def discarded_too_soon(case, card, stranded):
    return (
        strands(case, card, stranded)
        and case.moves[0][-1] == "x"
        and card.suit == stranded.suit
        and strength(card) > strength(stranded)
    )


def should_hold(case, card):
    table = before_deal(case.position, case.better)
    return (
        discarded(case.position, case.moves) == {card}
        and card in on_table(table)
        and 0 < lower_left(table, card) == case.reason.count
    )


def _takes_gap(case, card):
    return [shift[0] for shift in shifts(case.position, case.moves)] == [card]


def ace_left(case, card, ace):
    found = ((moved, len(under)) for moved, under, _ in shifts(case.position, case.better))
    return _takes_gap(case, card) and ace.rank == ACE and (ace, case.reason.count) in found


def other_gap_card(case, card, other, uncovered):
    return _takes_gap(case, card) and other != card and _better_shifts_first(case, other, uncovered)


def dealt_over(case, card):
    return case.moves == ("d",) and card in discarded(case.position, case.better)


CONDITIONS = {
    "wins": lambda case: case.end.is_won,
    "discard": discard,
    "free-ace": free_ace,
    "gap-chain": lambda case, *cards: to_gap(case, *cards) and case.reason.count > 0,
    "fill-gap": lambda case, *cards: to_gap(case, *cards) and case.reason.count == 0,
    "hold": hold,
    "only-deal": lambda case: case.position.legal_moves() == ["d"],
    "dealt-over-discard": dealt_over_discard,
    "dealt-over-gap": dealt_over_gap,
    "discarded-too-soon": discarded_too_soon,
    "should-hold": should_hold,
    "strands": strands,
    "ace-left": ace_left,
    "other-gap-card": other_gap_card,
    "dealt-over": dealt_over,
    "stays-stuck": lambda case, card: card == case.reason.stranded and card in on_table(case.end),
}
