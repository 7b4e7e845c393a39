// The search moves in steps: one main move, the cards brought down to make it possible, and the
// moves to the foundations that need no thought afterwards.
#pragma once

#include "line.h"

typedef struct Step {
    Board board;                // after the step
    const struct Step *before;  // null for the first
    Cards brought_down;
    Move move;
    int16_t priority;  // the search tries the highest first
} Step;

// A stack of steps, shared by all depths of the search.
typedef struct {
    Step *top;
    Step *end;
} Steps;

// The cards whose rank is low enough that, once playable, they are of no use in the columns:
// both suits of the other colour have reached two ranks below, and of their own colour three.
// Without returns, it is enough that all that builds on them is up.
static inline Cards safe_cards(const Board *board) {
    Cards both = with_both(board->founded), complete = other_colour(both);
    Cards safe = (complete << 8 | 0xFF) & (complete << 12 | 0xFFF);
    return board->no_returns ? safe | parents_of(both) : safe;
}

// Makes the moves that need no thought. `line` may be null.
void settle(Board *board, Line *line);

// Plays a step, as its `brought_down` and `move` describe it. `line` may be null.
void take_step(Board *board, const Step *step, Line *line);

// Pushes the steps that a win may need from `from`. False if the run or the stack ran out.
bool push_steps(Steps *steps, const Step *from);
