// From a choice to the moves that a person makes.
//
// An intent is a line from the highest board, so free moves do not change it. The plan for it
// starts from the table as it lies, and makes only the free moves that the intent needs.
#pragma once

#include "../../fair/coach.h"
#include "view.h"

// Plays an intent, passing over the move of `skipped` and any free move that is then illegal. False
// if a lasting move is illegal.
bool follow(Board *board, const Line *intent, Cards skipped);

// Drops the lasting moves that the last move does not need, and that can as well be made later.
void drop_needless(const Board *highest, Line *intent);

// About how many moves the intent adds to a won game. Every card has to go up anyway.
int cost_of(Board highest, const Line *intent);

// How many free moves must come before the intent's first lasting move.
int detour_of(Board board, const Line *intent);

// The start of the intent's moves, up to a card that shows or a step that nothing later needs. It
// has no moves if an unknown card shows before any lasting move.
void write_intent(const Table *table, const Line *intent, Plan *plan);

// Turns the stock until an unknown card is on top. No moves if none ever is. Under a limit it
// makes one turn or, if the stock is known, ends the pass.
void write_look(Table table, Plan *plan);
