"""A browser whose storage is full or blocked."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.full_storage import FILL_STORAGE
from tests.browser.games import aces_up, aces_up_win, daily

BLOCK = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})"


@pytest.fixture(params=["full", "blocked"])
def unable(request, player):
    """A player whose browser stores nothing more."""
    if request.param == "blocked":
        player.page.add_init_script(BLOCK)
    else:
        player.forget()
        player.page.evaluate(FILL_STORAGE)
    return player


def mark_of(player):
    return player.page.get_by_role("button", name="Not saved")


def test_a_win_that_is_not_saved_stays_marked_and_is_exported_from_the_table(player):
    win = aces_up_win()
    player.open(win.first(-1)).page.evaluate(FILL_STORAGE)
    player.play(win.first(-1).position, win.moves[-1:])
    expect(player.notice("save")).to_contain_text("cannot be saved")
    player.click(player.notice("save").get_by_role("button", name="Close"))
    player.has_won()
    expect(mark_of(player)).to_be_visible()

    player.click(player.page.get_by_role("link", name="Winnable").first)
    expect(player.dialog).to_contain_text("Leave without saving?")
    with player.page.expect_download() as download:
        player.press("Export")
    expect(player.dialog).to_contain_text("It holds 1 win and 0 other games.")
    assert f"win.{win.name}" in json.loads(download.value.path().read_text())["entries"]
    player.press("Stay")
    player.has_won()

    player.page.evaluate("localStorage.removeItem('0'); dispatchEvent(new Event('focus'))")
    expect(mark_of(player)).to_have_count(0)
    player.visit("").press("Your games")
    expect(player.dialog).to_contain_text("Won in")


def test_unsaved_moves_are_not_left_without_a_question(unable):
    questions = []
    unable.page.on("dialog", lambda asked: (questions.append(asked.type), asked.dismiss()))
    unable.open(daily()).keys("d", "d", "u")
    with unable.page.expect_event("dialog"):
        unable.page.evaluate("setTimeout(() => location.reload())")
    unable.sees(daily().then("d").position)
    unable.click(unable.page.get_by_role("link", name="Winnable").first)
    unable.press("Leave anyway")
    expect(unable.page).to_have_url(unable.site_url)
    assert questions == ["beforeunload"]


def test_an_unsaved_game_comes_along_to_another_language(unable):
    unable.open(aces_up(1)).keys("d", "d", "u")
    unable.press("Settings")
    unable.dialog.get_by_label("Language").select_option("es")
    expect(unable.page.get_by_role("button", name="Sin guardar")).to_be_visible()
    unable.sees(aces_up(1).then("d").position)
    unable.keys("r")
    unable.sees(aces_up(1).then("d", "d").position)
