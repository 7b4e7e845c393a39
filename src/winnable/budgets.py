"""How many positions each kind of search may visit. The page takes its budgets from here too."""

from winnable.user_input import whole_number_within

DEFAULT_BUDGET = 20_000_000
MAX_BUDGET = 2_000_000_000

#: For a short line that someone is waiting for.
QUICK_BUDGET = 6_000_000
HINT_BUDGET = 5_000_000
MOST_DISCARDS_BUDGET = 1_000_000
DEAD_END_BUDGET = 200_000
#: For each layout that an account of a loss tries: every one of six unseen cards, or else a sample.
LAYOUT_BUDGET = 100_000
LUCK_LAYOUTS = 720
LUCK_SAMPLE = 200
#: With the kernel's stack and buffers, this keeps the page's worker under 64 MB. An account has the
#: same in Python, so that the two agree.
PAGE_MEGABYTES = 48

#: An outlook tries every layout of five unknown cards, or else a sample, on one budget.
OUTLOOK_LAYOUTS = 120
OUTLOOK_SAMPLE = 50
OUTLOOK_BUDGET = 1_200_000
#: To prove, move by move under the rules, that no unknown card can be turned up.
STUCK_BUDGET = 2_000

#: To put a daily deal on the list.
CERTIFICATION_BUDGET = 1_000_000
#: To prove one again: a later solver may search in another order, and need far longer.
VERIFICATION_BUDGET = 1_000_000_000


def check_budget(budget: int) -> int:
    return whole_number_within(budget, MAX_BUDGET, "the budget", " positions")
