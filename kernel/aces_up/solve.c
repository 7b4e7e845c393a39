// Depth-first search for the most points. Each function that plays gives how many more can
// follow. The rules that leave moves out are argued in PROOFS.md, under the names quoted.
#include "memo.h"

enum { STOCK_PILE = 4, DISCARD_PILE = 5, NO_COLUMN = -1, ANY_HOLDS = ALLOWANCES - 1 };
// Every move to a gap fills one, and only a discard or the starting position makes one.
enum { MAX_MOVES = MAX_ROWS + 2 * DECK_SIZE };
// A discard outweighs all the moves to gaps that a line can have.
enum { DISCARD_POINTS = 64 };
enum { SHAPE_SLOT_BITS = 8 };

Table table;

static struct {
    Card cards[MAX_ROWS][COLUMNS];
    int rows;
    int to_discard_from_row[MAX_ROWS + 1];
} stock;

static struct {
    uint8_t moves[MAX_MOVES][2];
    int length;
    int points;
} path;

static struct {
    int points_to_win;
    int points_to_beat;
    int gap_move_cost;
    bool wants_only_a_win;
    Verdict verdict;
} goal;

typedef struct {
    uint32_t columns;
    uint32_t deal_number;
    int16_t points;
    uint8_t holds;
} Shape;

// The positions that moves to gaps have led to since the last deal, as far as they fit.
static struct {
    Shape slots[MAX_ROWS + 1][1 << SHAPE_SLOT_BITS];
    uint32_t deal_number[MAX_ROWS + 1];
    uint32_t deals;
} shapes;

static int play_on(int holds, bool has_moved);

static int larger(int first, int second) { return first > second ? first : second; }

static void conclude(Verdict verdict) {
    goal.verdict = verdict;
    begin_run(0);
}

static void extend_path(int source, int target) {
    ASSERT(path.length < MAX_MOVES);
    path.moves[path.length][0] = (uint8_t)source;
    path.moves[path.length++][1] = (uint8_t)target;
}

static void keep_path_if_best(void) {
    if (path.points <= goal.points_to_beat) return;
    goal.points_to_beat = path.points;
    clear_line();
    for (int at = 0; at < path.length; at++) append_move(path.moves[at][0], path.moves[at][1]);
    if (path.points == goal.points_to_win) conclude(WINNABLE);
}

static int search_round(int holds) {
    begin_round();
    shapes.deal_number[table.round] = ++shapes.deals;
    int points = play_on(holds, false);
    if (run_over()) return 0;
    remember(holds, points);
    // "A hopeless end".
    if (goal.wants_only_a_win && holds == ANY_HOLDS && looked_at_nothing() &&
        points < DISCARD_POINTS * stock.to_discard_from_row[table.round - 1]) {
        conclude(UNWINNABLE);
    }
    return points;
}

static int deal_row(int holds) {
    for (int column = 0; column < COLUMNS; column++) put(column, stock.cards[table.round][column]);
    table.round++;
    int points = recall(holds);
    // The memo holds no moves, so a new best must be played out.
    if (points == NOT_KNOWN || path.points + points > goal.points_to_beat) {
        extend_path(STOCK_PILE, STOCK_PILE);
        points = search_round(holds);
        path.length--;
    }
    table.round--;
    for (int column = 0; column < COLUMNS; column++) take(column);
    return points;
}

static int discard(int column, int holds, bool has_moved) {
    Card card = top(column);
    take(column);
    look_at(column, table.height[column]);
    extend_path(column, DISCARD_PILE);
    path.points += DISCARD_POINTS;
    int points = DISCARD_POINTS + play_on(holds, has_moved);
    path.points -= DISCARD_POINTS;
    path.length--;
    put(column, card);
    return points;
}

// "Discard now or hold". `remover` is the held card that the discard needs, if it needs one.
static int discard_or_hold(int column, int remover, int holds, bool has_moved) {
    if (remover != NO_COLUMN) set_top(remover, top(remover) & FACE);
    int points = discard(column, holds, has_moved);
    if (remover != NO_COLUMN) set_top(remover, top(remover) | HELD);
    if (!holds || table.round == stock.rows) return points;
    set_top(column, top(column) | HELD);
    points = larger(points, play_on(holds == ANY_HOLDS ? holds : holds - 1, has_moved));
    set_top(column, top(column) & FACE);
    return points;
}

static int move_to_gap(int column, int gap, int holds) {
    Card card = top(column);
    take(column);
    put(gap, card);
    Card under = top(column);
    // "A hold must be of use": without the held card, the one on it could not have moved.
    if (under & HELD) {
        look_at(column, table.height[column] - 1);
        if (table.height[column] == 1) set_top(column, under & FACE);
    }
    extend_path(column, gap);
    path.points -= goal.gap_move_cost;
    int points = play_on(holds, true) - goal.gap_move_cost;
    path.points += goal.gap_move_cost;
    path.length--;
    set_top(column, under);
    take(gap);
    put(column, card);
    return points;
}

static int fill_gap(int gap, int holds) {
    int points = 0;
    for (int column = 0; column < COLUMNS; column++) {
        if (!table.height[column]) continue;
        look_at(column, table.height[column] - 1);
        if (table.height[column] > 1) points = larger(points, move_to_gap(column, gap, holds));
    }
    return points;
}

// "Repeats". Within a round, a column is one card or the lower part of what the deal left.
static bool is_repeat(int holds) {
    enum { TALL = 128 };
    Shape shape = {0, shapes.deal_number[table.round], (int16_t)path.points, (uint8_t)holds};
    for (int column = 0; column < COLUMNS; column++) {
        int height = table.height[column];
        int outline = height > 1 ? TALL | (top(column) & HELD) | height : top(column);
        shape.columns = shape.columns << 8 | (uint32_t)outline;
    }
    Shape *slot = &shapes.slots[table.round][shape.columns * 0x9E3779B1u >> (32 - SHAPE_SLOT_BITS)];
    bool repeat = slot->columns == shape.columns && slot->deal_number == shape.deal_number &&
                  slot->points == shape.points && slot->holds == shape.holds;
    *slot = shape;
    return repeat;
}

static int column_topped_by(uint64_t cards) {
    int column = 0;
    while (!(cards & only(top(column)))) column++;
    return column;
}

static int highest_held_over(Card card) {
    int best = NO_COLUMN;
    for (int column = 0; column < COLUMNS; column++) {
        bool beats = beaten_by(top(column)) & only(card);
        if (beats && (best == NO_COLUMN || top(column) > top(best))) best = column;
    }
    return best;
}

static int play_on(int holds, bool has_moved) {
    if (!count_position()) return 0;
    uint64_t free_tops = 0, beaten = 0, beaten_by_free = 0;
    for (int column = 0; column < COLUMNS; column++) {
        uint64_t if_free = top(column) & HELD ? 0 : UINT64_MAX;
        free_tops |= only(top(column)) & if_free;
        beaten_by_free |= beaten_by(top(column)) & if_free;
        beaten |= beaten_by(top(column));
    }
    if (free_tops & beaten_by_free) {
        int column = column_topped_by(free_tops & beaten_by_free);
        return discard_or_hold(column, NO_COLUMN, holds, has_moved);
    }
    if (free_tops & beaten) {
        int column = column_topped_by(free_tops & beaten);
        return discard_or_hold(column, highest_held_over(top(column)), holds, has_moved);
    }
    if (has_moved && is_repeat(holds)) return 0;

    bool is_last_round = table.round == stock.rows;
    if (is_last_round) keep_path_if_best();
    int points = 0;
    for (int gap = 0; gap < COLUMNS; gap++) {
        if (table.height[gap]) continue;
        points = larger(points, fill_gap(gap, holds));
        if (is_last_round) break;  // "Gaps are alike at the end".
    }
    return is_last_round || run_over() ? points : larger(points, deal_row(holds));
}

// Gives how many cards must be discarded for a win.
static int load_position(const uint8_t *cursor) {
    int cards = 0;
    table = (Table){0};
    for (int column = 0; column < COLUMNS; column++) {
        PileBytes pile = read_pile(&cursor);
        for (int at = 0; at < pile.length; at++) put(column, card_from_api(pile.cards[at]));
        cards += pile.length;
    }
    PileBytes pile = read_pile(&cursor);
    stock.rows = pile.length / COLUMNS;
    for (int at = pile.length - 1, to_discard = 0; at >= 0; at--) {
        Card card = stock.cards[at / COLUMNS][at % COLUMNS] = card_from_api(pile.cards[at]);
        to_discard += (card & STRENGTH) != ACE;
        stock.to_discard_from_row[at / COLUMNS] = to_discard;
    }
    return cards + pile.length - SUITS;
}

typedef struct {
    int holds;
    uint32_t positions;
} Run;

// Most wins need few holds, but only a search that allows any number proves a loss. A plan ends
// with a run of no positions.
static const Run FULL_RULES[] = {
    {0, 5000}, {ANY_HOLDS, 20000}, {0, 50000}, {1, 100000}, {ANY_HOLDS, UINT32_MAX}, {0, 0},
};
static const Run WITHOUT_HOLDS[] = {{0, UINT32_MAX}, {0, 0}};
static const Run EVER_MORE_HOLDS[] = {
    {0, UINT32_MAX},
    {1, UINT32_MAX},
    {ANY_HOLDS, UINT32_MAX},
    {0, 0},
};

static Verdict follow_plan(const Run *plan) {
    goal.verdict = UNKNOWN;
    memo_reset();
    __builtin_memset(&shapes, 0, sizeof shapes);
    for (const Run *run = plan; run->positions && goal.verdict == UNKNOWN; run++) {
        begin_run(run->positions);
        shapes.deal_number[0] = ++shapes.deals;
        play_on(run->holds, false);
        bool tries_every_line = run->holds == ANY_HOLDS || plan == WITHOUT_HOLDS;
        if (tries_every_line && !run_over()) return UNWINNABLE;
    }
    return goal.verdict;
}

static Verdict search(const uint8_t *position, const Run *plan, bool wants_only_a_win) {
    goal.points_to_win = DISCARD_POINTS * load_position(position);
    goal.points_to_beat = wants_only_a_win ? goal.points_to_win - 1 : -1;
    goal.gap_move_cost = 0;
    goal.wants_only_a_win = wants_only_a_win;
    return follow_plan(plan);
}

Verdict solve_aces_up(uint32_t positions, uint32_t megabytes) {
    return search(begin_search(positions, megabytes), FULL_RULES, true);
}

Verdict solve_aces_up_without_holds(uint32_t positions, uint32_t megabytes) {
    return search(begin_search(positions, megabytes), WITHOUT_HOLDS, true);
}

Verdict most_discards(uint32_t positions, uint32_t megabytes) {
    return search(begin_search(positions, megabytes), FULL_RULES, false);
}

// All wins have the same deals and discards, so the shortest has the fewest moves to gaps.
Verdict short_aces_up(uint32_t positions, uint32_t megabytes) {
    Verdict verdict = solve_aces_up(positions, megabytes);
    int gap_moves = (int)line_length() - stock.rows - goal.points_to_win / DISCARD_POINTS;
    if (verdict != WINNABLE || !gap_moves) return verdict;
    begin_shortening();
    goal.points_to_beat = goal.points_to_win - gap_moves;
    goal.gap_move_cost = 1;
    goal.wants_only_a_win = false;
    follow_plan(EVER_MORE_HOLDS);
    return WINNABLE;
}
