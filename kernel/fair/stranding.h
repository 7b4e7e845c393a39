// Which cards a move strands: those that stay stuck clearly more often after it than after a better
// plan, when the net plays both to the end on the same arrangements.
#pragma once

#include "play.h"

typedef struct {
    int games;
    // For each card, the games in which it stayed stuck only after the move, and only after the
    // plan.
    uint8_t worse[64], better[64];
    Cards clear;  // stranded beyond noise
    Cards plain;  // those of them that are stranded in many more games
} Stranding;

// Plays one more pair of games, and brings `clear` and `plain` up to date.
void add_games(Stranding *stranding, const Game *game, Choice played, Choice better);

// Whether more games could well change which card is the most stranded.
bool is_close(const Stranding *stranding);

// Of these cards the plain ones, or else the clear ones, that are stranded at least half as often
// as any of them.
Cards chief_victims(const Stranding *stranding, Cards among);
// The card that is stranded most often, of a set that is not empty.
Card most_stranded(const Stranding *stranding, Cards among);
