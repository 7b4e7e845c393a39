// The fair player's exports. Positions, lines and the two buffers are those of ../api.h, and
// docs/fair-play.md describes the method.
//
// To advise or review, a host hands over only what a player may know. It writes 0 in place of
// each face-down Klondike card, and it sorts the Aces Up stock. A chance or a share is a whole
// number of parts in CERTAIN.
#pragma once

#include "../api.h"

enum { CERTAIN = 10000 };

typedef enum { FREE = 0, SOUND = 1, MISTAKE = 2 } Judgement;

// Gives the chance. The line is what to play now: it ends no later than the move that shows a card,
// and is empty if nothing leads anywhere. `effort` limits the play-outs.
uint32_t EXPORT(advise_aces_up)(uint32_t effort);
uint32_t EXPORT(advise_klondike)(uint32_t effort);

// Judges the legal move whose two bytes follow the position. A FREE move turns the stock or can be
// taken back. After a MISTAKE the line is the advice, and otherwise it is empty.
Judgement EXPORT(review_aces_up)(uint32_t effort);
Judgement EXPORT(review_klondike)(uint32_t effort);

// Takes a position with every card, deals it `games` times to a quick player that sees only what is
// shown and now and then slips, and gives the share that it wins.
uint32_t EXPORT(grade_aces_up)(uint32_t games);
uint32_t EXPORT(grade_klondike)(uint32_t games);
