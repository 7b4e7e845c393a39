// What every search shares: the position to read, the line to write, and the budget.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "api.h"

// The tests build the kernel with ASSERTIONS defined. The build that ships checks nothing.
#ifdef ASSERTIONS
#define ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define ASSERT(condition) ((void)sizeof(condition))
#endif

// For code that only the other rules run. The page carries it too, so it is built to be small.
#define RARE __attribute__((cold, noinline))

enum { SUITS = 4, RANKS = 13, DECK_SIZE = 52 };

// A pile in the position buffer, with cards numbered as api.h has them.
typedef struct {
    const uint8_t *cards;
    int length;
} PileBytes;

// A move as hosts write it.
typedef struct {
    uint8_t source, target;
} PileMove;

static inline bool is_same_move(PileMove move, PileMove other) {
    return move.source == other.source && move.target == other.target;
}

static inline int at_most(int most, int number) { return number < most ? number : most; }

// Starts a search with an empty line, and gives the start of the position.
const uint8_t *begin_search(uint32_t budget, uint32_t megabytes);

// The position that the search began with, and which of the other rules of api.h it is under.
const uint8_t *given_position(void);
extern uint8_t other_rules;

// Reads the pile at `*cursor` and moves the cursor past it.
PileBytes read_pile(const uint8_t **cursor);

void clear_line(void);
// False if the line buffer is full.
bool append_move(int source, int target);

// A search is made of runs, each with a part of the budget, so that strategies can alternate.
typedef struct {
    uint32_t searched;
    uint32_t run_end;
    uint32_t limit;
} Budget;

extern Budget budget;

static inline bool budget_spent(void) { return budget.searched >= budget.limit; }
static inline bool run_over(void) { return budget.searched >= budget.run_end; }

static inline void begin_run(uint64_t positions) {
    uint32_t left = budget.limit - budget.searched;
    budget.run_end = budget.searched + (positions < left ? (uint32_t)positions : left);
}

// Once a win is found, the search for a shorter one may take a quarter of the whole budget.
static inline void begin_shortening(void) {
    begin_run(budget.limit / 4);
    budget.limit = budget.run_end;
}

// Counts one position. False, and nothing is counted, once the run is over.
static inline bool count_position(void) {
    if (run_over()) return false;
    budget.searched++;
    return true;
}

// The memory for the search's table. It starts at a fixed address and grows in place.
void *table_memory(void);
// False if the host's limit, or the machine, does not allow `bytes` in all.
bool reserve_table_memory(uint64_t bytes);
