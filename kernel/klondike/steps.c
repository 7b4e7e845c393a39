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
        Cards loose = board->no_returns ? 0 : ~board->unmoved;
        Cards going = next & board->face_up & open_classes(board) & (safe | loose);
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
    bool is_return = board->founded & only(card);
    play(board, step->move, line);
    if (!is_return) settle(board, line);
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

// "Any gaps". Cards come down in steps of their own, since the order in which they do matters.
RARE static void push_single_moves(Expansion *expansion) {
    const Board *board = &expansion->from->board;
    Cards up = movable_up(board), safe = safe_cards(board);
    // "Up rather than across".
    Cards only_up = board->no_returns ? up & safe : up;
    FOR_EACH_CARD(card, up) push(expansion, (Move){card, true}, 0);
    FOR_EACH_CARD(card, movable_down(board) & ~only_up & ~(board->founded & safe)) {
        push(expansion, (Move){card, false}, 0);
    }
}

static void push_main_moves(Expansion *expansion) {
    const Board *board = &expansion->from->board;
    Cards stock = reachable_stock(board), open = open_classes(board), next = playable(board);
    Cards safe = safe_cards(board);
    Cards reserve =
        (board->no_returns ? 0 : board->founded & ~safe) | (is_stock_free(board) ? stock : 0);
    Cards main_stock = stock & ~reserve;
    expansion->reserve = reserve;

    FOR_EACH_CARD(card, next_from_columns(board)) {
        push_with_open_class(expansion, (Move){card, true}, class_of(card), open);
    }
    FOR_EACH_CARD(card, main_stock & next) push(expansion, (Move){card, true}, 0);

    // "Up rather than across".
    Cards only_up = board->no_returns ? next & safe : next;
    Cards across = (anchored(board) & ~(only_up & open)) | (main_stock & ~only_up);
    // "Empty a column only for a king".
    int empty = empty_columns(board);
    if (count((anchored(board) | stock | reserve) & KINGS) <= empty)
        across &= ~board->deal->column_bases;

    FOR_EACH_CARD(card, across & ~KINGS) {
        push_with_open_class(expansion, (Move){card, false}, parents_of(class_of(card)), open);
    }
    FOR_EACH_CARD(king, empty ? across & KINGS : 0) push(expansion, (Move){king, false}, 0);
}

bool push_steps(Steps *steps, const Step *from) {
    Expansion expansion = {steps, from, 0, true};
    if (from->board.any_gaps) push_single_moves(&expansion);
    else push_main_moves(&expansion);
    return expansion.complete;
}
