import io
import json
import random
import textwrap
from pathlib import Path

import pytest

import winnable
from tests.library.support import random_game
from winnable import DealError, format_deal, read_view
from winnable.formats import typed_board

FRESH = "".join(
    f"Column {n + 1}: {'? ' * n}{card}\n"
    for n, card in enumerate(["8C", "3C", "7H", "2D", "JD", "AH", "8S"])
)
VARIANTS = ["aces-up", "klondike-1", "klondike-3", "klondike-1-1", "klondike-3-3"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_position_is_read_back_with_its_rules(variant):
    game = variant.rstrip("-13")
    for position in [*random_game(winnable.deal(variant, 4), 1, 120)][::7]:
        text = format_deal(position, "board")
        assert winnable.deal(game, text) == position
        lines = [line.lower() for line in text.splitlines() if not line.endswith(":")]
        random.Random(1).shuffle(lines)
        assert winnable.deal(game, "\n".join(lines)) == position
        seen = winnable.view(position)
        assert read_view(game, typed_board.write(position, seen.unseen)) == seen


def test_a_won_game_is_read_back():
    for game, number in (("klondike", 1), ("aces-up", 2)):
        opening = winnable.deal(game, number)
        won = winnable.replay(opening, winnable.solve(opening).moves)
        assert winnable.deal(game, format_deal(won, "board")) == won
    assert winnable.deal("klondike", "Foundations: KC KD KH KS").is_won


def test_the_cards_that_are_left_out_are_unknown_in_the_stock():
    opening = winnable.deal("klondike", 1)
    assert read_view("klondike", FRESH) == winnable.seen(opening)
    for rest in ("...", "…"):
        stock = read_view("klondike", f"{FRESH}\nstock: 9♦, ?, 10h {rest}").stock
        assert [*map(str, stock)] == ["9D", "None", "TH", *["None"] * 21]
    row = "Column 1: 5H\nColumn 2: 9C\nColumn 3: AS\nColumn 4: 2D"
    assert read_view("aces-up", row).stock == (None,) * 48
    spent = "Column 1: AH 5H\nColumn 2: AC\nColumn 3: AS\nColumn 4: AD"
    assert winnable.deal("aces-up", spent).discarded == 47


def test_a_rule_needs_no_colon():
    assert read_view("klondike", f"draw 3\n{FRESH}") == read_view("klondike-3", FRESH)


def test_a_board_leaves_its_neighbours_alone():
    text = f"Game: 12\n{format_deal(winnable.deal('klondike', 1), 'board')}\nGame: 13\n"
    assert len([*winnable.read_deals("klondike", io.StringIO(text))]) == 3


def test_a_board_with_unknown_cards_is_drawn_and_linked(cli):
    assert cli("deal klondike", FRESH).out.split() == (
        f"Klondike turning one, the deal given {read_view('klondike', FRESH)}".split()
    )
    link = cli("advise klondike --site https://cards.example --budget 1", FRESH).out.split()[-1]
    assert read_view("klondike", link) == read_view("klondike", FRESH)


@pytest.mark.parametrize("text", ['{{"variant": "{}", "deck": "{}"}}', "variant,deck\n{},{}"])
def test_a_variant_field_sets_the_rules(text):
    opening = winnable.deal("klondike-3-3", 1)
    assert winnable.deal("klondike", text.format("klondike-3-3", format_deal(opening))) == opening


def test_an_option_that_agrees_with_a_link_is_taken():
    link = "https://cards.example/klondike/?deal=1&draw=3&passes=3"
    assert winnable.deal("klondike", link, passes=3) == winnable.deal("klondike-3-3", 1)
    with pytest.raises(DealError, match=r"3 passes, not Klondike turning three with 2 passes"):
        winnable.deal("klondike", link, passes=2)


def test_several_boards_in_a_file(cli):
    boards = [format_deal(winnable.deal("klondike-3", n), "board") for n in (1, 2)]
    assert cli("deal klondike-3 1-2 --format board").out == "\n\n".join(boards) + "\n"
    Path("two.txt").write_text(f"{FRESH}\nDraw: 3\n{FRESH}")
    answers = map(json.loads, cli("advise klondike two.txt --json --budget 1").out.splitlines())
    assert [(each["line"], each["variant"]) for each in answers] == [
        (1, "klondike-1"),
        (9, "klondike-3"),
    ]


@pytest.mark.parametrize(
    ("game", "text", "error"),
    [
        (
            "klondike",
            FRESH + "Waste: 7h",
            "7H appears more than once: in column 3 and in the waste",
        ),
        ("klondike", FRESH + "Foundations: 2H", "AH appears .* column 6 and in the foundations"),
        ("klondike", FRESH.replace("7H", "7H 6D"), "6D cannot lie face up on 7H in column 3"),
        ("klondike", FRESH.replace("? 7H", "9S ? 7H"), r"line 3: \? lies face down on a face-up"),
        ("klondike", FRESH.replace("7H", "?"), r"a card that shows in column 3 is given as \?"),
        ("klondike", FRESH + "Stock: " + "? " * 25, "the board has 53 cards"),
        ("klondike", FRESH + "Stock: 9D", "the board has 29 cards.*end the stock with"),
        ("klondike", "Column 1: KH\nColumn 2: ? QD", "too few cards, by 25 or more"),
        ("klondike", FRESH.replace("? ", ""), "too few cards, by 21 .* with a \\? for each"),
        ("klondike", "Draw: 3\nFundations: AC\n" + FRESH, "line 2: 'Fundations: AC' is no"),
        ("klondike", "Wast: 9D\n" + FRESH, "line 1: 'Wast: 9D' is no pile.*\"Column 3: "),
        ("klondike", FRESH + "Drw: 3\nWaste: 9D", "line 8: 'Drw: 3' is no pile or rule"),
        ("klondike", FRESH + "Waste: ... 4C", "line 8: only the stock may end with"),
        ("klondike", FRESH + "Stock: ... 4C", "line 8: only the stock may end with"),
        ("klondike", FRESH + "Column 8: KH", "line 8: Klondike has no column 8"),
        ("klondike", FRESH + "Passes: 2\nRecycles: 2", "recycles cannot be 2 when passes is 2"),
        ("klondike", FRESH + "Draw: 8", "the draw must be 1 to 7"),
        ("klondike", FRESH.replace("7H", "7X"), "line 3: '7X' is not a card.*\"Column 3: "),
        ("klondike", "8C\n? 3C\n? ? 7H\n? ? ? 2D", 'typed board .* "Column 3: '),
        ("klondike", "my first pile shows a king, then a queen", 'typed board .* "Column 3: '),
        ("aces-up", "Column 1: 5H\nWaste: 2C", "line 2: Aces Up has no waste"),
        ("aces-up", "Column 1: ? 5H\nColumn 2: 2C 3C", "no face-down cards, and column 1 has 1"),
        ("aces-up", "Column 1: 5H\nStock: ? ? ? ?", "list the discards"),
    ],
)
def test_a_board_that_cannot_be_names_its_fault(game, text, error):
    with pytest.raises(DealError, match=error):
        read_view(game, text)


def test_the_template_in_the_help_is_a_board(cli):
    template = next(part for part in cli("advise --help").out.split("\n\n") if "Column 7" in part)
    assert read_view("klondike", textwrap.dedent(template)).foundations == (0, 2, 1, 0)


def test_solve_points_to_outlook(cli):
    status, _, errors = cli("solve klondike", FRESH)
    assert status == 2
    assert "45 unknown: outlook" in errors


def test_replay_writes_a_board_with_unknown_cards(cli):
    board = FRESH.replace("8C", "AC")
    assert "Foundations: AC\n" in cli("replay klondike --format board", board, "1f").out


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_link_holds_any_position(cli, variant):
    *_, position = random_game(winnable.deal(variant, 4), 2, 30)
    command = f"solve {variant} --budget 99 --site https://cards.example"
    link = cli(command, format_deal(position, "board")).out.split()[-1]
    assert link.startswith(f"https://cards.example/solve/#v1.{variant}.")
    game = variant.rstrip("-13")
    assert winnable.deal(game, f"{link}.") == position
    with pytest.raises(DealError, match="the link is damaged"):
        winnable.deal(game, link.partition("/win1.")[0][:-9])
