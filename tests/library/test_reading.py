import io
import itertools
import json
import random
import re
import textwrap
import tracemalloc
import warnings
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.library.support import ROOT, line_of
from winnable import DealError, deal, format_deal, read_deals
from winnable.formats import FORMATS
from winnable.formats.reading import read_entries
from winnable.games import request_variant
from winnable.games.given_deal import GivenDeal
from winnable.games.stated_rules import speaks_of_rules

POSITIONS = [deal("klondike", number) for number in (1, 2)]
LINES = [line_of("klondike", number) for number in (1, 2)]
DIGITS = [format_deal(position, "klondikesolver") for position in POSITIONS]
CLEAN = "\n".join(LINES) + "\n"
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


pytestmark = pytest.mark.filterwarnings("ignore:skipped text")


def stream_of(data):
    return io.StringIO(data) if isinstance(data, str) else io.BytesIO(data)


def read(data):
    return list(read_deals("klondike", stream_of(data)))


def account_of(data):
    """The deals, the lines of the errors, and the lines that the one notice names."""
    errors = []
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        positions = list(read_deals("klondike", stream_of(data), on_error=errors.append))
    assert len(notices) <= 1
    assert all(len(str(error).splitlines()) == 1 and len(str(error)) < 200 for error in errors)
    ranges = re.findall(r"(\d+)(?:-(\d+))?", str(notices[0].message)) if notices else []
    skipped = [n for first, last in ranges for n in range(int(first), int(last or first) + 1)]
    return positions, [error.line for error in errors], skipped


def rows(pattern, separator=" "):
    return "".join(pattern.format(line.replace(" ", separator)) + "\n" for line in LINES)


def wrapped(text, width):
    return "\n".join(textwrap.wrap(text, width))


class Endless(io.RawIOBase):
    """A pipe that repeats `data` for ever, `step` bytes at a time."""

    def __init__(self, data, step, start=b""):
        self.bytes = itertools.chain(start, itertools.cycle(data))
        self.step, self.given = step, 0

    def read(self, size):
        self.given += min(size, self.step)
        return bytes(itertools.islice(self.bytes, min(size, self.step)))


MESSY = {
    "lower case": CLEAN.lower(),
    "tens": CLEAN.replace("T", "10"),
    "symbols": CLEAN.translate(SYMBOLS),
    "emoji": CLEAN.translate(SYMBOLS).replace("♥", "♥\ufe0f"),
    "spaced symbols": CLEAN.translate(SYMBOLS).replace("♥", " ♥"),
    "symbols first": "\n".join(" ".join(c[::-1] for c in x.split()) for x in LINES).translate(
        SYMBOLS
    ),
    "commas": rows("{}", ", "),
    "tabs": rows("{}\t", "\t"),
    "semicolons and quotes": rows('"{}"', '";"'),
    "hard spaces": rows("\u200b{}", "\u00a0"),
    "windows": CLEAN.replace("\n", "\r\n") + "\x1a",
    "old mac": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "blank lines": rows("\n  \n,,,\n{}"),
    "comments": rows("# AS KS QS\n// note\n{} # was AS KS QS"),
    "header": "deck\n" + CLEAN,
    "title": "Deals as of March 2026\nsep=;\n\nid;deck;note\n" + rows("7;{};as dealt"),
    "header of numbers": ",".join(map(str, range(1, 53))) + "\n" + rows("{}", ","),
    "a card a cell, and labels": rows("deal #3,{},winnable,12", ","),
    "a label like a card": rows("2D,{}"),
    "numbered": rows("12. {}."),
    "joined files": rows("\ufeffdeck\n{}"),
    "markdown": "| deck |\n|---|\n" + rows("| `{}` |"),
    "python lists": rows("['{}']", "', '"),
    "a spreadsheet's error as a label": rows("#N/A,{}"),
    "a number sign in a label": rows("#2,{}"),
    "a number sign before a deck": rows("#2 {}"),
    "both on one line": ",".join(LINES),
    "both in one cell": " ".join(LINES),
    "a JSON list": json.dumps(LINES),
    "an indented JSON list": json.dumps(LINES, indent=2),
    "JSON lists of cards": json.dumps([line.split() for line in LINES]),
    "indented JSON lists of cards": json.dumps([line.split() for line in LINES], indent=2),
    "JSON objects": rows('{{"id": 1, "note": "as dealt", "deck": "{}"}}'),
    "a JSON wrapper": json.dumps({"made": 2026, "deals": [{"deck": x} for x in LINES]}, indent=1),
    "wrapped at 13 cards": "\n".join(wrapped(line, 39) for line in LINES),
    "wrapped with a label": "\n\n".join(wrapped(f"Deal 1: {line}", 40) for line in LINES),
    "a card a line": CLEAN.replace(" ", "\n"),
    "a terminal's colours": rows("\x1b[1;31m{}\x1b[0m"),
    "JSON rows": json.dumps([["a", line] for line in LINES]),
    "a label before a board": "".join(f"Deal 1: {format_deal(p, 'pysol')}\n" for p in POSITIONS),
    "a label before JSON": "".join(f"1. {format_deal(p, 'solvitaire')}\n" for p in POSITIONS),
    "digits, a card a line": "\n".join(wrapped(digits, 3) for digits in DIGITS),
    "no spaces": rows("{}", ""),
    "dashes": rows("{}", "-"),
    "suits first": "\n".join(" ".join(card[::-1] for card in x.split()) for x in LINES).lower(),
    "a label above": rows("Deal 2\n{}"),
    "a label before": rows("Deal 2 {}"),
    "a ruled label": rows("--- Hand #2 ---\n{}"),
    "titles of their own": f"The easy one\n{LINES[0]}\nMy aunt's\n{LINES[1]}",
    "a note of two lines": "id,note,deck\n" + rows('1,"a hard one,\nthey ""say""",{}'),
    "a note of two lines after": rows('1,{},"a hard one\n\n#2 of 9"'),
    "a stray quote": rows('1,{},"tall'),
    "a footer": "id,deck\n" + rows("1,{}") + "Total,3\n",
    "a footer after a gap": CLEAN + "\nThat is all for this week.",
    "a cell like a card before": rows("JS,{}", ","),
    "a cell like a card after": rows("{},JS", ","),
    "digits broken across lines": "\n".join(wrapped(digits, 50) for digits in DIGITS),
    "spaced digits": "\n".join(wrapped(wrapped(x, 3).replace("\n", " "), 52) for x in DIGITS),
    "digits on one line": " ".join(DIGITS),
    "digits in JSON": json.dumps(DIGITS),
    "digits between numbers": "\n".join(f"101 {digits} 3" for digits in DIGITS),
    "a deck and its digits": "\n".join(map(",".join, zip(LINES, DIGITS, strict=True))),
    "boards in cells": "\n".join(f'1,"{format_deal(p, "pysol")}",x' for p in POSITIONS),
    "a title that is a number": "2026\n" + rows("1,{}"),
    "a column that counts draws": "deck,draws\n" + rows("{},24"),
    "a comment after": rows("{} // AS first"),
    "a label with a number sign and words": rows("#hard one,{}"),
    "another solver's moves": "deck,moves\n" + rows("{},DR1 W3 3C 4D F4 2H 7C 6S 5C 1D 2S"),
    "JSON with numbered keys": json.dumps({"deal1": LINES[0], "deal2": LINES[1]}),
    "digits, a card a cell, as numbers": "\n".join(
        ",".join(["205", *(str(int(group)) for group in textwrap.wrap(x, 3))]) for x in DIGITS
    ),
    "boards wrapped by mail": "\n".join(
        wrapped(line, 72) for p in POSITIONS for line in format_deal(p, "pysol").splitlines()
    ),
    "links": "see https://x.example/klondike/?deal=1.\n<https://x.example/klondike?deal=2>",
}


@pytest.mark.parametrize("name", MESSY)
def test_messy_input_reads_as_clean_input(name):
    assert read(MESSY[name]) == read(MESSY[name].encode()) == POSITIONS


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("format", FORMATS)
def test_any_encoding_from_a_pipe_that_gives_a_byte_at_a_time(encoding, format):
    end = "\n\n" if format == "board" else "\n"  # its lines may come in any order
    text = "".join(format_deal(p, format) + end for p in POSITIONS).replace("\n", "\r\n")
    pipe = Endless(b"\0", 1, start=text.encode(encoding))
    assert list(itertools.islice(read_deals("klondike", pipe), 2)) == POSITIONS


A, B = LINES
LOST_ROWS = ["3,", "Created by Sam,", "2,#N/A", "2,8C KC"]


@pytest.mark.parametrize("lost", LOST_ROWS)
def test_a_row_without_a_deal_is_an_error_wherever_it_is_in_its_table(lost):
    assert account_of(f"name,deck\na,{A}\n{lost}\nb,{B}") == (POSITIONS, [3], [])
    assert account_of(f"name,deck\n{lost}\na,{A}\nb,{B}\n{lost}") == (POSITIONS, [2, 5], [])
    assert account_of(f"{lost}\nname,deck\na,{A}\nb,{B}\n\n{lost}") == (POSITIONS, [], [1, 6])


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        (f"deck\n\n# a remark\n{A}\n,,\ndeck\n{B}", []),
        (f"name,deck\na,{A}\n########\nb,{B}", [3]),
        (f"ann,oops\nbo,{A}\ncy,{B}", [1]),
        (f"{A}\n\nsome words\nand more\n{B}\nthe end", [3, 4, 6]),
        (f"# {B}\n#{B}\n{A}\n{B}", [1, 2]),
        (f"{'Title' * 11}\n{A}\n{B}", [1]),
        (f"Deal 1\nDeal 2\n{A}\n{B}", [1, 2]),
        (f'deck\n{A}\n""\n{B}', [3]),
        (f"#N/A\n{A}\n{B}", [1]),
        (f"id,deck\n1,{A}\nMore deals,\nid,deck\n2,{B}", [3]),
        (f'id,deck\n1,{A}\n2,{B}\n\n3,"two\nlines"', [5, 6]),
        (f"{re.sub('[CDHS]', '?', A)}\n{A}\n{B}", [1]),
        (f"{' '.join(map(str, range(52)))}\n{A}\n{B}", [1]),
        (json.dumps([A, "", B], indent=1), [3]),
        (json.dumps({"ann": A, "bo": "", "cy": B}), [1]),
        (f'{{"deck": "{A}", "note": ""}}\n{{"deck": ""}}\n{{"deck": "{B}"}}', [2]),
    ],
    ids=range(16),
)
def test_one_notice_names_the_lines_that_held_no_deal(text, skipped):
    assert account_of(text) == (POSITIONS, [], skipped)


def test_a_json_record_without_a_deal_between_others_is_an_error():
    text = "\n".join(json.dumps({"id": 1, "deck": deck}) for deck in (A, "", None, B))
    assert account_of(text) == (POSITIONS, [2, 3], [])


def test_a_row_with_a_headings_word_is_not_a_new_header():
    text = f"name,deck,result\na,{A},won\nsam,,draw\nb,{B},lost"
    assert account_of(text) == (POSITIONS, [3], [])


def test_a_title_in_a_legacy_encoding():
    assert read(f"Donnes jouées\n{CLEAN}".encode("cp1252")) == POSITIONS


def test_formats_can_be_mixed_and_json_can_be_a_list():
    text = "\n".join(format_deal(p, format) for format in FORMATS for p in POSITIONS)
    assert read(text) == POSITIONS * len(FORMATS)
    assert read(json.dumps([format_deal(POSITIONS[0], f) for f in FORMATS])) == POSITIONS[:1] * 5
    objects = [json.loads(format_deal(position, "solvitaire")) for position in POSITIONS]
    assert read(json.dumps(objects)) == read(json.dumps(objects, indent=1)) == POSITIONS


def test_a_table_with_other_columns():
    path = ROOT / "tests" / "data" / "aces-up.tsv"
    decks = [row.split("\t")[0] for row in path.read_text().splitlines()[1:]]
    assert [format_deal(position) for position in read_deals("aces-up", path)] == decks


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"# note\n\n{CLEAN.replace('QD', 'QH')}", "line 3: QH appears twice and QD is missing"),
        (CLEAN + LINES[0][3:] + "\twinnable", "line 3: 8C is missing"),
        (CLEAN + LINES[0] + " AS", "line 3: AS appears twice"),
        (CLEAN.replace("QD", "1D"), "line 1: '1D' is not a card"),
        (rows("{}", ",").replace("3C", "ZZ"), "line 1: 'ZZ' is not a card"),
        ("AS KS\n" + CLEAN, r"line 1: a deck line has 52 cards, and this has 2;"),
        (" ".join(LINES)[3:], r"line 1: .*\(103 cards given\)"),
        (f"1,8.1131E+154\n2,{DIGITS[1]}", "line 1: a spreadsheet has rounded"),
        (f"1;8,1131E+154\n2;{DIGITS[1]}", "line 1: a spreadsheet has rounded"),
        (DIGITS[0][1:16].ljust(155, "0"), "line 1: a spreadsheet has rounded"),
        (DIGITS[0][1:], "line 1: .*may have dropped its first 0"),
        (DIGITS[0][:93], "line 1: .*156 digits, not 93"),
        (json.dumps(["lost", LINES[0]]), "line 1: 'lost' is not a deal"),
        (f"{LINES[0][84:]}\n{LINES[0][:84]}", "line 1: these lines could be piles or rows"),
        (f"KH,{LINES[0].replace(' ', ',')}", "line 1: KH appears twice"),
        (f"deck,draw\n{LINES[0]},8", "line 2: the draw must be 1 to 7, not 8"),
        (CLEAN + json.dumps([format_deal(POSITIONS[0], "pysol") + "x"]), "line 3: '8Sx' is not"),
        ("hello\nworld", "line 1: 'hello' is not a deal"),
        ("# nothing\n", "no deal"),
        ("", "no deal"),
        (b"PK\3\4\x14\0\0\0", "line 1: this is not text"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_wrong_deck_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(DealError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("start", "repeated", "message"),
    [
        (b"", b"AS ", "longer than"),
        (b"", b"[", "longer than"),
        (b"", b"words\n", "line 1: 'words' is not a deal"),
        (b"", b'{"a":\n', "nested too deeply"),
        (b'{"a":', b"[\n", "nested too deeply"),
        (b'{"stock": [\n', b'"AS",\n', "longer than"),
        (b"Talon:\n", b"AS\n", "has 7 columns, not"),
    ],
)
def test_an_absurd_input_is_refused_before_much_is_read(start, repeated, message):
    pipe = Endless(repeated, 4096, start)
    with pytest.raises(DealError, match=message):
        next(read_deals("klondike", pipe))
    assert pipe.given < 100_000


@pytest.mark.parametrize("start", ["", "Talon:\n", "AS KS QS\n"])
@pytest.mark.parametrize("repeated", [b"\n", b"[\n", b"words\n", b"# a remark\n"])
def test_endless_lines_without_a_deal_are_refused(monkeypatch, start, repeated):
    for module in ("lines", "formats.reading"):
        monkeypatch.setattr(f"winnable.{module}.MAX_LINES", 50)
    assert read(("\n" * 40 + CLEAN) * 2) == POSITIONS * 2
    errors = []
    try:
        list(
            read_deals("klondike", Endless(repeated, 4096, start.encode()), on_error=errors.append)
        )
    except DealError as error:
        errors.append(error)
    assert "must end within 50 lines" in str(errors[-1])


def test_a_long_file_is_not_kept_in_memory():
    Path("long.txt").write_text(CLEAN * 1500)
    positions = read_deals("klondike", "long.txt")
    next(positions)
    tracemalloc.start()
    try:
        assert sum(1 for _ in positions) == 2999
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < Path("long.txt").stat().st_size


def read_or_refuse(data):
    """Damage may cost the deal, with a word about it, but never gives another deal."""
    positions, errors, skipped = account_of(data)
    assert positions == POSITIONS[:1] or (not positions and (errors or skipped))


@given(st.text(st.characters(exclude_categories=["Cc", "Cs"])))
def test_fuzz_with_noise(noise):
    assume(not speaks_of_rules(noise))
    assert account_of(f"{A}\nnoise {noise}\n{B}".encode())[0] == POSITIONS


@given(st.binary())
def test_fuzz_with_bytes_that_may_be_no_text(noise):
    with suppress(DealError):
        assert account_of(f"{A}\n".encode() + noise + f"\n{B}".encode())[0][0] == POSITIONS[0]


@given(st.sampled_from(FORMATS), st.data())
def test_fuzz_with_damaged_files(format, data):
    text = format_deal(POSITIONS[0], format)
    scraps = st.text('AT10Hh♥<>[]{}":,-#\\\n\r ', max_size=3) | st.sampled_from(
        ["Talon:", "Foundations: H-", "null", "\ud800"]
    )
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(scraps) + text[at + data.draw(st.integers(0, 12)) :]
    read_or_refuse(text)


@given(
    st.sampled_from(["tableau piles", "stock", "waste", "foundations"]),
    st.recursive(
        st.none() | st.floats() | st.text(max_size=3) | st.sampled_from(["AH", "2h", "13S"]),
        lambda inner: st.lists(inner, max_size=8) | st.dictionaries(st.text(max_size=2), inner),
        max_leaves=12,
    ),
)
def test_fuzz_with_any_json_in_a_field(key, value):
    read_or_refuse(json.dumps(json.loads(format_deal(POSITIONS[0], "solvitaire")) | {key: value}))


@given(
    st.randoms(use_true_random=True),
    st.sampled_from(ENCODINGS),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_fuzz_with_every_habit_at_once(chooser, encoding, line_end):
    habits = [str, str.lower, lambda c: c.replace("T", "10"), lambda c: c.translate(SYMBOLS)]
    typed = "".join(
        chooser.choice(habits)(card) + chooser.choice([" ", "  ", ",", ", ", "\t", ";"])
        for card in LINES[0].split()
    )
    assert read(f"deck{line_end}{typed}{line_end}".encode(encoding)) == POSITIONS[:1]


def test_a_json_list_on_one_line_may_be_longer_than_a_line():
    objects = [json.loads(format_deal(position, "solvitaire")) for position in POSITIONS]
    for items in (LINES * 230, objects * 100):
        assert len(text := json.dumps(items)) > 65_536
        assert read(text) == POSITIONS * (len(items) // 2)


@pytest.mark.parametrize(
    "text",
    [
        f"deck\tdraw\n{LINES[0]}\t3\n{LINES[1]}\t1",
        f"My deals\n\nDraw count;Deck\nthree;{DIGITS[0]}\n;{DIGITS[1]}",
        f"# id,deck,draw\n1,{LINES[0]},3E+00\n2,{LINES[1]},1.0",
        f"deck,draw\n{LINES[0]},3\n{LINES[1]},1".replace(" ", ","),
        f"note\tdraw\tdeck\n\t3\t{LINES[0]}\n\t1\t{LINES[1]}",
        f"deck    draw\n{LINES[0]}    3\n{LINES[1]}    1",
        f"| deck | draw |\n|---|---|\n| {LINES[0]} | 3 |\n| {LINES[1]} | 1 |",
        f"deck,draw\n{LINES[0]},3\ndraw,deck\n1,{LINES[1]}",
        json.dumps([{"deck": LINES[0], "draw": 3}, {"deck": LINES[1]}]),
        json.dumps({"deck": LINES, "draw": [3, 1]}),
        json.dumps({"deck": dict(enumerate(LINES)), "draw": {0: 3, 1: 1}}),
        f"deck,note,draw\n{LINES[0]},hard; fun,3\n{LINES[1]},a|b,1",
        f"deck,Cards drawn\n{LINES[0]},3\n{LINES[1]},1",
        f"deck,Draw (1 or 3),2026\n{LINES[0]},3,won\n{LINES[1]},1,won",
    ],
    ids=range(14),
)
def test_a_draw_column_is_obeyed_unless_a_draw_is_given(text):
    assert read(text) == [deal("klondike", 1, draw=3), POSITIONS[1]]
    assert list(read_deals("klondike", io.StringIO(text), draw=1)) == POSITIONS


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (CLEAN, [None, None]),
        (f"note,deck,ID\nx,{LINES[0]},a7\ny,{LINES[1]},a8", ["a7", "a8"]),
        (f"#2,{LINES[0]}\n007,{DIGITS[1]}", ["#2", "007"]),
        (f"Deal 1\n{LINES[0]}\nDeal 2: {LINES[1]}", ["Deal 1", "Deal 2"]),
        (f"deck,draw\n{LINES[0]},1\n{LINES[1]},1", [None, None]),
        (rows("{}", ","), [None, None]),
        (rows('{{"id": 12, "deck": "{}"}}'), ["12", "12"]),
    ],
    ids=range(7),
)
def test_each_deal_has_its_rows_id(text, ids):
    entries = read_entries(request_variant("klondike"), io.StringIO(text))
    assert [entry.id for entry in entries if isinstance(entry, GivenDeal)] == ids


SPELLINGS = [
    lambda p: format_deal(p),
    lambda p: format_deal(p).lower().replace("t", "10"),
    lambda p: format_deal(p).replace(" ", ","),
    lambda p: format_deal(p, "klondikesolver"),
]
BLOCKS = [
    lambda p: wrapped(format_deal(p), 39),
    lambda p: wrapped(format_deal(p, "klondikesolver"), 60),
    lambda p: format_deal(p, "pysol"),
    lambda p: format_deal(p, "solvitaire"),
    lambda p: json.dumps(json.loads(format_deal(p, "solvitaire")), indent=1),
]
ROWS = ["{n},{}", "#{n},{},x", "#N/A,{}", 'a{n},"{}","one\ntwo"', "2D!\t{}", "{n};{};"]
LISTS = ["{}", "Deal {n}\n{}", "Deal {n}: {}", "{n}. {}", "# as dealt\n{}", "\nA title\n{}"]
DAMAGE = [
    lambda text: text[: len(text) // 2],
    lambda text: text[len(text) // 2 :],
    lambda text: text[:100] + "x" + text[101:].replace("4", "5", 1),
    lambda text: "8.1131E+154",
    lambda text: "#VALUE!",
]


@pytest.mark.parametrize("is_table", [True, False])
@pytest.mark.parametrize("has_damage", [True, False])
def test_a_file_of_n_deals_gets_n_answers_or_an_error(is_table, has_damage):
    for seed in range(100):
        positions, text, lost = generated_file(random.Random(seed), is_table, has_damage)
        answers, errors, skipped = account_of(text)
        if has_damage:
            assert set(lost) & {*errors, *skipped}, text
            assert [p for p in positions if p in answers] == answers, text
            assert len(answers) >= len(positions) - 2, text  # a half may run into the next deal
        else:
            assert (answers, errors) == (positions, []), text


def generated_file(chooser, is_table, has_damage):
    positions = [deal("klondike", n) for n in chooser.sample(range(1, 999), chooser.randint(1, 5))]
    texts = [chooser.choice(SPELLINGS + ([] if is_table else BLOCKS))(p) for p in positions]
    damaged = chooser.randrange(len(texts))
    if has_damage:
        texts[damaged] = chooser.choice(DAMAGE)(texts[damaged])
    parts = [chooser.choice(["", "My deals", "id,deck" if is_table else "deck"])]
    for n, text in enumerate(texts, start=1):
        is_block = text.startswith(("{", "Talon")) or "\n" in text
        patterns = ROWS if is_table else [x for x in LISTS if not is_block or " {}" not in x]
        first = "\n".join(parts).count("\n") + 2
        parts.append(chooser.choice(patterns).format(text, n=n))
        if n == damaged + 1:
            lost = range(first, first + parts[-1].count("\n") + 1)
    parts.append(chooser.choice(["", "Total,3", "\nThe end"]))
    return positions, "\n".join(parts), lost
