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


def aces_up_moves(columns, stock, *rules):
    """The positions that one move leads to."""
    forced, gaps = rules
    tops = {source: column[-1] for source, column in enumerate(columns) if column}
    beaten = [
        at for at, card in tops.items() if any(card < top < card + 50 for top in tops.values())
    ]
    for source in beaten:
        yield _replaced(columns, source, columns[source][:-1]), stock, *rules
    if forced and beaten:
        return
    for source, card in tops.items():
        if len(columns[source]) > 1 and (gaps == "any" or card % 100 > KING):
            without = _replaced(columns, source, columns[source][:-1])
            for target in set(range(4)).difference(tops):
                yield _replaced(without, target, (card,)), stock, *rules
    if stock:
        dealt = tuple((*column, card) for column, card in zip(columns, stock, strict=False))
        yield dealt, stock[4:], *rules


def aces_up_state(position):
    columns = tuple(_numbers(column, ace=KING + 1) for column in position.columns)
    return columns, _numbers(position.stock, ace=KING + 1), position.forced, position.gaps


def aces_up_best(position, limit):
    """The most cards that can be out of the game at its end; 48 is the win."""
    states = _reachable(aces_up_state(position), aces_up_moves, limit)
    return 52 - min(sum(map(len, columns)) for columns, stock, *_ in states if not stock)


def aces_up_shortest(position, limit):
    def discards_and_deals(columns, stock, *rules):
        return sum(map(len, columns)) + len(stock) + len(stock) // 4 - 4

    return _shortest(aces_up_state(position), aces_up_moves, discards_and_deals, limit)


def _is_red(card):
    return 100 < card < 300


#: For each card, the cards that build on it.
_DECK = [100 * suit + rank for suit in range(4) for rank in range(ACE, KING + 1)]
_TAKES = {
    base: {
        card for card in _DECK if card % 100 + 1 == base % 100 and _is_red(card) != _is_red(base)
    }
    for base in _DECK
}
_ENTERS_GAP = {"kings": [card for card in _DECK if card % 100 == KING], "any": _DECK}


def _left(column, place):
    """A column, as its face-down and face-up cards, once those from `place` on have gone."""
    down, up = column
    return (down, up[:place]) if place else (down[:-1], down[-1:])


def klondike_moves(columns, stock, waste, heights, draw, passes, *rules):
    """The positions that one move leads to. Columns are kept sorted, since they are all alike."""
    returns, gaps = rules

    def state(columns, waste=waste, heights=heights):
        return tuple(sorted(columns)), stock, waste, heights, draw, passes, *rules

    def is_next(card):
        return card % 100 == heights[card // 100] + 1

    def raised(card, by=1):
        return _replaced(heights, card // 100, heights[card // 100] + by)

    def with_run(columns, target, run):
        down, up = columns[target]
        return _replaced(columns, target, (down, up + run))

    targets = {}
    for target, (_, up) in enumerate(columns):
        for card in _TAKES[up[-1]] if up else _ENTERS_GAP[gaps]:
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
        yield columns, stock[draw:], waste + stock[:draw], heights, draw, passes, *rules
    elif waste and passes != 1:
        yield columns, waste, (), heights, draw, passes and passes - 1, *rules
    for suit, height in enumerate(heights if returns else ()):
        card = 100 * suit + height
        for target in targets.get(card, ()):
            yield state(with_run(columns, target, (card,)), heights=raised(card, -1))


def klondike_state(position):
    columns = sorted(
        (_numbers(column[:hidden]), _numbers(column[hidden:]))
        for column, hidden in zip(position.columns, position.face_down, strict=True)
    )
    stock, waste = _numbers(position.stock), _numbers(position.waste)
    rules = position.draw, position.passes_left, position.returns, position.gaps
    return tuple(columns), stock, waste, position.foundations, *rules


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
