"""Python's Klondike Hint against the page's own, run under Node."""

import json
import random
import subprocess

import pytest

from tests.library.support import ROOT
from winnable import deal, format_deal
from winnable.games.klondike.hint import plain_hint

HINTS = """
import {{ readFileSync }} from "node:fs";
import {{ hint }} from "{folder}/plain-hint.js";
import {{ Klondike }} from "{folder}/rules.js";

const hints = JSON.parse(readFileSync(0, "utf8")).map(([deck, draw, moves]) => {{
  let position = Klondike.fromDeck(deck, {{ draw }});
  return [hint(position), ...moves.map((move) => hint((position = position.play(move))))];
}});
console.log(JSON.stringify(hints));
"""


@pytest.mark.parametrize("draw", [1, 3])
def test_both_give_the_same_hint_through_whole_games(draw):
    games, ours, chooser = [], [], random.Random(draw)
    for number in range(1, 21):
        position, moves = deal("klondike", number, draw=draw), []
        games.append([format_deal(position).split(), draw, moves])
        ours.append(hints := [plain_hint(position)])
        while len(moves) < 130 and (legal := position.legal_moves()):
            # Stray moves lead to the positions in which the rarer kinds of hint are due.
            moves.append(
                hints[-1] if hints[-1] and chooser.random() < 0.85 else chooser.choice(legal)
            )
            position = position.play(moves[-1])
            hints.append(plain_hint(position))
    script = HINTS.format(folder=(ROOT / "page" / "games" / "klondike").as_uri())
    command = ["node", "--input-type=module", "--eval", script]
    assert json.loads(subprocess.check_output(command, input=json.dumps(games), text=True)) == ours
    assert any(None in hints for hints in ours)
