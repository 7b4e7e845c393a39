"""The values that the pages work with. Their scripts and their help text both read them here."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from string import ascii_lowercase

from winnable.budgets import (
    CERTIFICATION_BUDGET,
    DEAD_END_BUDGET,
    DEFAULT_BUDGET,
    HINT_BUDGET,
    LAYOUT_BUDGET,
    LUCK_LAYOUTS,
    LUCK_SAMPLE,
    MOST_DISCARDS_BUDGET,
    OUTLOOK_BUDGET,
    OUTLOOK_LAYOUTS,
    PAGE_MEGABYTES,
    QUICK_BUDGET,
)
from winnable.cards import ORDERED_DECK, SUITS
from winnable.daily.published import CANDIDATES, FIRST_DAY, published
from winnable.deals import LAST_DEAL
from winnable.fair.asking import DEFAULT_EFFORT
from winnable.fair.easy_list import packed_easy_deals
from winnable.fair.grading import GRADING_GAMES
from winnable.formats import typed_board
from winnable.games import GAMES, AnyVariant, klondike, stated_rules

#: In positions. `quick` sifts deals and narrows a search; `full` is for answers that are shown.
#: The fair player's `effort` and `games` are in its own units.
BUDGETS = {
    "quick": DEAD_END_BUDGET,
    "full": HINT_BUDGET,
    "discards": MOST_DISCARDS_BUDGET,
    "short": QUICK_BUDGET,
    "par": DEFAULT_BUDGET,
    "layout": LAYOUT_BUDGET,
    "luckLayouts": LUCK_LAYOUTS,
    "luckSample": LUCK_SAMPLE,
    "effort": DEFAULT_EFFORT,
    "games": GRADING_GAMES,
}

OUTLOOK_BUDGETS = {
    "outlook": OUTLOOK_BUDGET,
    "layouts": OUTLOOK_LAYOUTS,
}

#: How often the coach wins an easy, a medium and a hard deal. benchmarks/grades.py writes it.
COACH_WINS = json.loads(Path(__file__).with_name("coach_wins.json").read_bytes())

#: Solve my game reads pasted text by the patterns that the commands use.
PATTERNS = {
    "pile": typed_board.PILE_LINE,
    "slip": typed_board.SLIP,
    "phrases": stated_rules.PHRASES,
    "notRules": stated_rules.NOT_RULES,
    "doubts": stated_rules.DOUBTS,
    "counts": stated_rules.VALUES,
}

#: The privacy page's sentences, each with the columns of the leaderboard that it accounts for.
STORED_COLUMNS = {
    "privacy.storedPublic": ("name", "day", "actions"),
    "privacy.storedPrivate": ("moves", "sent_at", "id"),
    "privacy.storedCode": ("player", "secret_hash"),
    "privacy.storedHidden": ("hidden",),
}


def page_data(page: str, root: str, leaderboard: str | None) -> dict[str, object]:
    """The data block that page/ui/site.dom.js reads.

    `leaderboard` is a server's address, "" for the site's own root, or None if there is none.
    """
    games = [variant for variant in GAMES.values() if variant.game == page] or list(GAMES.values())
    entries = published().entries if any(variant.has_daily_deals for variant in games) else ""
    return {
        "root": root,
        "leaderboard": leaderboard and leaderboard.rstrip("/") + "/",
        "highestDeal": LAST_DEAL,
        "megabytes": PAGE_MEGABYTES,
        "budgets": BUDGETS | (OUTLOOK_BUDGETS if page == "solve" else {}),
        "daily": {"first": FIRST_DAY.isoformat(), "entries": _packed(entries)},
        "variants": {
            variant.id: _grading(variant, deals_here=variant.game == page)
            for game in games
            for variant in game.all_of_game()
            if variant.offers("grade")
        },
    } | ({"patterns": PATTERNS} if page == "solve" else {})


def _packed(entries: str) -> str:
    """Most days take their first candidate, so a letter stands for a run of ones."""
    return re.sub("1{1,26}", lambda run: ascii_lowercase[len(run[0]) - 1], entries)


def _grading(variant: AnyVariant, *, deals_here: bool) -> dict[str, object]:
    return {
        "thresholds": variant.grade_thresholds,
        "carefulWins": COACH_WINS[variant.id],
        "easyDeals": packed_easy_deals() if deals_here and variant.lists_easy_deals else "",
    }


def klondike_table(t: Callable[..., str]) -> dict[str, str]:
    """The table of values in Klondike's help, worded by `t`."""
    one, three = klondike.PAGE_DRAWS
    return {
        t("values.cards"): f"{len(ORDERED_DECK)}",
        t("values.columns"): f"{klondike.COLUMNS}",
        t("values.foundations"): f"{len(SUITS)}",
        t("values.stock"): f"{klondike.STOCK_SIZE}",
        t("values.draws"): t("values.either", one=one, other=three),
        t("values.dailies"): t("values.range", first=FIRST_DAY, last=published().last_day),
        t("values.candidates"): t("values.upTo", most=len(CANDIDATES)),
        t("values.certification"): t("values.positions", count=CERTIFICATION_BUDGET),
        t("values.coach"): t("values.positions", count=BUDGETS["full"]),
        t("values.deadEnd"): t("values.positions", count=BUDGETS["quick"]),
        t("values.numbered"): t("values.range", first=1, last=LAST_DEAL),
    }
