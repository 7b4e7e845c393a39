// Advice in Aces Up: the shortest way to the best table, and then the deal.
#include "reasons.h"

static View start;

// The tables that can be reached before the next deal, nearest first.
static struct {
    View view;
    int parent;
    PileMove move;
} reached[MAX_CHOICES];

static const Player *begin(const uint8_t *position) {
    Arrangement stock;
    const uint8_t *end = aces_up.load(position, &start, &stock);
    for (Card place = 0; place < count(start.unseen); place++) {
        if (!(*--end & ANYWHERE)) pin(place, stock.cards[place]);
    }
    return &aces_up_player;
}

static Cards unknown(void) { return start.unseen; }

static void play(PileMove move) { move_card(&start, move.source, move.target); }

static bool view_after(const PileMove *moves, int length, uint32_t guess, View *view) {
    (void)guess;  // no card can be looked at
    *view = start;
    for (int at = 0; at < length; at++) move_card(view, moves[at].source, moves[at].target);
    return false;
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

static void write_way_to(int table, Plan *plan) {
    if (!table) return;
    write_way_to(reached[table].parent, plan);
    plan->moves[plan->length++] = reached[table].move;
}

static void explain(Plan *plan) { explain_row(&start, plan); }

static int list_plans(uint32_t effort, Plan *plans, int most) {
    Ranking ranking = rank(&aces_up_player, &start, effort);
    int length = 0;
    for (const Ranked *ranked = ranking.places;
         ranked < ranking.places + at_most(most, ranking.length); ranked++) {
        Plan *plan = &plans[length];
        *plan = (Plan){.chance = ranked->chance};
        write_way_to(find_table(&ranked->choice.view), plan);
        if (start.unseen) plan->moves[plan->length++] = (PileMove){STOCK_PILE, STOCK_PILE};
        if (!plan->length) break;
        explain(plan);
        length++;
    }
    return length;
}

static Reason harm(PileMove played, const Plan *better, const Stranding *stranding) {
    return harm_in_row(&start, played, better, stranding);
}

const Coach aces_up_coach = {begin,      unknown, play, NULL, view_after,
                             list_plans, explain, harm, NULL};

uint32_t coach_aces_up(uint32_t effort) { return serve(&aces_up_coach, effort); }
