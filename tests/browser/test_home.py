"""The home page: where each game stands, and carrying games to another browser."""

import json

from playwright.sync_api import expect

from tests.browser.games import aces_up, aces_up_win, daily, klondike


def test_it_shows_how_today_stands_and_offers_to_continue(desktop):
    today, other = (desktop.page.locator(f'.game[href="{g}/"]') for g in ("klondike", "aces-up"))
    desktop.visit("")
    expect(today).to_contain_text("10 March 2026 · New")
    desktop.open(daily()).keys("d")
    desktop.open(aces_up(1)).keys("d")
    desktop.visit("")
    expect(today).to_contain_text("In progress")
    other.get_by_text("Continue").click()
    expect(desktop.page.locator("#deal-title")).to_have_text("Deal 1")
    desktop.sees(aces_up(1).then("d").position)
    desktop.open(daily().won())
    desktop.open(klondike(7, 3)).keys("d")
    desktop.visit("")
    expect(today).to_contain_text("10 March 2026 · Won")
    desktop.page.get_by_role("link", name="Klondike: Deal 7 · Draw 3").click()
    expect(desktop.page.locator("#deal-title")).to_have_text("Deal 7 · Draw 3")
    desktop.sees(klondike(7, 3).then("d").position)


def test_a_game_that_was_restarted_is_listed_as_back_at_the_start(desktop):
    desktop.open(aces_up(1).then("d", "d")).press("Game", "Restart this deal")
    desktop.open(aces_up(2)).choose("tool.game").unfold("menu.more")
    expect(desktop.dialog).to_contain_text("Deal 1 Back at the start")
    desktop.visit("").press("Your games")
    expect(desktop.dialog.get_by_role("listitem")).to_contain_text("Deal 1ReviewBack at the start")


def test_the_record_travels_in_a_file(new_player, tmp_path):
    phone, laptop, win = new_player((390, 844)), new_player(), aces_up_win()
    phone.open(aces_up(1)).keys("d")
    phone.open(win).choose("tool.game").unfold("menu.more")
    phone.dialog.get_by_role("link", name="Your games").click()
    with phone.page.expect_download() as download:
        phone.press("Export")
    whole, cut = tmp_path / download.value.suggested_filename, tmp_path / "cut.json"
    download.value.save_as(whole)
    cut.write_bytes(whole.read_bytes()[:-30])

    laptop.visit("").press("Your games")
    for file, told in ((cut, "part of it is missing"), (whole, "Imported 1 win and 1 other game.")):
        expect(laptop.dialog).to_contain_text("Aces UpNo games yet.")
        with laptop.page.expect_file_chooser() as chooser:
            laptop.press("Import")
        chooser.value.set_files(file)
        expect(laptop.dialog.get_by_role("status")).to_contain_text(told)
    figures = ["", "2", "1", "50%", str(len(win.moves))]
    expect(laptop.dialog.get_by_role("cell")).to_have_text(figures)
    laptop.dialog.get_by_role("link", name=f"Review Deal {win.name.split('/')[1]}").click()
    expect(laptop.notice("coach").get_by_role("slider")).to_be_visible()
    laptop.press("Close this notice")
    laptop.page.go_back()
    expect(laptop.dialog.get_by_role("cell")).to_have_text(figures)
    laptop.open(aces_up(1)).sees(aces_up(1).then("d").position)


def test_an_import_brings_the_look_at_once_and_then_the_language(desktop, tmp_path):
    file = tmp_path / "games.json"
    fields = {"entries": {}, "settings": {"theme": "dark"}, "language": "es"}
    file.write_text(json.dumps({"format": "winnable-games", "version": 1} | fields))
    desktop.visit("").press("Your games")
    for told in ("The rest of it was imported", "Nothing new"):
        desktop.dialog.locator("[type=file]").set_input_files(file)
        expect(desktop.dialog.get_by_role("status")).to_contain_text(told)
        expect(desktop.page.locator("html")).to_have_attribute("data-theme", "dark")
    desktop.press("Close")
    expect(desktop.page.get_by_role("button", name="Tus partidas")).to_be_visible()
