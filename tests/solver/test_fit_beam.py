import pytest

from scripts.training import fit_beam
from winnable import deal, short_line

SOURCE = fit_beam.SOURCE.read_text(encoding="ascii")
DEALS = 8


@pytest.mark.parametrize("draw", [1, 3])
def test_the_script_measures_the_weights_that_ship(draw):
    cost, weights = fit_beam.moves_in_wins(draw, DEALS), fit_beam.read_weights(SOURCE, draw)
    openings = (deal("klondike", fit_beam.FIRST_DEAL + n, draw=draw) for n in range(DEALS))
    shipped = sum(len(short_line(opening, fit_beam.BUDGET).moves) for opening in openings)
    assert cost([0] * len(weights)) != cost(weights) == shipped


def test_fitting_shortens_lines_and_changes_only_its_own_weights():
    cost, start = fit_beam.moves_in_wins(3, DEALS), [0] * 9
    weights = fit_beam.fit(cost, start, 16)
    assert cost(weights) < cost(start)
    written = fit_beam.with_weights(SOURCE, 3, weights)
    assert fit_beam.read_weights(written, 3) == weights
    assert fit_beam.read_weights(written, 1) == fit_beam.read_weights(SOURCE, 1)
