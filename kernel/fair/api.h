// The fair player's exports. Positions, moves and the two buffers are those of ../api.h, and
// README.md describes the method.
#pragma once

#include "../api.h"

// A chance or a share is a whole number of parts in this.
enum { CERTAIN = 10000 };

// The request is a Question, the two bytes of a legal move (read only by JUDGE), and a position
// with only what the player knows, as ../api.h describes. `effort` limits the play-outs.
//
// The result is the number of plans. The reply is JSON in ASCII, the 2 * line_length() bytes at
// line_buffer():
//
//   {"judgement": null, "plans": [{"moves": [[7, 7], [8, 2]], "step": 1, "chance": 6250, "reason":
//    {"kind": "landing-place", "cards": ["8C", "7H"], "columns": [4], "count": 3,
//     "stranded": null}}]}
//
// A plan ends no later than the move that shows an unknown card. `step` is the index of the move
// that matters most. The reason is null where none holds; each game's reasons.c has the kinds. Its
// columns count from 1.
//
//   ADVISE   One plan, with no moves if nothing leads anywhere.
//   COMPARE  Up to five plans, best first. The first is the advice. Each of the others has the
//            chance that JUDGE gives its first move that is not free.
//   JUDGE    The advice, the move as a plan of its own, and the plan that it is set against.
//            `judgement` is "free" if the move loses no option, or else "sound", "doubtful" or
//            "mistake" by the two chances. The last two have the harm as their reason.
//   HINT     One plan, whose first move is the hint. JUDGE finds the move free or sound. It takes
//            no notice of `effort`. With no moves, the host gives its plain hint.
typedef enum { ADVISE = 0, COMPARE = 1, JUDGE = 2, HINT = 3 } Question;

uint32_t EXPORT(coach_aces_up)(uint32_t effort);
uint32_t EXPORT(coach_klondike)(uint32_t effort);

// Takes a position with every card, deals it `games` times to a quick player that sees only what is
// shown and now and then slips, and gives the share that it wins.
uint32_t EXPORT(grade_aces_up)(uint32_t games);
uint32_t EXPORT(grade_klondike)(uint32_t games);
