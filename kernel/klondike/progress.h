// The proof behind the dead-end notice.
#pragma once

#include "board.h"

// As klondike_can_progress in api.h, within the budget and the memory of the search in hand.
Verdict can_progress(const Board *start);
