#include "../../fair/coach.h"

#include "view.h"

static View start;
static const uint8_t *after_position;

// The tables that can be reached before the next deal, nearest first.
static struct {
    View view;
    int parent;
    PileMove move;
} reached[MAX_CHOICES];

static const Player *begin(const uint8_t *request, View *view) {
    Arrangement ignored;
    after_position = aces_up.load(request, &start, &ignored);
    *view = start;
    return &aces_up_player;
}

static bool view_after_move(View *view) {
    *view = start;
    move_card(view, after_position[0], after_position[1]);
    return true;
}

static bool is_legal(const AcesUpView *view, PileMove move) {
    if (move.target == DISCARD_PILE) return can_discard(view, move.source);
    return move.target < ROW && !view->heights[move.target] && view->heights[move.source] > 1;
}

// The same for tables that differ only in the order of their columns.
static uint64_t unordered_key(const View *view) {
    uint64_t key = 0;
    for (int pile = 0; pile < ROW; pile++)
        key += mix(mix(1, column_key((const AcesUpView *)view, pile)), 1);
    return key;
}

// The nearest table that is as good as `goal`.
static int find_table(const View *goal) {
    forget_positions();
    reached[0].view = start;
    for (int at = 0, length = 1;; at++) {
        ASSERT(at < length);
        if (unordered_key(&reached[at].view) == unordered_key(goal)) return at;
        for (int target = DISCARD_PILE; target >= 0; target--) {
            for (uint8_t source = 0; source < ROW; source++) {
                PileMove move = {source, (uint8_t)(target < ROW ? ROW - 1 - target : target)};
                View next = reached[at].view;
                if (!is_legal((AcesUpView *)&next, move)) continue;
                move_card(&next, move.source, move.target);
                if (meet_position(unordered_key(&next), length) != length) continue;
                reached[length].view = next;
                reached[length].parent = at;
                reached[length++].move = move;
            }
        }
    }
}

static void write_way_to(int table) {
    if (!table) return;
    write_way_to(reached[table].parent);
    append_move(reached[table].move.source, reached[table].move.target);
}

static void write_choice(const View *view, const Choice *choice) {
    write_way_to(find_table(&choice->view));
    if (view->unseen) append_move(STOCK_PILE, STOCK_PILE);
}

static const Coach coach = {begin, view_after_move, write_choice};

uint32_t advise_aces_up(uint32_t effort) { return advise(&coach, effort); }
Judgement review_aces_up(uint32_t effort) { return review(&coach, effort); }
