"""What someone who writes a first bot meets: views, players and the training example."""

import pytest

import winnable
from examples import train_aces_up
from winnable import DealError, deal, survey, view

GAMES = ["aces-up-forced", "klondike-1", "klondike-3-3"]
#: They make a position from all its cards.
NOT_OF_A_VIEW = {"from_deck"}


@pytest.mark.parametrize("game", GAMES)
def test_a_view_has_each_member_of_its_position(game):
    position = deal(game, 1)
    seen = view(position)
    for name in {name for name in dir(position) if name[0] != "_"} - NOT_OF_A_VIEW:
        ours, theirs = getattr(seen, name), getattr(position, name)
        is_a_pile = name in ("columns", "stock", "unseen_stock")
        assert is_a_pile or callable(ours) or ours == theirs, name


def test_a_view_plays_and_describes_moves_without_naming_an_unknown_card():
    klondike, aces_up = deal("klondike", 1), view(deal("aces-up", 1))
    assert view(klondike).play("d") == view(klondike.play("d"))
    assert aces_up.describe("d") == "deal ? ? ? ?"
    assert view(deal("klondike-3-3", 1)).carried("d") == (None, None, None)
    with pytest.raises(DealError, match="d shows a card in column 1"):
        aces_up.play("d")


@pytest.mark.parametrize("game", GAMES)
def test_every_simple_player_takes_a_view_and_learns_nothing_hidden(game):
    opening = deal(game, 3)
    seen, whole_game = view(opening), winnable.rule_of_thumb(opening)
    moves = winnable.rule_of_thumb(seen)
    assert 0 < len(moves) < len(whole_game)
    assert moves == whole_game[: len(moves)]
    assert winnable.hint(seen) in seen.legal_moves()
    assert view(seen) is seen
    assert not winnable.is_dead_end(seen)
    end = winnable.replay(opening, whole_game)
    assert winnable.is_dead_end(view(end)) == winnable.is_dead_end(end)


def test_a_player_loses_as_soon_as_it_goes_in_a_circle():
    asked = []

    def turn(seen):
        asked.append(seen)
        return "d"

    assert survey("klondike-3", range(1, 2), player=turn, solve=False).player_wins == 0
    assert len(asked) == 9


def test_a_class_is_made_anew_for_each_game():
    made = []

    class Counting:
        def __init__(self):
            self.turns = 0
            made.append(self)

        def __call__(self, seen):
            self.turns += 1
            return "d" if seen.stock else None

    survey("aces-up", range(1, 4), player=Counting, solve=False)
    assert [player.turns for player in made] == [13, 13, 13]


def test_a_short_training_beats_the_rule_of_thumb():
    counts = train_aces_up.measure(train_aces_up.train(rounds=20, games=256), deals=600)
    assert counts.player_wins > counts.rule_of_thumb_wins > 0
