#include "net.h"

enum { ZERO = 'O' };  // a weight is a character, and counts by its distance from this one

// Four signed lanes of 16 bits share a word, so that one addition serves them all.
static uint64_t vectors[MAX_FEATURES][LANES / 4];
static struct {
    int32_t inputs[LANES], bias, output;
} units[UNITS];

void load_net(const char *weights) {
    int lanes = *weights++ - ZERO;  // the rest of each vector stays zero
    __builtin_memset(vectors, 0, sizeof vectors);
    for (int unit = 0; unit < UNITS; unit++) {
        for (int lane = 0; lane < lanes; lane++) units[unit].inputs[lane] = *weights++ - ZERO;
        units[unit].bias = (*weights++ - ZERO) * VECTOR_UNIT;
        units[unit].output = *weights++ - ZERO;
    }
    for (int at = 0; weights[at]; at++) {
        vectors[at / lanes][at % lanes / 4] += (uint64_t)(weights[at] - ZERO) << at % 4 * 16;
    }
}

int32_t score_of(const Features *features) {
    // Each lane starts half way up, so that it never borrows from the next.
    uint64_t sums[LANES / 4];
    for (int word = 0; word < LANES / 4; word++) sums[word] = 0x8000800080008000;
    for (int at = 0; at < features->length; at++) {
        for (int word = 0; word < LANES / 4; word++)
            sums[word] += vectors[features->active[at]][word];
    }
    int32_t lanes[LANES], score = 0;
    for (int lane = 0; lane < LANES; lane++) {
        lanes[lane] = (int32_t)(sums[lane / 4] >> lane % 4 * 16 & 0xFFFF) - 0x8000;
    }
    for (int unit = 0; unit < UNITS; unit++) {
        int32_t level = units[unit].bias;
        for (int lane = 0; lane < LANES; lane++) level += units[unit].inputs[lane] * lanes[lane];
        score += (level > 0 ? level : 0) * units[unit].output;
    }
    return score;
}

double chance_of(int32_t score) {
    // The exponential by repeated squaring, which rounds alike on every machine.
    double odds = 1 + (score < 0 ? -score : score) / (1024.0 * SCORE_UNIT);
    for (int times = 0; times < 10; times++) odds *= odds;
    return score < 0 ? 1 / (1 + odds) : 1 - 1 / (1 + odds);
}
