// Why a plan is good. Each kind's condition is in the comment over it, and speaks only of the
// table, so tests/fair/ can check it without the kernel.
#pragma once

#include "story.h"

void explain_plan(const Table *table, Plan *plan);
