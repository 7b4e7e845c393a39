import json

import pytest

import winnable
from winnable import deal
from winnable.fair import play_fairly
from winnable.fair.easy_list import easy_deals


def test_advise_gives_what_the_library_does(cli):
    outcome = cli("advise klondike 1 --draw 3 --json --budget 5 --moves", "6f d")
    advice = winnable.advise(winnable.replay(deal("klondike", 1, draw=3), "6f d"), 5)
    assert json.loads(outcome.out) == {
        "variant": "klondike-3",
        "moves": ["42"],
        "chance": advice.chance,
        "step": 0,
        "reason": {
            "kind": "deepest-column",
            "cards": ["2D"],
            "columns": [4],
            "count": 3,
            "sentence": str(advice.reason),
            "stranded": None,
            "lesson": "which-column",
        },
    }


def test_advice_in_words_is_an_estimate_and_gives_no_hidden_card_away(cli):
    out = cli("advise aces-up 1").out
    assert "Estimated chance" in out
    assert not any(card.label in out for card in deal("aces-up", 1).stock)


def test_advise_takes_a_deal_with_unknown_cards(cli):
    cards = winnable.format_deal(deal("klondike", 1)).split()
    showing = {0, 2, 5, 9, 14, 19, 20, 27, 28, 29}
    line = " ".join(card if at in showing else "?" for at, card in enumerate(cards))
    outcome = cli("advise klondike --json --budget 4 --moves 6f", line)
    assert json.loads(outcome.out)["moves"] == ["d", "d", "d"]


def test_review_gives_what_the_library_does(cli):
    lines = cli("review aces-up 1 d 3x d --json").out.splitlines()
    items = winnable.review(deal("aces-up", 1), "d 3x d")
    for line, item in zip(map(json.loads, lines), items, strict=True):
        for name in ("move", "chance", "label", "lost_game", "lucky", "move_chance", "best_chance"):
            assert line[name] == getattr(item, name)
        assert line["better"] == list(item.better)
        assert ("account" in line) == (item is items[-1])
    assert line["account"]["sentence"] == str(items.account)


def test_review_in_words_names_the_mistake_and_the_better_moves(cli):
    number = easy_deals()[0]
    opening = deal("aces-up", number)
    moves = play_fairly(opening)
    dealing_early = ([*moves[:played], "d"] for played in range(len(moves)))
    careless = next(line for line in dealing_early if winnable.review(opening, line)[-1].better)
    out = cli("review aces-up", number, *careless).out
    assert f"One mistake, at move {len(careless)}." in out
    assert "Better:  " + " ".join(winnable.review(opening, careless)[-1].better) in out


def test_a_grade_is_shown_and_keeps_out_of_another_programs_format(cli):
    label = winnable.difficulty(deal("klondike", 1)).label
    assert f"Difficulty: {label}" in cli("deal klondike 1 --grade").out
    piped = cli("deal klondike 1 --grade --format line")
    assert piped.out == cli("deal klondike 1 --format line").out
    assert label in piped.err


def test_found_deals_can_be_read_back_and_won(cli):
    out = cli("find klondike --count 2 --difficulty Medium --from 10").out
    solved = cli("solve klondike --file - --json", stdin=out.encode()).out.splitlines()
    assert [json.loads(line)["verdict"] for line in solved] == ["winnable"] * 2
    assert out.count("medium") == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("find klondike --difficulty brutal", "'brutal' is not one of easy, medium, hard"),
        ("find klondike --count 0", "--count must be 1 to"),
        ("find klondike --from 1000000", "--from must be 1 to 999,999"),
        ("find aces-up --from 999990 --count 20", "the deals ran out"),
        ("advise klondike 1 --budget 0", "budget must be 1 to"),
        ("review klondike 1 d 1f", "move 2 (1f) is illegal"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(cli, words, cause):
    outcome = cli(words)
    assert outcome.status == 2
    assert cause in outcome.err
    assert outcome.err.count("\n") == 1


def test_advise_compares_choices_and_judges_a_move_on_what_has_shown(cli):
    known = winnable.seen(deal("klondike", 15, draw=3), "42 d w7 d d")
    words = "advise klondike 15 --draw 3 --seen --all --about w7 --budget 5 --moves"
    answer = json.loads(cli(words, "42 d w7 d d", "--json").out)
    choices, judgement = winnable.compare(known, 5), winnable.judge(known, "w7", 5)
    assert [each["moves"] for each in answer["choices"]] == [[*each.moves] for each in choices]
    assert answer["about"]["judgement"] == judgement.kind
    out = cli(words, "42 d w7 d d").out
    assert f"Why: {choices[0].reason}" in out
    assert "Other choices:" in out
    assert "Your move" in out
    assert not any(card.label in out for card in known.unseen)


def test_a_review_of_endless_moves_is_refused(cli):
    outcome = cli("review klondike 1 -", stdin=b"d\n" * 6000)
    assert (outcome.status, "at most 5,000 moves" in outcome.err) == (2, True)
