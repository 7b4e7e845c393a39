"""Whatever states a rule is obeyed or refused, and no text is ever read as another game."""

import io
import json
import random
import re
from itertools import zip_longest
from pathlib import Path

import pytest

import winnable
from tests.library.support import random_game, typed_boards
from winnable import DealError, deal, format_deal, read_deals, read_view
from winnable.formats import FORMATS
from winnable.games import variant_of

pytestmark = pytest.mark.filterwarnings("ignore:skipped text")

A, B = (format_deal(deal("klondike", number)) for number in (1, 2))
DIGITS = format_deal(deal("klondike", 1), "klondikesolver")


def variants_in(text, game="klondike", **options):
    source = io.BytesIO(text if isinstance(text, bytes) else text.encode())
    return [variant_of(each).id for each in read_deals(game, source, **options)]


@pytest.mark.parametrize(("game", "text", "variant", "same_as"), typed_boards())
def test_the_texts_that_the_page_reads_too(game, text, variant, same_as):
    if variant:
        assert read_view(game, text) == read_view(variant, same_as)
    else:
        with pytest.raises(DealError):
            read_view(game, text)


@pytest.mark.parametrize(
    ("text", "variants"),
    [
        (f"Draw 3 deals\n{A}\n{B}", ["3", "3"]),
        (f"{A}\n\nTurn three\n\n{B}", ["1", "3"]),
        (f"Deal 1 (draw 3)\n{A}\nDeal 2\n{B}", ["3", "1"]),
        (f"Draw,3\nid,deck\n1,{A}", ["3"]),
        (f"id,deck (draw 3)\n1,{A}", ["3"]),
        (f"deck,draw1,draw3\n{A},won,lost", ["1"]),
        (f"{A} # deal 1, easy, klondike-3-3\n{B} # 1 pass", ["3-3", "1-1"]),
        (f"variant,deck\nKlondike 3,{A}\nDraw 3,{A}\nklondike3,{A}\n,{A}", ["3", "3", "3", "1"]),
        (f"note,deck\n3-card draw,{A}\nlost on turn 3,{A}", ["3", "1"]),
        (f"passes,deck\nunlimited,{A}\ntwo,{A}", ["1", "1-2"]),
        (json.dumps({"settings": {"drawCount": 3}, "deals": [A, B]}), ["3", "3"]),
        (json.dumps([["Draw 3", A], ["Draw 1", B]]), ["3", "1"]),
        (f"/DC 3 /D {DIGITS}", ["3"]),
        (f"-D 3 {DIGITS}", ["3"]),
        (f"{A}\nThose were all draw 1", ["1"]),
    ],
    ids=range(15),
)
def test_a_rule_is_obeyed_wherever_it_stands(text, variants):
    assert variants_in(text) == [f"klondike-{each}" for each in variants]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"variant,deck\naces-up,{A}", "line 2: 'variant: aces-up' is about Aces Up"),
        (f"variant,deck\nklondike-9,{A}", "line 2: the draw must be"),
        (f"variant,deck\nYukon,{A}", "line 2: .* leaves the variant unclear"),
        (f"Draw 3 deals\ndraw,deck\n1,{A}", "line 3: 'draw: 1' disagrees"),
        (f"Vegas\n{A}", "line 1: 'Vegas' leaves the passes unclear"),
        (f"{A}\n{B}\nDraw 3", "line 3: these rules come after their deals"),
        (f'-D 1 -M "@@AB" {DIGITS}', "line 1: the moves after -M"),
        (
            "Draw 1\nhttps://cards.example/klondike/?deal=1&draw=3",
            "link is to Klondike turning three",
        ),
        ("https://cards.example/klondike/?deal=1&draw=3&draw=1", "disagrees"),
        ("https://cards.example/klondike/?date=2026-01-01&draw=3", "a daily's link"),
    ],
    ids=range(10),
)
def test_a_rule_that_is_not_obeyed_is_refused(text, message):
    with pytest.raises(DealError, match=message):
        variants_in(text)


def test_an_option_settles_what_the_text_leaves_unclear():
    assert variants_in(f"Turn 3, Vegas\n{A}", passes=3) == ["klondike-3-3"]


def test_a_file_of_found_deals_carries_its_rules(cli):
    assert variants_in(cli("find klondike-3-3 --count 2").out) == ["klondike-3-3"] * 2


@pytest.mark.parametrize("command", ["deal", "replay", "solve", "advise", "outlook", "review"])
def test_every_answer_names_its_rules(cli, command):
    assert cli(f"{command} klondike-3-3 7").out.startswith("Klondike turning three with 3 passes")


def test_cards_can_be_listed_as_a_person_deals_them(cli):
    opening = deal("klondike", 1)
    rows = (card for row in zip_longest(*opening.columns) for card in row if card)
    text = " ".join(map(str, (*rows, *opening.stock)))
    assert deal("klondike", text, dealt="across") == deal("klondike", f"Dealt across\n{text}")
    assert cli("deal klondike --dealt across --format line", text).out == f"{A}\n"


def test_a_subclass_may_have_other_rules_and_is_refused():
    class NoReturns(winnable.Klondike):
        pass

    with pytest.raises(DealError, match="NoReturns is a subclass"):
        winnable.solve(NoReturns.from_deck(winnable.shuffled_deck("klondike/1")))


@pytest.mark.parametrize(
    ("names", "encoding"),
    [(["José", "Josè"], "cp1252"), (["第１回", "№ 4 ㎡"], "utf-8"), (["Zoë’s", "½"], "utf-16")],
)
def test_a_name_is_kept_as_it_was_typed(cli, names, encoding):
    rows = [f"1,{A}"] * 200 + [f"{name},{A}" for name in names]
    Path("deals.csv").write_bytes("\r\n".join(["id,deck", *rows]).encode(encoding))
    answers = cli("solve klondike deals.csv --json --budget 1").out.splitlines()
    assert [json.loads(answer)["id"] for answer in answers[-2:]] == names


RULES = {
    "draw": [
        "Draw: {}",
        "Draw {}",
        "draw={}",
        "Turn {}",
        "Draw {} cards",
        "{}-card draw",
        "# draw {}",
    ],
    "passes": ["Passes: {}", "{} passes", "passes = {}", "With {} passes, mind"],
}
WORDS = ["My game", "Tuesday's deal:", "# from the app", "", "Stuck again", "Deal 12", "```"]


def as_rows(lines):
    """Seven lines of columns, drawn as the table shows them."""
    if len(lines) < 8 or not lines[-1].startswith((":", "Column")):
        return lines
    columns = (re.sub("[<>]", "", line.partition(":")[2]).split() for line in lines[-7:])
    return [*lines[:-7], *(" ".join(filter(None, row)) for row in zip_longest(*columns))]


HABITS = [
    lambda lines, pick: [line.lower() for line in lines],
    lambda lines, pick: [line.upper() for line in lines],
    lambda lines, pick: [re.sub(r"\bT(?=[CDHS]\b)", "10", line) for line in lines],
    lambda lines, pick: [line.replace(": ", pick([" ", " : ", ":\t"])) for line in lines],
    lambda lines, pick: [line.replace("Column ", pick(["Pile ", "Col ", ""])) for line in lines],
    lambda lines, pick: [line + pick(["", " ", ",", "  # note"]) for line in lines],
    lambda lines, pick: [each for line in lines for each in (line, *pick([[], [], [""]]))],
    lambda lines, pick: [pick(WORDS), *lines],
    lambda lines, pick: [*lines, pick(WORDS)],
    lambda lines, pick: [*lines[: (at := pick(range(len(lines))))], pick(WORDS), *lines[at:]],
    lambda lines, pick: [part for line in lines for part in re.findall(r".{1,60}(?: |$)|.+", line)],
    lambda lines, pick: as_rows(lines),
]


def disturbed(position, format, chooser):
    text = format_deal(position, format)
    lines = [line for line in text.splitlines() if not line.startswith(("Draw", "Passes"))]
    for habit in chooser.sample(HABITS, chooser.randrange(4)):
        lines = habit(lines, chooser.choice)
    for name, value in variant_of(position).options.items():
        spelt = chooser.choice([value, {1: "one", 3: "three"}.get(value, value)])
        at = chooser.choice([0, 0, len(lines), chooser.randrange(len(lines))])
        lines[at:at] = [chooser.choice(RULES[name]).format(spelt)]
    return chooser.choice(["\n", "\r\n"]).join(lines)


@pytest.mark.parametrize("format", FORMATS)
def test_a_disturbed_text_is_the_same_game_or_is_refused(format):
    chooser, outcomes = random.Random(format), []
    while len(outcomes) < 400:
        variant = chooser.choice(["aces-up", "klondike-1", "klondike-3", "klondike-3-3"])
        opening = deal(variant, chooser.randint(1, 999))
        *_, position = random_game(opening, len(outcomes), chooser.choice([0, 0, 5, 40]))
        try:
            text = disturbed(position, format, chooser)
        except DealError:  # the format cannot hold it
            continue
        try:
            assert deal(variant_of(position).game, text) == position, text
            outcomes.append("read")
        except DealError:
            outcomes.append("refused")
    assert outcomes.count("read") > 100
