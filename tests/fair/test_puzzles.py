"""The puzzle finder, its command, and the set that the practice page ships."""

import json
import re
from pathlib import Path

import pytest

import winnable
from winnable.fair.asking import Knowledge
from winnable.fair.puzzles import confirmed
from winnable.fair.reasons import reason_table
from winnable.games import GAMES, find_variant, variant_of
from winnable.playing import unseen_along

ROOT = Path(__file__).parents[2]
SHIPPED = {
    game: json.loads((ROOT / "page" / "games" / game / "puzzles.json").read_text())
    for game in GAMES
}
LESSONS = {name: puzzles for lessons in SHIPPED.values() for name, puzzles in lessons.items()}


def known_in(shipped):
    game, number, *options = shipped["deal"].split("/")
    opening = find_variant("-".join([game, *options])).numbered(int(number))
    *_, known = unseen_along(opening, shipped["moves"])
    return Knowledge(*known)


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
        assert row["lesson"] in GAMES["aces-up"].lessons
    resumed = cli(f"puzzles aces-up --count 2 --json --jobs 2 --from {rows[0]['deal'] + 1}")
    later = [row for row in rows if row["deal"] > rows[0]["deal"]]
    assert [json.loads(line) for line in resumed.out.splitlines()][: len(later)] == later


def test_one_lesson_can_be_asked_for(cli):
    assert cli("puzzles aces-up --count 2 --lesson Free-Aces").out.count(": free-aces\n") == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("aces-up --lesson kings", "is not a lesson of Aces Up: gap-chains"),
        ("klondike --lesson stock-order", "is not a lesson of Klondike turning one"),
        ("aces-up --count 0", "--count must be"),
        ("aces-up --from 999999 --count 5", "the deals ran out"),
    ],
)
def test_a_bad_request_names_its_cause(cli, arguments, cause):
    result = cli(f"puzzles {arguments}")
    assert (result.status, cause in result.err) == (2, True)


@pytest.mark.parametrize("game", GAMES)
def test_each_reason_that_has_a_lesson_leads_to_one_that_ships(game):
    prefix = GAMES[game].message_prefix
    taught = {row.get("lesson") for key, row in reason_table().items() if key.startswith(prefix)}
    assert taught - {None} | {f"mixed-{game}"} == set(SHIPPED[game])
    assert {puzzle["lesson"] for puzzle in SHIPPED[game][f"mixed-{game}"]} == taught - {None}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lessons_name_does_not_give_its_answers_away(lesson):
    """The tempting move is wrong, so where it keeps the habit, the opposite is right."""
    opposites = 0
    for shipped in LESSONS[lesson]:
        position = known_in(shipped).position
        habit = variant_of(position).lessons[shipped["lesson"]]
        opposites += habit.is_kept(position, [shipped["tempting"]])
    assert len(LESSONS[lesson]) / 3 <= opposites <= 2 * len(LESSONS[lesson]) / 3


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_coach_still_agrees_with_a_shipped_puzzle(lesson):
    """If not, run scripts/make_puzzles.py."""
    shipped = LESSONS[lesson][3]
    puzzle = confirmed(1, (), known_in(shipped), [shipped["lesson"]])
    assert puzzle.tempting.moves == (shipped["tempting"],)


@pytest.mark.parametrize("game", GAMES)
def test_each_tip_in_the_help_leads_to_a_lesson_of_its_game(game):
    help_text = (ROOT / "src/winnable/site/templates" / f"{game}.help.html").read_text()
    linked = re.findall(r'Tip"\) }} {{ practise\("(.*?)"\)', help_text)
    assert len(linked) == help_text.count('Tip"') > 0
    assert set(linked) <= set(SHIPPED[game])
