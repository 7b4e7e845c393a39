import inspect
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from xml.etree import ElementTree

import numpy as np
import pytest

import winnable
from tests.library.support import ROOT, klondike, line_of
from winnable import DealError, deal, links, user_input
from winnable.daily.published import DailyList, published


@pytest.mark.parametrize("game", ["aces-up", "Aces Up", "ACES_UP", "acesup"])
@pytest.mark.parametrize(
    "which", [1234, "1234", " 001234\n", "1,234", "#1234", "\uff11\uff12\uff13\uff14"]
)
def test_a_number_as_people_type_it(game, which):
    assert winnable.format_deal(deal(game, which)) == line_of("aces-up", 1234)


@pytest.mark.parametrize(
    "which",
    [
        date(2028, 2, 29),
        datetime(2028, 2, 29, 23),
        "2028-02-29",
        "2028/2/29",
        "2028\u20132\u201329",
    ],
)
def test_a_date_gives_its_published_candidate(which):
    candidate = published().candidate(date(2028, 2, 29))
    assert winnable.format_deal(deal("klondike", which)) == line_of("daily/2028-02-29", candidate)


def test_today_is_the_local_date(monkeypatch):
    class Fixed(date):
        @classmethod
        def today(cls):
            return date(2030, 6, 1)

    monkeypatch.setattr(user_input, "date", Fixed)
    assert deal("klondike", "Today") == deal("klondike", date(2030, 6, 1))


@pytest.mark.parametrize(
    ("game", "which", "draw", "message"),
    [
        ("spider", 1, 1, "'spider' is not a game"),
        ("aces-up", 0, 1, "from 1 to 999,999, not 0"),
        ("aces-up", "-3", 1, "from 1 to 999,999, not -3"),
        ("aces-up", 1_000_000, 1, "from 1 to 999,999"),
        ("aces-up", 1.5, 1, "not float"),
        ("aces-up", True, 1, "not bool"),
        ("aces-up", "1.234", 1, "'1.234' is not a deal"),
        ("aces-up", "2026-01-01", 1, "only Klondike has daily deals"),
        ("aces-up", 1, 3, "only Klondike has a choice"),
        ("klondike", 1, 8, "1 to 7"),
        ("klondike", "soon", 1, "'soon' is not a deal"),
        ("klondike", "", 1, "'' is not a deal"),
        ("klondike", "2024-12-31", 1, "not on the daily list"),
        ("klondike", "9999-12-31", 1, "not on the daily list"),
        ("klondike", "2027-02-29", 1, "not a day of the calendar"),
        ("klondike", "01/02/2026", 1, "write a date as YYYY-MM-DD"),
        ("klondike", f"{line_of('a', 1)}\n{line_of('a', 2)}", 1, "more than one deal"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_deal_names_its_cause(game, which, draw, message):
    with pytest.raises(DealError, match=message):
        deal(game, which, draw=draw)


def test_a_day_with_no_board_is_not_called_unwinnable(monkeypatch):
    monkeypatch.setattr(links, "published", lambda: DailyList("1-"))
    with pytest.raises(DealError, match="no board: none of its candidates was confirmed"):
        deal("klondike", "2025-01-02")


def test_numpys_integers_are_taken_as_budgets():
    position = deal("klondike", 1)
    for function in (winnable.solve, winnable.is_dead_end, winnable.advise, winnable.difficulty):
        assert function(position, np.int64(5)) == function(position, 5)
    limited = winnable.deal("klondike", 1, passes=np.int64(2))
    assert "Passes: 2\n" in winnable.format_deal(limited, "board")
    counts = winnable.survey("aces-up", range(1, 3), budget=np.int64(5), output="rows.jsonl")
    assert counts.deals == 2


def test_a_position_prints_as_its_board():
    position = klondike("2C 3C|TH 9S//KD", "4C 5C", "6C 7D", (1, 0, 0, 10))
    assert str(position).splitlines() == [
        "stock 2   waste 2 (7♦)   foundations A♣ -- -- 10♠",
        " 1    2    3    4    5    6    7",
        " ##   --   K♦   --   --   --   --",
        " ##",
        "10♥",
        " 9♠",
    ]


@pytest.mark.parametrize(
    ("position", "visible"),
    [
        (klondike("2C 3C|TH 9S//KD", "4C 5C", "6C 7D", (2, 0, 0, 0)), "7♦ 2♣ 10♥ 9♠ K♦"),
        (deal("aces-up", 1).play("2x"), "A♣ 5♣ 8♠"),
    ],
)
def test_the_notebook_picture_shows_only_face_up_cards(position, visible):
    picture = ElementTree.fromstring(position._repr_svg_())
    assert [title.text for title in picture.findall(".//{*}title")] == visible.split()


def test_solving_from_several_threads_gives_the_same_results():
    positions = [deal(game, n) for n in range(1, 21) for game in ("aces-up", "klondike")]

    def solve(position):
        return winnable.solve(position, 20_000)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(solve, positions)) == list(map(solve, positions))


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("winnable.solve(winnable.deal('aces-up', 1), 9)", "typer rich"),
        ("from winnable.cli.app import run; run(['deal', 'klondike', '1'])", "wasmtime rich"),
    ],
)
def test_nothing_heavy_is_loaded_without_need(program, unwanted):
    script = f"import sys, winnable; {program}; print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    heavy = f"fastapi starlette uvicorn sqlalchemy jinja2 pydantic dask matplotlib {unwanted}"
    assert not set(heavy.split()) & set(done.stderr.split())


@pytest.mark.parametrize("name", winnable.__all__)
def test_each_public_name_is_documented(name):
    assert f"`{name}" in (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert inspect.getdoc(getattr(winnable, name))
