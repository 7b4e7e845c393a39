// A winning line on the search's board, and its way out to the host.
#pragma once

#include "board.h"

enum { MAX_MOVES = 4096 };

typedef struct {
    Move moves[MAX_MOVES];
    int length;  // may pass MAX_MOVES, which makes the line useless
} Line;

static inline void record(Line *line, Move move) {
    if (line->length < MAX_MOVES) line->moves[line->length] = move;
    line->length++;
}

// How many turns and recycles must come before the move.
int turns_before(const Board *board, Move move);

// Drops needless moves and reorders the rest to save turns. The line stays legal and still wins.
void shorten(const Board *start, Line *line);

// Writes the line from the host's position as moves between real piles. False if it does not fit
// the line buffer.
bool write_line(const Board *start, const Line *line);
