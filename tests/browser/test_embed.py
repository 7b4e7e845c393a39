"""The embedded deal: from a disk, in frames, and in a notebook."""

import json
import os
import re
import secrets
import subprocess
import sys
from html import escape

import pytest
from playwright.sync_api import expect

import winnable
from tests.browser.other_browsers import PATIENCE_SECONDS, firefox, webkit
from tests.browser.player import READ_PILES, Player, card_at, ends_of, pile_at, piles_of
from tests.browser.support import PATIENCE, axe_violations, serve_directory
from tests.waiting import wait_until
from winnable import deal, embed, replay
from winnable.site.languages import all_languages

READY = "#stage[data-complete]"
KLONDIKE = deal("klondike", 1)
#: Any use of storage is then an uncaught error, which fails the test.
FORBID_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, { get: () => reportError(new Error(name)) });"""


@pytest.fixture
def from_disk(new_page, tmp_path):
    """Opens an embed with the network off, and checks at the end that it asked for nothing."""
    requests = []

    def open_file(embedded, size=(390, 844)):
        file = tmp_path / "deal.html"
        file.write_text(str(embedded))
        viewport = {"width": size[0], "height": size[1]}
        page = new_page(now=None, viewport=viewport, has_touch=True, offline=True)
        page.add_init_script(FORBID_STORAGE)
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: requests.append(message.text))
        page.goto(file.as_uri())
        page.wait_for_selector(READY)
        return Player(page, "", touch=True)

    yield open_file
    assert not [url for url in requests if not re.match(r"blob:|file:.*/deal\.html$", url)]


def near_the_end(opening, left):
    moves = winnable.solve(opening).moves
    return replay(opening, moves[:-left]), moves[-left:]


@pytest.mark.parametrize(
    "position",
    [KLONDIKE, replay(deal("klondike-3-3", 1), ["d"] * 10), replay(deal("aces-up", 2), "d 3x")],
    ids=["opening", "second-pass", "aces-up"],
)
def test_hint_gives_pythons_move_and_undo_takes_it_back(from_disk, position):
    player = from_disk(embed(position))
    player.sees(position)
    assert player.page.get_by_role("link").count() == 0
    player.press("Hint")
    expect(player.notice("coach")).to_contain_text("Why?")
    move = winnable.hint(winnable.seen(position) if position.foundations else position)
    marked = player.page.locator(".move-from").first
    assert marked.get_attribute("data-card") == (
        None if move == "d" else str(ends_of(position, move)[0])
    )
    player.sees(player.play(position, [move]))
    player.keys("u")
    player.sees(position)
    assert not axe_violations(player.page)


@pytest.mark.parametrize("opening", [KLONDIKE, deal("aces-up", 2)], ids=["klondike", "aces-up"])
def test_a_win_is_told_and_the_deal_can_be_played_again(from_disk, opening):
    position, moves = near_the_end(opening, 4)
    player = from_disk(embed(position))
    player.play(position, moves)
    expect(player.notice("outcome")).to_contain_text("The game is won")
    player.press("Same deal again")
    player.sees(position)
    expect(player.notice("outcome")).to_have_count(0)


def test_bad_play_is_refused_or_told_that_it_lost(from_disk):
    opening = deal("aces-up", 1)
    moves = winnable.rule_of_thumb(opening)
    position = replay(opening, moves[:-1])
    player = from_disk(embed(position))
    player.keys("u")
    expect(player.status).to_have_text("There is nothing to undo.")
    player.play(position, moves[-1:])
    expect(player.notice("outcome")).to_have_attribute("data-tone", "bad")
    player.press("Restart")
    player.sees(position)


def test_a_solution_steps_back_and_forth_and_can_be_taken_over(from_disk):
    position, moves = near_the_end(KLONDIKE, 5)
    player = from_disk(embed(position, moves))
    expect(player.notice("coach")).to_contain_text("A winning line: 5 moves to go")
    player.sees(position)
    assert not axe_violations(player.page)
    player.press("Next move", "Next move", "Undo")
    player.sees(position.play(moves[0]))
    player.press("Take over")
    mine = player.play(position.play(moves[0]), moves[1:2])
    player.press("Watch")
    player.sees(position)
    player.press("Play")
    expect(player.notice("coach")).to_contain_text("That line wins")
    player.press("Back to my game")
    player.sees(mine)


def test_a_line_that_does_not_win_is_not_called_a_win(from_disk):
    player = from_disk(embed(KLONDIKE, "d"))
    expect(player.notice("coach")).to_contain_text(re.compile("^1 move to go"))
    player.keys("r")
    expect(player.notice("coach")).to_contain_text("That was the last move")


def test_a_title_stays_text(from_disk):
    title = "</title></script><!-- <img src=x> {{ 7 }} &amp; ソリティア"
    page = from_disk(embed(KLONDIKE, title=title)).page
    assert page.title() == page.locator("h1").text_content() == title


@pytest.mark.sweep
@pytest.mark.parametrize("language", all_languages(), ids=lambda language: language.tag)
def test_each_language_fits_a_zoomed_phone(from_disk, language):
    embedded = embed(KLONDIKE, "6f d", title="W" * 60, language=language.tag)
    for size in ((195, 422), (284, 160)):
        player = from_disk(embedded, size)
        player.choose("review.next", "tool.hint")
        expect(player.notice("coach")).to_contain_text(player.words("coach.why"))
        assert player.page.evaluate("document.documentElement.scrollWidth") == size[0]


@pytest.mark.sweep
@pytest.mark.parametrize("other", [firefox, webkit])
def test_the_solver_runs_from_a_disk_in_other_browsers(other, tmp_path):
    file = tmp_path / "deal.html"
    file.write_text(str(embed(KLONDIKE)))
    with other(tmp_path) as send:

        def finds(selector):
            script = "return document.querySelector(arguments[0]) !== null"
            wait_until(lambda: send("run", script=script, args=[selector]), PATIENCE_SECONDS)

        send("visit", url=file.as_uri())
        finds(READY)
        send("run", script="document.getElementById('hint').click()", args=[])
        # Only the kernel's hint comes with questions to ask of it.
        finds("[data-notice=coach] .row .button")


def plays_a_move_and_hints(frame):
    frame.wait_for_selector(READY)
    frame.click(card_at("AH"))
    frame.click(pile_at("foundation-H"))
    assert frame.evaluate(READ_PILES) == piles_of(KLONDIKE.play("6f"))
    frame.click("#hint")
    expect(frame.locator("[data-notice=coach]")).to_contain_text("Why?")


def frames_in(page, count):
    frames = page.locator("iframe[sandbox]")
    expect(frames).to_have_count(count)
    return [frame.element_handle().content_frame() for frame in frames.all()]


def test_two_sandboxed_frames_leave_each_other_and_their_page_alone(new_page, tmp_path):
    (tmp_path / "deal.html").write_text(str(embed(KLONDIKE)))
    frame = '<iframe sandbox="allow-scripts" width="600" height="600"'
    (tmp_path / "index.html").write_text(
        f'<link rel="icon" href="data:,">{frame} src="deal.html"></iframe>'
        f'<p style="height: 2000px"></p>{frame} srcdoc="{escape(str(embed(KLONDIKE, "d d d")))}">'
        "</iframe>"
    )
    with serve_directory(tmp_path) as host:
        page = new_page(now=None)
        page.goto(host.url)
        first, second = frames_in(page, 2)
        second.wait_for_selector(READY)
        assert page.evaluate("scrollY") == 0
        plays_a_move_and_hints(first)
        assert second.evaluate(READ_PILES) == piles_of(KLONDIKE)
        # A line plays on while the reader scrolls away.
        second.get_by_role("button", name="Play").click()
        page.evaluate("scrollTo(0, 0)")
        expect(second.locator("[data-notice=coach]")).to_contain_text("That was the last move")
        assert page.evaluate("scrollY") == 0
        assert first.evaluate(READ_PILES) == piles_of(KLONDIKE.play("6f"))
    assert host.requests == ["/", "/deal.html"]


@pytest.fixture
def jupyter(tmp_path):
    """The address and token of a JupyterLab that serves `tmp_path`, and keeps to it."""
    token = secrets.token_hex()
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": 0,
        "ServerApp.allow_root": True,
        "ServerApp.open_browser": False,
        "IdentityProvider.token": token,
        # These would otherwise reach for the internet.
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *(f"--{key}={to}" for key, to in options.items())],
        cwd=tmp_path,
        env=os.environ | dict.fromkeys(places, str(tmp_path / "home")),
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:[1-9]\d*/lab", line) for line in server.stderr)
            yield next(filter(None, found))[0], token
        finally:
            server.terminate()
            server.communicate()


@pytest.mark.sweep
def test_a_notebook_plays_an_embed_and_shows_a_storyboard(browser, jupyter, tmp_path):
    sources = [
        "import winnable\nwinnable.embed(winnable.deal('klondike', 1))",
        "winnable.solve(winnable.deal('aces-up', 2))",
    ]
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        "cells": [blank | {"source": source} for source in sources],
    }
    (tmp_path / "deal.ipynb").write_text(json.dumps(notebook))
    address, token = jupyter
    # JupyterLab's own uncaught errors are no fault of the embed, so this page does not count them.
    with browser.new_context(viewport={"width": 1200, "height": 1400}) as context:
        context.set_default_timeout(4 * PATIENCE)
        page = context.new_page()
        page.goto(f"{address}/tree/deal.ipynb?token={token}")
        page.get_by_text("| Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        page.locator(".jp-RenderedSVG img").wait_for()
        [frame] = frames_in(page, 1)
        plays_a_move_and_hints(frame)
        # To Jupyter, these keys would delete the cell.
        page.keyboard.type("dd")
        assert frame.evaluate(READ_PILES) == piles_of(replay(KLONDIKE, "6f d d"))
        picture, output = page.locator(".jp-RenderedSVG img"), page.locator(".jp-RenderedSVG")
        assert 500 < picture.bounding_box()["width"] <= output.bounding_box()["width"]


def test_a_storyboard_is_printed_on_one_sheet(new_page, tmp_path):
    file = tmp_path / "win.svg"
    file.write_bytes(winnable.solve(KLONDIKE)._repr_svg_().encode())
    page = new_page(now=None)
    page.goto(file.as_uri())
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
