"""Deals and lines for the browser tests, worked out with the Python rules and solver."""

import csv
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from pathlib import Path

from tests.browser.support import TODAY
from tests.fair.test_causes import BURYING
from winnable.daily.published import published
from winnable.formats import solve_link
from winnable.games import AcesUp, Klondike, replay
from winnable.games.given_deal import GivenDeal
from winnable.shuffle import shuffled_deck
from winnable.solver import solve


@dataclass(frozen=True)
class Game:
    name: str
    address: str
    opening: AcesUp | Klondike
    moves: tuple = ()

    @property
    def position(self):
        return replay(self.opening, self.moves)

    @property
    def link(self):
        fragment = f"#v1.{len(self.moves)}.{'-'.join(self.moves)}" if self.moves else ""
        return self.address + fragment

    def then(self, *moves):
        return replace(self, moves=(*self.moves, *moves))

    def first(self, length):
        return replace(self, moves=self.moves[:length])

    def won(self):
        return self.then(*solve(self.position).moves)

    def until(self, wanted):
        """The game up to its first position that is `wanted`, or None."""
        position = self.opening
        for length, move in enumerate((*self.moves, None)):
            if wanted(position):
                return self.first(length)
            position = move and position.play(move)
        return None


def aces_up(number):
    name = f"aces-up/{number}"
    return Game(name, f"aces-up/?deal={number}", AcesUp.from_deck(shuffled_deck(name)))


def klondike(number, draw=1):
    opening = Klondike.from_deck(shuffled_deck(f"klondike/{number}"), draw)
    return Game(f"klondike/{number}/{draw}", f"klondike/?deal={number}&draw={draw}", opening)


def daily(day=TODAY):
    address = "klondike/" if day == TODAY else f"klondike/?date={day}"
    return Game(f"daily/{day}", address, Klondike.from_deck(published().deck(day)))


def written(game, moves):
    return game.then(*moves.split())


#: Move 41 loses, after an earlier mistake.
TWO_MISTAKES = written(
    aces_up(14163),
    "3x d 2x 3x 43 d 4x 3x 2x d 3x 4x d 1x 4x 4x 34 d 2x 2x 2x 2x d 2x 4x 42 d d 4x 4x d 1x d d"
    " 2x 2x 4x 4x 4x 4x 14 1x d 1x 3x 2x",
)
#: The last move takes the jack that the 10 of hearts needs.
TAKEN_JACK = written(
    klondike(6),
    "73 d d w6 d d d d d d w3 63 64 w6 d w5 d d d w4 d wf d d d d w1 71 d w1 d d wf d w1 21 2f"
    " 42 d wf d d d d w5",
)
#: The last move buries the 8 of spades, on the last hidden cards.
BURIED_EIGHT = written(klondike(106), BURYING)


def with_verdict(verdict, deal=aces_up):
    """The deals for which a short search gives this verdict."""
    games = map(deal, count(1))
    return (game for game in games if solve(game.opening, 50_000).verdict == verdict)


@cache
def aces_up_win():
    return next(with_verdict("winnable")).won()


def aces_up_where(wanted):
    """A position that is `wanted`, from games that always take the first legal move."""
    for game in map(aces_up, range(1, 3000)):
        position = game.opening
        while not wanted(position) and (moves := position.legal_moves()):
            game, position = game.then(moves[0]), position.play(moves[0])
        if wanted(position):
            return game
    raise LookupError("no such position")


def opening_with(wanted):
    """A Klondike deal, and an opening move of it that is `wanted`."""
    games = map(klondike, count(1))
    return next((g, move) for g in games for move in g.opening.legal_moves() if wanted(move))


def all_face_up(position):
    return not any(position.face_down)


@cache
def longest_column():
    """Klondike with six face-down cards and a run from king to ace in its last column."""
    for game in map(klondike, count(1)):
        position = game.opening
        while position.columns[6][6].rank == 13 and len(game.moves) < 320:
            onto_last = [m for m in position.legal_moves() if m[-1] == "7"]
            move = (onto_last or ["d"])[0]
            game, position = game.then(move), position.play(move)
            if len(position.columns[6]) == 19:
                return game
    raise AssertionError


def recorded(kind):
    """Games that a careless program played.

    Those of kind "aces-up" and "klondike" were lost on deals that can be won. The other kinds are
    rare Klondike positions, whose tests check what is special about them.
    """
    with Path(__file__).with_name("recorded_games.tsv").open(encoding="ascii") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if row["kind"] == kind:
                number, draw = row["deal"], int(row["draw"])
                game = aces_up(number) if kind == "aces-up" else klondike(number, draw)
                yield game.then(*row["moves"].split())


def solve_fragment(view):
    """What follows /solve/ in the link to a view."""
    link = solve_link.write("", GivenDeal(view.stand_in, frozenset(view.unseen)))
    return link.removeprefix("/solve/")
