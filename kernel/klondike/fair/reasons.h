// Why a plan is good, and what harm a move does. Each kind's condition is in the comment over it,
// and speaks only of the table, so tests/fair/ can check it without the kernel.
#pragma once

#include "../../fair/coach.h"
#include "../table.h"

void explain_plan(const Table *table, Plan *plan);
Reason harm_of(const Table *table, PileMove played, const Plan *better);
