// What could ever become of each card, in a game so easy that no move does harm. It proves
// deadlocks, and PROOFS.md argues it under that name.
#pragma once

#include "table.h"

// Each is true of a card if any sequence of moves could make it so, and perhaps if none could.
typedef struct {
    Cards open;       // it is on top of a column
    Cards founded;    // it is on its foundation
    Cards parted;     // it has left the card that it lies on now, or the stock
    uint32_t turned;  // a bit for each place in the stock: it is on top of the waste
    bool has_gap;     // a column is empty
} Fate;

// As a named card, this stands for all those that are unknown.
#define THE_UNKNOWN ((Cards)1 << UNKNOWN_CARD)
#define EVERY_CARD (ALL_CARDS | THE_UNKNOWN)

// Bounds on a fate, which rule nothing out.
static const Fate NO_BOUNDS = {.open = ALL_CARDS, .turned = UINT32_MAX, .has_gap = true};

// Only the `named` cards lie where they do: any other is wherever it would help. The stock, the
// gaps and the cards to land on keep within `bounds`, which must have been proved.
Fate fate_of(const Table *table, Cards named, const Fate *bounds);

static inline bool is_deadlocked(const Table *table) {
    return fate_of(table, EVERY_CARD, &NO_BOUNDS).founded != ALL_CARDS;
}
