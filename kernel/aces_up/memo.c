// One decision tree for each round and allowance. A branch asks for the next card down in one
// column, in the order in which the search first looked at them. The search is deterministic, so
// two positions lead to the same looks up to the first card in which they differ.
#include "memo.h"

enum { LEAF = COLUMNS, MAX_LOOKS = COLUMNS * (MAX_HEIGHT + 1), NODES_PER_GROWTH = 16384 };

typedef uint32_t NodeIndex;  // 0 is none

typedef struct {
    NodeIndex first_child;
    NodeIndex next_sibling;
    Card card;       // the answer to the parent's question that leads here
    uint8_t column;  // where to look next, or LEAF
    uint16_t points;
} Node;

// What the search has read, under the row of one deal, since that deal.
typedef struct {
    Row deepest;
    uint8_t columns[MAX_LOOKS];
    int count;
} Looks;

static Looks looks[MAX_ROWS + 1];
static NodeIndex roots[MAX_ROWS + 1][ALLOWANCES];
static Node *nodes;
static uint32_t node_count, node_capacity;

void memo_reset(void) {
    __builtin_memset(roots, 0, sizeof roots);
    nodes = table_memory();
    node_count = 1;
    node_capacity = 0;
}

void begin_round(const Round *round, Row heights) {
    looks[round->number].deepest = heights;
    looks[round->number].count = 0;
}

// Round 0 has no deal to remember, and its `deepest` of 0 ends the walk.
static inline void note_look(int round, int column, int place) {
    for (Looks *open = &looks[round]; in_column(open->deepest, column) > place; open--) {
        open->deepest -= to_column(1, column);
        open->columns[open->count++] = (uint8_t)column;
    }
}

void look_at(const Round *round, int column, int place) { note_look(round->number, column, place); }

bool looked_at_nothing(const Round *round) { return looks[round->number].count == 0; }

// Moves what it finds to the front, since the next position is likely to be much the same.
static inline NodeIndex find_child(NodeIndex *first, Card card) {
    NodeIndex previous = *first;
    if (!previous || nodes[previous].card == card) return previous;
    for (NodeIndex at; (at = nodes[previous].next_sibling); previous = at) {
        if (nodes[at].card != card) continue;
        nodes[previous].next_sibling = nodes[at].next_sibling;
        nodes[at].next_sibling = *first;
        return *first = at;
    }
    return 0;
}

// find_child() has left the path at the front of each list.
static void note_path(const Round *round, Row places, NodeIndex at) {
    for (int column; (column = nodes[at].column) != LEAF; at = nodes[at].first_child) {
        places -= to_column(1, column);
        note_look(round->number - 1, column, in_column(places, column));
    }
}

int recall(const Round *round, Row heights, int allowance) {
    NodeIndex root = roots[round->number][allowance], at = root;
    Row places = heights;
    for (int column; at && (column = nodes[at].column) != LEAF;) {
        places -= to_column(1, column);
        at = find_child(&nodes[at].first_child, round->cards[column][in_column(places, column)]);
    }
    if (!at) return NOT_KNOWN;
    Row nothing_new = columns_at_least(places, looks[round->number - 1].deepest);
    if (nothing_new != IN_EACH_COLUMN(128)) note_path(round, heights, root);
    return nodes[at].points;
}

static bool make_room_for_a_path(void) {
    if (node_count + MAX_LOOKS < node_capacity) return true;
    if (!reserve_table_memory(((uint64_t)node_capacity + NODES_PER_GROWTH) * sizeof(Node))) {
        return false;
    }
    node_capacity += NODES_PER_GROWTH;
    return true;
}

void remember(const Round *round, Row heights, int allowance, int points) {
    if (!make_room_for_a_path()) {
        memo_reset();
        return;
    }
    const Looks *made = &looks[round->number];
    NodeIndex *first = &roots[round->number][allowance];
    Card card = NO_CARD;
    for (int look = 0;; look++) {
        uint8_t column = look < made->count ? made->columns[look] : LEAF;
        if (!find_child(first, card)) {
            nodes[node_count] = (Node){0, *first, card, column, (uint16_t)points};
            *first = node_count++;
        }
        if (column == LEAF) return;
        heights -= to_column(1, column);
        card = round->cards[column][in_column(heights, column)];
        first = &nodes[*first].first_child;
    }
}
