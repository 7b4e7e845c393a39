// Depth-first search for the most points. Each function that plays gives how many more can
// follow. The rules that leave moves out are argued in PROOFS.md, under the names quoted.
#include "memo.h"

enum { STOCK_PILE = 4, DISCARD_PILE = 5, ANY_HOLDS = ALLOWANCES - 1 };
// Every move to a gap fills one, and only a discard or the starting position makes one.
enum { MAX_MOVES = MAX_ROWS + 2 * DECK_SIZE };
// A discard outweighs all the moves to gaps that a line can have.
enum { DISCARD_POINTS = 64 };
enum { SHAPE_SLOT_BITS = 8 };

static Round rounds[MAX_ROWS + 1];
static Row first_tops, first_heights;

static struct {
    Row cards[MAX_ROWS];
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

static int play_on(Round *round, Row tops, Row heights, int holds, bool has_moved);

// Whether a search with this allowance tries every line.
static bool is_unlimited(int holds) { return holds == ANY_HOLDS || other_rules & FORCED; }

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

static int search_round(Round *round, Row heights, int holds) {
    begin_round(round, heights);
    shapes.deal_number[round->number] = ++shapes.deals;
    extend_path(STOCK_PILE, STOCK_PILE);
    int points = play_on(round, stock.cards[round->number - 1], heights, holds, false);
    path.length--;
    if (run_over()) return 0;
    remember(round, heights, holds, points);
    // "A hopeless end".
    if (goal.wants_only_a_win && is_unlimited(holds) && looked_at_nothing(round) &&
        points < DISCARD_POINTS * stock.to_discard_from_row[round->number - 1]) {
        conclude(UNWINNABLE);
    }
    return points;
}

static int deal_row(Round *round, Row tops, Row heights, int holds) {
    Round *next = round + 1;
    __builtin_memcpy(next->cards, round->cards, sizeof round->cards);
    for (int column = 0; column < COLUMNS; column++) {
        next->cards[column][in_column(heights, column)] = (Card)in_column(tops, column);
    }
    heights += IN_EACH_COLUMN(1);
    int points = recall(next, heights, holds);
    // The memo holds no moves, so a new best must be played out.
    bool is_settled = points != NOT_KNOWN && path.points + points <= goal.points_to_beat;
    return is_settled ? points : search_round(next, heights, holds);
}

static int discard(Round *round, Row tops, Row heights, int column, int holds, bool has_moved) {
    int place = in_column(heights, column) - 1;
    look_at(round, column, place);
    tops = replaced(tops, column, round->cards[column][place]);
    extend_path(column, DISCARD_PILE);
    path.points += DISCARD_POINTS;
    int points = play_on(round, tops, heights - to_column(1, column), holds, has_moved);
    path.points -= DISCARD_POINTS;
    path.length--;
    return DISCARD_POINTS + points;
}

static int move_to_gap(Round *round, Row tops, Row heights, int column, int gap, int holds) {
    int place = in_column(heights, column) - 1;
    Card under = round->cards[column][place];
    // "A hold must be of use": without the held card, the one on it could not have moved.
    if (under & HELD) {
        look_at(round, column, place - 1);
        if (place == 1) under &= FACE;
    }
    tops = replaced(tops, column, under) | to_column(in_column(tops, column), gap);
    heights += to_column(1, gap) - to_column(1, column);
    extend_path(column, gap);
    path.points -= goal.gap_move_cost;
    int points = play_on(round, tops, heights, holds, true) - goal.gap_move_cost;
    path.points += goal.gap_move_cost;
    path.length--;
    return points;
}

static int fill_gap(Round *round, Row tops, Row heights, int gap, int holds) {
    int points = 0;
    for (int column = 0; column < COLUMNS; column++) {
        int height = in_column(heights, column);
        if (other_rules & ACE_GAPS && (in_column(tops, column) & STRENGTH) != ACE) continue;
        if (height) look_at(round, column, height - 1);
        if (height > 1)
            points = larger(points, move_to_gap(round, tops, heights, column, gap, holds));
    }
    return points;
}

// "Repeats". Within a round, a column is one card or the lower part of what the deal left.
static bool is_repeat(const Round *round, Row tops, Row heights, int holds) {
    Row tall = columns_at_least(heights, IN_EACH_COLUMN(2)), faces = (tall >> 7) * FACE;
    Shape shape = {tall | (heights & faces) | (tops & ~faces), shapes.deal_number[round->number],
                   (int16_t)path.points, (uint8_t)holds};
    Shape *slot =
        &shapes.slots[round->number][shape.columns * 0x9E3779B1u >> (32 - SHAPE_SLOT_BITS)];
    bool repeat = slot->columns == shape.columns && slot->deal_number == shape.deal_number &&
                  slot->points == shape.points && slot->holds == shape.holds;
    *slot = shape;
    return repeat;
}

// The columns whose top is not held, and is beaten by one of `removers` that is not held.
static Row beaten_columns(Row tops, Row removers) {
    Row beaten = 0;
    for (int shift = 8; shift < 32; shift += 8) {
        Row others = removers << shift | removers >> (32 - shift);
        beaten |= columns_at_least(others, tops + IN_EACH_COLUMN(1)) &
                  columns_at_least(tops | IN_EACH_COLUMN(STRENGTH), others);
    }
    return beaten & columns_at_least(tops, IN_EACH_COLUMN(1)) & ~(tops << 1);
}

// The tops once the highest card of the column's suit is no longer held.
static Row with_remover_freed(Row tops, int column) {
    int best = column;
    for (int other = 0; other < COLUMNS; other++) {
        int face = in_column(tops, other) & FACE, to_beat = in_column(tops, best) & FACE;
        if (face > to_beat && face <= (to_beat | STRENGTH)) best = other;
    }
    return tops & ~to_column(HELD, best);
}

static int play_on(Round *round, Row tops, Row heights, int holds, bool has_moved) {
    bool is_last_round = round->number == stock.rows;
    int points = 0;
    // "Discard now or hold": each turn of the loop tries the one, and goes on with the other.
    for (;; holds -= holds != ANY_HOLDS) {
        if (!count_position()) return points;
        Row beaten = beaten_columns(tops, tops & IN_EACH_COLUMN(FACE));
        if (!beaten) break;
        Row beaten_by_free = beaten_columns(tops, tops);
        int column = leftmost(beaten_by_free ? beaten_by_free : beaten);
        Row freed = beaten_by_free ? tops : with_remover_freed(tops, column);
        points = larger(points, discard(round, freed, heights, column, holds, has_moved));
        if (!holds || is_last_round) return points;
        tops |= to_column(HELD, column);
    }
    if (has_moved && is_repeat(round, tops, heights, holds)) return points;
    if (is_last_round) keep_path_if_best();
    for (Row gaps = columns_at_least(0, heights); gaps; gaps &= gaps - 1) {
        points = larger(points, fill_gap(round, tops, heights, leftmost(gaps), holds));
        if (is_last_round) break;  // "Gaps are alike at the end".
    }
    if (is_last_round || run_over()) return points;
    return larger(points, deal_row(round, tops, heights, holds));
}

// Gives how many cards must be discarded for a win.
static int load_position(const uint8_t *cursor) {
    int cards = 0;
    for (int number = 0; number <= MAX_ROWS; number++) rounds[number].number = number;
    for (int column = 0; column < COLUMNS; column++) {
        PileBytes pile = read_pile(&cursor);
        Card *places = rounds[0].cards[column];
        for (int at = 0; at < pile.length; at++) places[at + 1] = card_from_api(pile.cards[at]);
        first_tops = replaced(first_tops, column, places[pile.length]);
        first_heights = replaced(first_heights, column, pile.length);
        cards += pile.length;
    }
    PileBytes pile = read_pile(&cursor);
    stock.rows = pile.length / COLUMNS;
    for (int at = pile.length - 1, to_discard = 0; at >= 0; at--) {
        Card card = card_from_api(pile.cards[at]);
        stock.cards[at / COLUMNS] = stock.cards[at / COLUMNS] << 8 | card;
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
static const Run FEW_HOLDS_FIRST[] = {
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
    if (other_rules & FORCED) plan = WITHOUT_HOLDS;
    goal.verdict = UNKNOWN;
    memo_reset();
    __builtin_memset(&shapes, 0, sizeof shapes);
    for (const Run *run = plan; run->positions && goal.verdict == UNKNOWN; run++) {
        begin_run(run->positions);
        shapes.deal_number[0] = ++shapes.deals;
        play_on(rounds, first_tops, first_heights, run->holds, false);
        if (is_unlimited(run->holds) && !run_over()) return UNWINNABLE;
    }
    return goal.verdict;
}

static Verdict search(const uint8_t *position, bool wants_only_a_win) {
    goal.points_to_win = DISCARD_POINTS * load_position(position);
    goal.points_to_beat = wants_only_a_win ? goal.points_to_win - 1 : -1;
    goal.gap_move_cost = 0;
    goal.wants_only_a_win = wants_only_a_win;
    return follow_plan(FEW_HOLDS_FIRST);
}

Verdict solve_aces_up(uint32_t positions, uint32_t megabytes) {
    return search(begin_search(positions, megabytes), true);
}

Verdict most_discards(uint32_t positions, uint32_t megabytes) {
    return search(begin_search(positions, megabytes), false);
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
