"""The practice page, as a player meets it."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.games import BURIED_EIGHT
from tests.browser.player import card_at, spoken
from tests.browser.puzzles import shipped
from tests.browser.scenes import review
from tests.browser.support import NOON
from winnable import advise, seen


def stored(player):
    return player.page.evaluate("({ ...localStorage })")


def test_a_lesson_is_answered_wrongly_and_then_rightly(phone):
    puzzle, name = shipped("like-cards", 1), "Give the place to the card that needs it"
    phone.visit("").click(phone.page.get_by_role("link", name="Practice"))
    before = stored(phone)
    phone.click(phone.page.get_by_role("link", name=name))
    notice = phone.notice("coach")
    expect(notice).to_contain_text("want the same place")
    phone.sees(puzzle.position)
    for card in puzzle.position.stock:
        assert notice.get_by_role("img", name=spoken(card)).is_visible()

    phone.play(puzzle.position, [puzzle.tempting])
    expect(notice).to_contain_text("Not the best")
    expect(phone.last_spoken).to_contain_text("Best move: about")
    assert phone.page.locator(".played-from").count()
    phone.sees(puzzle.position)

    end = phone.play(puzzle.position, puzzle.answer)
    expect(notice).to_contain_text("Right.")
    phone.sees(end)
    phone.press("Next position")
    phone.reload()
    phone.sees(shipped("like-cards", 2).position)
    assert stored(phone).keys() - before.keys() == {"winnable.practice", "winnable.settings"}
    phone.page.go_back()
    expect(phone.page.get_by_role("link", name=name)).to_contain_text("1 of 20")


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


def test_the_mixed_set_names_a_lesson_only_once_it_is_answered(desktop):
    puzzle, link = shipped("mixed-aces-up", 1), desktop.notice("coach").get_by_role("link")
    desktop.visit("practice/?lesson=mixed-aces-up").sees(puzzle.position)
    expect(link).to_have_count(0)
    desktop.play(puzzle.position, [puzzle.tempting])
    expect(link).to_have_text(desktop.words(f"lesson.{puzzle.lesson}.title"))


def test_a_reviews_mistake_comes_back_until_a_later_day(player):
    own = BURIED_EIGHT.first(-1)
    answer = []
    while sum(own.then(*answer).position.face_down) == sum(own.position.face_down):
        answer += advise(seen(own.opening, own.then(*answer).moves)).moves
    review(player, BURIED_EIGHT)
    player.page.wait_for_function("localStorage['winnable.reviews']?.includes('74 d 76')")
    player.page.get_by_role("link", name="Play only the cards that help").click()
    expect(player.page.locator("#place")).to_contain_text("1 of 21")
    player.sees(own.position)
    games = {key: text for key, text in stored(player).items() if key != "winnable.reviews"}

    player.settle()
    player.play(own.position, answer)
    expect(player.notice("coach")).to_contain_text("It stays until")
    player.page.clock.set_fixed_time(NOON + timedelta(days=1))
    player.reload()
    player.settle()
    player.play(own.position, answer)
    expect(player.notice("coach")).to_contain_text("It will not come back.")

    player.visit("practice/")
    mistakes = player.page.get_by_role("link", name="Your own mistakes")
    expect(mistakes).to_contain_text("position")
    player.press("Clear them")
    player.dialog.get_by_role("button", name="Clear them").click()
    player.reload()
    expect(mistakes).to_have_count(0)
    assert games.items() <= stored(player).items()
