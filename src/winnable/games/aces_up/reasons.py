"""The coach's reasons in English. kernel/aces_up/fair/reasons.c says when each kind holds.

{0}, {1} and {2} are a reason's cards, and {cards} its count.
"""

SENTENCES = {
    "wins": "These moves win the game.",
    "discard": "The {1} beats the {0}. In all, {cards} can go.",
    "free-ace": "The {0} blocks {cards}. Moving it to a gap uncovers the {1}.",
    "gap-chain": "Moving the {0} to a gap uncovers the {1}, and {cards} can then go.",
    "fill-gap": "Moving the {0} to a gap takes it off the {1} before the next deal.",
    "hold": "The {0} could go, but kept on the table it may remove a lower card of its suit:"
    " {count} of them still in the game.",
    "only-deal": "There is nothing to do but deal.",
    # The harm that a move does.
    "dealt-over-discard": "The deal buried the {0}, which the {1} could have removed.",
    "dealt-over-gap": "The deal filled a gap that could have taken the {0} off the {1}.",
    "discarded-too-soon": "With the {0} gone, the table gave no way to remove the {1}.",
    "should-hold": "The {0} was worth keeping, to remove a lower card of its suit: {count} of them"
    " still in the game.",
    "strands": "After that move, the table gave no way to remove the {1}.",
    "ace-left": "The {0} took a gap that was better given to the {1}, which blocks {cards}.",
    "other-gap-card": "The {0} took a gap that was better used to take the {1} off the {2}.",
    "keep-gap": "The {0} took a gap that was better left for the next deal to fill.",
}
