"""The puzzle finder, its command, and the set that the practice page ships."""

import json
import re
from pathlib import Path

import pytest

import winnable
from winnable.fair.asking import Knowledge
from winnable.fair.lessons import lesson_for, lessons_of
from winnable.fair.puzzles import confirmed
from winnable.games import GAMES, find_variant
from winnable.playing import unseen_along

ROOT = Path(__file__).parents[2]
SHIPPED = {
    game: json.loads((ROOT / "page" / "games" / game / "puzzles.json").read_text())
    for game in GAMES
}
LESSONS = {lesson["id"]: lesson for lessons in SHIPPED.values() for lesson in lessons}


def test_a_puzzle_has_one_best_choice_and_a_tempting_fault(cli):
    rows = [json.loads(line) for line in cli("puzzles aces-up --count 3 --json").out.splitlines()]
    assert len(rows) == 3
    for row in rows:
        view = winnable.seen(find_variant(row["game"]).numbered(row["deal"]), row["moves"])
        best, second, *_ = winnable.compare(view, 1000)
        assert list(best.moves) == row["answer"]
        assert second.chance < best.chance - min(0.029, 0.099 * best.chance)
        judged = winnable.judge(view, row["tempting"], 1000)
        assert judged.kind in ("doubtful", "mistake")
        assert lesson_for([best.reason.kind, judged.played.reason.kind]) == row["lesson"]
    resumed = cli(f"puzzles aces-up --count 2 --json --jobs 2 --from {rows[0]['deal'] + 1}")
    assert [json.loads(line) for line in resumed.out.splitlines()] == rows[1:]


def test_one_lesson_can_be_asked_for(cli):
    assert cli("puzzles aces-up --count 2 --lesson Free-Aces").out.count(": free-aces\n") == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("aces-up --lesson kings", "is not a lesson of Aces Up: keep-card"),
        ("klondike --lesson stock-order", "is not a lesson of Klondike turning one"),
        ("aces-up --count 0", "--count must be"),
        ("aces-up --from 999999 --count 5", "the deals ran out"),
    ],
)
def test_a_bad_request_names_its_cause(cli, arguments, cause):
    result = cli(f"puzzles {arguments}")
    assert (result.status, cause in result.err) == (2, True)


@pytest.mark.parametrize(("game", "least"), [("klondike", 6), ("aces-up", 3)])
def test_each_lesson_ships_thirty_puzzles(game, least):
    assert len(SHIPPED[game]) >= least
    for lesson in SHIPPED[game]:
        assert tuple(lesson["reasons"]) == lessons_of(GAMES[game])[lesson["id"]]
        assert len({puzzle["deal"].split("/")[1] for puzzle in lesson["puzzles"]}) == 30


@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.parametrize("place", [0, -1])
def test_the_coach_still_agrees_with_a_shipped_puzzle(lesson, place):
    """If not, run scripts/make_puzzles.py."""
    shipped = LESSONS[lesson]["puzzles"][place]
    game, number, *options = shipped["deal"].split("/")
    opening = find_variant("-".join([game, *options])).numbered(int(number))
    *_, known = unseen_along(opening, shipped["moves"])
    advice, played = shipped["solution"]["advice"], shipped["solution"]["played"]
    puzzle = confirmed(int(number), (), Knowledge(*known), played["moves"][0], [lesson])
    assert list(puzzle.answer.moves) == advice["moves"]
    assert puzzle.answer.reason.kind == advice["reason"]["kind"]
    assert puzzle.tempting.reason.kind == played["reason"]["kind"]
    assert puzzle.answer.chance == pytest.approx(advice["chance"], abs=0.02)


def test_a_choice_between_twins_that_nothing_explains_is_no_puzzle():
    opening = winnable.deal("klondike", 1878)
    moves = (
        "14 32 41 41 43 34 61 d w3 d wf 3f d wf d wf d d w4 d d d w5 d d w4 d d d w4 d d d d "
        "d w1 51 d d w3 d w2 d d wf 3f 2f d d d d d w4 d d d d d d d wf d d d wf d w4 "
    )
    judged = winnable.judge(winnable.seen(opening, moves), "24")
    assert (judged.advice.reason.kind, judged.played.reason.kind) == ("bring-down", "takes-place")
    *_, known = unseen_along(opening, moves)
    assert confirmed(1878, (), Knowledge(*known), "24", LESSONS) is None


def test_an_ace_that_is_only_freed_too_soon_is_no_lesson_in_freeing_aces():
    deal, tempting = 127, "12"
    moves = (
        "2x 3x d 2x 3x 12 1x d 1x 21 3x d 3x 4x 4x 4x 4x 13 24 d 3x d 3x 1x 1x 1x 21 2x d 1x "
        "3x d 3x 3x 4x 43 2x 2x 3x 43 4x d 3x 2x 2x "
    )
    opening = winnable.deal("aces-up", deal)
    judged = winnable.judge(winnable.seen(opening, moves), tempting)
    assert judged.advice.reason.kind == "free-ace"
    assert judged.advice.reason.cards[0] == judged.played.reason.cards[0]
    *_, known = unseen_along(opening, moves)
    assert confirmed(deal, (), Knowledge(*known), tempting, LESSONS) is None


def test_the_wrong_column_cannot_be_followed_by_the_right_one():
    for shipped in LESSONS["which-column"]["puzzles"]:
        game, number, *options = shipped["deal"].split("/")
        start = winnable.replay(winnable.deal("-".join([game, *options]), number), shipped["moves"])
        advice, played = shipped["solution"]["advice"], shipped["solution"]["played"]
        column = int(advice["moves"][-1][0]) - 1
        after = winnable.replay(start, played["moves"])
        # A card that the wrong move turns up may help by luck.
        for move in (each for each in after.legal_moves() if each[-1] != played["moves"][0][0]):
            assert after.play(move).face_down[column] == start.face_down[column]


@pytest.mark.parametrize("game", GAMES)
def test_each_tip_in_the_help_leads_to_a_lesson_of_its_game(game):
    help_text = (ROOT / "src/winnable/site/templates" / f"{game}.help.html").read_text()
    linked = re.findall(r'Tip"\) }} {{ practise\("(.*?)"\)', help_text)
    assert len(linked) == help_text.count('Tip"') > 0
    assert set(linked) <= {lesson["id"] for lesson in SHIPPED[game]}
