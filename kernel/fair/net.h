// A learned estimate of the chance. The vectors of a position's features are summed, and one hidden
// layer turns the sum into a score: the logarithm of the odds, in parts of SCORE_UNIT.
#pragma once

#include "../search.h"

enum { LANES = 8, UNITS = 24, MAX_FEATURES = 1280, MAX_ACTIVE = 320 };
enum { VECTOR_UNIT = 128, SCORE_UNIT = VECTOR_UNIT * 32 * 32 };

typedef struct {
    uint16_t active[MAX_ACTIVE];  // a feature may be listed many times
    int length;
} Features;

static inline void note(Features *features, int feature) {
    features->active[features->length++] = (uint16_t)feature;
}

static inline int at_most(int most, int number) { return number < most ? number : most; }

// Takes weights as scripts/training/net.py writes them.
void load_net(const char *weights);
int32_t score_of(const Features *features);
double chance_of(int32_t score);
