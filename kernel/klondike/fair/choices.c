// A choice in Klondike is a way to turn a card up, or to win.
#include "features.h"
#include "free_moves.h"

enum { HEADER_BYTES = 1 + SUITS + COLUMNS, ROOM_TO_EXPAND = 256 };

static Deal deal;
static Board stock_alone;
static uint8_t first_place[COLUMNS];
static Step steps[MAX_MET];
static Cards offered[MAX_MET];  // the cards that an earlier step could have turned a card up with

Table guess_stock(const Table *table, uint32_t guess) {
    Table guessed = *table;
    Arrangement arrangement;
    uint64_t random = mix(1, guess);
    if (!unknown_in_stock(table)) return guessed;
    int size = arrange(unknown_cards(table), &random, &arrangement);
    for (int at = 0; at < table->stock_size; at++) {
        if (table->stock[at] == UNKNOWN_CARD) guessed.stock[at] = arrangement.cards[--size];
    }
    return guessed;
}

void load_stock_of(const Table *table) {
    uint8_t position[HEADER_BYTES + COLUMNS + 2 + MAX_STOCK] = {table->draw};
    uint8_t *end = position + HEADER_BYTES + COLUMNS;
    *end++ = table->stock_size;
    for (int at = 0; at < table->stock_size; at++) {
        *end++ = (uint8_t)api_byte(table->stock[at]);
    }
    stock_alone = load_board(position, &deal);
    for (int column = 0, places = 0; column < COLUMNS; places += table->hidden[column++]) {
        first_place[column] = (uint8_t)places;
    }
}

static void anchor(Board *board, Card card, bool is_base) {
    board->face_up |= only(card);
    if (!is_base || !(only(card) & KINGS)) board->unmoved |= only(card);
}

Board board_of(const Table *table) {
    Board board = stock_alone;
    Cards taken = board.unmoved;
    for (int at = 0; at < table->stock_size; at++) taken ^= only(table->stock[at]);
    FOR_EACH_CARD(card, taken) board.layout -= deal.weight[card];
    board.unmoved ^= taken;
    board.waste = table->waste;
    board.passes = table->passes;
    board.founded = table->founded;
    for (int index = 0; index < COLUMNS; index++) {
        const Column *column = &table->columns[index];
        for (int at = 0; at < column->length; at++) {
            if (column->cards[at] == UNKNOWN_CARD) continue;
            if (at == table->hidden[index]) anchor(&board, column->cards[at], !at);
            board.face_up |= only(column->cards[at]);
        }
    }
    return board;
}

static void note_covering(KlondikeView *view) {
    view->covering = 0;
    for (int column = 0; column < COLUMNS; column++) {
        if (view->hidden[column]) view->covering |= only(view->anchors[column]);
    }
}

void view_table(const Table *table, View *any) {
    *any = (View){0};
    KlondikeView *view = (KlondikeView *)any;
    Board board = board_of(table);
    view->unseen = ALL_CARDS & ~(board.face_up | board.founded | board.unmoved);
    for (int index = 0; index < COLUMNS; index++) {
        const Column *column = &table->columns[index];
        int hidden = table->hidden[index];
        view->anchors[index] = column->length ? column->cards[hidden] : UNKNOWN_CARD;
        view->hidden[index] =
            (uint8_t)(hidden + (column->length && view->anchors[index] == UNKNOWN_CARD));
    }
    note_covering(view);
    // Free moves and turns then change no answer, so advice cannot go in a circle.
    view->board = highest_board(&board);
    if (is_aligned(&board)) view->board.waste = 0;
}

static const uint8_t *load(const uint8_t *position, View *view, Arrangement *truth) {
    Table table;
    position = read_table(position, &table);
    hide_face_down(&table, truth->cards);
    load_stock_of(&table);
    view_table(&table, view);
    return position;
}

static int turning_column(const KlondikeView *view) {
    int column = 0;
    while (!is_turning_up(view, column)) column++;
    return column;
}

static int showing(const View *any) {
    const KlondikeView *view = (const KlondikeView *)any;
    if (!uncovered(view, &view->board)) return -1;
    int column = turning_column(view);
    return first_place[column] + view->hidden[column] - 1;
}

static void show(View *any, Card card) {
    KlondikeView *view = (KlondikeView *)any;
    int column = turning_column(view);
    view->unseen ^= only(card);
    view->anchors[column] = card;
    anchor(&view->board, card, !--view->hidden[column]);
    note_covering(view);
}

static uint64_t key_of(const Board *board) {
    return mix(0, board->unmoved) + board->founded * 0xBF58476D1CE4E5B9u + stock_mark(board);
}

static bool offer(const View *any, const Step *step, int node) {
    bool won = step->board.founded == ALL_CARDS;
    if (!won && !uncovered((const KlondikeView *)any, &step->board)) return false;
    View view = *any;
    ((KlondikeView *)&view)->board = step->board;
    push_choice(&view, won ? WON : score_view(&klondike, &view), node);
    return true;
}

// The cards with which steps in the range turn a card up, using no other card.
static Cards freely_moved(const KlondikeView *view, const Step *first, const Step *end) {
    Cards cards = 0;
    for (const Step *step = first; step < end; step++) {
        const Board *before = &step->before->board;
        if (step->brought_down) continue;
        cards |=
            only(step->move.card) & view->covering & (step->move.up ? playable(before) : ALL_CARDS);
    }
    return cards;
}

// "Empty a column only for a king": the bases that have no need to move across.
static Cards idle_bases(const KlondikeView *view, const Board *board) {
    Cards at_hand =
        anchored(board) | reachable_stock(board) | (board->founded & ~safe_cards(board));
    return count(at_hand & KINGS) > empty_columns(board) ? 0 : anchored(board) & ~view->covering;
}

// Searches breadth first, or depth first when only the win is left to find. A card that could have
// moved earlier for nothing is not offered again: what was played meanwhile can nearly always be
// played after it, with one more card in sight.
bool search_choices(const View *any, int reach, Offer *offer_step) {
    static uint16_t waiting[MAX_MET];
    const KlondikeView *view = (const KlondikeView *)any;
    int first_choice = choices.length, head = 0, tail = 0;
    if (!has_room_for_choices(1)) return false;
    steps[0] = (Step){.board = view->board};
    settle(&steps[0].board, NULL);
    if (offer_step(any, steps, 0)) return true;
    forget_positions();
    meet_position(key_of(&steps[0].board), 0);
    offered[0] = waiting[tail++] = 0;
    Steps stack = {steps + 1, steps + MAX_MET};
    while (head < tail) {
        if (stack.end - stack.top < ROOM_TO_EXPAND) return false;
        if (choices.length > first_choice && stack.top - steps > reach) return false;
        int from = view->unseen ? waiting[head++] : waiting[--tail];
        Step *kept = stack.top;
        if (!push_steps(&stack, &steps[from]) || !has_room_for_choices((int)(stack.top - kept)))
            return false;
        Cards passed_over = offered[from] | freely_moved(view, kept, stack.top);
        Cards idle = idle_bases(view, &steps[from].board);
        for (const Step *step = kept; step < stack.top; step++) {
            if (offered[from] & only(step->move.card) && reach != EVERY_CHOICE) continue;
            if (idle & only(step->move.card) && !step->move.up) continue;
            int number = (int)(kept - steps), met = meet_position(key_of(&step->board), number);
            offered[met] = met == number ? passed_over : offered[met] | passed_over;
            if (met != number) continue;
            *kept = *step;
            if (!offer_step(any, kept, number)) waiting[tail++] = (uint16_t)number;
            else if (kept->board.founded == ALL_CARDS) return true;
            kept++;
        }
        stack.top = kept;
    }
    return reach == EVERY_CHOICE;
}

static bool push_choices(const View *view, int reach) { return search_choices(view, reach, offer); }

static void record_steps(Board *board, const Step *step, Line *plan) {
    if (step->before) {
        record_steps(board, step->before, plan);
        take_step(board, step, plan);
    } else {
        settle(board, plan);
    }
}

void record_choice(const View *any, const Choice *choice, Line *plan) {
    const KlondikeView *view = (const KlondikeView *)any;
    Board board = view->board;
    plan->length = 0;
    record_steps(&board, &steps[choice->node], plan);
    ASSERT(plan->length <= MAX_MOVES);
    for (int at = 0; at < plan->length; at++) {
        if (view->covering & only(plan->moves[at].card)) plan->length = at + 1;
    }
}

uint64_t columns_key(const KlondikeView *view) {
    uint64_t key = mix(mix(view->unseen, view->board.draw), key_of(&view->board));
    for (int column = 0; column < COLUMNS; column++) {
        // A king comes and goes from an empty column by free moves.
        bool is_anchored = view->board.unmoved & only(view->anchors[column]);
        key = mix(key,
                  view->hidden[column] << 8 | (is_anchored ? view->anchors[column] : UNKNOWN_CARD));
    }
    return key;
}

static uint64_t view_key(const View *view) {
    uint64_t key = columns_key((const KlondikeView *)view);
    for (int at = 0; at < MAX_STOCK; at++) key = mix(key, deal.stock_order[at]);
    return key;
}

static Cards stuck(const View *view) {
    return view->unseen | ((const KlondikeView *)view)->board.unmoved;
}

const Game klondike = {load,     showing,         show, push_choices, describe_klondike, stuck,
                       view_key, &klondike_layout};
