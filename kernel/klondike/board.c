#include "board.h"

static void leave_unmoved(Board *board, Deal *deal, Card card, uint64_t weight) {
    deal->weight[card] = weight;
    board->unmoved |= only(card);
    board->layout += weight;
}

static void load_stock(Board *board, Deal *deal, PileBytes stock, PileBytes waste) {
    int size = waste.length + stock.length;
    for (int at = 0; at < size; at++) {
        Card card =
            card_from_api(at < waste.length ? waste.cards[at] : stock.cards[at - waste.length]);
        deal->stock_order[at] = card;
        deal->stock |= only(card);
        leave_unmoved(board, deal, card, (uint64_t)1 << at);
    }
    deal->stock_places = board->layout;
    board->waste = (uint8_t)waste.length;
}

// Gives how many values the column's digit in Board.layout can take.
static int load_column(Board *board, Deal *deal, int index, PileBytes pile, int hidden,
                       uint64_t weight) {
    Column *column = &deal->columns[index];
    int unmoved = 0;
    column->length = pile.length;
    for (int at = 0; at < pile.length; at++) {
        Card card = column->cards[at] = card_from_api(pile.cards[at]);
        if (at >= hidden) board->face_up |= only(card);
        // A base that may enter an empty column is like one that was moved there.
        if (at > hidden || (at == 0 && (board->any_gaps || only(card) & KINGS))) continue;
        if (at == 0) deal->column_bases |= only(card);
        else deal->beneath[card] = only(column->cards[at - 1]);
        leave_unmoved(board, deal, card, weight);
        unmoved++;
    }
    return unmoved + 1;
}

Board load_board(const uint8_t *position, Deal *deal) {
    const uint8_t *heights = position + 1, *hidden = heights + SUITS, *cursor = hidden + COLUMNS;
    Board board = {
        .deal = deal,
        .draw = position[0] % 16,
        .passes = position[0] / 16,
        .no_returns = other_rules & NO_RETURNS,
        .any_gaps = other_rules & ANY_GAPS,
    };
    *deal = (Deal){0};
    for (int suit = 0; suit < SUITS; suit++) {
        for (int rank = 0; rank < heights[suit]; rank++) {
            board.founded |= only(card_from_api(RANKS * suit + rank));
        }
    }
    PileBytes columns[COLUMNS];
    for (int index = 0; index < COLUMNS; index++) columns[index] = read_pile(&cursor);
    PileBytes stock = read_pile(&cursor);
    load_stock(&board, deal, stock, read_pile(&cursor));
    uint64_t weight = deal->stock_places + 1;
    for (int index = 0; index < COLUMNS; index++) {
        weight *= load_column(&board, deal, index, columns[index], hidden[index], weight);
    }
    return board;
}

int orphans(const Board *board) {
    Cards cards = unanchored(board), places = children_of(board->face_up);
    Cards first = with_one(cards) & ~with_one(places);
    Cards second = with_both(cards) & ~with_both(places);
    return count((first & FIRST_TWINS) | (second & ~FIRST_TWINS));
}

// Bit p is set if turning can bring the card at stock place p to the top of the waste.
static uint32_t reachable_places(const Board *board) {
    return places_from(board, board->waste) | (board->passes == 1 ? 0 : places_from(board, 0));
}

Cards reachable_stock(const Board *board) {
    if (board->draw == 1 && board->passes != 1) return stock_of(board);
    Cards reachable = 0;
    uint32_t places = reachable_places(board);
    for (uint64_t rest = board->layout & board->deal->stock_places; rest; rest &= rest - 1) {
        places >>= 1;
        reachable |= (Cards)(places & 1) << board->deal->stock_order[lowest(rest)];
    }
    return reachable;
}

bool is_legal(const Board *board, Move move) {
    Cards card = only(move.card);
    if (!(card & (move.up ? playable(board) : fitting(board)))) return false;
    if (card & stock_of(board)) return reachable_places(board) >> stock_place(board, move.card) & 1;
    if (move.up) return card & uncoverable(board);
    return card & (anchored(board) | returnable(board));
}
