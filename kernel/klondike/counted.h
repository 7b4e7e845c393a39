// The board with what it takes to count real moves: turns of the stock, and moves between twins.
// PROOFS.md argues it under "The count is exact".
#pragma once

#include "steps.h"

typedef struct {
    Board board;
    // For each class with an unanchored card in the columns: its first bit if first twin lies on
    // first and second on second, its second bit if they lie crosswise, and neither if the line
    // so far allows both.
    Cards pairing;
    int moves;  // made so far
} Counted;

static inline Cards pairing_of(Card card, Card parent) {
    return only((card & ~1) | ((card ^ parent) & 1));
}

static inline Counted start_counting(Board start) {
    Counted counted = {.board = start};
    for (const Column *column = start.deal->columns; column < start.deal->columns + COLUMNS;
         column++) {
        for (int at = 1; at < column->length; at++) {
            if (!(only(column->cards[at]) & unanchored(&start))) continue;
            counted.pairing |= pairing_of(column->cards[at], column->cards[at - 1]);
        }
    }
    return counted;
}

// The card is about to go up from a column. A cover that could lie on it must lie on its twin.
static inline void uncover(Counted *counted, Card card) {
    Cards children = children_of(class_of(card));
    Cards cover = children & unanchored(&counted->board);
    if (!cover) return;
    Cards wanted = pairing_of(lowest(cover), card ^ 1);
    counted->moves += (counted->pairing & children & ~wanted) != 0;
    counted->pairing = (counted->pairing & ~children) | wanted;
}

static inline void count_move(Counted *counted, Move move) {
    Board *board = &counted->board;
    counted->moves += 1 + turns_before(board, move);
    if (move.up && board->face_up & only(move.card)) uncover(counted, move.card);
    if (!(unanchored(board) & only(move.card ^ 1))) {
        Cards parents = parents_of(class_of(move.card)) & board->face_up;
        counted->pairing &= ~class_of(move.card);
        if (!move.up && count(parents) == 1) {
            counted->pairing |= pairing_of(move.card, lowest(parents));
        }
    }
    make_move(board, move);
}

// "Safe cards cost nothing". `line` may be null.
static inline void count_safe_moves(Counted *counted, Line *line) {
    for (const Board *board = &counted->board;;) {
        Cards next = playable(board) & safe_cards(board), going = next & board->face_up;
        if (!going && board->draw == 1 && next & board->deal->stock)
            going = next & waste_top(board);
        if (!going) return;
        count_move(counted, (Move){lowest(going), true});
        if (line) record(line, (Move){lowest(going), true});
    }
}
