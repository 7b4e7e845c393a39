"""The coach's reasons in English. kernel/klondike/fair/reasons.c says when each kind holds.

{0}, {1} and {2} are a reason's cards, {column} and {other} its columns, and {cards} its count.
"""

_TURNS_UP = "That turns a card up in column {column}."

SENTENCES = {
    "wins": "These moves win the game.",
    "uncover": "Moving the {0} turns a card up in column {column}.",
    "deepest-column": "Column {column} hides {cards}, more than any other that one move can open.",
    "like-cards": "The {0} and the {1} want the same place, and only the {0} turns a card up.",
    "landing-place": "The {1} from the stock gives the {0} a place. " + _TURNS_UP,
    "bring-down": "Bringing the {1} back down lets the {0} move. " + _TURNS_UP,
    "gap-for-king": "Emptying column {other} makes room for the {1}, and the plan ends by turning a"
    " card up in column {column}.",
    "choose-king": "The {1} is the king that takes the {2}, and the plan ends by turning a card up"
    " in column {column}.",
    "safe-up": "The {0} can safely go up: no card needs it to land on.",
    "shift-stock": "Taking the {0} shifts the stock, and brings the {1} within reach.",
    "makes-place": "The {0} gives the {1} a place, and the {1} covers face-down cards.",
    "in-passing": "Playing the {0} as the stock passes it saves coming round for it again.",
    "frees-waste": "Playing the {0} uncovers the {1}, which can then be played too.",
    "last-pass": "No later pass would bring the {0} round again.",
    "look": "The stock still has {cards} to show.",
    "look-first": "The {0} could move now, but the stock still has {cards} to show, and that may"
    " change the best move.",
    # The harm that a move does.
    "takes-place": "The {0} took the {1}, the only place open to the {2}.",
    "takes-place-from-unseen": "The {0} took the {1}, the only place open to the other card of its"
    " rank and colour, which had not shown.",
    "takes-gap": "The {0} took the only empty column, which the {1} could have used.",
    "takes-gap-from-unseen": "The {0} took the only empty column, with {kings} still to show.",
    "needed-below": "The {0} went up, though the {1} could land on it and had nowhere else to go.",
    "needed-for-unseen": "The {0} went up, though {cards} that could land on it had not shown.",
    "covers": "The {0} covered the {1}, which the better plan sends up.",
    "pins": "The {0} covered the {1}, which hides cards and now cannot go up until the {0} moves.",
    "out-of-reach": "Taking the {0} shifted the stock, and put the {1} out of reach.",
    "turned-past": "Turning on put the {0} out of reach: the next pass skips it.",
    "buried": "Turning on buried the {0}, with no pass left to bring it back.",
    "shallow-column": "The {0} opened column {column}. Moving the {1} would have opened column"
    " {other}, which hid more: {cards}.",
    "gap-without-king": "The {0} emptied column {column}, with no king ready for it.",
    "did-not-look": "The {0} was played while the stock still had {cards} to show.",
}
