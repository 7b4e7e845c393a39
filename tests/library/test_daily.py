import hashlib
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

import winnable
from winnable import Verdict
from winnable.daily import certification
from winnable.daily.published import FIRST_DAY, LIST_PATH, DailyList, published

# The last published day, and the SHA-256 of the entries up to it. Move the pin on after extending
# the list. Changing it for days that it already covers would change players' boards.
PIN = ("2060-12-31", "ca46f75e37cd3e906fd851eaf0ceffd5366847f0f1e3c1a31d28ac5de1f4c79e")


def digest(daily, last_day):
    days = (date.fromisoformat(last_day) - FIRST_DAY).days + 1
    return hashlib.sha256(daily.entries[:days].encode()).hexdigest()


def test_published_entries_never_change():
    assert digest(published(), PIN[0]) == PIN[1]


def test_a_sample_of_the_list_is_proved_again():
    days = certification.days_between(FIRST_DAY, published().last_day)[::97]
    verdicts = dict(certification.verify_days(published(), days))
    assert verdicts == {day: published().candidate(day) and Verdict.WINNABLE for day in days}


def test_each_day_gets_the_first_candidate_that_passes(cli):
    assert cli("daily certify --list list.txt --to 2025-02-09 --jobs 2").status == 0

    def passes(day, candidate):
        opening = winnable.Klondike.from_deck(winnable.shuffled_deck(f"daily/{day}/{candidate}"))
        return winnable.solve(opening, 1_000_000).verdict == "winnable"

    days = [FIRST_DAY + timedelta(n) for n in range(40)]
    entries = "".join(str(next(n for n in range(1, 7) if passes(day, n))) for day in days)
    assert set(entries) != {"1"}
    assert Path("list.txt").read_text() == f"2025-01 {entries[:31]}\n2025-02 {entries[31:]}\n"
    assert cli("daily verify --list list.txt --jobs 1") == (
        0,
        "Proved 40 of the 40 boards from 2025-01-01 to 2025-02-09.\n",
        "",
    )


def test_certifying_only_appends(cli):
    Path("list.txt").write_text("2025-01 6-6\n")
    assert "Nothing to add" in cli("daily certify --list list.txt --to 2025-01-02").out
    cli("daily certify --list list.txt --from 2025-01-01 --to 2025-01-05 --jobs 1")
    entries = certification.load_list(Path("list.txt")).entries
    assert (entries[:3], len(entries)) == ("6-6", 5)


def test_the_published_list_can_be_extended(cli):
    shutil.copy(LIST_PATH, "list.txt")
    cli(f"daily certify --list list.txt --to {published().last_day + timedelta(2)} --jobs 1")
    extended = certification.load_list(Path("list.txt"))
    assert extended.entries[:-2] == published().entries
    assert digest(extended, PIN[0]) == PIN[1]


def test_a_day_whose_candidates_all_fail_has_no_board(cli, monkeypatch):
    monkeypatch.setattr(certification, "CERTIFICATION_BUDGET", 1)
    out = cli("daily certify --list list.txt --to 2025-01-01 --jobs 1").out
    assert "2025-01-01 has no board: its candidates were not confirmed." in out
    assert Path("list.txt").read_text() == "2025-01 -\n"
    assert cli("daily verify --list list.txt --jobs 1").status == 0


def test_verifying_outlasts_a_solver_that_needs_more_than_the_certification_budget(monkeypatch):
    monkeypatch.setattr(certification, "CERTIFICATION_BUDGET", 1)
    assert dict(certification.verify_days(published(), [FIRST_DAY])) == {FIRST_DAY: "winnable"}


def test_verifying_fails_on_a_board_that_cannot_be_won(cli):
    def is_lost(day):
        opening = winnable.Klondike.from_deck(winnable.shuffled_deck(f"daily/{day}/1"))
        return winnable.solve(opening, 10_000).verdict == "unwinnable"

    lost = next(filter(is_lost, (FIRST_DAY + timedelta(n) for n in range(999))))
    Path("list.txt").write_text(DailyList("1" * 999).to_text())
    status, out, _ = cli(f"daily verify --list list.txt --from {lost} --to {lost} --jobs 1")
    assert status == 1
    assert f"{lost} is not confirmed" in out


def test_an_interrupted_certification_keeps_its_work():
    days = certification.days_between(FIRST_DAY, date(2025, 1, 9))
    entries = certification.extend_list(Path("list.txt"), DailyList(""), days)
    found = [next(entries)[1] for _ in range(3)]
    entries.close()
    assert Path("list.txt").read_text() == f"2025-01 {''.join(found)}\n"


@pytest.mark.parametrize("text", ["2025-02 111\n", "2025-01 117\n", "2025-01 1\n2025-02 1\n", "é"])
def test_a_damaged_list_is_refused_and_left_alone(cli, text):
    Path("list.txt").write_text(text, "utf-8")
    status, _, err = cli("daily certify --list list.txt --to 2025-03-01")
    assert (status, Path("list.txt").read_text("utf-8")) == (2, text)
    assert "damaged" in err
