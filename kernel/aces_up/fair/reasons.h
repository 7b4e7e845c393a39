// Why a plan is good, and what harm a move does. Each kind's condition is in the comment over it,
// and speaks only of the table, so tests/fair/ can check it without the kernel.
#pragma once

#include "../../fair/coach.h"
#include "view.h"

void explain_row(const View *start, Plan *plan);
Reason harm_in_row(const View *start, PileMove played, const Plan *better,
                   const Stranding *stranding);
