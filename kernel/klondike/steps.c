// Each rule here that leaves moves out is argued in PROOFS.md, under the name in its comment.
#include "steps.h"

// The stock cards whose leaving takes no other card out of reach.
static Cards harmless_stock(const Board *board) {
    uint64_t places = board->layout & board->deal->stock_places;
    if (is_stock_free(board) || !places) return stock_of(board);
    if (board->passes) {
        if (board->draw == 1) return waste_top(board) | stock_card_at(board, board->waste + 1);
        return board->passes == 1 ? waste_top(board) : 0;
    }
    return is_aligned(board) ? only(board->deal->stock_order[highest(places)]) : 0;
}

static inline void play(Board *board, Move move, Line *line) {
    ASSERT(is_legal(board, move));
    make_move(board, move);
    if (line) record(line, move);
}

// "Safe cards" and "Loose cards".
void settle(Board *board, Line *line) {
    for (;;) {
        Cards next = playable(board), safe = safe_cards(board);
        Cards going = next & board->face_up & open_classes(board) & (safe | ~board->unmoved);
        if (!going && next & safe & board->deal->stock) going = next & safe & harmless_stock(board);
        if (!going) return;
        play(board, (Move){lowest(going), true}, line);
    }
}

void take_step(Board *board, const Step *step, Line *line) {
    for (Cards rest = step->brought_down; rest; rest ^= only(highest(rest))) {
        play(board, (Move){highest(rest), false}, line);
    }
    Card card = step->move.card;
    Cards earlier_in_suit = suit_of(card) & (only(card) - 1) & ~board->founded;
    FOR_EACH_CARD(earlier, step->move.up ? earlier_in_suit : 0) {
        play(board, (Move){earlier, true}, line);
    }
    play(board, step->move, line);
    settle(board, line);
}

typedef struct {
    Steps *steps;
    const Step *from;
    Cards reserve;  // the cards that may be brought down
    bool complete;
} Expansion;

static void push(Expansion *expansion, Move move, Cards brought_down) {
    Steps *steps = expansion->steps;
    if (steps->top == steps->end || !count_position()) {
        expansion->complete = false;
        return;
    }
    Step *step = steps->top++;
    *step = (Step){expansion->from->board, expansion->from, brought_down, move, 0};
    take_step(&step->board, step, NULL);
}

// "Down only when needed". Brings one more card of the `wanted` class down, in each possible way,
// and goes on until every card that came down has a place.
static void bring_down(Expansion *expansion, Move move, Cards wanted, Cards already_down) {
    const Board *board = &expansion->from->board;
    FOR_EACH_CARD(card, wanted & expansion->reserve & ~already_down) {
        Cards covering = board->founded & suit_of(card) & -only(card);
        Cards down = already_down | only(card) | covering, face_up = board->face_up | down;
        if (count(down & KINGS) > empty_columns(board)) continue;
        Cards lacking = outnumbering(parents_of(face_up & ~anchored(board)), face_up);
        if (lacking) bring_down(expansion, move, class_of(lowest(lacking)), down);
        else push(expansion, move, down);
    }
}

static void push_with_open_class(Expansion *expansion, Move move, Cards class, Cards open) {
    if (class & open) push(expansion, move, 0);
    else if (class & expansion->reserve) bring_down(expansion, move, class, 0);
}

// "Up only when needed". Turning one, a column's card goes up along with the stock cards before it.
static Cards next_from_columns(const Board *board) {
    Cards next = playable(board), passed = is_stock_free(board) ? stock_of(board) : 0;
    while (next & passed) next = (next & ~passed) | next_in_suit(next & passed);
    return next & board->face_up;
}

bool push_steps(Steps *steps, const Step *from) {
    const Board *board = &from->board;
    Cards stock = reachable_stock(board), open = open_classes(board), next = playable(board);
    Cards reserve = (board->founded & ~safe_cards(board)) | (is_stock_free(board) ? stock : 0);
    Expansion expansion = {steps, from, reserve, true};
    Cards main_stock = stock & ~reserve;

    FOR_EACH_CARD(card, next_from_columns(board)) {
        push_with_open_class(&expansion, (Move){card, true}, class_of(card), open);
    }
    FOR_EACH_CARD(card, main_stock & next) push(&expansion, (Move){card, true}, 0);

    // "Up rather than across".
    Cards across = (anchored(board) & ~(next & open)) | (main_stock & ~next);
    // "Empty a column only for a king".
    int empty = empty_columns(board);
    if (count((anchored(board) | stock | reserve) & KINGS) <= empty)
        across &= ~board->deal->column_bases;

    FOR_EACH_CARD(card, across & ~KINGS) {
        push_with_open_class(&expansion, (Move){card, false}, parents_of(class_of(card)), open);
    }
    FOR_EACH_CARD(king, empty ? across & KINGS : 0) push(&expansion, (Move){king, false}, 0);
    return expansion.complete;
}
