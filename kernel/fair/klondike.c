// A choice in Klondike is a way to turn a card up, or to win.
#include "klondike.h"

enum { STOCK_PILE = 7, WASTE_PILE = 8, FOUNDATION_PILE = 9, HEADER_BYTES = 1 + SUITS + COLUMNS };
enum { ROOM_TO_EXPAND = 256 };

uint8_t home_column[DECK_SIZE];

static Board as_loaded;
static uint8_t first_place[COLUMNS];
static Step steps[MAX_MET];
static Cards offered[MAX_MET];  // the cards that an earlier step could have turned a card up with

static Cards stand_in_for(int column) { return only((Card)(DECK_SIZE + column)); }

static void anchor(View *view, int column, Card card) {
    bool is_base = !view->hidden[column];
    home_column[card] = (uint8_t)column;
    deal.beneath[card] = is_base ? 0 : stand_in_for(column);
    deal.column_bases = is_base ? deal.column_bases | only(card) : deal.column_bases & ~only(card);
    view->board.face_up |= only(card);
    if (!is_base || !(only(card) & KINGS)) view->board.unmoved |= only(card);
}

// The solver's loader gets the position without its face-down cards, and they are counted here.
static const uint8_t *load(const uint8_t *position, View *view, Arrangement *truth) {
    const uint8_t *cursor = position + HEADER_BYTES;
    uint8_t in_sight[HEADER_BYTES + WASTE_PILE + 1 + DECK_SIZE] = {0};
    uint8_t *end = in_sight + HEADER_BYTES;
    __builtin_memcpy(in_sight, position, 1 + SUITS);
    __builtin_memcpy(view->hidden, position + 1 + SUITS, COLUMNS);
    for (int pile = 0, places = 0; pile <= WASTE_PILE; pile++) {
        PileBytes bytes = read_pile(&cursor);
        int hidden = pile < COLUMNS ? view->hidden[pile] : 0;
        if (hidden) first_place[pile] = (uint8_t)places;
        *end++ = (uint8_t)(bytes.length - hidden);
        for (int at = 0; at < bytes.length; at++) {
            if (at < hidden) truth->cards[places++] = card_from_api(bytes.cards[at]);
            else *end++ = bytes.cards[at];
        }
    }
    view->board = load_board(in_sight);
    view->unseen = face_down(&view->board);
    for (int column = 0; column < COLUMNS; column++) {
        if (view->hidden[column]) view->board.unmoved |= stand_in_for(column);
        if (deal.columns[column].length) anchor(view, column, deal.columns[column].cards[0]);
    }
    // Moves that can be taken back then change no answer, so advice cannot go in a circle.
    as_loaded = view->board;
    view->board = highest_board(&as_loaded);
    return cursor;
}

static int showing(const View *view) {
    if (!turning_up(&view->board)) return -1;
    int column = lowest(turning_up(&view->board)) - DECK_SIZE;
    return first_place[column] + view->hidden[column] - 1;
}

static void show(View *view, Card card) {
    int column = lowest(turning_up(&view->board)) - DECK_SIZE;
    view->board.face_up ^= stand_in_for(column);
    view->unseen ^= only(card);
    view->hidden[column]--;
    anchor(view, column, card);
}

static bool commit(View *view, int source, int target) {
    if (source == STOCK_PILE || source >= FOUNDATION_PILE) return false;
    Move move = {.up = target == FOUNDATION_PILE};
    if (source == WASTE_PILE) {
        move.card = deal.stock_order[view->board.waste - 1];
    } else {
        const Column *from = &deal.columns[source];
        int at = move.up ? from->length - 1 : 0;
        if (!move.up && deal.columns[target].length) {
            const Column *onto = &deal.columns[target];
            at = from->cards[0] / 4 + 1 - onto->cards[onto->length - 1] / 4;
        }
        move.card = from->cards[at];
    }
    if (!(view->board.unmoved & only(move.card))) return false;
    Board board = as_loaded;
    make_move(&board, move);
    view->board = highest_board(&board);
    return true;
}

static uint64_t key_of(const Board *board) {
    uint64_t mixed = board->unmoved * 0x9E3779B97F4A7C15u;
    return (mixed ^ mixed >> 32) + board->founded * 0xBF58476D1CE4E5B9u + stock_mark(board);
}

// Pushes the step as a choice if it ends one. True if it wins.
static bool offer(View view, const Step *step) {
    view.board = step->board;
    bool won = view.board.founded == ALL_CARDS;
    push_choice(&view, won ? WON : score_view(&klondike, &view), (int)(step - steps));
    return won;
}

static bool ends_choice(const Board *board) {
    return turning_up(board) || board->founded == ALL_CARDS;
}

// The cards with which steps in the range turn a card up, using no other card.
static Cards freely_moved(const Step *first, const Step *end) {
    Cards cards = 0;
    for (const Step *step = first; step < end; step++) {
        const Board *before = &step->before->board;
        if (step->brought_down) continue;
        cards |= only(step->move.card) & covering(before) & (step->move.up ? playable(before) : ~0);
    }
    return cards;
}

// Searches breadth first, or depth first when only the win is left to find. A card that could have
// moved earlier for nothing is not offered again: what was played meanwhile can nearly always be
// played after it, with one more card in sight.
static void push_choices(const View *view, int reach) {
    static uint16_t waiting[MAX_MET];
    int first_choice = choices.length, head = 0, tail = 0;
    steps[0] = (Step){.board = view->board};
    settle(&steps[0].board, NULL);
    if (ends_choice(&steps[0].board)) {
        offer(*view, steps);
        return;
    }
    forget_positions();
    meet_position(key_of(&steps[0].board), 0);
    offered[0] = waiting[tail++] = 0;
    Steps stack = {steps + 1, steps + MAX_MET};
    while (head < tail && stack.top < stack.end - ROOM_TO_EXPAND) {
        if (choices.length > first_choice && stack.top - steps > reach) return;
        int from = view->unseen ? waiting[head++] : waiting[--tail];
        Step *kept = stack.top;
        push_steps(&stack, &steps[from]);
        Cards passed_over = offered[from] | freely_moved(kept, stack.top);
        for (const Step *step = kept; step < stack.top; step++) {
            if (offered[from] & only(step->move.card) && reach != EVERY_CHOICE) continue;
            int number = (int)(kept - steps), met = meet_position(key_of(&step->board), number);
            offered[met] = met == number ? passed_over : offered[met] | passed_over;
            if (met != number) continue;
            *kept = *step;
            if (!ends_choice(&kept->board)) waiting[tail++] = (uint16_t)number;
            else if (offer(*view, kept)) return;
            kept++;
        }
        stack.top = kept;
    }
}

static void record_steps(Board *board, const Step *step, Line *plan) {
    if (step->before) {
        record_steps(board, step->before, plan);
        take_step(board, step, plan);
    } else {
        settle(board, plan);
    }
}

static void write_choice(const View *view, const Choice *choice) {
    static Line plan;
    Board board = view->board;
    plan.length = 0;
    record_steps(&board, &steps[choice->trail], &plan);
    write_plan(&as_loaded, &plan);
}

const Game klondike = {
    .load = load,
    .showing = showing,
    .show = show,
    .push_choices = push_choices,
    .describe = describe_klondike,
    .write_choice = write_choice,
    .commit = commit,
    .lists_in_part = true,
};
