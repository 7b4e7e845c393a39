"""Plain solvers that try every legal move, to hold the kernel to.

They have their own short copy of the rules, on numbers, which is ten times quicker than playing
positions. A card is 100 * suit + rank, with suits from 0 in the order C, D, H, S.
"""

from collections import deque

from winnable.cards import ACE, KING, SUITS


class TooBig(Exception):
    """The oracle reached its limit of positions."""


def _numbers(pile, ace=ACE):
    return tuple(100 * SUITS.index(suit) + (ace if rank == ACE else rank) for rank, suit in pile)


def _replaced(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def aces_up_moves(columns, stock):
    """The positions that one move leads to."""
    tops = [column[-1] for column in columns if column]
    for source, column in enumerate(columns):
        if not column:
            continue
        card, without = column[-1], _replaced(columns, source, column[:-1])
        if any(card < top < card + 50 for top in tops):
            yield without, stock
        for target, other in enumerate(columns):
            if not other and len(column) > 1:
                yield _replaced(without, target, (card,)), stock
    if stock:
        yield (
            tuple((*column, card) for column, card in zip(columns, stock, strict=False)),
            stock[4:],
        )


def aces_up_state(position):
    columns = tuple(_numbers(column, ace=KING + 1) for column in position.columns)
    return columns, _numbers(position.stock, ace=KING + 1)


def aces_up_best(position, limit):
    """The most cards that can be out of the game at its end; 48 is the win."""
    states = _reachable(aces_up_state(position), aces_up_moves, limit)
    return 52 - min(sum(map(len, columns)) for columns, stock in states if not stock)


def aces_up_shortest(position, limit):
    def discards_and_deals(columns, stock):
        return sum(map(len, columns)) + len(stock) + len(stock) // 4 - 4

    return _shortest(aces_up_state(position), aces_up_moves, discards_and_deals, limit)


def _is_red(card):
    return 100 < card < 300


#: For each card, the cards that build on it. None stands for an empty column.
_DECK = [100 * suit + rank for suit in range(4) for rank in range(ACE, KING + 1)]
_TAKES = {
    base: {
        card for card in _DECK if card % 100 + 1 == base % 100 and _is_red(card) != _is_red(base)
    }
    for base in _DECK
} | {None: {card for card in _DECK if card % 100 == KING}}


def _left(column, place):
    """A column, as its face-down and face-up cards, once those from `place` on have gone."""
    down, up = column
    return (down, up[:place]) if place else (down[:-1], down[-1:])


def klondike_moves(columns, stock, waste, heights, draw, passes):
    """The positions that one move leads to. Columns are kept sorted, since they are all alike."""

    def state(columns, waste=waste, heights=heights):
        return tuple(sorted(columns)), stock, waste, heights, draw, passes

    def is_next(card):
        return card % 100 == heights[card // 100] + 1

    def raised(card, by=1):
        return _replaced(heights, card // 100, heights[card // 100] + by)

    def with_run(columns, target, run):
        down, up = columns[target]
        return _replaced(columns, target, (down, up + run))

    targets = {}
    for target, (_, up) in enumerate(columns):
        for card in _TAKES[up[-1] if up else None]:
            targets.setdefault(card, []).append(target)

    for source, column in enumerate(columns):
        if column[1] and is_next(column[1][-1]):
            rest = _replaced(columns, source, _left(column, len(column[1]) - 1))
            yield state(rest, heights=raised(column[1][-1]))
    if waste and is_next(waste[-1]):
        yield state(columns, waste[:-1], raised(waste[-1]))
    for source, column in enumerate(columns):
        for place, card in enumerate(column[1]):
            for target in targets.get(card, ()):
                rest = _replaced(columns, source, _left(column, place))
                yield state(with_run(rest, target, column[1][place:]))
    for target in targets.get(waste[-1], ()) if waste else ():
        yield state(with_run(columns, target, waste[-1:]), waste[:-1])
    if stock:
        yield columns, stock[draw:], waste + stock[:draw], heights, draw, passes
    elif waste and passes != 1:
        yield columns, waste, (), heights, draw, passes and passes - 1
    for suit, height in enumerate(heights):
        card = 100 * suit + height
        for target in targets.get(card, ()):
            yield state(with_run(columns, target, (card,)), heights=raised(card, -1))


def klondike_state(position):
    columns = sorted(
        (_numbers(column[:hidden]), _numbers(column[hidden:]))
        for column, hidden in zip(position.columns, position.face_down, strict=True)
    )
    stock, waste = _numbers(position.stock), _numbers(position.waste)
    return tuple(columns), stock, waste, position.foundations, position.draw, position.passes_left


def klondike_is_winnable(position, limit):
    states = _reachable(klondike_state(position), klondike_moves, limit)
    return any(sum(heights) == 52 for _, _, _, heights, *_ in states)


def klondike_shortest(position, limit):
    def cards_not_up(columns, stock, waste, heights, *rules):
        return 52 - sum(heights)

    return _shortest(klondike_state(position), klondike_moves, cards_not_up, limit)


def klondike_can_progress(position, limit):
    states = _reachable(klondike_state(position), klondike_moves, limit)
    return any(
        sum(len(down) for down, _ in columns) < sum(position.face_down)
        or sum(heights) > sum(position.foundations)
        for columns, _, _, heights, *_ in states
    )


def _shortest(start, moves, needed, limit):
    """The fewest moves that win, or None. Breadth first, in the moves beyond those `needed`.

    `needed` counts moves that every win must make. No move lowers it by more than one.
    """
    levels, seen, extra = deque([[start], [], []]), set(), 0
    while any(levels):
        while levels[0]:
            state = levels[0].pop()
            if state in seen:
                continue
            if not needed(*state):
                return needed(*start) + extra
            if len(seen) == limit:
                raise TooBig
            seen.add(state)
            for after in moves(*state):
                levels[1 + needed(*after) - needed(*state)].append(after)
        levels.rotate(-1)
        extra += 1
    return None


def _reachable(start, moves, limit):
    """Every position that moves lead to, depth first."""
    seen = {start}
    yield start
    branches = [moves(*start)]
    while branches:
        state = next((state for state in branches[-1] if state not in seen), None)
        if state is None:
            branches.pop()
            continue
        if len(seen) == limit:
            raise TooBig
        seen.add(state)
        yield state
        branches.append(moves(*state))
