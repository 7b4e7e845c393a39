#include "coach.h"

enum { SAMPLES_TO_GLANCE = 16, SAMPLES_TO_BLAME = 200 };
// Where play-outs are cheap, a close call gets more of them, up to so many positions in all.
enum { POSITIONS_TO_BLAME = 40000 };

// A mistake costs eight points, or this share of a smaller chance.
static const double CLEAR_POINTS = 0.08, CLEAR_SHARE = 0.25;
// A doubtful move costs this share of the chance, beyond sampling noise.
static const double DOUBTFUL_SHARE = 0.03;
// Below this chance the net cannot tell good from bad well enough to blame anyone.
static const double HOPELESS = 0.002;

Reply reply;

static const Coach *coach;
static const Player *player;

bool is_same_plan(const Plan *plan, const Plan *other) {
    if (plan->length != other->length) return false;
    for (int at = 0; at < plan->length; at++) {
        if (!is_same_move(plan->moves[at], other->moves[at])) return false;
    }
    return true;
}

static Choice choice_after_moves(const PileMove *moves, int length, uint32_t guess) {
    Choice choice = {.score = LOST};
    coach->view_after(moves, length, guess, &choice.view);
    choices.length = 0;
    if (player->game->showing(&choice.view) >= 0)
        choice.score = score_view(player->game, &choice.view);
    else play_on(player->game, &choice, NULL, 0);
    return choice;
}

Choice choice_after(const Plan *plan, uint32_t guess) {
    return choice_after_moves(plan->moves, plan->length, guess);
}

// The advice against a move, on arrangements that neither was chosen by.
static Duel duel(const Plan *advice, PileMove move, uint32_t effort, int samples) {
    View before, after;
    if (coach->view_after(NULL, 0, 0, &before)) {
        Duel result = {0};
        begin_race(player, 2);
        for (int sample = 0; sample < samples; sample++) {
            uint32_t guess = UINT32_MAX - (uint32_t)sample;
            Choice advised = choice_after(advice, guess),
                   played = choice_after_moves(&move, 1, guess);
            result = add_to_duel(&advised, &played);
        }
        return result;
    }
    coach->view_after(&move, 1, 0, &after);
    Ranking best = rank(player, &before, effort);
    Ranking played = (samples == SAMPLES_TO_BLAME ? rank : rank_quickly)(player, &after, effort);
    const Ranked *first = best.places, *second = played.places;
    if (best.is_exact && played.is_exact) {
        return (Duel){first->chance, second->chance, first->chance - second->chance};
    }
    if (first->choice.score == second->choice.score) return (Duel){first->chance, first->chance, 0};
    begin_race(player, 2);
    enter_race(&first->choice);
    enter_race(&second->choice);
    uint32_t start = budget.searched;
    Duel result = run_duel(samples);
    while (samples >= SAMPLES_TO_BLAME && samples < POSITIONS_TO_BLAME &&
           budget.searched - start < POSITIONS_TO_BLAME / 2 &&
           2 * result.least_lead < result.first - result.second) {
        result = run_duel(samples *= 2);
    }
    return result;
}

static double share_of(double loss, const Duel *result) {
    return loss > 0 ? loss / result->first : 0;
}

double share_lost(const Plan *advice, PileMove move) {
    Duel result = duel(advice, move, HINT_EFFORT, SAMPLES_TO_GLANCE);
    return share_of(result.first - result.second, &result);
}

static int list_plans(uint32_t effort, Plan *plans, int most) {
    bool is_exact = false;
    int length = coach->list_plans(effort, plans, most, &is_exact);
    if (!length) plans[length++] = (Plan){0};
    for (Plan *plan = plans; plan < plans + length; plan++) {
        if (!is_exact) plan->chance += 4 * player->lift * plan->chance * (1 - plan->chance);
        // A shorter plan may go before one that is better by less than can be measured.
        if (plan > plans && plan->chance > plan[-1].chance) plan->chance = plan[-1].chance;
    }
    return length;
}

static void find_hint(Plan *plan) {
    list_plans(HINT_EFFORT, plan, 1);
    if (coach->hint && plan->length) coach->hint(plan);
}

static bool starts_with(const Plan *plan, PileMove move) {
    return plan->length && is_same_move(plan->moves[0], move);
}

static bool is_free(PileMove move) {
    View before, after;
    coach->view_after(NULL, 0, 0, &before);
    coach->view_after(&move, 1, 0, &after);
    return player->game->key(&before) == player->game->key(&after);
}

// Also takes from the move's chance what it gave away.
static Judgement judge(const Plan *advice, Plan *played, uint32_t effort) {
    static Plan hint;
    PileMove move = played->moves[0];
    if (is_free(move)) return FREE;
    if (starts_with(advice, move) || !advice->chance) return SOUND;
    double clear =
        CLEAR_POINTS / advice->chance < CLEAR_SHARE ? CLEAR_POINTS / advice->chance : CLEAR_SHARE;
    // Most moves are so plainly sound that a glance is enough.
    Duel result = duel(advice, move, effort, SAMPLES_TO_GLANCE);
    bool is_plain = share_of(result.first - result.second, &result) < DOUBTFUL_SHARE;
    if (!is_plain) result = duel(advice, move, effort, SAMPLES_TO_BLAME);
    double lost = share_of(result.first - result.second, &result);
    double least_lost = share_of(result.least_lead, &result);
    played->chance *= 1 - lost;
    if (is_plain || least_lost < DOUBTFUL_SHARE) return SOUND;
    find_hint(&hint);
    if (starts_with(&hint, move)) return SOUND;
    bool is_clear = lost >= clear && least_lost >= clear / 2 && advice->chance >= HOPELESS;
    return is_clear ? MISTAKE : DOUBTFUL;
}

const Reply *answer(const Coach *game_coach, Question question, const uint8_t *position,
                    PileMove move, uint32_t effort) {
    coach = game_coach;
    use_net_of(player = coach->begin(position));
    reply.judgement = NOT_JUDGED;
    reply.length = 1;
    if (question == HINT) find_hint(reply.plans);
    else reply.length = list_plans(effort, reply.plans, question == COMPARE ? MAX_PLANS : 1);
    if (question == JUDGE) {
        Plan *advice = reply.plans, *played = reply.plans + reply.length++;
        *played = (Plan){{move}, .length = 1, .chance = advice->chance};
        reply.judgement = judge(advice, played, effort);
        if (reply.judgement >= DOUBTFUL) played->reason = coach->harm(move, advice);
        else if (is_same_plan(played, advice)) played->reason = advice->reason;
        else coach->explain(played);
    }
    return &reply;
}
