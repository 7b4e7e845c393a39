from collections import Counter
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from tests.server.support import DAY, EVE, as_player, enter
from winnable.leaderboard.entries import set_hidden
from winnable.leaderboard.spread import MAX_BANDS, band_of, spread


def bands_of(lengths):
    return spread(sorted(Counter(lengths).items()))


@given(st.lists(st.integers(76, 2000) | st.integers(100, 130), min_size=1, max_size=60))
def test_bands_touch_and_count_each_run_once(lengths):
    bands = bands_of(lengths)
    assert len(bands) <= MAX_BANDS
    assert all(left.most + 1 == right.least for left, right in pairwise(bands))
    assert len({band.most - band.least for band in bands[:-1]}) <= 1
    assert bands[0].runs and bands[-1].runs
    for index, band in enumerate(bands):
        inside = [length for length in lengths if band.least <= length <= band.most]
        assert band.runs == len(inside)
        assert all(band_of(length, bands) == index for length in inside)
    assert sum(band.runs for band in bands) == len(lengths)


def test_a_straggler_does_not_flatten_the_rest():
    bands = bands_of([*range(100, 150), 2000])
    assert [band.runs for band in bands] == [5] * 9 + [6]
    assert (bands[-1].least, bands[-1].most) == (145, 2000)


def test_every_page_has_the_whole_spread_and_the_players_band(client, database):
    for name, actions in {"Rude": 90, "Ada": 101, "Bo": 103, "Cy": 114, "Di": 126}.items():
        enter(database, name, actions)
    set_hidden(database, 1, hidden=True)
    board = client.get(f"/api/leaderboard/{DAY}?limit=1", headers=as_player("Cy")).json()
    assert board["spread"][0] == {"least": 100, "most": 104, "runs": 2}
    assert [band["runs"] for band in board["spread"]] == [2, 0, 1, 0, 0, 1]
    assert board["you"]["band"] == 2
    hidden = client.get(f"/api/leaderboard/{DAY}", headers=as_player("Rude")).json()
    assert (hidden["spread"], hidden["you"]["band"]) == (board["spread"], None)
    assert client.get(f"/api/leaderboard/{EVE}").json()["spread"] == []
