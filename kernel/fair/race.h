// A race plays rival choices out on the same arrangements of the unseen cards.
#pragma once

#include "play.h"

enum { MAX_RIVALS = 6 };

void begin_race(const Player *player, uint64_t seed);
// Rivals are numbered from 0, and all have the same unseen cards.
void enter_race(const Choice *choice);

// Runs until the winner and its chance are clear, or about `positions` have been looked at.
double run_race(uint32_t positions, Choice *winner);

// The least that rival 0 leads rival 1 by, beyond sampling noise.
double least_lead_of_first(int samples);
