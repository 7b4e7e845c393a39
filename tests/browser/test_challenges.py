"""The count to beat, challenges, the finish, and the record of games."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.games import aces_up, aces_up_win, all_face_up, daily, recorded
from tests.browser.player import Player
from winnable import short_line


def test_a_wins_share_challenges_a_friend_who_can_watch_it(new_player, site):
    win = aces_up_win()
    count = len(win.moves)
    sender = new_player().open(win)
    expect(sender.notice("outcome").get_by_role("button")).to_have_count(3)
    sender.press("Try for fewer moves")
    expect(sender.page.locator(".chips")).to_have_text(f"0 moves {count} to beat")
    sender.reload()
    expect(sender.notice("link")).to_contain_text(f"You have won this deal, in {count} moves")
    sender.press("Share")
    message = sender.dialog.get_by_label("Message").input_value()
    assert f"I won in {count} moves." in message

    friend = new_player()
    friend.save(win.first(-1))
    friend.visit(message.split()[-1].removeprefix(site.url))
    expect(friend.notice("link")).to_contain_text(f"somebody won this deal in {count} moves")
    friend.sees(win.opening)
    friend.save(win.first(-1), challenge=" ".join(win.moves)).reload()
    friend.play(win.first(-1).position, win.moves[-1:])
    expect(friend.notice("outcome")).to_contain_text(f"That equals the challenge’s {count}.")
    friend.press("Watch their win")
    expect(friend.notice("coach")).to_contain_text("moves to go")
    friend.press("Close")
    friend.sees(win.position)


def test_a_challenge_comes_back_from_the_home_page_and_can_be_watched_at_any_time(desktop):
    win = aces_up_win()
    count = len(win.moves)
    desktop.visit(f"{win.address}#beat1.{count}.{'-'.join(win.moves)}").press("Play")
    expect(desktop.notice("link")).to_have_count(0)
    desktop.keys("d")
    desktop.visit("").page.get_by_role("link", name="Aces Up").first.click()
    expect(desktop.page.locator(".chips")).to_have_text(f"1 move {count} to beat")
    desktop.keys("d")
    desktop.press("Game", "Watch their win")
    expect(desktop.notice("coach")).to_contain_text("moves to go")


def test_a_first_win_in_another_tab_is_compared_with_no_earlier_one(player, site):
    win = aces_up_win()
    player.open(win.first(-1))
    other = Player(player.page.context.new_page(), site.url).visit(win.address)
    other.play(win.first(-1).position, win.moves[-1:])
    for tab in (other, player):
        first_line = tab.notice("outcome").locator("p").first
        expect(first_line).to_have_text(f"You won, in {len(win.moves)} moves.")


def test_the_finish_is_as_short_as_the_solver_makes_it(player):
    game = daily(date(2026, 12, 25))
    line = short_line(game.opening).moves
    player.page.clock.set_fixed_time("2026-12-25T12:00Z")
    player.open(game.then(*line).until(all_face_up)).press("Send them all up")
    expect(player.notice("outcome")).to_contain_text(f"You won, in {len(line)} moves.")


def test_a_friend_with_no_game_is_told_at_once_that_a_links_moves_win_nothing(desktop):
    desktop.visit(aces_up(1).then("d", "d").link)
    for _ in range(2):
        expect(desktop.notice("link")).to_contain_text("will not be among your wins")
        expect(desktop.notice("link")).not_to_contain_text("Your own game")
        expect(desktop.notice("link")).to_contain_text("Play from the start")
        desktop.keys("d")


def test_unfinished_and_lost_games_are_listed_and_a_loss_is_reviewed(desktop):
    lost = next(recorded("aces-up"))
    title = f"Deal {lost.name.split('/')[1]}"
    for number in (901, 902, 903):
        desktop.save(aces_up(number).then("d"))
    expect(desktop.open(lost).notice("outcome")).to_be_visible()
    desktop.visit("")
    expect(desktop.page.locator('.game[href="aces-up/"]')).to_contain_text(f"{title} · Not won")
    expect(desktop.page.get_by_role("link", name="Aces Up: Deal 90")).to_have_count(3)
    desktop.press("Your games", "Show more")
    expect(desktop.dialog.get_by_role("link", name="Deal 902", exact=True)).to_be_visible()
    desktop.dialog.get_by_role("link", name=f"Review {title}", exact=True).click()
    expect(desktop.notice("coach")).to_be_visible()
    expect(desktop.page).to_have_url(desktop.site_url + lost.address)


def test_your_games_names_the_commonest_mistake_and_its_trend(desktop):
    for number in range(1, 11):
        desktop.save(aces_up(number).then(*"d" * 12), state="stuck", time=number)
    desktop.visit("").press("Your games")
    desktop.dialog.get_by_text("Your commonest mistakes").last.click()
    expect(desktop.dialog).to_contain_text("As the coach judges 10 finished games.")
    first = desktop.dialog.locator(".mistakes li:visible").first
    expect(first.get_by_role("link")).to_have_attribute("href", "practice/?lesson=gap-chains")
    expect(first).to_contain_text("Use a gap to start a chain")
    expect(first).to_contain_text("in your last 5 games")
