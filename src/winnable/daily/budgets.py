"""How many positions the solver may search for a daily deal."""

CERTIFICATION_BUDGET = 1_000_000

# A later solver may search in another order, and need far longer for a deal that once was easy.
VERIFICATION_BUDGET = 1_000_000_000
