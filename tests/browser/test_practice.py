"""The practice page, as a player meets it."""

import json
from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.games import aces_up
from tests.browser.player import card_at, spoken
from tests.browser.puzzles import shipped
from tests.browser.scenes import review
from tests.browser.support import NOON


def stored(player):
    return player.page.evaluate("({ ...localStorage })")


def test_a_lesson_is_answered_wrongly_and_then_rightly(phone):
    puzzle = shipped("landing-place", 1)
    phone.visit("").click(phone.page.get_by_role("link", name="Practice"))
    before = stored(phone)
    phone.click(phone.page.get_by_role("link", name="A place to land"))
    notice = phone.notice("coach")
    expect(notice).to_contain_text("needs somewhere to go")
    phone.sees(puzzle.position)
    for card in puzzle.position.stock:
        assert notice.get_by_role("img", name=spoken(card)).is_visible()

    phone.play(puzzle.position, [puzzle.tempting])
    expect(notice).to_contain_text("Not the best")
    expect(phone.last_spoken).to_contain_text("of the time")
    assert phone.page.locator(".played-from").count()
    phone.press("Try again")
    phone.sees(puzzle.position)

    end = phone.play(puzzle.position, puzzle.answer)
    expect(notice).to_contain_text("Right.")
    expect(notice).to_contain_text("turns a card up in column")
    phone.sees(end)
    phone.press("Next position")
    phone.reload()
    phone.sees(shipped("landing-place", 2).position)
    assert stored(phone).keys() - before.keys() == {"winnable.practice", "winnable.settings"}
    phone.page.go_back()
    expect(phone.page.get_by_role("link", name="A place to land")).to_contain_text("Position 2")


def test_a_wrong_move_shows_no_hidden_card_and_keys_can_answer(desktop):
    puzzle = shipped("which-column", 1)
    desktop.visit("practice/?lesson=which-column")
    for move, outcome in ((puzzle.tempting, "Not the best"), (*puzzle.answer, "Right.")):
        desktop.sees(puzzle.position)
        card = puzzle.position.columns[int(move[0]) - 1][
            puzzle.position.face_down[int(move[0]) - 1]
        ]
        desktop.page.focus(card_at(card))
        desktop.keys("Enter", move[1], "Enter")
        expect(desktop.last_spoken).to_contain_text(outcome)
        if outcome != "Right.":
            desktop.sees(puzzle.position)
            desktop.keys("u")


def test_a_reviews_mistake_comes_back_until_a_later_day(player):
    own = shipped("gap-chains", 1)
    review(player, aces_up(int(own.deal.split("/")[1])).then(*own.moves, own.tempting))
    link = player.page.get_by_role("link", name="Practise this")
    player.page.wait_for_function("localStorage['winnable.reviews']")
    [reviewed] = json.loads(stored(player)["winnable.reviews"])["games"].values()
    first = reviewed["mistakes"][0]
    player.page.get_by_role("slider").fill(str(len(first["moves"].split()) - 1))
    link.click()
    expect(player.page.locator("#place")).to_contain_text("of 30")
    games = {key: text for key, text in stored(player).items() if key != "winnable.reviews"}

    player.visit("practice/?mistakes=aces-up").play(own.position, own.answer)
    expect(player.notice("coach")).to_contain_text("Right. It stays until")
    player.page.clock.set_fixed_time(NOON + timedelta(days=1))
    record = json.loads(stored(player)["winnable.reviews"])
    record["games"][own.deal]["mistakes"][1:] = [first | {"moves": "d d", "cost": 0}]
    player.store("winnable.reviews", json.dumps(record))
    player.reload()
    player.play(own.position, own.answer)
    expect(player.notice("coach")).to_contain_text("Right. It will not come back.")

    player.visit("practice/")
    mistakes = player.page.get_by_role("link", name="Your own mistakes")
    expect(mistakes).to_contain_text("1 position")
    player.press("Clear them", "Yes, clear them")
    player.reload()
    expect(mistakes).to_have_count(0)
    assert games.items() <= stored(player).items()
