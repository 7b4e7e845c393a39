#include "plan.h"

#include "free_moves.h"

enum { TWO_PASSES = 2 * (MAX_STOCK + 1) };

static const PileMove TURN = {STOCK_PILE, STOCK_PILE};
static Line line;

bool follow(Board *board, const Line *intent, Cards skipped) {
    for (const Move *move = intent->moves; move < intent->moves + intent->length; move++) {
        if (skipped & board->unmoved & only(move->card)) continue;
        if (is_legal(board, *move)) make_move(board, *move);
        else if (is_lasting(board, *move)) return false;
    }
    return true;
}

// Turning three, taking a card shifts those after it, so only a safe last card can wait. Under a
// limit, no stock card can.
static bool can_wait(const Board *highest, const Board *end, Move move) {
    Cards card = only(move.card), stock = stock_of(highest);
    if (is_stock_free(highest) || !(card & stock)) return true;
    return !highest->passes && move.up && card & safe_cards(end) &&
           stock_place(highest, move.card) > count(stock_of(end));
}

void drop_needless(const Board *highest, Line *intent) {
    Board end = *highest;
    follow(&end, intent, 0);
    Card goal = intent->moves[intent->length - 1].card;
    for (int at = intent->length - 2; at >= 0; at--) {
        Move move = intent->moves[at];
        Board board = *highest;
        if (!is_lasting(highest, move) || move.card == goal || !can_wait(highest, &end, move))
            continue;
        if (!follow(&board, intent, only(move.card))) continue;
        int kept = 0;
        for (int other = 0; other < intent->length; other++) {
            if (intent->moves[other].card != move.card)
                intent->moves[kept++] = intent->moves[other];
        }
        at = intent->length = kept;
        at--;
    }
}

int cost_of(Board highest, const Line *intent) {
    int cost = 0;
    for (const Move *move = intent->moves; move < intent->moves + intent->length; move++) {
        if (!is_legal(&highest, *move)) continue;
        cost += turns_before(&highest, *move) + !move->up;
        make_move(&highest, *move);
    }
    return cost;
}

// Fills `line` with the intent's lasting moves and the free moves that they need. True if it wins.
static bool lay_out(Board board, const Line *intent) {
    Board planned = highest_board(&board), end = planned;
    follow(&end, intent, 0);
    bool wins = end.founded == ALL_CARDS;
    line.length = 0;
    for (const Move *move = intent->moves; move < intent->moves + intent->length; move++) {
        if (!is_legal(&planned, *move)) continue;
        Board before = planned;
        make_move(&planned, *move);
        if (!is_lasting(&before, *move)) continue;
        if (wins) walk_to(&board, &before, &line);
        else prepare_for(&board, *move, &planned, &line);
        make_move(&board, *move);
        record(&line, *move);
    }
    if (wins) walk_to(&board, &planned, &line);
    return wins;
}

int detour_of(Board board, const Line *intent) {
    lay_out(board, intent);
    int length = 0;
    while (length < line.length && !is_lasting(&board, line.moves[length])) length++;
    return length;
}

static bool is_legal_without(Board board, int skipped) {
    for (int at = 0; at < line.length; at++) {
        if (at == skipped) continue;
        if (!is_legal(&board, line.moves[at])) return false;
        make_move(&board, line.moves[at]);
    }
    return true;
}

// A step that the rest does not need is made for its own sake, so the plan ends with it.
static void end_at_needless_step(const Board *board) {
    for (int at = line.length - 2; at >= 0; at--) {
        if (is_legal_without(*board, at)) line.length = at + 1;
    }
}

// False once the plan must end, because a card shows or it has no more room.
static bool add_move(Table *table, Plan *plan, PileMove move) {
    plan->moves[plan->length++] = move;
    play_move(table, move);
    return !is_showing_unknown(table) && plan->length < MAX_PLAN;
}

// Of two parents, covers the one that will go up later.
static uint8_t column_for(const Table *table, Card card, const Move *coming) {
    int best = -1, best_wait = -1;
    for (int column = 0; column < COLUMNS; column++) {
        if (!takes(table, column, card)) continue;
        Card parent = top_card(table, column);
        int wait = parent == UNKNOWN_CARD
                       ? 0
                       : MAX_MOVES + RANKS - count(table->founded & suit_of(parent));
        for (const Move *move = line.moves + line.length - 1; move >= coming; move--) {
            if (move->up && move->card == parent) wait = (int)(move - coming);
        }
        if (wait > best_wait) best = column, best_wait = wait;
    }
    ASSERT(best >= 0);
    return (uint8_t)best;
}

// Writes `line` with the turns and the moves between twins that it implies. Gives how many of its
// moves there were up to the last lasting one that was written.
static int write_moves(Table table, Board board, Plan *plan) {
    int written = 0;
    plan->length = 0;
    for (const Move *move = line.moves; move < line.moves + line.length; move++) {
        Place place = place_of(&table, move->card);
        uint8_t source = place.column;
        if (stock_of(&board) & only(move->card)) {
            source = WASTE_PILE;
            for (int turns = turns_before(&board, *move); turns; turns--) {
                if (!add_move(&table, plan, TURN)) return written;
            }
            if (table.stock[table.waste - 1] != move->card) return written;
        } else if (board.founded & only(move->card)) {
            source = (uint8_t)(FOUNDATION_PILE + api_suit(move->card));
        } else if (move->up && top_card(&table, source) != move->card) {
            Card cover = table.columns[source].cards[place.depth + 1];
            if (!add_move(&table, plan, (PileMove){source, column_for(&table, cover, move)}))
                return written;
        }
        uint8_t target = move->up ? FOUNDATION_PILE : column_for(&table, move->card, move);
        if (is_lasting(&board, *move)) written = (int)(move - line.moves) + 1;
        if (!add_move(&table, plan, (PileMove){source, target})) return written;
        make_move(&board, *move);
    }
    return written;
}

void write_intent(const Table *table, const Line *intent, Plan *plan) {
    Table guessed = guess_stock(table, 0);
    Board board = board_of(&guessed);
    bool wins = lay_out(board, intent);
    int written = write_moves(*table, board, plan);
    if (wins && !unknown_in_stock(table)) return;
    line.length = written;
    end_at_needless_step(&board);
    write_moves(*table, board, plan);
}

void write_look(Table table, Plan *plan) {
    plan->length = 0;
    while (table.stock_size && plan->length < TWO_PASSES) {
        if (!add_move(&table, plan, TURN)) return;
        if (table.passes && (unknown_in_stock(&table) || !table.waste)) return;
    }
    plan->length = 0;
}
