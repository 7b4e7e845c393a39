"""Compete, from the toggle to the database."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, card_at, pile_at
from tests.browser.support import axe_violations, serve_directory, visit
from tests.server.support import DAY, NOON, UNLIMITED, enter, serving, winning_line
from winnable.leaderboard import batches
from winnable.leaderboard.database import Database
from winnable.leaderboard.days import opening_position
from winnable.leaderboard.entries import records, set_hidden
from winnable.server.app import create_app
from winnable.server.config import Config
from winnable.server.files import SiteFiles
from winnable.site import build_site

ACTIONS = len(winning_line())
KEPT = "is kept, and will be sent again"


@dataclass
class Server:
    url: str
    database: Database
    clock: SimpleNamespace

    def rows(self):
        return [(record.name, record.actions) for record in records(self.database, DAY)]


@pytest.fixture(scope="module")
def site_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return SiteFiles(folder)


@pytest.fixture
def start_server(site_files, tmp_path):
    with ExitStack() as stack:

        def start(config=UNLIMITED):
            database = stack.enter_context(Database(f"sqlite:///{tmp_path / 'runs.sqlite3'}"))
            clock = SimpleNamespace(now=NOON)
            app = create_app(site_files, database, config, lambda: clock.now)
            return Server(f"{stack.enter_context(serving(app))}/", database, clock)

        yield start


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def page(new_page, server):
    """Today's deal, from the real server."""
    return open_daily(new_page(), server.url)


def open_daily(page, url):
    visit(page, f"{url}klondike/")
    return page


def switch(page):
    return page.get_by_role("switch", name="Compete")


def status(page):
    return page.locator("#compete-status")


def counter(page):
    return page.locator("#action-count")


def own_row(page):
    return page.locator("#compete tr[aria-current]")


@cache
def player_at(page):
    return Player(page, "")


def press(scope, label):
    button = scope.get_by_role("button", name=label, exact=True)
    player_at(button.page).click(button)


def turn_stock(page):
    page.locator(pile_at("stock")).click(force=True)


def watch_api(page):
    requests = []
    page.on("request", lambda request: "/api/" in request.url and requests.append(request))
    return requests


def reach_last_move(page, wasted_passes=0):
    """Put all but the last move of a win into the save, which keeps its run flag."""
    moves = " ".join(winning_line(DAY, wasted_passes)[:-1])
    page.evaluate(
        """([deal, moves]) => {
            const key = `winnable.game.${deal}`;
            const save = JSON.parse(localStorage.getItem(key)) ?? { version: 1, deal, run: true };
            localStorage.setItem(key, JSON.stringify({ ...save, moves, undone: "" }));
        }""",
        [f"daily/{DAY}", moves],
    )
    visit(page, page.url)


def win(page, wasted_passes=0):
    reach_last_move(page, wasted_passes)
    press(page, "Send them all up")


def agree(page, name="Ada"):
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Your name on the board").fill(name)
    press(dialog, "Send my run")


def win_a_first_run(page, name="Ada", wasted_passes=0):
    switch(page).check()
    win(page, wasted_passes)
    agree(page, name)


@contextmanager
def routed(page, handler):
    page.route("**/api/runs", handler)
    yield
    page.unroute("**/api/runs")


def test_a_run_won_by_taps_appears_for_a_second_browser(page, new_page, server):
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    requests = watch_api(page)
    switch(page).check()
    expect(page.locator("#compete")).to_contain_text("no runs yet")
    page.evaluate("scrollTo(0, 0)")
    Player(page, server.url).play(opening_position(DAY), winning_line())
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Your name, number of moves and rank become public")
    expect(dialog).to_contain_text("“Remove my runs”, under the table")
    name = dialog.get_by_label("Your name on the board").input_value()
    assert name.istitle()
    assert {(r.method, r.header_value("Winnable-Player")) for r in requests} == {("GET", None)}

    press(dialog, "Send my run")
    expect(own_row(page).locator("td")).to_have_text(["1", f"{name} You", str(ACTIONS)])
    expect(page.locator("#status")).to_contain_text("rank 1 of 1")
    expect(page.locator("#status")).to_be_in_viewport()
    expect(page.locator(".spread")).to_have_count(0)
    expect(page.locator("#speech")).to_contain_text("rank 1 of 1")
    [run] = [request.post_data_json for request in requests if request.method == "POST"]
    assert run == {"date": str(DAY), "name": name, "player": run["player"], "moves": winning_line()}
    assert not any(run["player"] in request.url for request in requests)
    assert complaints == []

    other = open_daily(new_page(), server.url)
    switch(other).check()
    expect(other.locator("#compete td")).to_have_text(["1", name, str(ACTIONS)])
    expect(own_row(other)).to_have_count(0)


def test_a_regular_game_sends_nothing_even_from_a_player_who_has_competed(page, server):
    win_a_first_run(page, wasted_passes=1)
    expect(own_row(page)).to_be_visible()
    switch(page).uncheck()
    requests = watch_api(page)
    win(page)
    expect(page.locator("#notices")).to_contain_text("You won")
    visit(page, page.url)
    expect(counter(page)).to_be_empty()
    assert requests == []
    assert server.rows() == [("Ada", ACTIONS + 25)]


def test_turning_it_on_in_mid_game_offers_a_restart(page, server):
    turn_stock(page)
    switch(page).check()
    press(page.get_by_role("dialog"), "Keep this game")
    expect(status(page)).to_have_text("This game is not a Compete run.")
    win(page)
    expect(page.locator("#notices")).to_contain_text("You won")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert server.rows() == []
    press(page, "Restart as a run")
    expect(page.get_by_role("dialog")).to_contain_text("your win is kept")
    press(page.get_by_role("dialog"), "Restart")
    expect(counter(page)).to_contain_text("0 moves")


def test_undone_moves_and_hints_are_free_and_giving_up_asks_first(page):
    switch(page).check()
    for _ in range(3):
        turn_stock(page)
    press(page, "Undo")
    press(page, "Hint")
    visit(page, page.url)
    expect(counter(page)).to_contain_text("2 moves")
    switch(page).click()
    press(page, "Keep competing")
    expect(switch(page)).to_be_checked()
    switch(page).click()
    press(page, "Give up the run")
    expect(counter(page)).to_be_empty()


def test_a_run_waits_for_consent(page, server):
    switch(page).check()
    win(page)
    press(page.get_by_role("dialog"), "Close")
    press(page, "Coach")
    press(page, "Where did I go wrong?")
    press(page, "Game")
    press(page, "Restart this deal")
    turn_stock(page)
    expect(status(page)).to_have_text("Your run has not been sent yet.")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.goto(server.url)
    expect(page.get_by_text("Won, run not sent yet")).to_be_visible()
    open_daily(page, server.url)
    expect(status(page)).to_have_text("Your run has not been sent yet.")
    assert server.rows() == []
    press(page, "Send my run")
    agree(page)
    expect(own_row(page)).to_contain_text("Ada")


def test_the_game_menu_leads_to_the_switch(page):
    expect(switch(page)).not_to_be_in_viewport()
    press(page, "Game")
    press(page.get_by_role("dialog"), "Compete")
    expect(switch(page)).to_be_focused()
    expect(switch(page)).to_be_in_viewport()


def test_the_first_screen_invites_until_the_first_move(page):
    invitation = page.locator(".bar").get_by_role("link", name="Compete")
    invitation.click()
    expect(switch(page)).to_be_in_viewport()
    turn_stock(page)
    expect(invitation).to_be_hidden()


def test_a_deal_that_can_give_no_run_has_no_invitation(page):
    press(page, "Coach")
    player_at(page).press("Can I still win?")
    expect(page.locator('[data-notice="coach"]')).to_contain_text("Yes")
    expect(page.locator(".bar").get_by_role("link", name="Compete")).to_have_count(0)


def test_a_shared_position_is_no_run_and_leaves_the_players_own(page):
    switch(page).check()
    visit(page, f"{page.url}?date={DAY}#v1.1.d")
    expect(status(page)).to_have_text("A shared position is never a Compete run.")
    expect(page.get_by_role("button", name="Restart as a run")).to_be_hidden()
    press(page, "Play from the start")
    expect(counter(page)).to_contain_text("0 moves")


def test_the_best_run_stays_and_the_name_can_change(page, server):
    win_a_first_run(page, wasted_passes=1)
    expect(own_row(page)).to_contain_text(str(ACTIONS + 25))
    win(page)
    expect(status(page)).to_contain_text(f"Your best is {ACTIONS} moves")
    win(page, wasted_passes=2)
    expect(counter(page)).to_contain_text(f"{ACTIONS + 50} moves")
    press(page, "Change name")
    field = page.get_by_label("Your name on the board")
    field.fill("x" * 25)
    field.press("Enter")
    refusal = page.get_by_role("dialog").get_by_role("alert")
    expect(refusal).to_contain_text("1 to 24")
    field.fill("Club Admin")
    press(page, "Save")
    expect(refusal).to_contain_text("That name is not allowed")
    expect(refusal).to_be_in_viewport()
    expect(field).to_be_focused()
    expect(page.locator("#compete")).to_contain_text("You play as \u2068Ada")
    with routed(page, lambda route: route.abort()):
        field.fill("Bea")
        field.press("Enter")
        expect(refusal).to_contain_text("cannot change your name just now")
    field.fill(" <img src=x>\u202a  <b>Z ")
    field.press("Enter")
    expect(own_row(page)).to_contain_text("<img src=x> <b>Z")
    assert server.rows() == [("<img src=x> <b>Z", ACTIONS)]


def test_a_refused_name_keeps_the_run(page, server):
    win_a_first_run(page, "Admin")
    expect(page.get_by_role("dialog")).to_contain_text("That name is not allowed")
    press(page.get_by_role("dialog"), "Close")
    expect(status(page)).to_contain_text("refused the name. Your run is kept")
    expect(page.locator("#compete")).not_to_contain_text("Admin")
    press(page, "Send my run")
    agree(page, "Eve\u200b")
    expect(own_row(page)).to_contain_text("Eve")
    assert server.rows() == [("Eve", ACTIONS)]


def test_the_own_row_shows_far_down_and_joins_its_page(page, server):
    for number in range(35):
        enter(server.database, f"P{number}", ACTIONS - 1 if number < 25 else ACTIONS + 1)
    win_a_first_run(page)
    rows = page.locator("#compete tbody tr")
    expect(own_row(page).locator("td")).to_have_text(["26", "Ada You", str(ACTIONS)])
    expect(rows).to_have_count(11)
    for count in (30, 36):
        press(page, "Show more")
        expect(rows).to_have_count(count)
        expect(rows.nth(25)).to_have_attribute("aria-current", "true")
        expect(own_row(page)).to_have_count(1)
    expect(status(page)).to_be_focused()
    with page.expect_response("**/api/leaderboard/*after=*"):
        press(page, "Refresh")
    expect(rows).to_have_count(36)
    bands = page.locator(".spread li")
    expect(bands.filter(has_text="You")).to_have_text(f"{ACTIONS}1 run You")
    expect(bands.first).to_contain_text("25 runs")


def test_a_hidden_player_is_told(page, server):
    win_a_first_run(page)
    expect(own_row(page)).to_be_visible()
    set_hidden(server.database, 1, hidden=True)
    press(page, "Refresh")
    expect(status(page)).to_contain_text("The host has hidden your runs")
    expect(own_row(page)).to_have_count(0)


@pytest.mark.parametrize("arrives", [False, True], ids=["request lost", "reply lost"])
def test_a_run_dropped_by_the_network_is_sent_after_a_reload_and_listed_once(page, server, arrives):
    def drop(route):
        if arrives:
            route.fetch()
        route.abort()

    with routed(page, drop):
        win_a_first_run(page)
        expect(status(page)).to_contain_text(KEPT)
        assert len(server.rows()) == arrives
        page.goto(f"{server.url}icon.svg")
    with page.expect_response("**/api/runs"):
        open_daily(page, server.url)
    expect(own_row(page)).to_contain_text("Ada")
    assert server.rows() == [("Ada", ACTIONS)]


def test_a_kept_run_is_sent_from_the_home_page_too(page, server):
    tile = page.locator('.game[href="klondike/"]')
    with routed(page, lambda route: route.abort()):
        win_a_first_run(page)
        expect(status(page)).to_contain_text(KEPT)
        with page.expect_event("requestfailed"):
            page.goto(server.url)
        expect(tile).to_contain_text("Won, run not sent yet")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(tile).not_to_contain_text("not sent")
    assert server.rows() == [("Ada", ACTIONS)]


def test_a_503_is_retried_without_the_player(page, server, monkeypatch):
    switch(page).check()
    win(page)
    with server.database.writing(), monkeypatch.context() as patch:
        patch.setattr(batches, "_TIMEOUT_SECONDS", 0.1)
        with page.expect_response("**/api/runs") as first:
            agree(page)
        assert first.value.status == 503
        expect(status(page)).to_contain_text(KEPT)
    expect(status(page)).to_contain_text("rank 1 of 1")
    assert server.rows() == [("Ada", ACTIONS)]


def test_a_kept_run_whose_day_has_closed_is_given_up_with_the_reason(page, server):
    with routed(page, lambda route: route.fulfill(status=502, body="Bad gateway")):
        win_a_first_run(page)
        expect(status(page)).to_contain_text(KEPT)
        server.clock.now += timedelta(3)
    visit(page, page.url)
    expect(status(page)).to_have_text(
        "Your run of 10 March 2026 was refused: that day’s leaderboard has closed."
    )
    requests = watch_api(page)
    visit(page, page.url)
    expect(page.locator("#compete")).to_contain_text("no runs yet")
    assert [request.method for request in requests] == ["GET"]


def test_a_run_won_after_midnight_counts_for_its_own_date(page, server):
    switch(page).check()
    reach_last_move(page)
    server.clock.now = NOON + timedelta(hours=12, minutes=1)
    page.clock.set_fixed_time(server.clock.now)
    press(page, "Send them all up")
    agree(page)
    expect(own_row(page)).to_be_visible()
    assert [record.date for record in records(server.database, None)] == [str(DAY)]


def test_old_boards_are_read_only_and_numbered_deals_have_none(page, server):
    old = DAY - timedelta(7)
    enter(server.database, "Early bird", 130, old)
    switch(page).check()
    visit(page, f"{server.url}klondike/?date={old}")
    expect(status(page)).to_have_text("This day’s leaderboard has closed.")
    expect(page.locator("#compete td")).to_have_text(["1", "Early bird", "130"])
    expect(counter(page)).to_be_empty()
    visit(page, f"{server.url}klondike/?deal=7")
    expect(switch(page)).to_be_hidden()
    expect(counter(page)).to_be_empty()


def test_a_static_host_says_so_and_keeps_the_game(new_page, site):
    page = open_daily(new_page(), site.url)
    turn_stock(page)
    switch(page).click()
    expect(status(page)).to_contain_text("Compete is unavailable")
    expect(switch(page)).not_to_be_checked()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(card_at(opening_position(DAY).stock[0]))).to_be_visible()


def test_a_static_site_sends_and_removes_runs_on_another_origin(new_page, start_server, tmp_path):
    with serve_directory(tmp_path, "cards/") as host:
        server = start_server(Config(allow_origin=host.url))
        build_site(tmp_path / "cards", leaderboard=server.url)
        page = open_daily(new_page(), host.url)
        win_a_first_run(page)
        expect(own_row(page)).to_contain_text("Ada")
        assert server.rows() == [("Ada", ACTIONS)]
        press(page, "Change name")
        page.get_by_label("Your name on the board").fill("Bea")
        press(page, "Save")
        expect(own_row(page)).to_contain_text("Bea")
        press(page, "Remove my runs")
        press(page.get_by_role("dialog"), "Remove my runs")
        expect(status(page)).to_have_text("Your runs have been removed from the leaderboard.")
        expect(switch(page)).not_to_be_checked()
    assert server.rows() == []


def test_with_storage_full_no_run_is_published_that_the_player_could_not_remove(page, server):
    switch(page).check()
    reach_last_move(page)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "Send them all up")
    agree(page)
    expect(status(page)).to_contain_text("could not keep the code")
    assert server.rows() == []


def test_it_works_by_keyboard_and_passes_axe(new_page, server):
    for number in range(12):
        enter(server.database, f"{number}".rjust(24, "W"), 60)
    page = new_page(viewport={"width": 320, "height": 568})
    open_daily(page, server.url)
    page.get_by_label("Vibration").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator("#speech")).to_contain_text("This game is a Compete run.")
    win(page)
    expect(page.get_by_role("dialog")).to_be_visible()
    assert axe_violations(page) == []
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("Hund Dun")  # each letter is one of the game's shortcuts
    page.keyboard.press("Enter")
    expect(own_row(page)).to_contain_text("Hund Dun")
    expect(page.locator("#status")).to_contain_text("rank 13 of 13")
    expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("u")
    expect(page.locator("#redo")).to_have_attribute("aria-disabled", "false")
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_site_built_without_a_leaderboard_does_not_offer_compete(player):
    player.rewrite_page(r'"leaderboard": ?""', '"leaderboard": null').visit("klondike/")
    player.press("Game")
    expect(player.page.get_by_role("button", name="Compete")).to_have_count(0)
    expect(switch(player.page)).to_have_count(0)


def test_with_the_server_down_a_closed_day_is_no_run_and_the_board_comes_back(new_page, server):
    page = new_page(now=None)
    page.clock.install(time=NOON)
    open_daily(page, server.url)
    page.route("**/api/**", lambda route: route.abort())
    turn_stock(page)
    switch(page).check()
    expect(status(page)).to_contain_text("cannot be reached")
    expect(page.get_by_role("dialog")).to_have_count(0)
    visit(page, f"{server.url}klondike/?date={DAY - timedelta(3)}")
    expect(status(page)).to_have_text("This day’s leaderboard has closed.")
    expect(counter(page)).to_be_empty()
    open_daily(page, server.url)
    expect(status(page)).to_contain_text("cannot be reached")
    page.unroute("**/api/**")
    page.clock.run_for(10_000)
    expect(status(page)).to_have_text("This game is not a Compete run.")


def test_off_and_on_after_a_ranked_win_asks_nothing(page):
    win_a_first_run(page)
    expect(own_row(page)).to_be_visible()
    switch(page).uncheck()
    switch(page).check()
    expect(status(page)).to_contain_text("rank 1 of 1")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_question_names_other_runs_that_it_would_send(page):
    switch(page).check()
    waiting = {str(DAY - timedelta(1)): {"moves": winning_line(DAY - timedelta(1))}}
    Player(page, page.url.partition("klondike")[0]).compete(runs=waiting)
    win(page)
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Your waiting run of 9 March 2026 is sent too")
    page.keyboard.press("Enter")
    expect(dialog).to_be_visible()
