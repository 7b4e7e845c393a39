// Playing by the net alone, which is what play-outs, grading and training do.
#pragma once

#include "api.h"
#include "game.h"

// How far a quick player looks for choices.
enum { QUICK_REACH = 150 };

// A game's net, and how much is done to improve on it.
typedef struct {
    const Game *game;
    const char *weights;
    int rivals;       // how many of the net's best choices are played out
    int horizon;      // how many choices a play-out makes
    int trust;        // how many play-outs the net's own estimate counts as
    int effort_unit;  // the positions that one unit of effort may spend on play-outs
    int slip_one_in;  // how often it takes its second best choice when it grades a deal
    double lift;      // what an even chance is raised by, since play-outs are played less well
} Player;

// Makes the player's net the one that scores.
void use_net_of(const Player *player);

static inline uint32_t random_below(uint64_t *state, uint32_t limit) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((*state >> 32) * limit >> 32);
}

// Hidden cards whose places the player knows. The net takes them for unseen like the others, but
// in every play-out they lie where they do.
typedef struct {
    Cards cards;
    uint64_t places;
    Card at[DECK_SIZE];
} Pins;

extern Pins pins;

static inline void pin(Card place, Card card) {
    pins.places |= only(place);
    pins.cards |= only(pins.at[place] = card);
}

// Shuffles those of the cards that are not pinned into the first places, and gives how many.
int arrange(Cards cards, uint64_t *random, Arrangement *arrangement);

static inline double chance_after(const Choice *choice) {
    return is_end(choice) ? choice->score == WON : chance_of(choice->score);
}

// Moves the best of the choices from `place` on to that place. Of equals, it takes the first.
const Choice *bring_best_to(int place);

// How many of so many games on one deal a quick player wins, in parts of CERTAIN.
uint32_t grade(const Player *player, uint32_t games);

// The mean of the net's estimates along a few choices, which is far steadier than the last of them.
double play_out(const Player *player, Choice choice, const Arrangement *arrangement);

// Shows the cards that `choice` ends at, and replaces it by the next choice, passing over the
// `passed` best if there are so many.
void play_on(const Game *game, Choice *choice, const Arrangement *arrangement, int passed);
