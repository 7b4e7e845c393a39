#include "search.h"

enum { POSITION_BYTES = 128, MAX_LINE_MOVES = 8192 };

static uint8_t position[POSITION_BYTES];
static uint8_t line[2 * MAX_LINE_MOVES];
static uint32_t line_moves;
static uint64_t table_limit;

Budget budget;
uint8_t other_rules;

uint8_t *position_buffer(void) { return position; }
uint8_t *line_buffer(void) { return line; }
uint32_t line_length(void) { return line_moves; }
uint32_t nodes_searched(void) { return budget.searched; }

const uint8_t *given_position(void) { return position + (other_rules != 0); }

const uint8_t *begin_search(uint32_t positions, uint32_t megabytes) {
    budget = (Budget){.run_end = positions, .limit = positions};
    table_limit = (uint64_t)megabytes << 20;
    clear_line();
    other_rules = position[0] > OTHER_RULES ? position[0] - OTHER_RULES : 0;
    return given_position();
}

PileBytes read_pile(const uint8_t **cursor) {
    PileBytes pile = {.cards = *cursor + 1, .length = **cursor};
    *cursor += 1 + pile.length;
    return pile;
}

void clear_line(void) { line_moves = 0; }

bool append_move(int source, int target) {
    if (line_moves == MAX_LINE_MOVES) return false;
    line[2 * line_moves] = (uint8_t)source;
    line[2 * line_moves + 1] = (uint8_t)target;
    line_moves++;
    return true;
}

#ifdef __wasm__

enum { PAGE_BYTES = 65536 };

// The table takes the pages after those that the module starts with.
void *table_memory(void) {
    static size_t first_page;
    if (!first_page) first_page = __builtin_wasm_memory_size(0);
    return (void *)(first_page * PAGE_BYTES);
}

bool reserve_table_memory(uint64_t bytes) {
    if (bytes > table_limit) return false;
    size_t wanted = (size_t)(((uintptr_t)table_memory() + bytes + PAGE_BYTES - 1) / PAGE_BYTES);
    size_t held = __builtin_wasm_memory_size(0);
    return wanted <= held || __builtin_wasm_memory_grow(0, wanted - held) != SIZE_MAX;
}

#else  // Native builds serve the sanitizers and profilers.

static _Alignas(64) uint8_t native_memory[512 << 20];

void *table_memory(void) { return native_memory; }

bool reserve_table_memory(uint64_t bytes) {
    return bytes <= table_limit && bytes <= sizeof native_memory;
}

#endif
