// Remembers how many points can follow a deal, and on which cards under that deal the answer
// rested. Any later position with the same cards there has the same answer, whatever lies deeper.
#pragma once

#include "table.h"

// Searches with different allowances of holds have different answers.
enum { ALLOWANCES = 4, NOT_KNOWN = -1 };

void memo_reset(void);

// `heights` are those just after the deal that began `round`. recall() gives the answer if it is
// known. If not, the search runs between begin_round() and remember(), and reports each place that
// it reads to look_at().
int recall(const Round *round, Row heights, int allowance);
void begin_round(const Round *round, Row heights);
void look_at(const Round *round, int column, int place);
void remember(const Round *round, Row heights, int allowance, int points);

// Whether the answer for this deal is the same whatever lies under it.
bool looked_at_nothing(const Round *round);
