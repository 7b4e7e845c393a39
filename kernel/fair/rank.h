// Ranking choices, over the ways that the unseen cards could lie.
#pragma once

#include "play.h"

enum { MAX_RANKED = 10, NO_NODE = -1 };

typedef struct {
    Choice choice;
    int reach;  // with which it was listed
    double chance;
} Ranked;

// Best first. If there is no choice, the first place holds one that is lost and has no node.
typedef struct {
    Ranked places[MAX_RANKED];
    int length;
    bool is_exact;
} Ranking;

// The best few choices from `view`, or `view` itself if a card is about to be shown.
Ranking rank(const Player *player, const View *view, uint32_t effort);
// The same with no race: only a small ending is worked out.
Ranking rank_quickly(const Player *player, const View *view, uint32_t effort);
