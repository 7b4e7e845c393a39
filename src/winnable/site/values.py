"""The values that the pages work with. Their scripts and their help text both read them here."""

from winnable.cards import ORDERED_DECK, SUITS
from winnable.daily.budgets import CERTIFICATION_BUDGET
from winnable.daily.published import CANDIDATES, FIRST_DAY, published
from winnable.deals import LAST_DEAL
from winnable.games import klondike

#: In positions. `quick` sifts deals and narrows a search; `full` is for answers that are shown.
BUDGETS = {"quick": 200_000, "full": 5_000_000, "discards": 1_000_000}

# With the kernel's stack and buffers, this keeps the worker under 64 MB.
TABLE_MEGABYTES = 48


def page_data(page: str, root: str, leaderboard: str | None) -> dict[str, object]:
    """The data block that static/site.js reads."""
    entries = published().entries if page == "klondike" else ""
    return {
        "root": root,
        "leaderboard": leaderboard and leaderboard.rstrip("/") + "/",
        "highestDeal": LAST_DEAL,
        "megabytes": TABLE_MEGABYTES,
        "budgets": BUDGETS,
        "daily": {"first": FIRST_DAY.isoformat(), "entries": entries},
    }


def klondike_table() -> dict[str, str]:
    """The table of values in Klondike's help."""
    return {
        "Cards": f"{len(ORDERED_DECK)}",
        "Columns": f"{klondike.COLUMNS}",
        "Foundations": f"{len(SUITS)}",
        "Cards in the stock": f"{klondike.STOCK_SIZE}",
        "Cards turned at a time": " or ".join(map(str, klondike.DRAWS)),
        "Daily deals listed": f"{FIRST_DAY} to {published().last_day}",
        "Shuffles tried for a day": f"up to {len(CANDIDATES)}",
        "Search to confirm a daily deal": f"{CERTIFICATION_BUDGET:,} positions",
        "Search by the coach": f"{BUDGETS['full']:,} positions",
        "Search for a dead end": f"{BUDGETS['quick']:,} positions",
        "Numbered deals": f"1 to {LAST_DEAL:,}",
    }
