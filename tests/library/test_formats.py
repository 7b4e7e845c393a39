import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from tests.library.support import cards, easy_deal, klondike, pyksolve_game, random_game
from winnable import DealError, deal, format_deal, solve
from winnable.formats import FORMATS

OPENING = deal("klondike", 1)
LATE = klondike("KH/KS|QH JS//KC QD/KD/QC|JH/", "QS JC", "", (10, 11, 10, 10))


def without_colons(position):
    return format_deal(position, "pysol").replace("\n: ", "\n")


def solvitaire(position=OPENING, **changes):
    fields = json.loads(format_deal(position, "solvitaire")) | changes
    return json.dumps({key: value for key, value in fields.items() if value is not None})


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=20)
@given(st.integers(1, 999_999), st.sampled_from([1, 3]))
def test_an_opening_is_read_back(format, number, draw):
    position = deal("klondike", number, draw=draw)
    assert deal("klondike", format_deal(position, format), draw=draw) == position


@pytest.mark.parametrize("draw", [1, 3])
def test_positions_in_mid_game_are_read_back(draw):
    position = deal("klondike", easy_deal("klondike", "winnable", draw), draw=draw)
    positions = list(random_game(position, draw, 100))
    for move in solve(position).moves:
        position = position.play(move)
        positions.append(position)
    for position in positions:
        for format in ["solvitaire"] if position.waste else ["solvitaire", "pysol"]:
            assert deal("klondike", format_deal(position, format), draw=draw) == position


@pytest.mark.parametrize("number", [1, 24, 31_999, 100_000, 123_456_789])
@pytest.mark.parametrize("ten_as_t", [True, False])
def test_boards_dealt_by_pysol_cards(number, ten_as_t):
    game = Game("klondike", number, RandomBase.DEALS_PYSOLFC)
    text = game.calc_layout_string(CardRenderer(ten_as_t))
    position = deal("klondike", text)

    def named(pile):
        return cards(" ".join("A23456789TJQK"[c.rank - 1] + c.suit_s() for c in pile))

    assert position.columns == tuple(map(named, game.board.columns.cols))
    assert position.stock == named(game.board.talon)
    assert position.face_down == tuple(range(7))
    assert without_colons(position) + "\n" == text.replace("10", "T")


@pytest.mark.parametrize("number", [1, 2, 999_999])
def test_pyksolve_reads_our_digits_and_we_read_its(number):
    position, theirs = deal("klondike", number), pyksolve_game()
    assert theirs.load_solitaire(format_deal(position, "klondikesolver"))
    theirs.reset_game(1)
    assert theirs.get_pysol().strip() == without_colons(position)

    theirs.shuffle1(number)
    theirs.reset_game(1)
    position = deal("klondike", theirs.get_solitaire())
    assert theirs.get_pysol().strip() == without_colons(position)


def test_pyksolve_reads_our_pysol_text():
    theirs = pyksolve_game()
    assert theirs.load_pysol(format_deal(OPENING, "pysol"))
    theirs.reset_game(1)
    assert theirs.get_solitaire() == format_deal(OPENING, "klondikesolver")


def test_solvitaire_is_written_in_its_strict_form():
    fields = json.loads(solvitaire(OPENING.play("6f").play("d").play("d")))
    assert list(fields) == ["tableau piles", "stock", "waste", "foundations"]
    assert fields["tableau piles"][3] == ["3s", "10s", "Kd", "2D"]
    assert (fields["stock"][-1], fields["stock"][0]) == ("7D", "KH")
    assert (fields["waste"], fields["foundations"]) == (["9D", "JH"], ["AH"])


@pytest.mark.parametrize(
    "text",
    [
        solvitaire(waste=None, foundations=None),
        solvitaire(foundations=None, foundation=[[], [], [], []]),
        solvitaire().upper(),
        solvitaire().lower(),
        solvitaire().replace('"A', '"1').replace('"J', '"11').replace('"K', '"13'),
        json.dumps([json.loads(solvitaire())], indent=2),
        format_deal(OPENING, "pysol").lower(),
        format_deal(OPENING, "pysol").replace("\n", "\n\n"),
        without_colons(OPENING),
        format_deal(OPENING, "pysol").replace("<", "").replace(">", ""),
        "Foundations: H-0 C-0 D-0 S-0\n" + format_deal(OPENING, "pysol"),
        " ".join(format_deal(OPENING, "klondikesolver")[n : n + 3] for n in range(0, 156, 3)),
        f'id,deal\n1,"{format_deal(OPENING, "klondikesolver")}"',
    ],
    ids=range(13),
)
def test_other_spellings_of_an_opening(text):
    assert deal("klondike", text) == OPENING


def test_other_spellings_of_a_late_position():
    nested = [
        [f"{rank}{suit}" for rank in range(1, height + 1)]
        for suit, height in zip("CDHS", LATE.foundations, strict=True)
    ]
    assert deal("klondike", solvitaire(LATE, foundations=None, foundation=nested)) == LATE
    blank_columns = format_deal(LATE, "pysol").replace("\n:", "\n")
    assert deal("klondike", blank_columns) == deal("klondike", blank_columns.strip()) == LATE


def test_unmarked_cards_are_face_down_only_where_that_is_certain():
    certain = OPENING.play("6f")
    assert deal("klondike", solvitaire(certain).upper()) == certain
    in_doubt = klondike("KH/JS|KS QH//KC QD/KD/QC|JH/", "QS JC", "", LATE.foundations)
    with pytest.raises(DealError, match="could be face up or face down"):
        deal("klondike", solvitaire(in_doubt).upper())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (solvitaire()[:-1], "line 1: the JSON is cut off"),
        ('\n{\n# note\n"stock": [],\n"waste" []}' + " " * 99, "line 5: the JSON is damaged"),
        (solvitaire(**{"tableau piles": None}), 'needs "tableau piles"'),
        (solvitaire(**{"tableau piles": [[]] * 8}), "7 columns, not 8"),
        (solvitaire(stock="9D"), '"stock" must be a list'),
        (solvitaire(waste=[7]), "is not a card"),
        (solvitaire(waste=["14H"]), "'14H' is not a card"),
        (solvitaire(waste=["9D"]), "9D appears more than once"),
        (solvitaire().replace('"9D"]', '"9D"], "x": ' + "9" * 5000 + ', "stock": []'), "28 cards"),
        (solvitaire().replace('"3d", "9h"', '"3D", "9h"'), "9H lies face down on a face-up"),
        (solvitaire(LATE).replace('"AC", ', "").replace('"JC"', '"JC", "AC"'), "2C .* without AC"),
        (format_deal(OPENING, "pysol").replace("<KC>", "<KX>"), "line 3: 'KX' is not a card"),
        (format_deal(OPENING, "pysol").replace("<KC>", "<KH>"), "line 1: KH appears more than"),
        ("Foundations: H-0 3C\n" + format_deal(OPENING, "pysol"), "is not a foundation"),
        ("Foundations: H-0 C-0 D-0 S-0\n2C", "needs a Talon: line"),
        (format_deal(OPENING, "klondikesolver")[1:], "156 digits, not 155"),
        ("145" + format_deal(OPENING, "klondikesolver")[3:], "145 is not a card"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_file_names_its_cause(text, message):
    with pytest.raises(DealError, match=message):
        deal("klondike", text)


@pytest.mark.parametrize("format", FORMATS[2:])
def test_other_programs_formats_hold_only_klondike(format):
    with pytest.raises(DealError, match="Aces Up needs a deck line"):
        deal("aces-up", format_deal(OPENING, format))
    with pytest.raises(DealError, match="holds only Klondike"):
        format_deal(deal("aces-up", 1), format)


@pytest.mark.parametrize("format", ["line", "pysol", "klondikesolver"])
def test_a_format_refuses_a_position_that_it_cannot_hold(format):
    with pytest.raises(DealError, match="use the solvitaire format"):
        format_deal(OPENING.play("d"), format)
