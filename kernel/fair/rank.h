// Ranking choices, over the ways that the unseen cards could lie.
#pragma once

#include "play.h"

enum { MAX_RANKED = 10, NO_NODE = -1, FEW_UNSEEN = 6 };

// Whether every arrangement is tried.
static inline bool is_ending(Cards unseen) { return count(unseen & ~pins.cards) <= FEW_UNSEEN; }

typedef struct {
    Choice choice;
    int reach;  // with which it was listed
    double chance;
} Ranked;

// Best first. If there is no choice, the first place holds one that is lost and has no node.
typedef struct {
    Ranked places[MAX_RANKED];
    int length;
} Ranking;

// The best few choices from `view`, or `view` itself if a card is about to be shown.
Ranking rank(const Player *player, const View *view, uint32_t effort);
// The same with no race. Of an ending it works out only the best choice.
Ranking rank_quickly(const Player *player, const View *view, uint32_t effort);
