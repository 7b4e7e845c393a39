import io
import itertools
import json
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import ROOT, line_of
from winnable import DealError, deal, format_deal, read_deals
from winnable.formats import FORMATS

POSITIONS = [deal("klondike", number) for number in (1, 2)]
LINES = [line_of("klondike", number) for number in (1, 2)]
CLEAN = "\n".join(LINES) + "\n"
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def read(data):
    stream = io.StringIO(data) if isinstance(data, str) else io.BytesIO(data)
    return list(read_deals("klondike", stream))


def rows(pattern, separator=" "):
    return "".join(pattern.format(line.replace(" ", separator)) + "\n" for line in LINES)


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
}


@pytest.mark.parametrize("name", MESSY)
def test_messy_input_reads_as_clean_input(name):
    assert read(MESSY[name]) == read(MESSY[name].encode()) == POSITIONS


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("format", FORMATS)
def test_any_encoding_from_a_pipe_that_gives_a_byte_at_a_time(encoding, format):
    text = "".join(format_deal(p, format) + "\n" for p in POSITIONS).replace("\n", "\r\n")
    pipe = Endless(b"\0", 1, start=text.encode(encoding))
    assert list(itertools.islice(read_deals("klondike", pipe), 2)) == POSITIONS


def test_a_title_in_a_legacy_encoding():
    assert read(f"Donnes jouées\n{CLEAN}".encode("cp1252")) == POSITIONS


def test_formats_can_be_mixed_and_json_can_be_a_list():
    text = "\n".join(format_deal(p, format) for format in FORMATS for p in POSITIONS)
    assert read(text) == POSITIONS * len(FORMATS)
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
        ("AS KS\n" + CLEAN, r"line 1: AC is missing, .*\(2 cards given\)"),
        (",".join(LINES), r"line 1: .*\(104 cards given\)"),
        (CLEAN + "the end", "line 3: 'the end' is not a deal"),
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
        (b"", b"[\n", "not a deal"),
        (b"", b"words\n", "not a deal"),
        (b"", b'{"a":\n', "nested more than 8 deep"),
        (b'{"a":', b"[\n", "nested more than 8 deep"),
        (b'{"stock": [\n', b'"AS",\n', "longer than"),
        (b"Talon:\n", b"AS\n", "appears 7 times"),
    ],
)
def test_an_absurd_input_is_refused_before_much_is_read(start, repeated, message):
    pipe = Endless(repeated, 4096, start)
    with pytest.raises(DealError, match=message):
        next(read_deals("klondike", pipe))
    assert pipe.given < 100_000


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
    """Whatever comes in, valid positions come out, or one line that says why not."""
    try:
        positions = read(data)
    except DealError as error:
        assert len(str(error).splitlines()) == 1
        assert len(str(error)) < 200
    else:
        assert positions
        for position in positions:
            position.validate()


@given(st.binary() | st.text())
def test_fuzz_with_noise(data):
    read_or_refuse(data)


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


@given(st.randoms(), st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n", "\r"]))
def test_fuzz_with_every_habit_at_once(chooser, encoding, line_end):
    habits = [str, str.lower, lambda c: c.replace("T", "10"), lambda c: c.translate(SYMBOLS)]
    typed = "".join(
        chooser.choice(habits)(card) + chooser.choice([" ", "  ", ",", ", ", "\t", ";"])
        for card in LINES[0].split()
    )
    assert read(f"deck{line_end}{typed}{line_end}".encode(encoding)) == POSITIONS[:1]
