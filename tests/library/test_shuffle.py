import pytest

from winnable import shuffled_deck
from winnable.cards import deck_line

VECTORS = {
    "aces-up/1": (
        "AC 4S 5C 8S 2S KD 8D KH 4D TS KC 5S 7D JH KS 7H 6C QC TC QH 8C 6S 7C 7S QS 9C "
        "AD 3C 9H AH JS TD 6H 4C 4H JD AS QD 6D 2C JC 3D 9D 9S 8H 5H 5D 3H 2H TH 3S 2D"
    ),
    "aces-up/999999": (
        "9C 2S TD 2C 3S 9H 7H AS 3C 3D KD 7D 8C 6C KH TH 9D 4H 2H 3H 5C JH 5D AD JC KC "
        "TC 4C 5H QD 5S JD 6H KS 9S 8S 8H 7C 6S 2D 7S AH AC TS 4S QS JS 8D QH QC 4D 6D"
    ),
    "klondike/1": (
        "8C KC 3C 3D 9H 7H 3S TS KD 2D 6S 3H 4C AD JD 6H 2C 4H TH QH AH 6C 4D 2S 5C 2H "
        "7S 8S 9D JH 7D 9C QS 8H JC 5D QC TC AC 6D 4S QD JS KS AS 7C TD 5S 5H 9S 8D KH"
    ),
    "daily/2026-12-25/1": (
        "5C AD JH 8D 3D KH 4S QH TH KS 3S TD 9D 6H AH 4H AC 3C TS JC 8S 4D 8H TC 2S QS "
        "2H 2D QC 5D 5H JD 4C QD 9C 7D 2C JS 6C 7S 5S KC 6S 7H 6D 3H AS 7C KD 8C 9H 9S"
    ),
}


@pytest.mark.parametrize("key", VECTORS)
def test_the_shuffle_never_changes(key):
    assert deck_line(shuffled_deck(key)) == VECTORS[key]
