// The same answers as a number and a line, for page/core/solver.js. The request is a position whose
// stock is known, and for a review the two bytes of a move after it.
#include "coach.h"

extern const Coach aces_up_coach, klondike_coach;

static void write_moves(const Plan *plan) {
    for (int at = 0; at < plan->length; at++)
        append_move(plan->moves[at].source, plan->moves[at].target);
}

static uint32_t advise(const Coach *coach, uint32_t effort) {
    write_moves(answer(coach, ADVISE, begin_search(UINT32_MAX, 0), (PileMove){0}, effort)->plans);
    return (uint32_t)(reply.plans[0].chance * CERTAIN + 0.5);
}

// 0 for a free move, 1 for a sound one and 2 for a mistake.
static uint32_t review(const Coach *coach, int header_bytes, int piles, uint32_t effort) {
    const uint8_t *position = begin_search(UINT32_MAX, 0), *end = position + header_bytes;
    while (piles--) read_pile(&end);
    Judgement judgement =
        answer(coach, JUDGE, position, (PileMove){end[0], end[1]}, effort)->judgement;
    if (judgement == MISTAKE) write_moves(reply.plans);
    return (judgement != FREE) + (judgement == MISTAKE);
}

uint32_t EXPORT(advise_aces_up)(uint32_t effort) { return advise(&aces_up_coach, effort); }
uint32_t EXPORT(advise_klondike)(uint32_t effort) { return advise(&klondike_coach, effort); }
uint32_t EXPORT(review_aces_up)(uint32_t effort) { return review(&aces_up_coach, 0, 5, effort); }
uint32_t EXPORT(review_klondike)(uint32_t effort) { return review(&klondike_coach, 12, 9, effort); }
