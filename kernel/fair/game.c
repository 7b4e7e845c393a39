#include "game.h"

enum { SLOT_BITS = 15, SLOTS = 1 << SLOT_BITS };
_Static_assert(SLOTS >= 2 * MAX_MET, "the table must keep free slots");

Choices choices;

static struct {
    uint64_t key;
    uint16_t number;
    uint16_t listing;  // a slot from an earlier listing is free
} slots[SLOTS];
static uint16_t listing;

void forget_positions(void) {
    if (++listing) return;
    __builtin_memset(slots, 0, sizeof slots);
    listing = 1;
}

int meet_position(uint64_t key, int number) {
    uint32_t at = (uint32_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15u >> (64 - SLOT_BITS));
    for (; slots[at].listing == listing; at = (at + 1) % SLOTS) {
        if (slots[at].key == key) return slots[at].number;
    }
    slots[at].key = key;
    slots[at].listing = listing;
    return slots[at].number = (uint16_t)number;
}
