import json
import re
from collections import Counter
from pathlib import Path

import psutil
import pytest

import winnable
from tests.library.support import aces_up, count_lines, klondike, rows_of
from tests.waiting import wait_until
from winnable import Survey, WinnableError, survey
from winnable.fair import play_fairly
from winnable.games import variant_of
from winnable.surveys import running

BUDGET = 500


def rule_of_thumb_play(position):
    return variant_of(position).rule_of_thumb(position)


def rule_of_thumb_wins(position):
    return winnable.replay(position, winnable.rule_of_thumb(position)).is_won


@pytest.mark.parametrize(("game", "draw"), [("aces-up", 1), ("klondike", 1), ("klondike", 3)])
def test_the_counts_are_those_of_solving_each_deal(cli, game, draw):
    positions = [winnable.deal(game, number, draw=draw) for number in range(11, 51)]
    verdicts = Counter(winnable.solve(position, BUDGET).verdict for position in positions)
    out = cli(f"survey {game} --deals 11-50 --draw {draw} --budget {BUDGET} --jobs 1 --json").out
    counts = json.loads(out)
    low, high = counts.pop("interval")
    assert 0 <= low <= verdicts["winnable"] / 40 < high <= 1
    assert counts == {
        "deals": 40,
        "variant": variant_of(positions[0]).id,
        **{verdict: verdicts[verdict] for verdict in winnable.Verdict},
        "rule_of_thumb_wins": sum(map(rule_of_thumb_wins, positions)),
    }


def test_the_interval_is_wilsons_widened_by_undecided_deals():
    assert Survey(50, 50).interval == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert Survey(0, 10).interval == pytest.approx((0, 0.27753), abs=1e-5)
    assert Survey(50, 40, 10).interval == (Survey(50, 50).interval[0], Survey(60, 40).interval[1])
    assert Survey(0, 0, 10).interval == Survey().interval == (0, 1)


def test_a_survey_reaches_past_the_numbers_of_the_page():
    survey("aces-up", range(5_000_000, 5_000_001), budget=BUDGET, output="rows.jsonl")
    opening = winnable.AcesUp.from_deck(winnable.shuffled_deck("aces-up/5000000"))
    assert rows_of("rows.jsonl")[0]["nodes"] == winnable.solve(opening, BUDGET).nodes


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        (aces_up("2C/3C/9C/AS", "2D 2H 3D 4C"), "1x 2x d 1x 31 4x"),
        (aces_up("AC 2H/3C 4S//AS 9S AD"), "43 2x"),
        (aces_up("AC 2H/AS 2D//", "3C 4C 5C 6C"), "13 24 d"),
        (klondike("5C|9H/TS/AC", "8S 2C"), "3f 12 d w2 d wf"),
        (klondike("5C|KH/KS", "9D"), "13 d"),
        (klondike("5C", "AH 9D 2S AS 9H", draw=3), "d d d d d"),
    ],
)
def test_the_rule_of_thumb_players_moves(position, moves):
    played = [move for move, _ in rule_of_thumb_play(position)]
    assert played[: len(moves.split())] == moves.split()


def test_the_aces_up_player_follows_its_rule_in_whole_games():
    for number in range(1, 41):
        before = winnable.deal("aces-up", number)
        for move, after in rule_of_thumb_play(before):
            legal = before.legal_moves()
            discards = [token for token in legal if token.endswith("x")]
            shifts = [token for token in legal if token.isdigit()]
            shifts.sort(key=lambda token: (-len(before.columns[int(token[0]) - 1]), token))
            assert move == [*sorted(discards), *shifts, "d"][0]
            before = after
        assert before.legal_moves() == []


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_file_cut_off_anywhere_resumes_to_the_same_rows(name):
    expected = survey("aces-up", range(1, 4), budget=BUDGET, output=name)
    whole, rows = Path(name).read_bytes(), rows_of(name)
    for length in [*range(0, len(whole), 17), len(whole) - 1, len(whole)]:
        Path(name).write_bytes(whole[:length])
        assert survey("aces-up", range(1, 4), budget=BUDGET, output=name) == expected
        assert rows_of(name) == rows


def test_resuming_solves_only_what_is_missing_and_counts_each_deal_once(monkeypatch):
    expected = survey("aces-up", range(1, 13), budget=BUDGET)
    survey("aces-up", range(5, 21), budget=BUDGET, output="rows.csv")
    Path("rows.csv").write_text(Path("rows.csv").read_text() * 2, "utf-8-sig", newline="\r\n")
    solved, survey_deal, seen = [], running.survey_deal, []
    monkeypatch.setattr(running, "survey_deal", lambda s, n: solved.append(n) or survey_deal(s, n))
    options = {"budget": BUDGET, "output": "rows.csv", "progress": seen.append}
    assert survey("aces-up", range(1, 13), **options) == expected
    assert solved == [1, 2, 3, 4]
    assert [counts.deals for counts in seen] == [8, 9, 10, 11, 12]


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_another_surveys_file_or_anyone_elses_is_left_alone(name):
    survey("klondike", range(1, 3), budget=BUDGET, output=name)
    ours = Path(name).read_text()
    for text, game, options, message in [
        (ours, "aces-up", {}, "holds a survey of Klondike turning one"),
        (ours, "klondike", {"draw": 3}, "not of Klondike turning three"),
        (ours, "klondike", {"budget": 9}, "with a budget of 500"),
        (ours + "my notes", "klondike", {}, "was not written by a survey"),
        ("1,2,3", "klondike", {}, "line 1 was not written by a survey"),
        ("[1]\n", "klondike", {}, "line 1 was not written by a survey"),
    ]:
        Path(name).write_text(text)
        with pytest.raises(WinnableError, match=message):
            survey(game, range(1, 5), output=name, **{"budget": BUDGET} | options)
        assert Path(name).read_text() == text


def test_two_surveys_cannot_share_a_file():
    def intrude(_):
        survey("aces-up", range(1, 3), budget=BUDGET, output="rows.csv")

    with pytest.raises(WinnableError, match="another survey is writing"):
        survey("aces-up", range(1, 3), budget=BUDGET, output="rows.csv", progress=intrude)


def test_a_killed_survey_leaves_no_worker_and_resumes(start, cli):
    command = f"survey aces-up --budget {BUDGET} --json --deals"
    killed = start(f"winnable {command} 1-999999 --jobs 2 --output rows.csv")
    wait_until(lambda: count_lines("rows.csv") > 50)
    workers = psutil.Process(killed.pid).children()
    killed.kill()
    killed.communicate()  # the pipes close only when the last worker has ended
    assert len(workers) >= 2
    deals = f"1-{count_lines('rows.csv') + 50}"
    resumed = cli(f"{command} {deals} --jobs 1 --output rows.csv")
    assert resumed == cli(f"{command} {deals} --jobs 1 --output fresh.csv")
    assert rows_of("rows.csv") == rows_of("fresh.csv")


def test_a_killed_worker_is_reported_in_one_line(start):
    running_survey = start("winnable survey aces-up --deals 1-999999 --budget 9 --jobs 2 -o r.csv")
    wait_until(lambda: count_lines("r.csv") > 1)
    children = psutil.Process(running_survey.pid).children()
    next(child for child in children if "spawn_main" in " ".join(child.cmdline())).kill()
    _, err = running_survey.communicate()
    assert (running_survey.returncode, err.count("\n")) == (2, 1)
    assert "a worker process died" in err


def test_the_plot_shows_the_estimate_and_the_times_of_a_resumed_survey():
    survey("klondike", range(1, 21), budget=BUDGET, output="rows.csv")
    counts = survey("klondike", range(1, 31), budget=BUDGET, output="rows.csv", plot="plot.svg")
    picture = Path("plot.svg").read_text(encoding="utf-8")
    for words in ("turning one: 30 deals", "Solve times", f"{counts.interval[0]:.2%} to"):
        assert words in picture


@pytest.mark.parametrize(
    ("name", "game", "draw"), [("rows.csv", "klondike", 3), ("rows.jsonl", "aces-up", 1)]
)
def test_rows_written_by_the_first_release_still_resume(name, game, draw):
    old = (Path(__file__).with_name("release_1_0") / name).read_text()
    Path(name).write_text(old)
    counts = survey(game, range(1, 9), draw=draw, budget=BUDGET, output=name)
    assert Path(name).read_text().startswith(old)
    rows = rows_of(name)
    assert [int(row["deal"]) for row in rows] == [*range(1, 9)]
    assert rows[0].keys() == rows[-1].keys()
    assert counts.winnable == sum(row["verdict"] == "winnable" for row in rows)


@pytest.mark.parametrize("release", ["1.0.0", None])
def test_the_fair_players_of_two_releases_are_not_blended(release):
    def play(last):
        options = {"budget": 9, "player": "fair", "player_budget": 1, "output": "rows.jsonl"}
        return survey("aces-up", range(1, last + 1), **options)

    counts = play(3)
    said = f', "release": "{release}"' if release else ""
    old = re.sub(', "release": "[^"]*"', said, Path("rows.jsonl").read_text())
    Path("rows.jsonl").write_text(old)
    assert play(3) == counts
    with pytest.raises(WinnableError, match="would blend the fair players of releases"):
        play(4)
    assert Path("rows.jsonl").read_text() == old


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_rows_can_carry_the_deck_and_the_line_and_be_read_as_deals(cli, name):
    command = f"survey klondike --draw 3 --budget {BUDGET} --jobs 1 -o {name} --deals"
    cli(f"{command} 1-3 --include line,deck")
    cli(f"{command} 1-6 --include deck --include line")
    openings = list(winnable.read_deals("klondike", name))
    assert openings == [winnable.deal("klondike", number, draw=3) for number in range(1, 7)]
    lines = [row["line"] for row in rows_of(name)]
    won = [end.is_won for end in map(winnable.replay, openings, lines)]
    assert won == [row["verdict"] == "winnable" for row in rows_of(name)]
    assert any(won)
    assert "has rows with deck, line, not with the usual fields only" in cli(f"{command} 1-9").err


def thumb_on_a_guess(view):
    """Plays as the rule-of-thumb player does, though it is shown no hidden card."""
    assert sum(column.count(None) for column in view.columns) == len(view.unseen)
    moves = []
    for move, _ in rule_of_thumb_play(winnable.reshuffle(view, 0)):
        moves.append(move)
        if move != "d":
            return moves
    return None


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_survey_takes_a_player_of_ones_own_and_resumes_with_it(name):
    options = {"budget": BUDGET, "output": name}
    survey("klondike", range(1, 3), player=thumb_on_a_guess, **options)
    counts = survey("klondike", range(1, 5), player=thumb_on_a_guess, **options)
    assert 0 < counts.player_wins == counts.rule_of_thumb_wins < 4
    assert counts.player_interval == Survey(counts.player_wins, 4 - counts.player_wins).interval
    assert {row["player"] for row in rows_of(name)} == {"thumb_on_a_guess"}
    with pytest.raises(WinnableError, match=r"the player thumb_on_a_guess, not of .* player print"):
        survey("klondike", range(1, 5), player=print, **options)


def test_a_player_that_turns_the_stock_for_ever_loses():
    assert survey("klondike", range(1, 2), budget=9, player=lambda _: "d d d d").player_wins == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"player": lambda _: "1x"}, r"in deal 1, the player's move 1 \(1x\) is illegal"),
        ({"player": lambda _: None, "jobs": 2}, "cannot be sent to other processes"),
        ({"player": "cheat"}, "'cheat' is not a player"),
        ({"player_budget": 9}, "only the fair player"),
        ({"include": "deck"}, "name an output file"),
        ({"include": ["colour"]}, "rows cannot include 'colour'"),
    ],
)
def test_a_bad_player_or_field_is_refused(options, message):
    with pytest.raises(WinnableError, match=message):
        survey("aces-up", range(1, 3), budget=9, **options)


def test_the_fair_player_is_counted_alike_on_any_number_of_cores_and_after_resuming(cli):
    command = f"survey klondike --budget {BUDGET} --player fair --player-budget 2 --json --deals"
    cli(f"{command} 1-3 --jobs 1 -o rows.csv")
    counts = json.loads(cli(f"{command} 1-8 --jobs 2 -o rows.csv").out)
    openings = [winnable.deal("klondike", number) for number in range(1, 9)]
    won = [winnable.replay(p, play_fairly(p, 2)).is_won for p in openings]
    assert [row["player_won"] == "true" for row in rows_of("rows.csv")] == won
    assert counts["player_wins"] == sum(won) > 0
    assert counts["player_interval"][0] < sum(won) / 8 <= counts["player_interval"][1]
    other = cli(f"{command} 1-8 -o rows.csv".replace("-budget 2", "-budget 3"))
    assert "the player fair/2, not of" in other.err


def test_rows_can_carry_the_difficulty():
    survey("aces-up", range(1, 7), output="rows.jsonl", include="difficulty")
    grades = [winnable.difficulty(winnable.deal("aces-up", number)) for number in range(1, 7)]
    rows = rows_of("rows.jsonl")
    assert [(r["difficulty"], r["share"]) for r in rows] == [(g.label, g.share) for g in grades]
    assert {grade.label is None for grade in grades} == {True, False}
