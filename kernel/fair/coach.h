// The questions of api.h, for any game.
#pragma once

#include "race.h"
#include "rank.h"
#include "stranding.h"

enum { MAX_PLAN = 400, MAX_PLANS = 5, HINT_EFFORT = 100 };

typedef enum { NOT_JUDGED, FREE, SOUND, DOUBTFUL, MISTAKE } Judgement;

// Cards are one more than their bytes, and columns count from 1, so that 0 is none.
typedef struct {
    const char *kind;  // null for no reason
    uint8_t cards[3], columns[2], count;
    uint8_t stranded;  // of a harm: the card that stays stuck, unless that has not shown
} Reason;

typedef struct {
    PileMove moves[MAX_PLAN];
    int length, step;
    double chance;
    Reason reason;
    bool is_aside;  // it only tidies up on the way to the next plan
} Plan;

typedef struct {
    Judgement judgement;
    Plan plans[MAX_PLANS];
    int length;
} Reply;

extern Reply reply;

// What the coach needs of a game. All but the first speak of the position that `begin` read.
typedef struct {
    // Gives the player for the position's rules.
    const Player *(*begin)(const uint8_t *position);
    // The cards that have not shown.
    Cards (*unknown)(void);
    // Makes a legal move that shows no card, so that the others speak of the position after it.
    void (*play)(PileMove move);
    // Whether a deadlock proves the game lost after legal moves. Null if none is looked for.
    bool (*is_lost_after)(const PileMove *moves, int length);
    // The view after legal moves. True if it needs a guess at cards that the player could look at
    // but has not; then each `guess` gives another. Views of different guesses do not mix.
    bool (*view_after)(const PileMove *moves, int length, uint32_t guess, View *view);
    // Gives how many plans it wrote, best first. Their chances are not yet lifted.
    int (*list_plans)(uint32_t effort, Plan *plans, int most);
    // Gives a plan its reason and its step.
    void (*explain)(Plan *plan);
    Reason (*harm)(PileMove played, const Plan *better, const Stranding *stranding);
    // Replaces the advice, which was the last thing listed, by the hint. Null if they are the same.
    void (*hint)(Plan *advice);
} Coach;

const Reply *answer(const Coach *coach, Question question, const uint8_t *position, PileMove move,
                    uint32_t effort);
// Reads the request, and writes the reply.
uint32_t serve(const Coach *coach, uint32_t effort);

// The chance after a plan, on one guess.
double chance_on_guess(const Plan *plan, uint32_t guess);
// The share of the advice's chance that a move seems to give away, at a first look.
double share_lost(const Plan *advice, PileMove move);

bool is_same_plan(const Plan *plan, const Plan *other);
