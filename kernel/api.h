// What the kernel offers its hosts: Python under wasmtime, and the page's Web Worker.
//
// The module imports nothing and exports its `memory`. A host writes a valid position at
// position_buffer(), calls a search, and reads line_length() moves at line_buffer(). A search
// may grow the memory, so views of it must be taken afresh afterwards.
//
// A card is a byte: 13 * suit + rank - 1, with suits in the order C, D, H, S and the ace as rank 1.
// A pile is a length byte and then its cards. Columns list the deepest card first, the stock the
// next card out first, and the waste its playable card last.
//
//   Aces Up   four columns, the stock
//   Klondike  the rules, four foundation heights, seven face-down counts,
//             seven columns, the stock, the waste
//
// Klondike's rules are one byte: the draw count, plus 16 for each pass that is left, the present
// one included. With no limit it is the draw count alone.
//
// A position under any of the other rules, below, starts with one more byte: OTHER_RULES plus
// each rule that is in force. The fair player takes none of them.
//
// A move is two bytes, source pile then target pile. Columns count from 0.
//
//   Aces Up   4 the stock, 5 the discard pile. A deal is (4, 4).
//   Klondike  7 the stock, 8 the waste, 9 + suit a foundation as source, 9 any as target.
//             A turn or recycle is (7, 7). Where only the last cards of a run enter an empty
//             column, the target has PER_CARD added for each of them.
#pragma once

#include <stdint.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name
#endif

// A deadlock or the fair player may be asked of a position that is not all known. UNKNOWN_BYTE then
// stands for a Klondike card that is not. In the Aces Up stock, a card has ANYWHERE added if it may
// lie in the place of any other such card.
enum { UNKNOWN_BYTE = 255, ANYWHERE = 64 };

enum {
    OTHER_RULES = 0xF0,
    NO_RETURNS = 1,  // Klondike: no card comes back from a foundation
    ANY_GAPS = 2,    // Klondike: any card or run may enter an empty column
    FORCED = 4,      // Aces Up: no other move while a discard is open
    ACE_GAPS = 8,    // Aces Up: only an ace may enter an empty column
};

enum { PER_CARD = 16 };

typedef enum { UNKNOWN = 0, WINNABLE = 1, UNWINNABLE = 2 } Verdict;

uint8_t *EXPORT(position_buffer)(void);
uint8_t *EXPORT(line_buffer)(void);
uint32_t EXPORT(line_length)(void);
uint32_t EXPORT(nodes_searched)(void);

// Each search looks at no more than `budget` positions, and takes no more than `megabytes` of
// memory for its table.

// The line wins, and is empty unless the verdict is WINNABLE.
Verdict EXPORT(solve_aces_up)(uint32_t budget, uint32_t megabytes);
Verdict EXPORT(solve_klondike)(uint32_t budget, uint32_t megabytes);

// As the searches above, but a win is then shortened with up to a quarter of the budget.
Verdict EXPORT(short_aces_up)(uint32_t budget, uint32_t megabytes);
Verdict EXPORT(short_klondike)(uint32_t budget, uint32_t megabytes);

// For fitting: the weights that short_klondike ranks boards by, a byte each, to be overwritten.
void *EXPORT(beam_weights)(uint32_t draw);

// The line discards most. With UNKNOWN it is only the best that was found.
Verdict EXPORT(most_discards)(uint32_t budget, uint32_t megabytes);

// Whether any sequence of Klondike moves turns up a face-down card or leaves more cards on the
// foundations than now. WINNABLE means that one does, and UNWINNABLE proves a dead end.
Verdict EXPORT(klondike_can_progress)(uint32_t budget, uint32_t megabytes);

// A few cards that prove the game lost, however any unknown cards lie. The result is how many they
// are, or 0, which proves nothing. The line's bytes are then a list of clauses, as JSON in ASCII:
//
//   [{"kind": "lies-on", "cards": ["9D", "5D", "TC", null]}]
//
// A null stands for unknown cards.
uint32_t EXPORT(deadlock_aces_up)(void);
uint32_t EXPORT(deadlock_klondike)(void);
