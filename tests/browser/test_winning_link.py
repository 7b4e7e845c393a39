"""The link that `winnable solve` prints."""

import pytest
from playwright.sync_api import expect

import winnable
from winnable.cli.deal_input import link_to
from winnable.games.given_deal import GivenDeal

OPENING = winnable.deal("klondike", 1)


def link_and_line(moves="", which=1):
    given = GivenDeal(OPENING, which=which).then(moves.split())
    line = winnable.solve(given.position()).moves
    return link_to("", given, line).removeprefix("/"), line


@pytest.mark.parametrize("which", [1, None], ids=["numbered", "typed"])
@pytest.mark.parametrize("moves", ["", "d d"])
def test_it_opens_at_the_start_ready_to_play_the_line(phone, which, moves):
    link, line = link_and_line(moves, which)
    start = winnable.replay(OPENING, moves)
    phone.visit(link + ").")
    expect(phone.notice("coach")).to_contain_text(f"A winning line: {len(line)} moves to go")
    phone.sees(start)
    assert not phone.page.evaluate(
        "Object.keys(localStorage).filter((key) => /game|win\\./.test(key))"
    )
    phone.press("Next move", "Next move")
    phone.sees(winnable.replay(start, line[:2]))
    phone.press("Take over")
    expect(phone.notice("coach")).to_have_count(0)
    phone.settle()
    phone.sees(phone.play(winnable.replay(start, line[:2]), line[2:3]))


def test_the_players_own_game_waits_behind_the_line(phone):
    phone.visit("klondike/?deal=1")
    mine = phone.play(OPENING, ["d", "d"])
    phone.visit(link_and_line()[0])
    expect(phone.notice("coach")).to_contain_text("A winning line")
    phone.sees(OPENING)
    phone.keys("r", "Escape")
    phone.sees(mine)


@pytest.mark.parametrize(
    ("ending", "cause"),
    [("1.3.6f-d", "part of it is missing"), ("1.2.6f-d", "damaged"), ("2.1.d", "newer version")],
)
def test_a_line_that_is_damaged_or_does_not_win_is_not_offered(phone, ending, cause):
    phone.visit(f"klondike/?deal=1#win{ending}")
    expect(phone.notice("news")).to_contain_text(cause)
    expect(phone.notice("coach")).to_have_count(0)
    phone.sees(OPENING)
