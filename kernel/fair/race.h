// A race plays rival choices out on the same arrangements of the unseen cards.
#pragma once

#include "play.h"

enum { MAX_RIVALS = 6 };

// The chances of two choices, and the least that the first leads by beyond sampling noise.
typedef struct {
    double first, second, least_lead;
} Duel;

void begin_race(const Player *player, uint64_t seed);
// Rivals are numbered as they enter, and all have the same unseen cards.
void enter_race(const Choice *choice);

// Runs until the winner and its chance are clear, or about `positions` have been looked at.
void run_race(uint32_t positions, double chances[MAX_RIVALS]);

// Runs two rivals on at least so many arrangements in all.
Duel run_duel(int samples);
// Runs one more arrangement, with two new rivals in the places of the old.
Duel add_to_duel(const Choice *first, const Choice *second);
