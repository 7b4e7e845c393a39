// Playing by the net alone, which is what play-outs, grading and training do.
#pragma once

#include "game.h"

// How far a quick player looks for choices.
enum { QUICK_REACH = 32 };

static inline uint32_t random_below(uint64_t *state, uint32_t limit) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((*state >> 32) * limit >> 32);
}

static inline double chance_after(const Choice *choice) {
    return is_end(choice) ? choice->score == WON : chance_of(choice->score);
}

// Moves the best of the choices from `place` on to that place. Of equals, it takes the first.
void bring_best_to(int place);

// Shows the cards that `choice` ends at, and replaces it by the next choice, passing over the
// `passed` best if there are so many.
void play_on(const Game *game, Choice *choice, const Arrangement *arrangement, int passed);
