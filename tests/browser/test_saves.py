"""Saves, tabs, dates and share links."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up, all_face_up, daily, klondike, recorded
from tests.browser.player import Player
from tests.browser.support import NOON, TODAY
from winnable.daily.published import published

KEY = f"winnable.game.daily/{TODAY}"
TOMORROW = TODAY + timedelta(1)


def test_a_reload_in_mid_animation_keeps_the_game_and_its_history(new_player):
    game = daily().won().first(12)
    player = new_player(reduced_motion="no-preference").open(daily())
    player.play(game.opening, game.moves)
    player.keys("u")
    player.reload()
    player.sees(game.first(-1).position)
    player.press("Redo")
    player.sees(game.position)
    player.keys(*"u" * 13)
    player.sees(game.opening)


def test_an_unfinished_game_survives_a_link_to_another_deal(desktop):
    desktop.open(aces_up(1)).keys("d")
    desktop.open(aces_up(2))
    desktop.visit("aces-up/").sees(aces_up(1).then("d").position)
    desktop.open(aces_up(2)).keys("d")
    desktop.choose("tool.game").unfold("menu.more").press("Deal 1 1 move")
    desktop.sees(aces_up(1).then("d").position)


def test_a_game_won_after_midnight_counts_for_its_own_date(player):
    game = daily().won().until(all_face_up)
    player.page.clock.set_fixed_time(NOON.replace(hour=23, minute=59))
    player.open(game)
    player.page.clock.set_fixed_time(NOON.replace(hour=0, minute=1) + timedelta(1))
    player.press("Send them all up")
    player.has_won()
    player.press("Play today")
    player.sees(daily(TOMORROW).opening)
    player.press("Game", "Past deals")
    expect(player.dialog.get_by_label("10 March 2026, won")).to_be_visible()
    expect(player.dialog.get_by_label("11 March 2026", exact=True)).to_be_visible()


def test_a_game_left_for_the_new_days_deal_can_be_gone_back_to(player):
    player.open(daily()).keys("d")
    player.page.clock.set_fixed_time(NOON + timedelta(1))
    player.keys("d")
    player.press("Play today", "Game")
    player.unfold("menu.more").press("10 March 2026 2 moves")
    player.sees(daily().then("d", "d").position)


def test_an_idle_page_offers_the_new_day(new_player):
    player = new_player(now=None)
    player.page.clock.install(time=NOON.replace(hour=23, minute=30))
    player.open(daily()).page.clock.fast_forward("31:00")
    expect(player.notice("day")).to_contain_text("11 March 2026")
    player.sees(daily().opening)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago", "America/New_York"])
def test_a_date_link_gives_the_same_cards_everywhere(new_player, zone):
    player = new_player(timezone_id=zone)
    # New York's clocks change on the first two.
    for day in (date(2026, 3, 8), date(2026, 11, 1), date(2028, 2, 29)):
        player.page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 6, 30, tzinfo=UTC))
        player.open(daily(day)).sees(daily(day).opening)


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Kiritimati", 11), ("Pacific/Pago_Pago", 9)])
def test_today_is_the_date_on_the_device(new_player, zone, day):
    player = new_player(timezone_id=zone, now=NOON.replace(hour=10, minute=30))
    player.visit("klondike/").sees(daily(TODAY.replace(day=day)).opening)


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("klondike/?date=<b>x", "“<b>x” is not a date"),
        ("aces-up/?deal=0", "There is no deal “0”"),
    ],
)
def test_a_link_to_no_deal_explains_and_offers_a_way_on(desktop, address, reason):
    expect(desktop.visit(address).notice("link")).to_contain_text(reason)
    desktop.keys("d", "h", "u", "c")
    assert not any(desktop.piles().values())
    desktop.notice("link").get_by_role("button").first.click()
    expect(desktop.page.locator(".card")).to_have_count(52)
    expect(desktop.notice("link")).to_have_count(0)


def test_a_clock_past_the_end_of_the_list_offers_past_deals(new_player):
    last = published().last_day
    player = new_player(now=NOON.replace(year=last.year + 1)).visit("klondike/")
    expect(player.notice("link")).to_contain_text("the list of confirmed deals ends")
    player.press("Past deals", f"{last.day} {last:%B %Y}")
    player.sees(daily(last).opening)


def test_the_calendar_opens_a_past_deal_by_keyboard_and_leaves_today_alone(desktop):
    desktop.open(daily()).keys("d")
    desktop.press("Game", "Past deals")
    expect(desktop.dialog.get_by_label("11 March 2026, no deal")).to_be_disabled()
    desktop.dialog.get_by_label("10 March 2026, unfinished").focus()
    desktop.keys("ArrowUp", "ArrowUp", "ArrowLeft", "Enter")
    desktop.sees(daily(date(2026, 2, 23)).opening)
    assert desktop.page.url.endswith("?date=2026-02-23")
    desktop.keys("d", "d")
    desktop.press("Game", "Today")
    desktop.sees(daily().then("d").position)


def test_without_a_clipboard_the_link_is_selectable_text(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open(aces_up(1)).press("Game", "Share", "Copy")
    expect(player.dialog).to_contain_text("It is selected")
    assert player.page.evaluate("`${getSelection()}`") == player.site_url + "aces-up/?deal=1"


def test_a_damaged_save_or_link_is_explained(desktop):
    desktop.visit("").store(KEY, "{")
    expect(desktop.visit("klondike/").notice("news")).to_contain_text("damaged")
    expect(desktop.visit("aces-up/?deal=1#v1.3.d-d").notice("news")).to_contain_text("is missing")
    desktop.sees(aces_up(1).opening)


def test_another_tabs_moves_arrive(player, site):
    player.open(daily())
    Player(player.page.context.new_page(), site.url).open(daily()).keys(*"d" * 10)
    expect(player.page.locator('[data-pile="waste"] .card')).to_have_count(10)
    expect(player.notice("news")).to_contain_text("another tab")


def test_a_reload_after_midnight_shows_the_new_deal_and_keeps_the_game(player):
    player.open(daily()).keys("d")
    player.page.clock.set_fixed_time(NOON + timedelta(1))
    player.keys("d")
    assert f"?date={TODAY}" in player.page.url
    player.reload()
    player.sees(daily(TOMORROW).opening)
    player.press("Game", "Past deals", "10 March 2026, unfinished")
    player.sees(daily().then("d", "d").position)


def test_yesterdays_link_opens_yesterdays_deal_in_a_tab_left_open_past_midnight(player):
    player.open(daily()).keys("d")
    player.page.clock.set_fixed_time(NOON + timedelta(1))
    player.keys("d")
    player.visit(f"klondike/?date={TODAY}").sees(daily().then("d", "d").position)


def test_a_shared_link_gives_the_same_position_in_a_fresh_browser(new_player, site):
    deal = klondike(7, 3)
    sender = new_player(permissions=["clipboard-read", "clipboard-write"]).open(deal)
    sender.keys("d", "d", "d", "u")
    sender.press("Game", "Share")
    sender.dialog.get_by_label("Include my 2 moves").check()
    sender.press("Copy")
    expect(sender.dialog).to_contain_text("opied.")
    link = sender.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("#v1.2.d-d")
    receiver = new_player().visit(link.removeprefix(site.url) + "'].")
    receiver.sees(deal.then("d", "d").position)
    assert not any("v1.2" in path for path in site.requests)


def test_a_shared_position_is_played_on_a_branch_beside_the_players_game(player):
    shared = daily().then("d", "d", "d")
    player.open(daily().then("d")).visit(shared.link)
    expect(player.notice("link")).to_contain_text("Your own game of this deal is kept")
    player.keys("d")
    player.reload()
    player.sees(shared.then("d").position)
    expect(player.page).to_have_title("Klondike: 10 March 2026 (branch) · Winnable")
    player.visit(shared.link)
    expect(player.notice("link")).to_contain_text("This is a shared position")
    player.sees(shared.position)
    player.press("Go on with my branch")
    player.sees(shared.then("d").position)
    player.press("Game", "Back to my game")
    player.sees(daily().then("d").position)


def test_a_friends_win_is_shown_as_theirs(desktop):
    desktop.visit(daily().won().link)
    expect(desktop.notice("link")).to_contain_text("This is somebody’s win")
    expect(desktop.notice("outcome")).to_have_count(0)
    desktop.press("Play from the start", "Game", "Past deals")
    expect(desktop.dialog.get_by_label("10 March 2026", exact=True)).to_be_visible()


def test_back_closes_a_dialog_and_then_leads_to_the_deal_before(player):
    def choose(number):
        player.press("Game")
        player.type_number(number)

    def names(number):
        expect(player.page).to_have_title(f"Aces Up: Deal {number} · Winnable")
        assert player.page.url.endswith(f"?deal={number}")
        player.sees(aces_up(number).opening)

    player.open(aces_up(1)).press("How to play")
    player.keys("Escape")
    choose(2)
    player.press("Settings")
    player.page.go_back()
    expect(player.dialog).to_have_count(0)
    names(2)
    player.press("Game", "Close")
    player.page.go_back()
    names(1)
    player.reload()
    names(1)


def test_a_typed_deal_that_was_lost_is_called_winnable_only_from_its_opening(desktop):
    lost = next(recorded("aces-up"))
    desktop.save(lost)
    desktop.open(aces_up(1)).press("Game")
    desktop.type_number(lost.name[8:])
    expect(desktop.status).to_contain_text(
        "can be won from its opening. The table shows your saved"
    )
    desktop.sees(lost.position)


@pytest.mark.parametrize("way", [[], ["Game"]])
def test_a_new_deal_after_a_win_turns_as_many_cards(desktop, way):
    desktop.open(klondike(7, 3).won()).press(*way, "New deal")
    expect(desktop.page).not_to_have_title(re.compile("Deal 7 "))
    assert desktop.page.url.endswith("&draw=3")


def test_an_unfinished_game_shows_its_date_and_can_be_removed(desktop):
    desktop.open(aces_up(1)).keys("d")
    desktop.open(aces_up(2)).choose("tool.game").unfold("menu.more")
    expect(desktop.dialog).to_contain_text("Deal 1 1 move · last played 10 March 2026")
    desktop.press("Remove Deal 1", "Remove the game")
    expect(desktop.dialog).not_to_contain_text("Deal 1")
    desktop.open(aces_up(1)).sees(aces_up(1).opening)


def test_a_jump_to_the_help_keeps_a_shared_position_through_a_reload(desktop):
    shared = aces_up(1).then("d", "d")
    desktop.visit(shared.link).page.evaluate("location.hash = 'help'")
    expect(desktop.page).to_have_url(desktop.site_url + shared.link)
    desktop.reload()
    desktop.sees(shared.position)


def test_back_closes_a_dialog_that_was_left_open_past_midnight(player):
    player.open(daily()).keys("d")
    player.press("Game", "Close")
    player.page.clock.set_fixed_time(NOON + timedelta(1))
    player.keys("d", "?")
    expect(player.dialog).to_be_visible()
    player.page.go_back()
    expect(player.dialog).to_have_count(0)
    expect(player.page).to_have_url(f"{player.site_url}klondike/?date={TODAY}#overnight")
    player.sees(daily().then("d", "d").position)
