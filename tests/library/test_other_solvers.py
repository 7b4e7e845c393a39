"""What other solvers read and print, and positions with cards that nobody has seen."""

import io
import json
import re
from itertools import zip_longest

import pytest

from tests.library.support import pyksolve_game
from winnable import DealError, deal, format_deal, read_deals, read_view, replay, solve, view

pytestmark = pytest.mark.filterwarnings("ignore:skipped text")

OPENING = deal("klondike", 1)
TEXT = format_deal(OPENING, "pysol").replace("\n: ", "\n")
PILES = ["WASTE    ", *(f"TABLEAU {n}" for n in range(1, 8)), "STOCK    "]
PILES += ["CLUBS    ", "DIAMONDS ", "SPADES   ", "HEARTS   "]


def read(text):
    return list(read_deals("klondike", io.StringIO(text)))


def their_game(number):
    theirs = pyksolve_game()
    theirs.shuffle1(number)
    theirs.reset_game(1)
    return theirs


@pytest.mark.parametrize("number", [0, 1, 37_547, 1_407_222, 2**31 - 1, -7])
def test_a_klondikesolver_game_number_deals_its_cards(number):
    assert deal("klondike", f"Game: {number}") == deal("klondike", their_game(number).get_pysol())


def test_green_felts_first_game():
    assert format_deal(deal("klondike", "https://greenfelt.net/klondike?game=1")) == (
        "6S 9H 5C 6D JD 4C 2D 8C 5D AS 7S TH 3S KD KC 7H KS 2H JC 2S 8D 5S QH 6H 4D QS TC 3D QD AC"
        " KH 3H 8S 2C TD 5H JS 3C JH AH 9S 4H 7C 6C 8H 9C TS AD 4S QC 9D 7D"
    )


@pytest.mark.parametrize(
    "text",
    [
        "greenfelt.net/klondike3?game=670334786",
        f"Solver.exe /D {format_deal(OPENING, 'klondikesolver')} /DC 3",
        f"KSolve -draw 3 -deck {format_deal(OPENING, 'klondikesolver')}",
    ],
    ids=range(3),
)
def test_another_programs_draw_is_obeyed_unless_one_is_given(cli, text):
    assert (deal("klondike", text).draw, deal("klondike", text, draw=1).draw) == (3, 1)
    assert json.loads(cli("solve klondike --json --budget 9", text).out)["variant"] == "klondike-3"


@pytest.mark.parametrize("label", ["nolaT", "NOLAT", "naloT"])
def test_ksolves_reversed_columns_with_the_suit_first(label):
    piles = [OPENING.stock, *(column[::-1] for column in OPENING.columns)]
    lines = (" ".join(str(card)[::-1].lower() for card in pile) for pile in piles)
    assert deal("klondike", f"{label}: " + "\n".join(lines)) == OPENING


def test_a_solvers_whole_output_gives_each_board():
    theirs = their_game(37_547)
    opening, drawing = deal("klondike", theirs.get_pysol()), theirs.game_diagram()
    text = theirs.game_diagram_pysol()
    named = re.sub(r"(?m)^ ?(\d+):", lambda number: PILES[int(number[1])] + ":", drawing)
    waste, *columns, stock = (line[3:] for line in drawing.splitlines()[:9])
    early = "\n".join(f"{n:2}:{pile}" for n, pile in enumerate([stock, waste, *columns]))
    theirs.solve_fast(0, 0, 100_000)
    result = (
        f"\n\nSolved in 130 moves. Took 9 ms.\n{theirs.moves_made()}\n  1: Move AH to hearts.\n"
    )
    assert read(result.join([drawing, text, named, early, ""])) == [opening] * 4
    assert deal("klondike", theirs.game_diagram()).is_won


def test_a_drawing_in_mid_game():
    drawing = """ 0: JH 9D
 1: 8C
 2: 3C -KC
 3: 9H -3D
 4: 2D -KD-TS-3S
 5: JD -AD-4C-3H-6S
 6: QH -TH-4H-2C-6H
 7: 7H 8S -7S-2H-5C-2S-4D-6C
 8: {}
 9:
10:
11:
12: AH"""
    position = replay(OPENING, "6f 37 d d")
    stock = " ".join(map(str, position.stock))
    assert deal("klondike", drawing.format(stock)) == position
    text = format_deal(replay(OPENING, "6f 37"), "pysol")
    assert deal("klondike", re.sub("Talon.*", f"Talon: JH 9D ==> {stock} <==", text)) == position


def test_a_sample_file_of_mixed_forms():
    digits = format_deal(OPENING, "klondikesolver")
    text = f"#Draw 1 = 125 (476,081 states)\n{digits}\n#1 = 9, 3 = 8\nGame: 5\nGame: 6\n#x\n{TEXT}"
    assert read(text) == [OPENING, *(deal("klondike", f"game:{n}") for n in (5, 6)), OPENING]


@pytest.mark.parametrize("form", ["G 5", "Game: 5 (hard)", "Game: 5 // hard", "1,Game: 5,x"])
def test_a_game_number_after_a_board(form):
    assert read(f"{TEXT}\n{form}") == [OPENING, deal("klondike", "Game: 5")]


@pytest.mark.parametrize(
    "moves",
    [
        "3C F3 4D 12-3 5H ",
        "#" + "DR2 W3 3C 4D 5S " * 9,
        "# " + "F5 2H 3H 7C 6D " * 9,
        "PS A♦, R 5♠, DP 10♥, " * 9,
        "Pile(4) Stack(1) A♦, Deck Pile(5) 5♠, " * 9,
    ],
    ids=range(5),
)
def test_a_solvers_moves_are_not_taken_for_a_deal(moves):
    assert read(f"{TEXT}\n{moves}\n{TEXT}") == [OPENING] * 2


def test_columns_typed_with_their_numbers():
    talon, *columns = TEXT.splitlines()
    for label in ("{}:", "Column {}:", "{}."):
        lines = (f"{label.format(n)} {column}" for n, column in enumerate(columns, start=1))
        assert deal("klondike", "\n".join([talon, *lines])) == OPENING


def solvitaires_drawing(position, hidden):
    def section(heading, piles):
        rows = zip_longest(*(pile or ["[]"] for pile in piles), fillvalue="")
        return f"--- {heading} -------\n" + "".join("\t".join(row) + "\t\n" for row in rows)

    fields = json.loads(format_deal(position, "solvitaire"))
    columns = [[hidden(x) if x[-1].islower() else x for x in c] for c in fields["tableau piles"]]
    tops = [[x for x in fields["foundations"] if x[-1] == suit][-1:] for suit in "CHSD"]
    return (
        section("Foundations", tops)
        + section("Tableau Piles", columns)
        + section("Stock | Waste", [fields["stock"], fields["waste"]])
        + "=" * 35
    )


def test_solvitaires_drawings_of_a_solution():
    moves = solve(OPENING).moves
    positions = [replay(OPENING, moves[:count]) for count in (0, 9, 60, len(moves))]
    boards = "\n".join(solvitaires_drawing(position, str) for position in positions)
    assert read(f"[info] Seed 1...\nSolution:\n{boards}\nStates Searched: 99\n") == positions
    unseen = solvitaires_drawing(positions[1], lambda card: "##")
    assert read_view("klondike", f"Deal:\n{unseen}") == view(positions[1])
    assert read_view("klondike", unseen.expandtabs()) == view(positions[1])
    with pytest.raises(DealError, match="with a tab between them"):
        read(unseen.replace("\t", " "))


@pytest.mark.parametrize("marked", [True, False])
def test_solvitaires_own_print_of_a_deal(marked):
    fields = json.loads(format_deal(OPENING, "solvitaire"))
    fields |= {"tableau piles": fields["tableau piles"][::-1], "waste": "", "foundations": [""] * 4}
    text = json.dumps(fields, indent=4)
    assert deal("klondike", text if marked else text.upper()) == OPENING


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ran: 12", "a KSolve `Ran` number"),
        ("R 12", "a KSolve `Ran` number"),
        ("Game: 12x", "'Game: 12x' is not a deal"),
        (
            f"3: Move 3C from tableau 2 to clubs.\n\nFoundations: H-0\n{TEXT}",
            "where the waste ends",
        ),
        (TEXT.replace(" KH", "\nWaste: KH"), "as in Talon: WASTE ==> STOCK"),
        ("Game: -1", "no fixed game -1"),
        ("Game: 99999999999", "no fixed game"),
        ("greenfelt.net/klondike?game=0", "numbered from 1"),
        (" 0:\n 1: AH\n 2: KD -4S\n 8: 2C", "no line for tableau 3"),
        (TEXT.replace("<KC>", "?"), "needs every card, .* 1 unknown: outlook and"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_solved_is_refused_by_name(text, message):
    with pytest.raises(DealError, match=message):
        deal("klondike", text)


def test_the_reading_goes_on_after_a_damaged_board():
    line = format_deal(OPENING, "solvitaire")
    text = "\n".join([TEXT.replace("<KC>", "<KX>"), TEXT, line[:200], line, TEXT[:99], TEXT])
    errors = []
    assert list(read_deals("klondike", io.StringIO(text), on_error=errors.append)) == [OPENING] * 3
    assert [str(error).split(":")[0] for error in errors] == ["line 3", "line 17", "line 19"]


def test_unseen_cards_in_each_format():
    position = replay(OPENING, "6f 37")
    text, fields = format_deal(position, "pysol"), format_deal(position, "solvitaire")
    texts = [re.sub("<..>", mark, text) for mark in ("?", "??", "<?>")]
    texts += [re.sub(r'"\w\w?[cdhs]"', f'"{mark}"', fields) for mark in ("##", "?")]
    texts += [json.dumps(json.loads(texts[-2]), indent=1), texts[0].lower()]
    [seen] = {read_view("klondike", text) for text in texts}
    assert seen.columns[6] == (None,) * 6 + position.columns[6][6:]
    assert (seen.stock, len(seen.unseen)) == (position.stock, 19)


def test_unseen_cards_in_a_stock():
    seen = read_view("klondike", re.sub("JH 7D", "? ??", TEXT))
    assert seen.stock[:4] == (OPENING.stock[0], None, None, OPENING.stock[3])
    assert read_view("aces-up", "AC 4S 5C 8S" + " ?" * 48).stock == (None,) * 48


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("<KC> 3C", "<KC> ?"), "shows in column 2 is given as"),
        (TEXT.replace("<KC>", "? ?"), "has 53 cards, counting each"),
        (TEXT.replace("9D JH", "? ==> JH"), "shows in the waste"),
    ],
    ids=range(3),
)
def test_a_card_that_shows_must_be_named(text, message):
    with pytest.raises(DealError, match=message):
        read_view("klondike", text)


def test_advice_says_which_unseen_card_to_look_at(cli):
    hidden = re.sub("<..>", "?", TEXT)
    answer = json.loads(cli("advise klondike --json --budget 2", hidden).out)
    after = replay(OPENING, answer["moves"])
    turned = [n + 1 for n in range(7) if after.face_down[n] < OPENING.face_down[n]]
    assert answer["look_at"] == [f"column {n}" for n in turned] != []

    no_stock = hidden.replace("JH 7D 9C", "? ? ?")
    answer = json.loads(cli("advise klondike --json --budget 2", no_stock).out)
    [place], (*earlier, last) = answer["look_at"], answer["moves"]
    command = "advise klondike --budget 2 --moves"
    assert cli(command, " ".join(earlier), no_stock).status == 0
    assert (
        f"({last}) shows a card in {place}" in cli(command, " ".join(answer["moves"]), no_stock).err
    )
    assert f"Then look at what shows in {place}" in cli("advise klondike --budget 2", no_stock).out
    refusal = cli("advise klondike --moves d,d", no_stock).err
    assert "move 2 (d) shows a card in the waste that is given as ?" in refusal
    assert "outlook and advise take such a position" in cli("solve klondike", no_stock).err
