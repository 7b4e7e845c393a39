"""The embedded deal as a file. tests/browser/test_embed.py plays it."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

import winnable
from tests.library.support import ROOT
from winnable import MoveError, WinnableError, deal, embed
from winnable.budgets import QUICK_BUDGET
from winnable.embedding import LONGEST_TITLE, MOST_MOVES
from winnable.site.languages import all_languages


def deal_in(page):
    return json.loads(re.search(r'id="deal-data">(.*?)</script>', page)[1])


def tags_in(markup):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(markup)
    return tags


@pytest.mark.parametrize("language", all_languages(), ids=lambda language: language.tag)
def test_the_largest_file_is_ascii_and_at_most_400_kb(language):
    title = "🂡" * LONGEST_TITLE
    page = str(embed(deal("klondike", 1), ["d"] * MOST_MOVES, title=title, language=language.tag))
    assert len(page.encode("ascii")) <= 400_000
    assert f'<html lang="{language.tag}">' in page


def test_the_embed_adds_at_most_100_lines_to_the_table():
    script = (ROOT / "page/entries/plain/embed.dom.js").read_text(encoding="utf-8")
    assert len(script.splitlines()) <= 100


def test_the_command_writes_what_the_function_gives(cli):
    position = deal("klondike", 1, draw=3).play("d")
    assert cli("embed klondike 1 --draw 3 --moves d") == (0, str(embed(position)), "")
    win = winnable.short_line(position, QUICK_BUDGET).moves
    assert cli("embed klondike-3 1 --moves d --solution --language PT_br -o a.html") == (0, "", "")
    assert Path("a.html").read_text() == str(embed(position, win, language="pt-BR"))
    assert winnable.replay(position, deal_in(Path("a.html").read_text())["line"]).is_won


@pytest.mark.parametrize("line", ["6F, d", ["6f", " D"], iter(("6f", "d"))])
def test_a_line_is_text_or_tokens(line):
    assert deal_in(str(embed(deal("klondike", 1), line)))["line"] == ["6f", "d"]


def test_a_notebook_gets_the_same_file_in_a_sandbox():
    title = '"><script>x</script> {{ 7 }} &amp;'
    embedded = embed(deal("aces-up", 1), title=title)
    [(tag, attributes)] = tags_in(embedded._repr_html_())
    assert (tag, attributes["sandbox"], attributes["title"]) == ("iframe", "allow-scripts", title)
    assert attributes["srcdoc"] == str(embedded)
    assert tags_in(str(embedded)) == tags_in(str(embed(deal("aces-up", 1))))
    assert len(repr(embedded)) < 100


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("aces-up 1 --solution", "it is proved that no line wins"),
        ("aces-up 2 --solution --budget 1", "one may exist"),
        ("aces-up 1-2", "more than one deal"),
        ("aces-up 1 --moves 1x", "move 1"),
        ("aces-up 1 --language tlh", "'tlh' is not a language here: choose en, de"),
        (f"aces-up 1 --title {'x' * 201}", "at most 200 characters"),
        ("aces-up /solve/#v1.aces-up.0....05h-09c-0as-02h..0", "this needs every card"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_its_cause_and_leaves_the_file_alone(cli, command, cause):
    Path("deal.html").write_text("mine")
    status, out, error = cli(f"embed {command} --output deal.html")
    assert (status, out, error.count("\n"), Path("deal.html").read_text()) == (2, "", 1, "mine")
    assert cause in error


def test_a_terminal_is_not_flooded(cli, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    status, out, error = cli("embed aces-up 1")
    assert (status, out) == (2, "")
    assert "--output" in error


def test_the_function_refuses_what_the_table_could_not_play():
    position = deal("klondike", 1)
    with pytest.raises(MoveError, match="move 2"):
        embed(position, "d 11")
    with pytest.raises(WinnableError, match="5,000 moves"):
        embed(position, ["d"] * (MOST_MOVES + 1))
    for other in (winnable.view(position), "klondike", winnable.Klondike((), (), ())):
        with pytest.raises(WinnableError):
            embed(other)
