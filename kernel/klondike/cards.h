// Sets of Klondike cards as bit masks.
//
// Each rank takes four bits, aces lowest. Twins (one rank, one colour) are neighbours and form a
// class. The colours change places from rank to rank, so a class builds on the class four bits up.
#pragma once

#include "../card_set.h"

#define ALL_CARDS ((Cards)0xFFFFFFFFFFFFF)
#define ACES ((Cards)0xF)
#define KINGS (ACES << 48)
#define FIRST_TWINS ((Cards)0x5555555555555)
#define FIRST_CLASSES ((Cards)0x3333333333333)

static inline Cards class_of(Card card) { return (Cards)3 << (card & ~1); }
static inline Cards parents_of(Cards classes) { return (classes << 4) & ALL_CARDS; }
static inline Cards children_of(Cards classes) { return classes >> 4; }

// The whole classes of which `cards` holds at least one twin, and both twins.
static inline Cards with_one(Cards cards) { return ((cards | cards >> 1) & FIRST_TWINS) * 3; }
static inline Cards with_both(Cards cards) { return (cards & cards >> 1 & FIRST_TWINS) * 3; }

static inline Cards other_colour(Cards cards) {
    return (cards & FIRST_CLASSES) << 2 | (cards >> 2 & FIRST_CLASSES);
}

static inline Cards next_in_suit(Cards cards) { return parents_of(other_colour(cards)); }
static inline Cards previous_in_suit(Cards cards) { return children_of(other_colour(cards)); }

static inline Cards next_up(Cards founded) { return (next_in_suit(founded) | ACES) & ~founded; }

// The bit of a suit's ace: clubs, spades, diamonds, hearts.
static inline int ace_of(Card card) { return (card & 3) ^ (card >> 1 & 2); }

static inline Cards suit_of(Card card) {
    static const Cards suits[SUITS] = {0x1414141414141, 0x2828282828282, 0x4141414141414,
                                       0x8282828282828};
    return suits[ace_of(card)];
}

// Conversions from and to the numbering of api.h.
static inline Card card_from_api(int byte) {
    static const int ace_bits[SUITS] = {0, 2, 3, 1};
    int rank = byte % RANKS;
    return (Card)(4 * rank + (ace_bits[byte / RANKS] ^ (rank % 2 * 2)));
}

static inline int api_suit(Card card) {
    static const int suits[SUITS] = {0, 3, 1, 2};
    return suits[ace_of(card)];
}
