import re
from functools import cache
from pathlib import Path

import pytest

import winnable
from tests.fair.conditions_klondike import needless_steps
from tests.fair.reasons import CONDITIONS, cases_in_game
from tests.fair.support import ACES_UP, TURNING_ONE, TURNING_THREE, each_game
from winnable.fair.reasons import reason_table
from winnable.games.view import hide

KERNEL = Path(__file__).parents[2] / "kernel"


@cache
def cases(game):
    numbers = range(1, 13) if game == ACES_UP else [3, 5]
    return [case for number in numbers for case in cases_in_game(game, number)]


@each_game
def test_every_reason_is_true_and_names_no_card_that_has_not_shown(game):
    assert len({case.reason.kind for case in cases(game)}) >= 8
    for case in cases(game):
        assert case.holds(), case


@each_game
def test_a_reason_about_another_card_would_be_noticed(game):
    for case in cases(game):
        if case.reason.kind in ("uncover", "discard", "safe-up"):
            other = min(
                set(case.position.stock + case.position.waste) - {*case.reason.cards}, default=None
            )
            condition = CONDITIONS[game.game][case.reason.kind]
            if other:
                assert not _quietly(condition, case, other, *case.reason.cards[1:])


def _quietly(condition, *arguments):
    try:
        return condition(*arguments)
    except KeyError:
        return False


@pytest.mark.parametrize("game", [TURNING_ONE, TURNING_THREE], ids=str)
def test_a_plan_has_no_step_that_its_last_does_not_need(game):
    plans = [case for case in cases(game) if case.reason.kind != "wins" and case.moves[1:]]
    assert len(plans) > 10
    for case in plans:
        assert not needless_steps(case.position, case.moves), case


@pytest.mark.parametrize("game", [ACES_UP, TURNING_ONE], ids=str)
def test_every_kind_in_the_kernel_has_a_sentence_and_a_condition(game):
    def kinds_in(*files):
        folder = KERNEL / game.game.replace("-", "_")
        texts = (path.read_text() for name in files for path in folder.glob(name))
        return {kind for text in texts for kind in re.findall(r'"([a-z-]+)"', text)}

    prefix = f"{game.message_prefix}.reason."
    worded = {key.removeprefix(prefix) for key in reason_table() if key.startswith(prefix)}
    assert kinds_in("fair/reasons.c", "fair/harms.c") == set(CONDITIONS[game.game])
    assert kinds_in("fair/reasons.c", "fair/harms.c", "deadlock.c") == worded


@pytest.mark.parametrize("turns", [9, 24])
def test_unknown_cards_of_the_waste_are_not_said_to_be_in_the_stock(turns):
    position = winnable.replay(winnable.deal("klondike", 1), "d " * turns)
    covered = [*position.stock, *position.waste[:-1]]
    view = hide(position, [*winnable.view(position).unseen, *covered])
    looks = [plan for plan in winnable.compare(view) if set(plan.moves) == {"d"}]
    counts = {plan.reason.count if plan.reason else 0 for plan in looks}
    assert counts == {len(position.stock)}
