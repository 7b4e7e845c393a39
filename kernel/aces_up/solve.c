#include "../search.h"
// Baseline search: see the memo below.
enum { COLUMNS = 4, MAX_ROUNDS = 13, FLOOR = 0, STOCK_PILE = 4, DISCARD_PILE = 5, ANY_HOLDS = 7 };
typedef uint8_t Card;  // 16 * suit + strength, from 2 to 14
typedef struct { Card cards[COLUMNS][16]; uint8_t height[COLUMNS]; } Table;
typedef struct { uint32_t child, sibling; Card card; uint8_t column, value; } Node;
enum { LEAF = 4 };
typedef struct { uint8_t unseen[COLUMNS]; uint8_t order[64]; int looks; uint64_t stamp; } Frame;

static Table table;
static Card stock[48];
static int rounds, round_now, to_discard, discarded, bar, path_length, later_non_aces[MAX_ROUNDS + 1];
static Frame frames[MAX_ROUNDS + 1];
static Node *nodes;
static uint32_t node_count, node_capacity, roots[MAX_ROUNDS + 1][ANY_HOLDS + 1];
static uint8_t path[256][2];
static bool stopped, won, lost, only_wins;
static uint64_t seen[MAX_ROUNDS + 1][256], stamps;

static inline void look(int column, int height) {
    for (Frame *f = &frames[round_now]; f > frames && f->unseen[column] > height; f--) {
        while (f->unseen[column] > height) { f->unseen[column]--; f->order[f->looks++] = column; }
    }
}
static inline Card top(int c) { return table.cards[c][table.height[c]]; }
static int play_round(unsigned held, int holds, bool moved);

static int recall(int holds) {
    uint32_t at = roots[round_now][holds];
    uint8_t depth[COLUMNS];
    for (int c = 0; c < COLUMNS; c++) depth[c] = table.height[c];
    while (at) {
        if (nodes[at].column == LEAF) return nodes[at].value;
        int c = nodes[at].column;
        Card card = table.cards[c][--depth[c]];
        look(c, depth[c]);
        for (at = nodes[at].child; at && nodes[at].card != card;) at = nodes[at].sibling;
    }
    return -1;
}
static void remember(int holds, int value) {
    Frame *f = &frames[round_now];
    if (node_count + 64 > node_capacity) {
        if (reserve_table_memory((uint64_t)(node_capacity + 65536) * sizeof(Node))) node_capacity += 65536;
        else return;
    }
    uint32_t *link = &roots[round_now][holds];
    uint8_t depth[COLUMNS];
    for (int c = 0; c < COLUMNS; c++) depth[c] = table.height[c];
    Card card = 0;
    for (int i = 0;; i++) {
        uint32_t at = *link;
        while (at && nodes[at].card != card) at = nodes[at].sibling;
        if (!at) {
            at = node_count++;
            nodes[at] = (Node){0, *link, card, i < f->looks ? f->order[i] : LEAF, value};
            *link = at;
        }
        int c = nodes[at].column;
        if (c == LEAF) return;
        card = table.cards[c][--depth[c]];
        link = &nodes[at].child;
    }
}
static void push(int s, int t) { path[path_length][0] = s; path[path_length++][1] = t; }
static int deal_row(int holds) {
    if (round_now == rounds) {
        if (discarded > bar) {
            bar = discarded;
            clear_line();
            for (int i = 0; i < path_length; i++) append_move(path[i][0], path[i][1]);
            if (discarded == to_discard) won = stopped = true;
        }
        return 0;
    }
    Frame *f = &frames[round_now + 1];
    for (int c = 0; c < COLUMNS; c++) { table.cards[c][++table.height[c]] = stock[4 * round_now + c]; f->unseen[c] = table.height[c]; }
    f->looks = 0; f->stamp = ++stamps << 44;
    round_now++;
    push(STOCK_PILE, STOCK_PILE);
    int value = recall(holds);
    if (value < 0 || discarded + value > bar) {
        value = play_round(0, holds, false);
        if (!stopped) remember(holds, value);
        if (!stopped && only_wins && holds == ANY_HOLDS && !f->looks && value < later_non_aces[round_now - 1]) lost = stopped = true;
    }
    path_length--;
    round_now--;
    for (int c = 0; c < COLUMNS; c++) table.height[c]--;
    return value;
}
static inline int beats(Card a, Card b) { return (a ^ b) < 16 && a > b; }
static int play_round(unsigned held, int holds, bool moved) {
    if (!count_position()) stopped = true;
    if (stopped) return 0;
    Card tops[COLUMNS] = {top(0), top(1), top(2), top(3)};
    for (int c = 0; c < COLUMNS; c++) {
        Card card = tops[c];
        if (held >> c & 1 || !(beats(tops[0], card) | beats(tops[1], card) | beats(tops[2], card) | beats(tops[3], card))) continue;
        look(c, --table.height[c]);
        discarded++; push(c, DISCARD_PILE);
        int value = 1 + play_round(held, holds, moved);
        discarded--; path_length--;
        table.cards[c][++table.height[c]] = card;
        if (holds && round_now < rounds) {
            int other = play_round(held | 1u << c, holds == ANY_HOLDS ? holds : holds - 1, moved);
            if (other > value) value = other;
        }
        return value;
    }
    if (round_now == rounds) deal_row(holds);
    if (stopped) return 0;
    if (moved) {
        uint64_t key = held | (uint64_t)holds << 41;
        uint64_t shape = 0;
        for (int c = 0; c < COLUMNS; c++) shape = shape << 8 | (table.height[c] > 1 ? 128 + table.height[c] : tops[c]);
        key |= shape << 4 | frames[round_now].stamp;
        uint64_t *slot = &seen[round_now][key * 0x9E3779B97F4A7C15u >> 56];
        if (*slot == key) return 0;
        *slot = key;
    }
    int value = 0;
    for (int gap = 0; gap < COLUMNS; gap++) {
        if (tops[gap] != FLOOR) continue;
        for (int c = 0; c < COLUMNS; c++) {
            if (tops[c] == FLOOR) continue;
            look(c, table.height[c] - 1);
            if (table.height[c] == 1) continue;
            table.height[c]--; table.cards[gap][table.height[gap] = 1] = tops[c];
            push(c, gap);
            int other = play_round((held & ~(1u << c)) | (held >> c & 1) << gap, holds, true);
            if (other > value) value = other;
            path_length--;
            table.height[gap] = 0; table.cards[c][++table.height[c]] = tops[c];
        }
    }
    if (stopped) return 0;
    int other = deal_row(holds);
    return other > value ? other : value;
}
static Card from_api(int byte) { int rank = byte % RANKS; return 16 * (byte / RANKS + 1) + (rank ? rank + 1 : 14); }
static Verdict run(uint32_t positions, uint32_t megabytes, bool wins) {
    const uint8_t *cursor = begin_search(positions, megabytes);
    table = (Table){0};
    to_discard = -SUITS;
    for (int c = 0; c < COLUMNS; c++) {
        PileBytes pile = read_pile(&cursor);
        for (int i = 0; i < pile.length; i++) table.cards[c][++table.height[c]] = from_api(pile.cards[i]);
        to_discard += pile.length;
    }
    PileBytes pile = read_pile(&cursor);
    for (int i = 0; i < pile.length; i++) stock[i] = from_api(pile.cards[i]);
    to_discard += pile.length; rounds = pile.length / 4;
    later_non_aces[rounds] = 0;
    for (int r = rounds - 1; r >= 0; r--) {
        later_non_aces[r] = later_non_aces[r + 1];
        for (int c = 0; c < COLUMNS; c++) later_non_aces[r] += stock[4 * r + c] % 16 != 14;
    }
    if (!to_discard && !rounds) return WINNABLE;
    only_wins = wins; bar = wins ? to_discard - 1 : -1; won = lost = false;
    nodes = table_memory(); node_count = 1; node_capacity = 0;
    __builtin_memset(roots, 0, sizeof roots); __builtin_memset(seen, 0, sizeof seen); stamps = 0;
    static const struct { int holds; uint32_t turn; } plan[] = {{0, 20000}, {ANY_HOLDS, 20000}, {0, 200000}, {1, 500000}, {2, 1000000}, {ANY_HOLDS, UINT32_MAX}};
    for (int i = 0; i < 6; i++) {
        begin_turn(plan[i].turn);
        stopped = false; frames[0].stamp = ++stamps << 44;
        play_round(0, plan[i].holds, false);
        if (won) return WINNABLE;
        if (lost || (!stopped && plan[i].holds == ANY_HOLDS)) return UNWINNABLE;
    }
    return UNKNOWN;
}
Verdict solve_aces_up(uint32_t positions, uint32_t megabytes) { return run(positions, megabytes, true); }
Verdict most_discards(uint32_t positions, uint32_t megabytes) { return run(positions, megabytes, false); }
