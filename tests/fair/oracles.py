"""The chance with the best fair play, worked out plainly over every move and arrangement."""

from functools import cache
from itertools import permutations
from statistics import fmean

from tests.solver import oracles

LIMIT = 600


def _closure(start, moves):
    return oracles._reachable(start, moves, LIMIT)


def _best(chances):
    best = 0
    for chance in chances:
        best = max(best, chance)
        if best == 1:
            break
    return best


def aces_up_chance(position):
    columns, stock, *_ = oracles.aces_up_state(position)
    return _aces_up(columns, frozenset(stock))


@cache
def _aces_up(columns, unseen):
    tables = (table for table, *_ in _closure((columns, (), False, "any"), oracles.aces_up_moves))
    if not unseen:
        return any(sum(map(len, table)) == 4 for table in tables)
    return _best(
        fmean(
            _aces_up(tuple(map(lambda c, card: (*c, card), table, row)), unseen - set(row))
            for row in permutations(unseen, 4)
        )
        for table in tables
    )


def klondike_chance(position):
    columns, *rest = oracles.klondike_state(position)
    unseen = frozenset(card for down, _ in columns for card in down)
    blanked = tuple(sorted(((0,) * len(down), up) for down, up in columns))
    return _klondike((blanked, *rest), unseen)


def _is_turning(columns):
    return any(up == (0,) for _, up in columns)


def _moves_before_a_card_shows(columns, *rest):
    return iter(()) if _is_turning(columns) else oracles.klondike_moves(columns, *rest)


@cache
def _klondike(state, unseen):
    columns, *rest = state

    def showing(card):
        shown = sorted((down, (card,) if up == (0,) else up) for down, up in columns)
        return _klondike((tuple(shown), *rest), unseen - {card})

    if _is_turning(columns):
        return fmean(map(showing, unseen))
    return _best(
        _klondike(reached, unseen) if _is_turning(reached[0]) else sum(reached[3]) == 52
        for reached in _closure(state, _moves_before_a_card_shows)
    )
