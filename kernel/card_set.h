// Sets of cards as bit masks. Each game numbers the bits in its own way.
#pragma once

#include "search.h"

typedef uint64_t Cards;
typedef uint8_t Card;  // a bit's number

static inline Cards only(Card card) { return (Cards)1 << card; }
static inline Card lowest(Cards cards) { return (Card)__builtin_ctzll(cards); }
static inline Card highest(Cards cards) { return (Card)(63 - __builtin_clzll(cards)); }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }

#define FOR_EACH_CARD(card, cards)                                                             \
    for (Cards card##_rest = (cards), card; card##_rest && (card = lowest(card##_rest), true); \
         card##_rest &= card##_rest - 1)
