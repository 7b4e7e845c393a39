// What harm a move does: the card that it strands, and how it touches that card. Each kind's
// condition is in the comment over it, so tests/fair/ can check it without the kernel.
#pragma once

#include "story.h"

Reason harm_of(const Table *table, PileMove played, const Plan *better, const Stranding *stranding);
