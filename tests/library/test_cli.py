import json
import os
import pty
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import winnable
from tests.library.support import count_lines, easy_deal, line_of
from tests.waiting import wait_until
from winnable.budgets import QUICK_BUDGET
from winnable.cli.app import run
from winnable.formats import FORMATS

DECKS = "".join(line_of("aces-up", number) + "\n" for number in range(1, 13))


def test_deal_shows_a_board_or_a_deck_line(cli):
    picture = f"Klondike turning one, deal 1\n\n{winnable.deal('klondike', 1)}\n"
    assert cli("deal klondike 1") == (0, picture, "")
    assert cli("deal aces-up 999999 --format line").out == line_of("aces-up", 999999) + "\n"


@pytest.mark.parametrize("format", FORMATS)
def test_each_format_is_written_then_solved_and_replayed(cli, format):
    number = easy_deal("klondike", "winnable", draw=3)
    Path("deal").write_text(cli(f"deal klondike {number} --format {format}").out, "utf-16")
    moves = json.loads(cli("solve klondike --file deal --draw 3 --json").out)["moves"]
    for deal in ("--file deal", "deal", number):
        assert cli(f"replay klondike --draw 3 {deal}", *moves).out.endswith("The game is won.\n")


def test_replay_takes_moves_however_they_are_given(cli):
    expected = cli("replay aces-up 1 2x 3x d")
    picture = str(winnable.replay(winnable.deal("aces-up", 1), "2x 3x d"))
    assert expected == (0, f"Aces Up, deal 1, after move 3\n\n{picture}\n", "")
    assert cli("replay aces-up 1", "2X, 3x,d") == expected
    assert cli("replay aces-up", line_of("aces-up", 1), '["2x", "3x", "d"]').out.endswith(
        f"{picture}\n"
    )
    assert cli("replay aces-up 1 -", stdin="2x\r\n# next\r\n3x d".encode("utf-16")) == expected


@pytest.mark.parametrize("jobs", [1, 2])
def test_solve_answers_in_order_up_to_a_bad_line(cli, jobs):
    status, out, err = cli(
        f"solve aces-up --file - --json --budget 5,000 --jobs {jobs}", stdin=f"{DECKS}AS".encode()
    )
    answers = [json.loads(line) for line in out.splitlines()]
    results = [winnable.solve(winnable.deal("aces-up", n), 5000) for n in range(1, 13)]
    assert all(answer.pop("ms") > 0 for answer in answers)
    assert all(("deadlock" in each) == (each["verdict"] == "unwinnable") for each in answers)
    assert [{name: each[name] for name in each if name != "deadlock"} for each in answers] == [
        {
            "line": n,
            "variant": "aces-up",
            "verdict": result.verdict,
            "moves": list(result.moves),
            "nodes": result.nodes,
        }
        for n, result in enumerate(results, start=1)
    ]
    assert status == 2
    assert err.startswith("winnable: standard input: line 13: ")


def test_a_survey_takes_a_player_of_ones_own(cli, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("own_bot.py").write_text("shown = []\ndef play(view):\n    shown.append(view)")
    survey = "survey klondike --deals 1-2 --budget 9 --jobs 1 --json --player"
    assert json.loads(cli(survey, "own_bot:play").out)["player_wins"] == 0
    views = [winnable.view(winnable.deal("klondike", number)) for number in (1, 2)]
    assert sys.modules.pop("own_bot").shown == views
    assert "cannot be imported" in cli(survey, "own_bot:absent").err
    assert "is not a function" in cli(survey, "os:sep").err


def test_endless_moves_are_refused(cli):
    status, _, err = cli("replay klondike 1 -", stdin=(b"d " * 1000 + b"\n") * 101)
    assert (status, err) == (2, "winnable: this command takes at most 100,000 moves\n")


def answers_of(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


@pytest.mark.parametrize("jobs", [1, 2])
def test_keep_going_reports_each_bad_deal_and_still_fails(cli, jobs):
    deck = line_of("aces-up", 1)
    rows = f"id,deck\na,{deck[3:]}\nb,{deck}\nc,#N/A\nd,{deck[:-2]}?\n#N/A,{deck}\n"
    command = f"solve aces-up - --json --budget 9 --keep-going --jobs {jobs}"
    outcome = cli(command, stdin=rows.encode())
    assert [(row["line"], row["id"]) for row in answers_of(outcome)] == [(3, "b"), (6, "#N/A")]
    assert re.findall(r"^winnable: standard input: line (\d)", outcome.err, re.M) == ["2", "4", "5"]
    assert outcome.status == 2
    assert cli(command, stdin=deck.encode()).status == 0


def test_a_deal_in_a_comment_is_left_out_but_not_in_silence(cli):
    status, out, err = cli("deal aces-up - --format line", stdin=f"# {DECKS}".encode())
    assert (status, out.splitlines()) == (0, DECKS.splitlines()[1:])
    assert err == "winnable: standard input: skipped text that is not a deal: line 1\n"


def test_solve_takes_a_range(cli):
    answers = answers_of(cli("solve aces-up 3-5 --json --budget 999"))
    assert [(answer["deal"], answer["nodes"]) for answer in answers] == [
        (n, winnable.solve(winnable.deal("aces-up", n), 999).nodes) for n in (3, 4, 5)
    ]


@pytest.mark.parametrize(
    ("game", "draw", "moves"), [("aces-up", 1, "2x 3x d"), ("klondike", 3, "6f 37 d")]
)
def test_a_position_is_a_deal_with_moves_or_a_link(cli, game, draw, moves):
    position = winnable.replay(winnable.deal(game, 1, draw=draw), moves)
    link = f"https://cards.example/{game}/?deal=1&draw={draw}#v1.3.{moves.replace(' ', '-')}"
    shorter = link.replace("v1.3", "v1.2").removesuffix("-d")
    for given in (["1", "--draw", draw, "--moves", moves], [link], [shorter, "--moves", "d"]):
        assert cli(f"deal {game}", *given).out == cli(f"replay {game}", *given).out
        assert cli(f"deal {game}", *given).out.endswith(f"\n\n{position}\n")
        [answer] = answers_of(cli(f"solve {game} --json --budget 999", *given))
        assert answer["nodes"] == winnable.solve(position, 999).nodes
    for end in ["", *".')]*_!"]:
        assert winnable.deal(game, link + end) == position
        assert winnable.deal(game, link.split("#")[0] + end) == winnable.deal(game, 1, draw=draw)


def test_the_link_to_a_solved_position_opens_where_its_line_starts(cli):
    start = winnable.deal("klondike", "2025-01-01").play("d")
    for given in (["2025-01-01", "--moves", "d"], [winnable.format_deal(start, "board")]):
        link = cli("solve klondike --budget 99999", *given).out.split("Open it: ")[1]
        count, line = link.strip().split("/win1.")[1].split(".")
        assert winnable.deal("klondike", link) == start
        assert winnable.replay(start, line.split("-")).is_won
        assert len(line.split("-")) == int(count)


def test_solve_explains_its_line_and_links_to_it(cli):
    number = easy_deal("klondike", "winnable", draw=3)
    opening = winnable.deal("klondike", number, draw=3)
    moves = winnable.short_line(opening, QUICK_BUDGET).moves
    out = cli(f"solve klondike {number} --draw 3 --site https://cards.example/play").out
    assert re.findall(r"^ *\d+\. (\S+)", out, re.MULTILINE) == list(moves)
    assert opening.describe(moves[0]) in out
    page = f"https://cards.example/play/klondike/?deal={number}&draw=3"
    assert out.endswith(f"Open it: {page}#win1.{len(moves)}.{'-'.join(moves)}\n")
    assert winnable.deal("klondike", out.split("Open it: ")[1]) == opening


def test_a_deal_that_no_game_page_offers_gets_a_link_to_solve_my_game(cli):
    assert "http://127.0.0.1:8000/klondike/?date=2025-01-01#" in cli("solve klondike 2025-1-1").out
    assert "/solve/#v1.klondike-3." in cli("solve klondike 2025-01-01 --draw 3 --budget 9").out
    assert "/solve/#v1.aces-up." in cli("solve aces-up --budget 9", line_of("aces-up", 1)).out


def test_unknown_is_never_shown_as_lost(cli):
    out = cli(f"solve aces-up {easy_deal('aces-up', 'winnable')} --budget 1").out
    assert "Verdict: unknown: no win was found, but one may exist" in out
    assert "Verdict: unwinnable" in cli(f"solve aces-up {easy_deal('aces-up', 'unwinnable')}").out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("shuffle", "No such command 'shuffle'"),
        ("deal", "Missing argument 'GAME'"),
        ("deal spider 1", "'spider' is not a game"),
        ("deal klondike", "give a DEAL"),
        ("deal klondike 0", "from 1 to 999,999"),
        ("deal klondike soon", "'soon' is not a deal"),
        ("deal klondike 1 --format xml", "'xml' is not one of picture, line"),
        ("deal klondike 1 --colour", "No such option: --colour"),
        ("solve klondike 1 --file x", "not both"),
        ("solve klondike --file absent.txt", "absent.txt: No such file"),
        ("solve klondike absent.json", "absent.json: No such file"),
        ("survey aces-up --scheduler=", "address is empty"),
        (f"daily verify --list {os.devnull}", "lists no day"),
        ("solve klondike --file .", "Is a directory"),
        ("solve klondike --file -", "standard input: there is no deal"),
        ("solve klondike 1 --draw 8", "1 to 7"),
        ("solve klondike 1 --budget 0", "the budget must be"),
        ("solve klondike 1 --budget lots", "'lots' is not a whole number"),
        ("solve klondike 1 --jobs 0", "number of jobs"),
        ("replay aces-up 1 2x 1x", "move 2 (1x) is illegal: aces never leave"),
        ("replay aces-up 1 2x w1", "move 2 ('w1') is unreadable"),
        ("solve aces-up 5-1", "ends before it starts"),
        ("solve aces-up 1-1000000", "from 1 to 999,999"),
        ("solve aces-up 1-2 --moves 1x", "deal 1: move 1 (1x) is illegal"),
        ("replay aces-up 1-2", "more than one deal"),
        ("deal klondike " + "081" * 31, "156 digits, not 93"),
        ("deal klondike /aces-up/?deal=1", "this link is to Aces Up, not Klondike"),
        ("deal klondike /klondike/?deal=1&draw=3 --draw 1", "link is to Klondike turning three"),
        ("deal klondike /klondike/?deal=1#v1.3.d-d", "some of its moves are missing"),
        ("deal klondike /klondike/?deal=1#v1.2.d-11", "link is damaged: move 2 (11) is illegal"),
        ("deal klondike /klondike/?deal=1#v2.x", "newer version"),
        ("deal klondike /klondike/?date=soon", "'soon' is not a number or a date"),
        ("deal klondike-3 1 --draw 1", "klondike-3 has draw 3, not 1"),
        ("replay aces-up - -", "cannot both come from standard input"),
        ("survey aces-up --deals 9-1", "ends before it starts"),
        ("survey aces-up --deals 0-5", "from 1 to"),
        ("survey aces-up --deals many", "not a range of deals"),
        ("survey aces-up --output rows.txt", "*.csv or *.jsonl"),
        ("survey aces-up --output absent/rows.csv", "No such file"),
        ("survey aces-up --plot plot.doc", "*.png"),
        ("survey aces-up --plot absent/plot.png", "no folder absent"),
        ("daily verify --from soon", "'soon' is not a date"),
        ("daily verify --from 2024-01-01", "not on the daily list"),
        ("daily verify --from 2026-01-02 --to 2026-01-01", "ends before it starts"),
        ("daily certify --list new.txt --from 2025-02-01", "no gap: start at 2025-01-01"),
        ("daily certify --list new.txt --from 2024-02-01", "starts on 2025-01-01"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, command, cause):
    status, out, err = cli(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not list(Path().iterdir())


def test_version_and_help(cli):
    assert cli("--version") == (0, f"winnable {winnable.__version__}\n", "")
    assert cli("") == cli("--help") == cli("-h")
    assert "Examples:" in cli("solve --help").out


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("su", "survey"), ("solve k", "klondike"), ("deal x --format py", "pysol")],
)
def test_shell_completion(cli, monkeypatch, capsys, typed, offered):
    monkeypatch.setenv("_WINNABLE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"winnable {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    with pytest.raises(SystemExit):
        cli("")
    assert capsys.readouterr().out.split() == [offered]


def test_closed_standard_streams_cause_no_traceback(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr(sys, "stdout", None)
    assert (run(["deal", "klondike", "1"]), run(["deal", "klondike", "-"])) == (0, 2)
    assert capsys.readouterr().err == "winnable: standard input: there is no deal to read\n"
    sys.stdin.close()
    sys.stdout.close()
    monkeypatch.undo()


def on_a_terminal(start, words):
    ours, theirs = pty.openpty()
    start(f"winnable {words}", stdout=theirs, stderr=theirs)
    os.close(theirs)
    shown = b""
    with (
        os.fdopen(ours, "rb", buffering=0) as terminal,
        suppress(OSError),
    ):  # Linux ends with an error
        while more := terminal.read(4096):
            shown += more
    return shown.decode()


def test_colour_on_a_terminal_unless_refused(start, monkeypatch):
    assert "\x1b[31m7♥\x1b[0m" in on_a_terminal(start, "deal klondike 1")
    monkeypatch.setenv("NO_COLOR", "1")
    assert " 7♥ " in on_a_terminal(start, "deal klondike 1")


def test_a_survey_shows_progress_on_a_terminal(start):
    shown = on_a_terminal(start, "survey aces-up --deals 1-40 --budget 99 --jobs 1")
    assert re.search(r"40/40.*\d/s.*% winnable", shown)


def test_suits_become_letters_where_the_encoding_has_none(start, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert " AC   4S   5C   8S\n" in start("winnable deal aces-up 1").communicate()[0]


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_answer_is_flushed_before_the_next_deal_and_ctrl_c_is_quiet(start, jobs):
    solver = start(f"winnable solve aces-up --file - --json --budget 99 --jobs {jobs}")
    for deck in DECKS.splitlines()[:2]:
        print(deck, file=solver.stdin, flush=True)
        assert "verdict" in json.loads(solver.stdout.readline())
    os.killpg(solver.pid, signal.SIGINT)
    assert (solver.wait(), solver.stderr.read()) == (130, "")


def test_ctrl_c_stops_a_survey_and_its_workers_quietly(start):
    survey = start("winnable survey klondike --deals 1-999999 --budget 999 --jobs 2 -o rows.csv")
    wait_until(lambda: count_lines("rows.csv") > 1)
    os.killpg(survey.pid, signal.SIGINT)
    assert (survey.communicate(timeout=90), survey.returncode) == (("", ""), 130)


CLEANING_UP = """
import signal, time
from winnable import cli
from winnable.cli import app

class Doomed:
    def __del__(self):
        {clean_up}

def run():
    Doomed()
    for _ in range({waits}):
        time.sleep(0.1)

app.run = run
cli.main()
"""


def test_ctrl_c_inside_a_finalizer_still_stops_the_command(start):
    interrupt = "signal.raise_signal(signal.SIGINT)"
    Path("command.py").write_text(CLEANING_UP.format(clean_up=interrupt, waits=300))
    command = start("command")
    assert (command.communicate(), command.returncode) == (("", ""), 130)


def test_a_finalizers_other_errors_are_still_reported(start):
    Path("command.py").write_text(CLEANING_UP.format(clean_up="1 / 0", waits=0))
    assert "ZeroDivisionError" in start("command").communicate()[1]


@pytest.mark.parametrize("command", ["deal aces-up", "solve aces-up --json --budget 9 --jobs 2"])
def test_a_closed_pipe_is_quiet(start, command):
    Path("decks.txt").write_text(DECKS * 500)
    process = start(f"winnable {command} --file decks.txt")
    assert process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 1)
