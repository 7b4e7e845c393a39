#include "net.h"

enum { ZERO = 'O' };  // a weight is a character, and counts by its distance from this one

// Four signed numbers of 16 bits share a word, so that one addition serves them all.
static uint64_t embeddings[MAX_FEATURES][MAX_WIDTH / 4];
static struct {
    int32_t inputs[MAX_WIDTH], bias, output;
} units[UNITS];

void write_layout_hash(const Layout *layout, char letters[HASH_LETTERS]) {
    uint32_t hash = UNITS + SCORE_UNIT;
    for (int at = 0; at < layout->length; at++) hash = (hash ^ layout->starts[at]) * 16777619u;
    for (int at = 0; at < HASH_LETTERS; at++, hash /= 26) letters[at] = (char)('a' + hash % 26);
}

void load_net(const Layout *layout, const char *weights) {
    char hash[HASH_LETTERS];
    write_layout_hash(layout, hash);
    for (int at = 0; at < HASH_LETTERS; at++) {
        if (*weights++ != hash[at]) __builtin_trap();
    }
    int width = *weights++ - ZERO;  // the rest of each embedding stays zero
    __builtin_memset(embeddings, 0, sizeof embeddings);
    for (int unit = 0; unit < UNITS; unit++) {
        for (int input = 0; input < width; input++) units[unit].inputs[input] = *weights++ - ZERO;
        units[unit].bias = (*weights++ - ZERO) * EMBEDDING_UNIT;
        units[unit].output = *weights++ - ZERO;
    }
    for (int at = 0; weights[at]; at++) {
        int input = at % width;
        embeddings[at / width][input / 4] += (uint64_t)(weights[at] - ZERO) << input % 4 * 16;
    }
}

int32_t score_of(const Features *features) {
    // Each number starts half way up, so that it never borrows from the next.
    uint64_t sums[MAX_WIDTH / 4];
    for (int word = 0; word < MAX_WIDTH / 4; word++) sums[word] = 0x8000800080008000;
    for (int at = 0; at < features->length; at++) {
        for (int word = 0; word < MAX_WIDTH / 4; word++)
            sums[word] += embeddings[features->active[at]][word];
    }
    int32_t inputs[MAX_WIDTH], score = 0;
    for (int input = 0; input < MAX_WIDTH; input++) {
        inputs[input] = (int32_t)(sums[input / 4] >> input % 4 * 16 & 0xFFFF) - 0x8000;
    }
    for (int unit = 0; unit < UNITS; unit++) {
        int32_t level = units[unit].bias;
        for (int input = 0; input < MAX_WIDTH; input++)
            level += units[unit].inputs[input] * inputs[input];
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
