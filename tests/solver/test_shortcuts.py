"""Positions that are lost to a solver whose shortcuts go one step further than their arguments."""

import pytest

from tests.library.support import aces_up, klondike
from winnable import replay, solve

EDGES = {
    "a card is safe only if both suits of the other colour are high enough": klondike(
        "//KS|KD//JH|QH", "", "KH KC", (12, 12, 10, 12), 3
    ),
    "a card is safe only if its own colour is high enough": klondike(
        "KH/TC KD QD QC KC|JC", "", "KS", (9, 11, 12, 12), 3
    ),
    "a safe last card may have to stay in an unaligned stock": klondike(
        "9S 8C JD JC KS TC|QC/7D 9C QD TS KH|KC", "QS 8S TD 9D 7S", "JS KD 8D QH", (7, 6, 11, 6), 3
    ),
    "a safe card may have to stay in the middle of the stock": klondike(
        "JS JC TH KD QS|QD/KS//KC|QH", "", "TC KH 9C QC JH", (8, 11, 9, 10), 3
    ),
    "an anchored card is not loose": klondike(
        "QC/7H JD KS QD|TH/9H JC|KD", "KH QS 8H KC", "QH JH", (10, 10, 6, 11)
    ),
    "twins may have to change places on the foundations": klondike(
        "9C 9D 9H TC JD TD|KS/QD 8C JH JC QH|KC/TH 8H KD JS QC QS|KH", "", "", (7, 8, 7, 10), 3
    ),
    "a covered card moves across though it is next to go up": klondike(
        "6H TD JS TS KD 8H|KS/7H TC QC TH 9H QH|JC/QD JH KC 9C QS|KH", "", "JD", (8, 9, 5, 9)
    ),
    "a column is emptied for a king that is not in the columns": klondike(
        "KC/QD|QH/9C|QS/JC/TS/8S 9D|QC/JD", "KH", "9S KD TD TC KS JS", (8, 8, 11, 7), 3
    ),
    "unsafe stock cards go up ahead of a column's card": klondike(
        "KH KS|QD/9D JD|QH/KD TD KC|QC", "JC QS", "", (10, 8, 11, 11)
    ),
    "a loss with an aligned stock says nothing of an unaligned one": klondike(
        "5S JS 9C 8D KS|QH/6S 7D 9D 9H|TD/5D JD 8C TS QC KC|TH/8H 9S QS|KH",
        "QD",
        "KD 6D JH TC JC 7S 8S",
        (7, 4, 7, 4),
        3,
    ),
    "with a limit, a safe card further down the stock is not turned to at once": klondike(
        "//KS//QC", "QS TS", "JS TD QH KD JD QD 9D KH KC", (11, 8, 11, 9), 1, 1
    ),
    "with a pass to spare, a safe card may have to stay on the waste": klondike(
        "7D QH KH TS|QC///6C 8C 9S|KS/9C TD|QS JD/7C|8S/KC",
        "QD 9D 8D TC KD JS JC",
        "6D",
        (5, 5, 11, 7),
        3,
        2,
    ),
    "in the relaxed game, a card that has gone shifts the next pass": klondike(
        "/9S///KD",
        "JC JD 9D 8H TD QS KC JS TH KS 9H QH 7S TS 8S QC KH 7H",
        "JH QD TC",
        (9, 8, 6, 6),
        3,
        2,
    ),
    "in the relaxed game, a turn may stop at the last card": klondike(
        "///QH/QD/KC|QC", "KH JS", "JH KD TH KS QS", (11, 11, 9, 10), 3, 1
    ),
    "in the relaxed game, cards come back from the foundations": klondike(
        "JH TH KH|KD/9H|QH//KS", "", "", (13, 12, 8, 12), 3, 1
    ),
    "in the relaxed game, a card that goes up frees its parent": klondike(
        "KH|QS JD/9C JS KD|JC/9S KC QH|QC/KS", "QD TC TS", "", (8, 10, 11, 8), 3, 1
    ),
    "a held card is of use under a card that must move, and the memo notes it": aces_up(
        "9S/AH/3H/TD", "4S QD AS JH AD 5H 3D AC"
    ),
    "a held card is of use as a remover, and a gap may stay open": aces_up(
        "AS/3S/AH/JH", "7D AD TS 9D 9C AC KC 2D"
    ),
    "gaps differ while deals remain": aces_up("AC/6D/AH/6H", "AD 2H 4H 2D QS 9C 9H AS"),
}


@pytest.mark.parametrize("edge", EDGES)
def test_no_shortcut_loses_the_win(edge):
    assert replay(EDGES[edge], solve(EDGES[edge]).moves).is_won
