#include "free_moves.h"

enum { HEIGHTS = RANKS + 1, BOARDS = HEIGHTS * HEIGHTS * HEIGHTS * HEIGHTS };

// The boards that free moves lead to from one board.
typedef struct {
    Cards met[BOARDS];  // by their foundations, nearest first
    int length;
    uint8_t last_moved[BOARDS];  // for each number_of(), a card plus one, or 0 if unmet
} Spread;

static Spread near, far;

static int number_of(Cards founded) {
    int number = 0;
    for (Card ace = 0; ace < SUITS; ace++)
        number = number * HEIGHTS + count(founded & suit_of(ace));
    return number;
}

static Board with_foundations(Board board, Cards founded) {
    board.face_up ^= board.founded ^ founded;
    board.founded = founded;
    return board;
}

// Spreads out from `start` until it meets `goal`, or has met every board.
static void spread_out(Spread *spread, const Board *start, Cards goal) {
    while (spread->length) spread->last_moved[number_of(spread->met[--spread->length])] = 0;
    spread->met[spread->length++] = start->founded;
    spread->last_moved[number_of(start->founded)] = DECK_SIZE + 1;
    for (int at = 0; at < spread->length && spread->met[at] != goal; at++) {
        Board board = with_foundations(*start, spread->met[at]);
        Cards up = playable(&board) & board.face_up & open_classes(&board) & ~board.unmoved;
        Cards down = fitting(&board) & board.founded & ~previous_in_suit(board.founded);
        FOR_EACH_CARD(card, up | down) {
            uint8_t *moved = &spread->last_moved[number_of(board.founded ^ only(card))];
            if (*moved) continue;
            *moved = (uint8_t)(card + 1);
            spread->met[spread->length++] = board.founded ^ only(card);
        }
    }
}

static const Cards NO_GOAL = ~(Cards)0;

Board highest_board(const Board *board) {
    Cards best = 0;
    spread_out(&near, board, NO_GOAL);
    for (const Cards *met = near.met; met < near.met + near.length; met++) {
        int lead = count(*met) - count(best);
        if (lead > 0 || (!lead && *met > best)) best = *met;
    }
    return with_foundations(*board, best);
}

// Plays the way that the `near` spread took from `board` to these foundations.
static void walk(Board *board, Cards founded, Line *line) {
    if (founded == board->founded) return;
    Card card = near.last_moved[number_of(founded)] - 1;
    walk(board, founded ^ only(card), line);
    Move move = {card, founded & only(card)};
    make_move(board, move);
    record(line, move);
}

void walk_to(Board *board, const Board *goal, Line *line) {
    spread_out(&near, board, goal->founded);
    walk(board, goal->founded, line);
}

void prepare_for(Board *board, Move move, const Board *result, Line *line) {
    spread_out(&far, result, NO_GOAL);
    spread_out(&near, board, NO_GOAL);
    for (const Cards *met = near.met;; met++) {
        ASSERT(met < near.met + near.length);
        Board after = with_foundations(*board, *met);
        if (!is_legal(&after, move)) continue;
        make_move(&after, move);
        if (!far.last_moved[number_of(after.founded)]) continue;
        walk(board, *met, line);
        return;
    }
}
