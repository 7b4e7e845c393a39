// Every change to the line is kept only if the line still replays to a win.
#include "line.h"

enum { NO_MOVE = -1 };

int turns_before(const Board *board, Move move) {
    if (!(stock_of(board) & only(move.card))) return 0;
    int size = count(stock_of(board)), place = stock_place(board, move.card), draw = board->draw;
    int ahead = place - board->waste;
    if (ahead >= 0 && (ahead % draw == 0 || place == size)) return (ahead + draw - 1) / draw;
    return (size - board->waste + draw - 1) / draw + 1 + (place + draw - 1) / draw;
}

// Whether the moves from `start` on, less the two that are left out, win from `board`.
static bool wins_without(Board board, const Line *line, int start, int first, int second) {
    for (int at = start; at < line->length; at++) {
        if (at == first || at == second) continue;
        if (!is_legal(&board, line->moves[at])) return false;
        make_move(&board, line->moves[at]);
    }
    return board.founded == ALL_CARDS;
}

static void remove_move(Line *line, int at) {
    line->length--;
    for (; at < line->length; at++) line->moves[at] = line->moves[at + 1];
}

static int next_move_of_card(const Line *line, int at) {
    for (int later = at + 1; later < line->length; later++) {
        if (line->moves[later].card == line->moves[at].card) return later;
    }
    return NO_MOVE;
}

// Drops the move at `at`, with the card's next move if that only takes it back.
static bool drop_detour(const Board *board, Line *line, int at) {
    int next = next_move_of_card(line, at);
    if (next == NO_MOVE) return false;
    Cards card = only(line->moves[at].card);
    // Taking a card from the stock early costs a move, but usually saves more turns.
    if (card & stock_of(board) && !line->moves[at].up) return false;
    if (card & board->unmoved) next = NO_MOVE;
    if (!wins_without(*board, line, at, at, next)) return false;
    if (next != NO_MOVE) remove_move(line, next);
    remove_move(line, at);
    return true;
}

static bool drop_detours(Board board, Line *line) {
    int old_length = line->length;
    for (int at = 0; at < line->length;) {
        if (!drop_detour(&board, line, at)) make_move(&board, line->moves[at++]);
    }
    return line->length < old_length;
}

// Of the moves that could be played at `at` without spoiling the win, the one nearest to hand.
static int nearest_move(const Board *board, const Line *line, int at) {
    int nearest = at, fewest = turns_before(board, line->moves[at]);
    Cards seen = only(line->moves[at].card);
    for (int later = at + 1; later < line->length && fewest > 0; later++) {
        Move move = line->moves[later];
        if (seen & only(move.card)) continue;
        seen |= only(move.card);
        if (!is_legal(board, move) || turns_before(board, move) >= fewest) continue;
        Board after = *board;
        make_move(&after, move);
        if (!wins_without(after, line, at, later, NO_MOVE)) continue;
        nearest = later;
        fewest = turns_before(board, move);
    }
    return nearest;
}

static void save_turns(Board board, Line *line) {
    for (int at = 0; at < line->length; at++) {
        int from = nearest_move(&board, line, at);
        Move move = line->moves[from];
        for (; from > at; from--) line->moves[from] = line->moves[from - 1];
        line->moves[at] = move;
        make_move(&board, move);
    }
}

void shorten(const Board *start, Line *line) {
    while (drop_detours(*start, line)) continue;
    save_turns(*start, line);
    drop_detours(*start, line);
}
