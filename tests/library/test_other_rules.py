"""The rules that are for study: turning up to seven, no returns, other gaps, forced discards."""

import io
import json
from dataclasses import replace

import pytest

import winnable
from tests.library.support import aces_up, klondike
from winnable import DealError, IllegalMoveError, WinnableError, deal
from winnable.games import GAMES, find_variant, variant_of

STUDIED = [
    "klondike-5",
    "klondike-3-no-returns",
    "klondike-1-any-gaps",
    "klondike-3-3-no-returns-any-gaps",
    "aces-up-forced",
    "aces-up-ace-gaps",
    "aces-up-forced-ace-gaps",
]
LINE = winnable.format_deal(deal("klondike", 1))
RUN = klondike("KD|QS JH TC//KS/KH/KC/QH/QC", "", "QD JD JC", (9, 10, 10, 11))


def test_every_variant_is_found_by_its_id_and_has_a_name_of_its_own():
    variants = [variant for game in GAMES.values() for variant in game.all_of_game()]
    assert len({*map(str, variants)}) == len(variants) == 7 * 10 * 4 + 4
    assert [find_variant(variant.id) for variant in variants] == variants


def test_options_flags_and_ids_name_the_same_rules(cli):
    position = deal("klondike", 1, draw=3, passes=3, returns=False, gaps="any")
    assert variant_of(position).id == "klondike-3-3-no-returns-any-gaps"
    assert deal("Klondike 3 3 any gaps, no returns", 1) == position
    for flags, variant in [
        ("klondike 1 --draw 5 --no-returns --gaps ANY", "klondike-5-no-returns-any-gaps"),
        ("aces-up 1 --forced --gaps aces", "aces-up-forced-ace-gaps"),
    ]:
        assert json.loads(cli(f"solve {flags} --json").out)["variant"] == variant


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("klondike", {"forced": True}, "only Aces Up has a choice"),
        ("aces-up", {"returns": False}, "only Klondike has a choice"),
        ("klondike", {"gaps": "aces"}, "kings or any"),
        ("aces-up", {"gaps": "kings"}, "any or aces"),
        ("klondike", {"returns": "no"}, "the returns must be True or False"),
        ("klondike-3-no-returns", {"returns": True}, "has returns False"),
        ("klondike-forced", {}, "is not a game"),
    ],
)
def test_a_rule_that_a_game_lacks_is_refused(game, options, message):
    with pytest.raises(DealError, match=message):
        deal(game, 1, **options)


def test_a_run_or_its_last_cards_enter_an_empty_column():
    position = replace(RUN, gaps="any")
    assert {"12", "12:1", "12:2", "fc2"} <= {*position.legal_moves()}
    assert [len(position.play(move).columns[1]) for move in ("12", "12:2", "12:3")] == [3, 2, 3]
    assert position.describe("12:2") == "J♥ from column 1 to empty column 2"
    for move, reason in (("12:4", "fewer than 4"), ("14:2", "builds on KH")):
        with pytest.raises(IllegalMoveError, match=reason):
            position.play(move)
    with pytest.raises(IllegalMoveError, match="only a king"):
        RUN.play("12")


def test_full_foundations_do_not_swamp_a_search_with_any_gaps():
    board = "Foundations: KC KD KS\nColumn 1: <AH> 2H\nStock: 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    assert winnable.solve(deal("klondike-3-any-gaps", board), 20_000).verdict == "winnable"


def test_no_card_comes_back_without_returns():
    assert "fs6" in RUN.legal_moves()
    assert "fs6" not in replace(RUN, returns=False).legal_moves()
    with pytest.raises(IllegalMoveError, match="no card comes back"):
        replace(RUN, returns=False).play("fs6")


def test_forced_discards_and_gaps_for_aces():
    position = aces_up("2C 5H/3C AH//AD", "AC AS 4D 4S")
    assert position.legal_moves() == ["1x", "13", "23", "d"]
    for rules, moves in (({"forced": True}, ["1x"]), ({"gaps": "aces"}, ["1x", "23", "d"])):
        stricter = replace(position, **rules)
        assert stricter.legal_moves() == moves
        with pytest.raises(IllegalMoveError, match=r"must come first|only an ace"):
            stricter.play("13")


@pytest.mark.parametrize("variant", STUDIED)
def test_the_library_keeps_the_rules_through_play_text_and_views(variant):
    opening = deal(variant, 2)
    position = winnable.replay(opening, winnable.rule_of_thumb(opening)[:15])
    assert variant_of(position).id == variant
    assert deal(variant_of(position).game, winnable.format_deal(position, "board")) == position
    assert variant_of(winnable.reshuffle(position, 1)).id == variant
    assert winnable.hint(opening) in opening.legal_moves()
    assert not winnable.is_dead_end(opening)
    assert len(winnable.short_line(opening, 10**6).moves) <= len(winnable.solve(opening).moves)


@pytest.mark.parametrize("variant", STUDIED)
def test_a_deadlock_is_shown_only_for_a_lost_game(variant):
    ends = (deal(variant, number) for number in range(1, 120))
    ends = [winnable.replay(at, winnable.rule_of_thumb(at)[:25]) for at in ends]
    blocked = [position for position in ends if winnable.deadlock(position)]
    assert blocked
    assert not any(winnable.solve(position, 50_000).moves for position in blocked)


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        (f"Draw 5, no returns\n{LINE}", "klondike-5-no-returns"),
        (f"# deal 1, klondike-3-no-returns-any-gaps\n{LINE}", "klondike-3-no-returns-any-gaps"),
        (f"deck,Returns,gaps\n{LINE},FALSE,Any", "klondike-1-no-returns-any-gaps"),
        (f"deck,returns,gaps\n{LINE},1,kings", "klondike-1"),
        (json.dumps({"deck": LINE, "returns": False}), "klondike-1-no-returns"),
        (f"# aces-up-forced-ace-gaps\n{LINE}", "aces-up-forced-ace-gaps"),
        (f"Forced discards\n{LINE}", "aces-up-forced"),
        (f"deck,note\n{LINE},forced to give up", "aces-up"),
        (f"# brute-forced; put the ace into a gap, and fill gaps, aces first\n{LINE}", "aces-up"),
        (f"Draw 5, without returns, any gaps\n{LINE}", "klondike-5-no-returns-any-gaps"),
        (f"Forced discards: off\n{LINE}", "aces-up"),
        (f"Without forced discards\n{LINE}", "aces-up"),
        (f"deck,note\n{LINE},no returns needed", "klondike-1"),
        *((f"# {find_variant(variant)}\n{LINE}", variant) for variant in STUDIED),
    ],
)
def test_a_file_states_the_rules(text, variant):
    [position] = winnable.read_deals(find_variant(variant).game, io.StringIO(text))
    assert variant_of(position).id == variant


@pytest.mark.parametrize(
    "stated",
    [
        "Returns: sometimes",
        "Gaps: queens",
        "Forced: yes",
        "Empty columns: any",
        "Any card may enter an empty column",
        "Draw 10",
        "forced",
        "Turn 5: I was stuck here",
        "turn 5 was a mistake",
    ],
)
def test_a_stated_rule_that_cannot_be_obeyed_is_refused(stated):
    with pytest.raises(DealError, match=stated):
        deal("klondike", f"{stated}\n{LINE}")


@pytest.mark.parametrize("variant", STUDIED)
def test_what_needs_a_trained_player_or_the_page_is_refused_by_name(cli, variant):
    position, name = deal(variant, 1), str(find_variant(variant))
    for ask in (winnable.advise, winnable.difficulty, winnable.embed):
        with pytest.raises(WinnableError, match=f"{name} has no"):
            ask(position)
    with pytest.raises(WinnableError, match=f"{name} has no coach"):
        winnable.survey(variant, range(1, 2), player="fair")
    for command in ("solve", "outlook"):
        status, out, _ = cli(f"{command} {variant} 1")
        assert (status, name in out, "http" in out) == (0, True, False)


def test_a_command_replays_the_parts_of_runs_that_solve_prints(cli):
    lines = (winnable.solve(deal("klondike-3-any-gaps", n)).moves for n in range(1, 40))
    number, line = next(
        (n, " ".join(moves)) for n, moves in enumerate(lines, 1) if ":" in str(moves)
    )
    assert "The game is won" in cli(f"replay klondike-3-any-gaps {number} {line}").out


def test_a_link_cannot_state_them():
    with pytest.raises(DealError, match="turning five has no link"):
        deal("klondike", "http://127.0.0.1/klondike/?deal=1&draw=5")


@pytest.mark.parametrize("suffix", ["csv", "jsonl"])
def test_a_survey_resumes_only_under_its_own_rules(tmp_path, suffix):
    rows, variant = tmp_path / f"rows.{suffix}", "klondike-2-no-returns-any-gaps"
    winnable.survey(variant, range(1, 4), output=rows)
    resumed = winnable.survey(variant, range(1, 7), output=rows)
    assert resumed == winnable.survey(variant, range(1, 7))
    with pytest.raises(WinnableError, match="use the same settings"):
        winnable.survey("klondike-2-any-gaps", range(1, 7), output=rows)
