// Weighing choices against one another, over the ways that the unseen cards could lie.
#pragma once

#include "play.h"

typedef struct {
    const Game *game;
    const char *weights;
    int horizon;      // how many choices a play-out makes before the net has the last word
    int few_unseen;   // with no more unseen cards than this, every arrangement is tried
    int effort_unit;  // the positions that one unit of effort may look at
    double lift;      // how much more often than the net alone the player wins, at even chances
} Player;

typedef struct {
    Choice choice;  // LOST, with no trail, if there is none
    double chance;
    bool is_exact;
} Advice;

enum { NO_TRAIL = -1 };

// Empties the stack and pushes all the choices that the player considers.
void push_all_choices(const Game *game, const View *view);

// The best choice from `view`, or `view` itself if a card is about to be shown.
Advice weigh(const Player *player, View view, uint32_t effort);

// The least that `worse` gives away against `better`, beyond sampling noise, on arrangements that
// neither was chosen by.
double least_loss(const Player *player, const Advice *better, const Advice *worse);
