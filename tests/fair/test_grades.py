from itertools import islice

from tests.fair.support import ACES_UP, TURNING_ONE, each_game
from winnable import Difficulty, difficulty, replay, rule_of_thumb, solve
from winnable.fair import easy_list
from winnable.fair.finding import find_deals
from winnable.fair.grading import LABELS


@each_game
def test_a_deal_that_cannot_be_won_has_no_label(game):
    lost = next(at for at in map(game.numbered, range(1, 99)) if not solve(at).moves)
    assert difficulty(lost) == Difficulty(None, 0)


@each_game
def test_what_is_found_is_proved_and_has_the_grade_that_difficulty_gives(game):
    shares = []
    for label in LABELS:
        found = next(find_deals(game, range(1, 9999), label))
        assert replay(game.numbered(found.deal), found.moves).is_won
        assert difficulty(game.numbered(found.deal)) == Difficulty(label, found.share)
        shares.append(found.share)
    assert shares[0] > shares[1] > shares[2]


def test_a_player_that_had_no_part_in_grading_wins_more_easy_deals_than_hard_ones():
    def wins(label):
        found = islice(find_deals(TURNING_ONE, range(1, 9999), label), 12)
        openings = (TURNING_ONE.numbered(graded.deal) for graded in found)
        return sum(replay(opening, rule_of_thumb(opening)).is_won for opening in openings)

    assert wins("easy") >= 3 * max(wins("hard"), 1)


def test_the_easy_list_is_what_the_shipped_player_finds():
    numbers = easy_list.easy_deals()
    assert len(numbers) >= 1000
    assert easy_list.pack(numbers) == easy_list.packed_easy_deals()
    first = find_deals(ACES_UP, range(1, numbers[1] + 1), "easy")
    assert [found.deal for found in first] == numbers[:2]
    assert {difficulty(ACES_UP.numbered(number)).label for number in numbers[::25]} == {"easy"}
