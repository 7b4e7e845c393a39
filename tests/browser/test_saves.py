"""Saves, tabs, dates and share links."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.games import aces_up, aces_up_win, all_face_up, daily, klondike
from tests.browser.player import Player
from tests.browser.support import NOON, TODAY
from winnable.daily.published import published

KEY = f"winnable.game.daily/{TODAY}"
SAVE = {"version": 1, "deal": f"daily/{TODAY}", "moves": "d d"}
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


def test_a_won_game_can_be_undone_to_its_opening_after_a_reload(player):
    game = aces_up_win()
    player.open(game).reload()
    player.has_won()
    player.keys(*"u" * len(game.moves))
    player.sees(game.opening)


def test_a_save_of_the_first_version_still_opens(player):
    player.visit("").store(KEY, json.dumps(SAVE))
    player.open(daily()).sees(daily().then("d", "d").position)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (json.dumps(SAVE)[:-5], "damaged"),
        ("null", "damaged"),
        (json.dumps(SAVE | {"moves": "d 11"}), "damaged"),
        (json.dumps(SAVE | {"undone": "constructor"}), "damaged"),
        (json.dumps(SAVE | {"moves": 7}), "damaged"),
        (json.dumps(SAVE | {"deal": "daily/2026-03-09"}), "damaged"),
        (json.dumps(SAVE | {"version": 2}), "newer version"),
    ],
)
def test_a_bad_save_is_not_used_and_the_player_is_told(player, text, told):
    player.visit("").store(KEY, text)
    player.open(daily()).sees(daily().opening)
    expect(player.notice("save")).to_contain_text(told)
    player.keys("d")
    player.reload()
    player.sees(daily().then("d").position)
    expect(player.notice("save")).to_have_count(0)


@pytest.mark.parametrize("text", ["{", '{"version":1,"deal":"aces-up/1","moves":"1x"}'])
def test_a_damaged_aces_up_save_is_reported_at_the_bare_address(player, text):
    player.visit("").store("winnable.game.aces-up/1", text)
    expect(player.visit("aces-up/").notice("save")).to_contain_text("damaged")


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_the_game_plays_and_says_so(player, sabotage):
    player.page.add_init_script(sabotage)
    player.open(daily()).keys("d", "d", "u")
    player.sees(daily().then("d").position)
    expect(player.notice("save")).to_contain_text("cannot be saved")


@pytest.mark.parametrize("asleep", [False, True])
def test_an_older_tab_never_overwrites_newer_moves(player, site, asleep):
    if asleep:
        player.page.add_init_script(
            """for (const type of ["storage", "focus"])
                addEventListener(type, (event) => event.stopImmediatePropagation())"""
        )
    player.open(daily())
    newer = Player(player.page.context.new_page(), site.url).open(daily())
    newer.keys(*"d" * 10)
    player.page.wait_for_function("(key) => localStorage[key]?.includes('d '.repeat(9))", arg=KEY)
    if not asleep:
        expect(player.page.locator('[data-pile="waste"] .card')).to_have_count(10)
    player.keys("d")
    expect(player.notice("save")).to_contain_text("another tab")
    player.reload()
    player.sees(daily().then(*"d" * (10 if asleep else 11)).position)


def test_an_unfinished_game_survives_a_link_to_another_deal(player):
    player.open(aces_up(1)).keys("d")
    player.open(aces_up(2))
    player.visit("aces-up/").sees(aces_up(1).then("d").position)
    player.open(aces_up(2)).keys("d")
    player.press("Game", "Deal 1 1 move")
    player.sees(aces_up(1).then("d").position)


def test_a_later_date_drops_yesterdays_game_but_not_a_past_deal(player):
    past = daily(date(2025, 6, 1))
    player.open(past).keys("d")
    player.open(daily()).keys("d")
    player.page.clock.set_fixed_time(NOON + timedelta(1))
    player.reload()
    player.sees(daily(TOMORROW).opening)
    player.visit(f"klondike/?date={TODAY}").sees(daily().opening)
    player.open(past).sees(past.then("d").position)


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


def test_a_won_daily_stays_won_when_it_is_undone_or_replayed(player):
    game = daily().won().first(-1)
    player.visit("").store(KEY, json.dumps(SAVE | {"moves": " ".join(game.moves)}))
    player.open(daily()).press("Send them all up", "Game", "Restart this deal")
    player.keys(*"d" * 30)
    player.page.clock.set_fixed_time(NOON + timedelta(1))
    player.reload()
    player.press("Game", "Past deals")
    expect(player.dialog.get_by_label("10 March 2026, won")).to_be_visible()


def test_a_friends_win_neither_counts_nor_takes_over_the_daily(player):
    player.visit(daily().won().link).has_won()
    player.open(daily()).sees(daily().opening)
    player.press("Game", "Past deals")
    expect(player.dialog.get_by_label("10 March 2026", exact=True)).to_be_visible()


def test_a_game_left_for_the_new_days_deal_can_be_gone_back_to(player):
    player.open(daily()).keys("d")
    player.page.clock.set_fixed_time(NOON + timedelta(1))
    player.keys("d")
    player.press("Play today", "Game", "10 March 2026 2 moves")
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
        ("klondike/?date=soon", "“soon” is not a date"),
        ("klondike/?date=2026-02-30", "is not a date"),
        ("klondike/?date=<b>x", "“<b>x” is not a date"),
        ("klondike/?date=2024-12-31", "begin on 1 January 2025"),
        ("klondike/?date=2026-03-12", "has not yet begun anywhere"),
        ("klondike/?deal=5&draw=2", "turns 1 or 3 cards"),
        ("klondike/?deal=0", "There is no deal “0”"),
        ("aces-up/?deal=0", "There is no deal “0”"),
    ],
)
def test_a_link_to_no_deal_explains_and_offers_a_way_on(player, address, reason):
    expect(player.visit(address).notice("link")).to_contain_text(reason)
    player.keys("d", "h", "u", "c")
    assert not any(player.piles().values())
    player.notice("link").get_by_role("button").first.click()
    expect(player.page.locator(".card")).to_have_count(52)
    expect(player.notice("link")).to_have_count(0)


def test_a_clock_past_the_end_of_the_list_offers_past_deals(new_player):
    last = published().last_day
    player = new_player(now=NOON.replace(year=last.year + 1)).visit("klondike/")
    expect(player.notice("link")).to_contain_text("the list of confirmed deals ends")
    player.press("Past deals", f"{last.day} {last:%B %Y}")
    player.sees(daily(last).opening)


def test_a_day_with_no_board_says_not_confirmed(player):
    player.rewrite_page(r'"entries": "\d', '"entries": "-').visit("klondike/?date=2025-01-01")
    expect(player.notice("link")).to_contain_text("none of its shuffles was confirmed")
    expect(player.notice("link").get_by_role("button", name="Past deals")).to_be_visible()


def test_the_calendar_opens_a_past_deal_by_keyboard_and_leaves_today_alone(player):
    player.open(daily()).keys("d")
    player.press("Game", "Past deals")
    expect(player.dialog.get_by_label("11 March 2026, no deal")).to_be_disabled()
    player.dialog.get_by_label("10 March 2026, unfinished").focus()
    player.keys("ArrowUp", "ArrowUp", "ArrowLeft", "Enter")
    player.sees(daily(date(2026, 2, 23)).opening)
    assert player.page.url.endswith("?date=2026-02-23")
    player.keys("d", "d")
    player.press("Game", "Today")
    player.sees(daily().then("d").position)


@pytest.mark.parametrize("deal", [daily(), klondike(7, 3), aces_up(1)], ids=lambda g: g.address)
def test_a_shared_link_gives_the_same_position_in_a_fresh_browser(new_player, site, deal):
    sender = new_player(permissions=["clipboard-read", "clipboard-write"]).open(deal)
    sender.keys("d", "d", "d", "u")
    sender.press("Game", "Share", "Copy link")
    expect(sender.dialog).to_contain_text("Link copied.")
    link = sender.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("#v1.2.d-d")
    receiver = new_player(now=NOON + timedelta(3)).visit(link.removeprefix(site.url) + ").")
    receiver.sees(deal.then("d", "d").position)
    assert not any("d-d" in path for path in site.requests)


def test_without_a_clipboard_the_link_is_selectable_text(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open(aces_up(1)).press("Game", "Share", "Copy link")
    expect(player.dialog).to_contain_text("The link is selected")
    assert player.page.evaluate("`${getSelection()}`") == player.site_url + "aces-up/?deal=1"


def test_a_shared_position_leaves_the_players_own_game_of_that_deal(player):
    shared = daily().then("d", "d", "d")
    player.open(daily()).keys("d")
    player.visit(shared.link)
    expect(player.notice("link")).to_contain_text("Your own game of this deal is kept")
    player.keys("d")
    expect(player.notice("link")).to_have_count(0)
    player.reload()
    player.sees(shared.then("d").position)
    player.press("Back to my game")
    player.sees(daily().then("d").position)
    player.press("Game", "10 March 2026 4 moves, from a link")
    player.sees(shared.then("d").position)


@pytest.mark.parametrize(
    ("fragment", "reason"),
    [
        ("#v1.3.d-d", "part of it is missing"),
        ("#v1", "part of it is missing"),
        ("#v1.2.d-11", "cannot be played"),
        ("#v1.99999.d", "too many moves"),
        ("#v2.1.d", "newer version"),
    ],
)
def test_a_damaged_link_is_explained(player, fragment, reason):
    expect(player.visit(f"aces-up/?deal=1{fragment}").notice("link")).to_contain_text(reason)
    player.sees(aces_up(1).opening)
