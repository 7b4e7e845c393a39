"""What each of Klondike's reasons claims, checked under the Python rules alone.

A condition takes a `Case` and the reason's cards.
"""

from winnable import Card
from winnable.cards import KING, SUITS
from winnable.games.klondike.rules import builds_on


def moved(position, move):
    """The leading card of a move, or None for a turn."""
    return None if move == "d" else position._checked(move)[2][0]


def steps(position, moves):
    """For each card move: the position before it, its token, its card and the card it lands on."""
    for move in moves:
        if move != "d":
            column = position.columns[int(move[-1]) - 1] if move[-1] != "f" else ()
            yield position, move, moved(position, move), column[-1] if column else None
        position = position.play(move)


def last_step(case):
    return [*steps(case.position, case.moves)][-1]


def covers(position):
    """Each card that lies on face-down ones, with its column's number and how many they are."""
    piles = enumerate(zip(position.columns, position.face_down, strict=True), 1)
    return {column[down]: (number, down) for number, (column, down) in piles if down}


def openers(position):
    """The covering cards that one legal move would take away."""
    return {moved(position, move) for move in position.legal_moves()} & {*covers(position)}


def reach(position):
    cards = set()
    for _ in range(50):
        cards.update(position.waste[-1:])
        position = position.play("d") if position.can_turn else position
    return cards


def places(position, card, unseen=()):
    """The columns that would take a card. A card that has only just shown counts for nothing."""
    return [
        column
        for column in position.columns
        if (
            column[-1] not in unseen and builds_on(card, column[-1])
            if column
            else card.rank == KING
        )
    ]


def height(position, suit):
    return position.foundations[SUITS.index(suit)]


def is_next_up(position, card):
    return card.rank == height(position, card.suit) + 1


def twin(card):
    return Card(card.rank, {"C": "S", "S": "C", "D": "H", "H": "D"}[card.suit])


def in_stock(position, card):
    return card in position.stock + position.waste


def unseen_stock(case):
    return sum(in_stock(case.position, card) for card in case.unseen)


def uncover(case, card):
    column, count = covers(case.position)[card]
    return (
        last_step(case)[2] == card
        and (case.reason.columns[0], case.reason.count) == (column, count)
        and sum(case.end.face_down) == sum(case.position.face_down) - 1
        and case.end.face_down[column - 1] == count - 1
    )


def deepest_column(case, card):
    others = [covers(case.position)[other][1] for other in openers(case.position) - {card}]
    return uncover(case, card) and others and max(others) < case.reason.count


def like_cards(case, card, other):
    return (
        uncover(case, card)
        and other == twin(card)
        and builds_on(other, last_step(case)[3])
        and other not in covers(case.position)
        and (other in reach(case.position) or other in (c[0] for c in case.position.columns if c))
    )


def landing_place(case, card, parent):
    return uncover(case, card) and last_step(case)[3] == parent and in_stock(case.position, parent)


def bring_down(case, card, down):
    moves = steps(case.position, case.moves)
    return uncover(case, card) and any(m[0] == "f" and c == down for _, m, c, _ in moves)


def gap_for_king(case, card, king):
    gap = case.reason.columns[1]
    return (
        uncover(case, card)
        and king.rank == KING
        and case.position.columns[gap - 1]
        and case.end.columns[gap - 1][0] == king
    )


def choose_king(case, card, king, queen):
    others = (c for c in reach(case.position) if c.rank == KING and c.is_red != king.is_red)
    return (
        uncover(case, card)
        and king.rank == KING
        and in_stock(case.position, king)
        and (queen, king) in (step[2:] for step in steps(case.position, case.moves))
        and any(others)
    )


def safe_up(case, card):
    def least_height(suit):
        return card.rank - (3 if Card(1, suit).is_red == card.is_red else 2)

    # Taking a card from the waste shifts those behind it.
    if case.position.draw > 1 and not reach(case.position) - {card} <= reach(case.end):
        return False
    return height(case.end, card.suit) == card.rank > height(case.position, card.suit) and (
        card.rank <= 2 or all(height(case.end, suit) >= least_height(suit) for suit in SUITS)
    )


def from_waste(case, card):
    _, move, last, _ = last_step(case)
    return move[0] == "w" and last == card


def in_passing(case, card):
    return from_waste(case, card) and case.end.passes_left != 1


def last_pass(case, card):
    return from_waste(case, card) and case.end.passes_left == 1


def frees_waste(case, card, freed):
    return (
        last_pass(case, card)
        and case.end.waste[-1] == freed
        and any(move[0] == "w" for move in case.end.legal_moves())
    )


def shift_stock(case, card, freed):
    return (
        in_passing(case, card)
        and freed in reach(case.end) - reach(case.position)
        and (places(case.end, freed) or is_next_up(case.end, freed))
    )


def makes_place(case, card, helped):
    return (
        from_waste(case, card)
        and helped in covers(case.end)
        and card in (column[-1] for column in places(case.end, helped) if column)
    )


def look(case):
    return (
        set(case.moves) == {"d"}
        and case.end.waste[-1] in case.unseen
        and case.reason.count == unseen_stock(case)
    )


def look_first(case, card):
    return look(case) and card in openers(case.position)


def _robs(case, card, rival):
    """The move of `card` leaves `rival` without the place that it had."""
    return (
        last_step(case)[2] == card
        and places(case.position, rival)
        and not places(case.end, rival, case.unseen)
    )


def takes_place(case, card, parent, rival):
    return _robs(case, card, rival) and last_step(case)[3] == parent and builds_on(rival, parent)


def takes_place_from_unseen(case, card, parent):
    return (
        _robs(case, card, twin(card)) and last_step(case)[3] == parent and twin(card) in case.unseen
    )


def takes_gap(case, king, rival):
    return king.rank == rival.rank == KING and _robs(case, king, rival)


def takes_gap_from_unseen(case, king):
    kings = [card for card in case.unseen if card.rank == KING]
    return king.rank == KING and len(kings) == case.reason.count and _robs(case, king, kings[0])


def _strands(case, card, child):
    return (
        last_step(case)[2] == card
        and case.moves[0][-1] == "f"
        and builds_on(child, card)
        and not places(case.end, child, case.unseen)
    )


def needed_for_unseen(case, card):
    children = [c for c in case.unseen if _strands(case, card, c) and not is_next_up(case.end, c)]
    return 0 < len(children) == case.reason.count


def covers_card(case, card, under):
    column = case.position.columns[int(case.moves[0][-1]) - 1]
    return last_step(case)[2] == card and under in column


def pins(case, card, under):
    return covers_card(case, card, under) and under in covers(case.position)


def stays_stuck(case, card):
    """benchmarks/causes.py checks how often it does."""
    return card == case.reason.stranded and card.rank > height(case.end, card.suit)


def _loses_reach(case, card):
    return in_stock(case.end, card) and card in reach(case.position) - reach(case.end)


def out_of_reach(case, card, lost):
    return in_passing(case, card) and _loses_reach(case, lost)


def turned_past(case, lost):
    return case.moves == ("d",) and _loses_reach(case, lost) and case.position.passes_left != 1


def buried(case, lost):
    return case.moves == ("d",) and _loses_reach(case, lost) and case.position.passes_left == 1


def passed_by(case, card):
    is_playable = any(move[0] == "w" for move in case.position.legal_moves())
    return case.moves == ("d",) and case.position.waste[-1] == card and is_playable


def next_pass(case):
    return set(case.moves) == {"d"} and case.end.passes_left < case.position.passes_left


def needless_steps(position, moves):
    """The cards whose moves a plan could leave out, and still make all its others."""
    plan = [(card, move[-1] == "f") for _, move, card, _ in steps(position, moves)]

    def can_play(table, rest):
        if not rest:
            return True
        card, goes_up = rest[0]
        for _ in range(50):
            if not in_stock(table, card) or table.waste[-1:] == (card,) or not table.can_turn:
                break
            table = table.play("d")
        ways = (
            m for m in table.legal_moves() if (moved(table, m), m[-1] == "f") == (card, goes_up)
        )
        return any(can_play(table.play(move), rest[1:]) for move in ways)

    return [
        plan[at][0] for at in range(len(plan) - 1) if can_play(position, plan[:at] + plan[at + 1 :])
    ]


CONDITIONS = {
    "wins": lambda case: case.end.is_won,
    "uncover": uncover,
    "deepest-column": deepest_column,
    "like-cards": like_cards,
    "landing-place": landing_place,
    "bring-down": bring_down,
    "gap-for-king": gap_for_king,
    "choose-king": choose_king,
    "safe-up": safe_up,
    "shift-stock": shift_stock,
    "makes-place": makes_place,
    "in-passing": in_passing,
    "frees-waste": frees_waste,
    "last-pass": last_pass,
    "look": look,
    "look-first": look_first,
    "takes-place": takes_place,
    "takes-place-from-unseen": takes_place_from_unseen,
    "takes-gap": takes_gap,
    "takes-gap-from-unseen": takes_gap_from_unseen,
    "needed-below": _strands,
    "needed-for-unseen": needed_for_unseen,
    "covers": covers_card,
    "pins": pins,
    "out-of-reach": out_of_reach,
    "turned-past": turned_past,
    "buried": buried,
    "passed-by": passed_by,
    "next-pass": next_pass,
    "stays-stuck": stays_stuck,
}
