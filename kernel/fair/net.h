// A learned estimate of the chance. The embeddings of a position's features are summed, and one
// hidden layer turns the sum into a score: the logarithm of the odds, in parts of SCORE_UNIT.
#pragma once

#include "../search.h"

enum { MAX_WIDTH = 8, UNITS = 24, MAX_FEATURES = 2048, MAX_ACTIVE = 320 };
enum { EMBEDDING_UNIT = 128, SCORE_UNIT = EMBEDDING_UNIT * 32 * 32 };

typedef struct {
    uint16_t active[MAX_ACTIVE];  // a feature may be listed many times
    int length;
} Features;

// Where each of a game's groups of features starts, and lastly how many features there are.
typedef struct {
    int length;
    uint16_t starts[20];
} Layout;

static inline void note(Features *features, int feature) {
    ASSERT(features->length < MAX_ACTIVE && feature < MAX_FEATURES);
    features->active[features->length++] = (uint16_t)feature;
}

// Weights begin with the hash of the layout that they were trained on, in this many letters.
enum { HASH_LETTERS = 6 };
void write_layout_hash(const Layout *layout, char letters[HASH_LETTERS]);

// Takes weights as scripts/training/net.py writes them, and traps if they are for another layout.
void load_net(const Layout *layout, const char *weights);
int32_t score_of(const Features *features);
double chance_of(int32_t score);
