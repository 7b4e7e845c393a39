#include "free_moves.h"

enum { HEIGHTS = RANKS + 1, BOARDS = HEIGHTS * HEIGHTS * HEIGHTS * HEIGHTS };

static Cards met[BOARDS];         // by their foundations, nearest first
static uint8_t way_back[BOARDS];  // for each number_of(), the card to move plus one, or 0 if unmet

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

// Spreads out from `start` until it meets `goal`, and gives how many boards it met.
static int spread(const Board *start, Cards goal) {
    int length = 0;
    __builtin_memset(way_back, 0, sizeof way_back);
    met[length++] = start->founded;
    way_back[number_of(start->founded)] = DECK_SIZE + 1;
    for (int at = 0; at < length && met[at] != goal; at++) {
        Board board = with_foundations(*start, met[at]);
        Cards up = playable(&board) & board.face_up & open_classes(&board) & ~board.unmoved;
        Cards down = fitting(&board) & board.founded & ~previous_in_suit(board.founded);
        FOR_EACH_CARD(card, up | down) {
            uint8_t *way = &way_back[number_of(board.founded ^ only(card))];
            if (*way) continue;
            *way = (uint8_t)(card + 1);
            met[length++] = board.founded ^ only(card);
        }
    }
    return length;
}

Board highest_board(const Board *board) {
    Cards best = 0;
    for (int at = spread(board, ~(Cards)0); at--;) {
        int lead = count(met[at]) - count(best);
        if (lead > 0 || (!lead && met[at] > best)) best = met[at];
    }
    return with_foundations(*board, best);
}

void walk_to(Board *board, const Board *goal, Line *line) {
    spread(goal, board->founded);
    while (board->founded != goal->founded) {
        Card card = way_back[number_of(board->founded)] - 1;
        Move move = {card, !(board->founded & only(card))};
        make_move(board, move);
        record(line, move);
    }
}
