"""The rules that a text states: in a title, a label, a cell, a flag or a link.

The page reads pasted text with the same patterns, so they keep to what both languages have.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from winnable.errors import DealError, at_line, excerpt
from winnable.games import GAMES, OPTIONS, VariantRequest, fault_in, parse_variant_id

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
#: What each word is worth as a count. None is no limit.
COUNTS: dict[str, int | None] = {
    **{str(number): number for number in range(10)},
    **{word: number for number, word in enumerate(_NUMBERS, start=1)},
    **{"single": 1, "threes": 3},
    **dict.fromkeys(("unlimited", "infinite", "no limit", "none")),
}
#: What each word that a phrase catches is worth, unless it stands for itself.
VALUES: dict[str, object] = {
    **COUNTS,
    **dict.fromkeys(("yes", "true", "on", "forced"), True),
    **dict.fromkeys(("no", "false", "off", "without"), False),
    **{"ace": "aces", "king": "kings"},
}
# A spreadsheet may write 3 as 03, 3.0 or 3E+00.
_COUNT = rf"0?({'|'.join(COUNTS)})(?:[.,]0+)?(?:e\+?0+)?\b"
_YES_OR_NO = r"(yes|no|true|false|on|off|0|1)\b"
# Players use these rules' names in their notes, so only a label, a flag or a row of its own counts.
_SET = r"(?:\b{0} ?[:=] ?|--{0} |^\W*{0}[ ,;]+(?=\w+\W*$))"
_DRAW_VERB = r"(?:draw|turn|flip)(?:ing|ed|n)?"
# "Turn 5" with more words after it is likelier a moment in a game than a rare rule.
_NO_MOMENT = r"(?!turn [24-9](?::| (?!cards?\b|at a|with\b)))"
_IS = r"[\s:=,;-]*"

#: Each way to state a rule, with one group for its value. They match lower case, and read `_` as
#: a space.
PHRASES = (
    ("draw", rf"\b{_NO_MOMENT}{_DRAW_VERB} ?(?:count|size|mode|type|cards)?{_IS}{_COUNT}"),
    ("draw", rf"\b{_COUNT}[ -](?:cards?[ -](?:draw|turn|flip)|(?:cards? )?at a time)"),
    ("draw", r"\b(?:by |deal )?(threes|(?:3|three)(?=[ -]card\b))"),
    ("draw", rf"(?:^|\s)(?:/dc|--?dc?)[ =]+{_COUNT}"),  # the flags of other solvers
    ("draw", rf"klondike-deal-{_COUNT}"),  # Solvitaire's name for it
    ("passes", rf"\bpasses{_IS}{_COUNT}"),
    ("passes", rf"\b{_COUNT}[ -](?:pass|passes|times? through)\b"),
    ("passes", r"\b(unlimited) re-?deals"),
    ("returns", r"\b(no|without)[ -]returns\b"),
    ("returns", _SET.format("returns") + _YES_OR_NO),
    ("gaps", r"\b(any|ace)(?:-gaps| card into a gap|s into gaps)\b"),
    ("gaps", r"(?:^|[,:;] |\bwith |\band )(any|ace) gaps?(?=,|\W*$)"),
    ("gaps", _SET.format("gaps") + r"(any|ace|king)s?\b"),
    ("forced", _SET.format("forced(?: discards)?") + _YES_OR_NO),
    ("forced", r"\b(no|without)[ -]forced\b"),
    ("forced", r"(?:\baces[ -]?up[ -]|--|\b(?=forced discards(?! ?[:=?])))(forced)\b"),
    ("variant", r"\b((?:klondike|aces[ -]?up)(?:-?\d\b){0,2})(?![a-z]|-deal)"),
    ("dealt", r"\bdealt[\s:=]+(across|down)\b"),
)
#: What reads like a rule and is none: a choice, a point in a game, a move or a result.
NOT_RULES = (
    r"\b(?:1|one) ?(?:or|and|/) ?(?:3|three)\b"
    r"|\b(?:on|at|after|in) turn \d"
    r"|\b(?:draw|turn) \d(?: cards?)? (?:=|and then|from|times)"
    r"|\bno returns (?:were|needed|used)"
)
#: What speaks of a rule and does not settle it.
DOUBTS = (
    ("draw", r"^\W*(?:draw|turn)\s*[:=]|\bklondike \d\b(?![ -](?:card|pass))"),
    ("passes", r"^\W*passes\s*[:=]|\bvegas\b|\bre-?deals?\b|\bpass \d"),
    ("draw", r"\bturn [24-9]\b|\bdraw [1-9]\d\b"),
    ("returns", r"^\W*returns\s*[:=]|\bworry(?:ing)?[ -]back"),
    ("gaps", r"^\W*(?:gaps|empty columns?)\s*[:=]|\b(?:any|ace) gaps\b"),
    ("gaps", r"\b(?:any card|only (?:an )?aces?)\b.{0,20}\b(?:gap|empty)"),
    ("forced", r"^\W*forced\s*(?:[:=]|$)|\b(?:forced|compulsory) discards"),
)

_EXAMPLES = {"variant": "klondike-3", "returns": "no", "gaps": "any", "forced": "yes"}
_PHRASE = re.compile("|".join(pattern for _, pattern in PHRASES))
_NOT_RULE = re.compile(NOT_RULES)
_VARIANT_LABEL = re.compile(r"\W*(?:variant|rules)\s*[:=](.*)")

_Stated = tuple[tuple[str, object], ...]


class Statement(NamedTuple):
    """Text that may state rules, and the line that it is on."""

    line: int
    text: str


def speaks_of_rules(text: str) -> bool:
    return any(_read(text))


def obeying(request: VariantRequest, statements: Iterable[Statement]) -> VariantRequest:
    """The request with each rule that is stated, unless it gives that rule itself.

    Refuses statements that are unclear, disagree, or are about another game.
    """
    game = request.variant
    settled: dict[str, object] = {}
    doubts: list[tuple[str, Statement]] = []
    for statement in statements:
        stated, unclear = _read(statement.text)
        doubts += [(name, statement) for name in unclear]
        games = [value for name, value in stated if name == "game"]
        if games and game.game not in games:
            raise _refusal(statement, f"is about {GAMES[str(games[0])].title}, not {game.title}")
        for name, value in stated:
            if name == "game" or name in request.given:
                continue
            if settled.setdefault(name, value) != value:
                raise _refusal(statement, f"disagrees with what else is said of the {name}")
            if name in OPTIONS and (fault := fault_in(game, name, value)):
                raise at_line(statement.line, f"{fault}, in {_quoted(statement)}")
    for name, statement in doubts:
        if name not in settled and name not in request.given:
            example = _EXAMPLES.get(name, "3")
            advice = f'state it as in "{name.capitalize()}: {example}"'
            raise _refusal(statement, f"leaves the {name} unclear: {advice}")
    if not settled:
        return request
    options = {name: settled[name] for name in settled.keys() & game.declared_options()}
    dealt = str(settled.get("dealt", request.dealt))
    return VariantRequest(replace(game, **options), request.given.union(settled), dealt)


@lru_cache(maxsize=256)
def _read(typed: str) -> tuple[_Stated, tuple[str, ...]]:
    """The rules that a text states, and the names of those that it leaves in doubt."""
    if not re.search("[a-z]{3}|[/-]d", typed, re.IGNORECASE):  # as in a cell of cards or a number
        return (), ()
    text = _NOT_RULE.sub(" ", " ".join(typed.lower().replace("_", " ").split()))
    if label := _VARIANT_LABEL.fullmatch(text):
        with suppress(DealError):
            return _of_variant(label[1]), ()
    stated: list[tuple[str, object]] = []
    for match in _PHRASE.finditer(text):
        place = match.lastindex or 0
        name, word = PHRASES[place - 1][0], match[place]
        if name != "variant":
            stated.append((name, VALUES.get(word, word)))
            continue
        with suppress(DealError):  # "aces-up-2" names a deal
            stated += _of_variant(word)
    unclear = [name for name, pattern in DOUBTS if re.search(pattern, text)]
    unclear += ["variant"] if label and not stated else []
    return tuple(stated), tuple(unclear)


def _of_variant(name: str) -> _Stated:
    game, options = parse_variant_id(name)
    return ("game", game.game), *options.items()


def _quoted(statement: Statement) -> str:
    return excerpt(statement.text.strip(), 40)


def _refusal(statement: Statement, reason: str) -> DealError:
    return at_line(statement.line, f"{_quoted(statement)} {reason}")
