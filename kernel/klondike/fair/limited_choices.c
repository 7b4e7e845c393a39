// With limited passes, a choice is a way to turn a card up or to win, or ends with the stock: with
// one turn while part of it is unknown, and after that with the recycle.
#include "limited_view.h"

// An arrangement has the face-down cards first, and then the unknown stock, its last card first.
static int first_stock_place;

static int unknown_stock(const LimitedView *view) {
    int unknown = 0;
    for (int at = 0; at < view->stock_size; at++) unknown += view->stock[at] == UNKNOWN_CARD;
    return unknown;
}

static Table without_stock(Table table) {
    table.stock_size = table.waste = 0;
    return table;
}

void view_limited(const Table *table, const PileMove *moves, int length, View *any) {
    LimitedView *view = (LimitedView *)any;
    Table after = *table, before = without_stock(*table);
    int just_turned = 0;
    for (const PileMove *move = moves; move < moves + length; move++) {
        just_turned = -after.waste;
        play_move(&after, *move);
        just_turned += after.waste;
    }
    Table columns = without_stock(after);
    load_stock_of(&before);
    view_table(&columns, any);
    first_stock_place = count(unknown_cards(table)) - unknown_in_stock(table);
    any->unseen = unknown_cards(table);
    view->columns.board.waste = after.waste;
    view->stock_size = after.stock_size;
    view->just_turned = (uint8_t)(just_turned > 0 ? just_turned : 0);
    __builtin_memcpy(view->stock, after.stock, after.stock_size);
}

static const uint8_t *load(const uint8_t *position, View *view, Arrangement *truth) {
    Table table;
    position = read_table(position, &table);
    hide_face_down(&table, truth->cards);
    Card *unseen = truth->cards + count(unknown_cards(&table));
    // Both games that have a player start with as many passes as they turn cards.
    bool is_first_pass = table.passes == table.draw;
    for (int at = table.stock_size - 1; is_first_pass && at >= table.waste; at--) {
        *unseen++ = table.stock[at];
        table.stock[at] = UNKNOWN_CARD;
    }
    view_limited(&table, NULL, 0, view);
    return position;
}

// Where in the stock the first unknown card lies that is in sight, or -1.
static int showing_in_waste(const LimitedView *view) {
    int waste = view->columns.board.waste, in_sight = view->just_turned ? view->just_turned : 1;
    for (int at = waste - at_most(waste, in_sight); at < waste; at++) {
        if (view->stock[at] == UNKNOWN_CARD) return at;
    }
    return -1;
}

static int showing(const View *any) {
    const LimitedView *view = (const LimitedView *)any;
    if (showing_in_waste(view) < 0) return klondike.showing(any);
    return first_stock_place + unknown_stock(view) - 1;
}

static void show(View *any, Card card) {
    LimitedView *view = (LimitedView *)any;
    int at = showing_in_waste(view);
    if (at < 0) {
        klondike.show(any, card);
        return;
    }
    view->stock[at] = card;
    any->unseen ^= only(card);
}

static Deal deal;
// The first card of the stock that the solver was told of, and the passes that the view had.
static int first_told, true_passes;
static bool is_stock_known;

// The view with a board that the solver can step from. While any card is unseen, that board ends
// with this pass. While any of the stock is, it has only the known cards on top of the waste.
static View tell_solver(const View *any) {
    View searched = *any;
    const LimitedView *view = (const LimitedView *)any;
    Board *board = &((KlondikeView *)&searched)->board;
    is_stock_known = !unknown_stock(view);
    true_passes = board->passes;
    int end = first_told = is_stock_known ? view->stock_size : board->waste;
    while (first_told && view->stock[first_told - 1] != UNKNOWN_CARD) first_told--;
    FOR_EACH_CARD(card, deal.stock) deal.weight[card] = 0;
    deal.stock = 0;
    for (int place = 0; place < end - first_told; place++) {
        Card card = deal.stock_order[place] = view->stock[first_told + place];
        deal.stock |= only(card);
        deal.weight[card] = (uint64_t)1 << place;
    }
    board->layout = deal.stock_places = ((uint64_t)1 << (end - first_told)) - 1;
    board->deal = &deal;
    board->unmoved |= deal.stock;
    board->waste -= (uint8_t)first_told;
    if (any->unseen) board->passes = 1;
    return searched;
}

// The view that one of the solver's boards stands for.
static View view_at(const View *start, const Board *searched) {
    View any = *start;
    LimitedView *view = (LimitedView *)&any;
    Board *board = &view->columns.board;
    Cards taken = deal.stock & ~searched->unmoved;
    int size = 0;
    for (int at = 0; at < view->stock_size; at++) {
        if (!(taken & only(view->stock[at]))) view->stock[size++] = view->stock[at];
    }
    view->stock_size = (uint8_t)size;
    view->just_turned = 0;
    *board = *searched;
    board->layout = 0;
    board->unmoved &= ~deal.stock;
    board->waste += (uint8_t)first_told;
    board->passes = (uint8_t)true_passes;
    return any;
}

// Makes one turn or, if the stock is known, goes on to the next pass. False if it cannot.
static bool turn(LimitedView *view) {
    Board *board = &view->columns.board;
    if (is_stock_known || board->waste == view->stock_size) {
        board->waste = 0;
        return view->stock_size && --board->passes;
    }
    view->just_turned = (uint8_t)at_most(board->draw, view->stock_size - board->waste);
    board->waste += view->just_turned;
    return true;
}

static bool offer(const View *start, const Step *step, int node) {
    const Board *board = &step->board;
    bool won = board->founded == ALL_CARDS, bares_unknown = first_told && !board->waste;
    bool ends = won || bares_unknown || uncovered((const KlondikeView *)start, board);
    // A move within the columns can as well be made after the turn.
    bool took_stock_card = step->before && step->before->board.layout != board->layout;
    bool may_turn = start->unseen && (took_stock_card || !step->before);
    if (!ends && !may_turn) return false;
    View view = view_at(start, board);
    if (ends || turn((LimitedView *)&view))
        push_choice(&view, won ? WON : score_view(&limited_klondike, &view), node);
    return ends;
}

static bool push_choices(const View *view, int reach) {
    View searched = tell_solver(view);
    return search_choices(&searched, reach, offer);
}

void record_limited_choice(const View *view, const Choice *choice, Line *plan) {
    View searched = tell_solver(view);
    record_choice(&searched, choice, plan);
}

static uint64_t view_key(const View *any) {
    const LimitedView *view = (const LimitedView *)any;
    uint64_t key = mix(columns_key(&view->columns), view->just_turned * (showing(any) >= 0));
    for (int at = 0; at < view->stock_size; at++) key = mix(key, view->stock[at]);
    return key;
}

static Cards stuck(const View *any) {
    const LimitedView *view = (const LimitedView *)any;
    Cards cards = klondike.stuck(any);
    for (int at = 0; at < view->stock_size; at++) cards |= only(view->stock[at]);
    return cards & ALL_CARDS;
}

const Game limited_klondike = {load,  showing,  show,           push_choices, describe_limited,
                               stuck, view_key, &limited_layout};
