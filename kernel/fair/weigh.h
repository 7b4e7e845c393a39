// Weighing choices against one another, over the ways that the unseen cards could lie.
#pragma once

#include "play.h"

typedef struct {
    Choice choice;  // LOST, with no node, if there is none
    int reach;      // with which it was listed
    double chance;
    bool is_exact;
} Advice;

enum { NO_NODE = -1 };

// The best choice from `view`, or `view` itself if a card is about to be shown.
Advice weigh(const Player *player, const View *view, uint32_t effort);

// The least that `worse` gives away against `better`, beyond sampling noise, on arrangements that
// neither was chosen by.
double least_loss(const Player *player, const Advice *better, const Advice *worse);
