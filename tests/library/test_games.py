import ast
import pickle

import pytest

import winnable
from tests.library.support import ROOT, random_game
from winnable import DealError, MoveError, WinnableError, deal
from winnable.games import GAMES, find_variant, variant_of
from winnable.links import page_link

PACKAGE = ROOT / "src" / "winnable"
EVERY_GAME = [
    *map(find_variant, ["aces-up", "klondike", "klondike-3", "klondike-1-1", "klondike-3-3"])
]
NAMES = {
    name
    for game in GAMES.values()
    for name in (game.game, game.title, type(game).__name__, game.position_type.__name__)
}


def branches_on_a_game(source):
    """The lines that compare with a game's name or test for its class."""
    for node in ast.walk(ast.parse(source)):
        is_class_test = isinstance(node, ast.Call) and ast.unparse(node.func) == "isinstance"
        if is_class_test or isinstance(node, ast.Compare | ast.pattern):
            tested = [node.args[1]] if is_class_test else [node]
            if isinstance(node, ast.Compare):  # a call's arguments are not what is compared
                tested = [n for n in (node.left, *node.comparators) if not isinstance(n, ast.Call)]
            parts = [part for branch in tested for part in ast.walk(branch)]
            if NAMES & {ast.unparse(part).strip("'").rpartition(".")[2] for part in parts}:
                yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "isinstance(p, games.AcesUp)",
        "game.game != 'klondike'",
        "type(p) is Klondike",
        "name in ('aces-up',)",
        "match p:\n case Klondike(): pass",
    ],
)
def test_a_branch_on_a_game_is_recognised(source):
    assert list(branches_on_a_game(source))


def test_nothing_outside_a_game_branches_on_which_game_it_is():
    sources = [*PACKAGE.rglob("*.py"), *ROOT.glob("scripts/*.py"), *ROOT.glob("benchmarks/*.py")]
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for path in sources
        # The site's builder names pages, which are called after their games.
        if path.parent.parent != PACKAGE / "games" and path.parent != PACKAGE / "site"
        for line in branches_on_a_game(path.read_text(encoding="utf-8"))
    ]
    assert found == []


def test_a_question_that_a_game_does_not_offer_is_refused():
    with pytest.raises(WinnableError, match="most_discards is not a question that Klondike offers"):
        winnable.most_discards(deal("klondike", 1))


@pytest.mark.parametrize("function", [winnable.solve, winnable.most_discards, winnable.format_deal])
def test_only_a_position_has_a_game(function):
    with pytest.raises(DealError, match=r"a position is needed.*not NoneType"):
        function(None)


@pytest.mark.parametrize("game", EVERY_GAME, ids=str)
def test_a_game_is_found_from_its_positions_and_can_be_sent_to_a_worker(game):
    assert variant_of(game.numbered(1)) == game == pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize("game", EVERY_GAME, ids=str)
def test_the_legal_moves_are_the_tokens_that_play_accepts_in_their_order(game):
    def accepts(position, move):
        try:
            return bool(position.play(move))
        except MoveError:
            return False

    for number in range(1, 9):
        *early, (_, late) = game.rule_of_thumb(game.numbered(number))
        for start in (early[len(early) // 2][1], late):
            for position in random_game(start, number, 20):
                assert position.legal_moves() == [m for m in game.moves if accepts(position, m)]


@pytest.mark.parametrize(
    ("variant_id", "game", "options"),
    [
        ("aces-up", "Aces Up", {"draw": 1}),
        ("klondike-1", "klondike", {}),
        ("klondike-3", "klondike", {"draw": 3}),
        ("klondike-3-3", "klondike", {"passes": 3, "draw": 3}),
    ],
)
def test_an_id_names_a_game_with_its_rules(variant_id, game, options):
    variant = find_variant(game, **options)
    assert (variant.id, find_variant(variant_id)) == (variant_id, variant)
    link = page_link("https://cards.example", variant, 7, ["d"])
    assert deal(game, link) == deal(variant_id, 7).play("d")


def test_a_table_settles_any_option_that_was_left_open():
    text = f"deck,passes,draw\n{winnable.format_deal(deal('klondike', 1))},2,3"
    assert variant_of(deal("klondike", text)).id == "klondike-3-2"
    assert variant_of(deal("klondike", text, draw=1)).id == "klondike-1-2"


def test_no_format_drops_the_count_of_passes():
    second_pass = winnable.replay(deal("klondike-3-3", 1), "d " * 9)
    with pytest.raises(DealError, match="cannot say which pass"):
        winnable.format_deal(second_pass, "solvitaire")
