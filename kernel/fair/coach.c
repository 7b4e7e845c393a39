#include "coach.h"

// A small effort blames on fewer arrangements.
enum { SAMPLES_TO_GLANCE = 16, SAMPLES_TO_BLAME = 200, SAMPLES_AN_EFFORT = 16 };
// Where play-outs are cheap, a close call gets more of them, up to so many positions in all.
enum { POSITIONS_TO_BLAME = 40000 };

// Cards are counted as stranded over so many games, or for a mistake up to the most.
enum { FEWEST_GAMES = 24, MOST_GAMES = 240 };

// The one rule of verdicts. A mistake costs so many parts of CERTAIN, or so many hundredths of the
// best chance, and a doubtful move fewer. Below HOPELESS the net cannot tell good from bad.
enum { CLEAR_PARTS = 800, CLEAR_SHARE = 25, DOUBTFUL_SHARE = 3, HOPELESS = 20 };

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

double chance_on_guess(const Plan *plan, uint32_t guess) {
    Choice choice = choice_after_moves(plan->moves, plan->length, guess);
    if (is_end(&choice)) return chance_after(&choice);
    if (is_ending(coach->unknown())) return rank_quickly(player, &choice.view, 1).places[0].chance;
    if (!pins.cards) return chance_after(&choice);
    Arrangement arrangement;
    uint64_t random = mix(2, guess);
    arrange(choice.view.unseen, &random, &arrangement);
    return play_out(player, choice, &arrangement);
}

static bool is_lost_after(const PileMove *moves, int length) {
    return coach->is_lost_after && coach->is_lost_after(moves, length);
}

// Whether noise could account for over half of a lead, and there is time for more samples.
static bool needs_more(const Duel *result, int samples, uint32_t start) {
    return samples >= SAMPLES_TO_BLAME && samples < POSITIONS_TO_BLAME &&
           budget.searched - start < POSITIONS_TO_BLAME / 2 &&
           2 * result->least_lead < result->first - result->second;
}

// The advice against a move, on arrangements that neither was chosen by.
static Duel duel(const Plan *advice, PileMove move, uint32_t effort, int samples) {
    View before, after;
    if (is_lost_after(&move, 1)) return (Duel){1, 0, 1};
    if (coach->view_after(NULL, 0, 0, &before)) {
        Duel result = {0};
        begin_race(player, 2);
        for (int sample = 0; sample < samples; sample++) {
            uint32_t guess = UINT32_MAX - (uint32_t)sample;
            Choice advised = choice_after_moves(advice->moves, advice->length, guess),
                   played = choice_after_moves(&move, 1, guess);
            result = add_to_duel(&advised, &played);
        }
        return result;
    }
    coach->view_after(&move, 1, 0, &after);
    bool is_exact = is_ending(before.unseen);
    Ranking best = rank(player, &before, effort);
    Ranking played =
        (is_exact || samples > SAMPLES_TO_GLANCE ? rank : rank_quickly)(player, &after, effort);
    const Ranked *first = best.places, *second = played.places;
    if (is_exact) return (Duel){first->chance, second->chance, first->chance - second->chance};
    if (first->choice.score == second->choice.score) return (Duel){first->chance, first->chance, 0};
    begin_race(player, 2);
    enter_race(&first->choice);
    enter_race(&second->choice);
    uint32_t start = budget.searched;
    Duel result = run_duel(samples);
    while (needs_more(&result, samples, start)) result = run_duel(samples *= 2);
    return result;
}

static double share_of(double loss, const Duel *result) {
    return loss > 0 ? loss / result->first : 0;
}

double share_lost(const Plan *advice, PileMove move) {
    Duel result = duel(advice, move, HINT_EFFORT, SAMPLES_TO_GLANCE);
    return share_of(result.first - result.second, &result);
}

static int parts_of(double chance) { return (int)(chance * CERTAIN + 0.5); }

static int list_plans(uint32_t effort, Plan *plans, int most) {
    int length = coach->list_plans(effort, plans, most);
    if (!length) plans[length++] = (Plan){0};
    double chance = is_lost_after(NULL, 0) ? 0 : plans->chance;
    if (!is_ending(coach->unknown())) chance += 4 * player->lift * chance * (1 - chance);
    plans->chance = (double)parts_of(chance) / CERTAIN;
    return length;
}

static void find_hint(Plan *plan) {
    list_plans(HINT_EFFORT, plan, 1);
    if (coach->hint && plan->length) coach->hint(plan);
}

static bool starts_with(const Plan *plan, PileMove move) {
    return plan->length && is_same_move(plan->moves[0], move);
}

static uint64_t key_after(const PileMove *moves, int length) {
    View view;
    coach->view_after(moves, length, 0, &view);
    return player->game->key(&view);
}

static bool is_free(PileMove move) { return key_after(NULL, 0) == key_after(&move, 1); }

// The first plan that is more than an aside: what a worse move is set against.
static void find_better(uint32_t effort, const Plan *advice, Plan *better) {
    static Plan plans[MAX_PLANS];
    *better = *advice;
    for (int at = advice->is_aside ? list_plans(effort, plans, MAX_PLANS) : 0; at--;) {
        if (!plans[at].is_aside) *better = plans[at];
    }
    better->chance = advice->chance;
}

// The one chance of a move: the advice's, less the share that the move is shown to give away.
static double chance_of_move(PileMove move, const Plan *advice, uint32_t effort) {
    static Plan own;
    if (!advice->chance || starts_with(advice, move) || is_free(move)) return advice->chance;
    // Most moves are so plainly sound that a glance is enough.
    Duel result = duel(advice, move, effort, SAMPLES_TO_GLANCE);
    double lost = share_of(result.first - result.second, &result);
    if (100 * lost >= DOUBTFUL_SHARE) {
        find_better(effort, advice, &own);
        if (starts_with(&own, move)) return advice->chance;
        // At the usual effort, Hint's move has passed this very glance.
        if (effort != HINT_EFFORT) find_hint(&own);
        if (starts_with(&own, move)) return advice->chance;
        int samples = SAMPLES_TO_GLANCE + SAMPLES_AN_EFFORT * (int)effort;
        result = duel(advice, move, effort, at_most(SAMPLES_TO_BLAME, samples));
        // A loss counts for no more than twice what noise cannot account for.
        double lead = result.first - result.second;
        lost = share_of(lead < 2 * result.least_lead ? lead : 2 * result.least_lead, &result);
    }
    int best = parts_of(advice->chance);
    return (double)(best - (int)(best * lost)) / CERTAIN;
}

static Judgement verdict_on(const Plan *played, const Plan *advice) {
    int best = parts_of(advice->chance), lost = best - parts_of(played->chance);
    if (!lost || 100 * lost < DOUBTFUL_SHARE * best) return is_free(*played->moves) ? FREE : SOUND;
    bool is_clear = lost >= CLEAR_PARTS || 100 * lost >= CLEAR_SHARE * best;
    return is_clear && best >= HOPELESS ? MISTAKE : DOUBTFUL;
}

static Reason find_harm(PileMove move, const Plan *better, int most_games) {
    Stranding stranding = {0};
    Choice played, planned;
    View view;
    bool guesses = coach->view_after(NULL, 0, 0, &view);
    while (stranding.games < FEWEST_GAMES ||
           (stranding.games < most_games && is_close(&stranding))) {
        if (guesses || !stranding.games) {
            uint32_t guess = UINT32_MAX / 2 + (uint32_t)stranding.games;
            played = choice_after_moves(&move, 1, guess);
            planned = choice_after_moves(better->moves, better->length, guess);
        }
        add_games(&stranding, player->game, played, planned);
    }
    return coach->harm(move, better, &stranding);
}

static void judge(PileMove move, uint32_t effort) {
    Plan *advice = reply.plans, *played = advice + 1, *better = advice + 2;
    list_plans(effort, advice, 1);
    reply.length = 3;
    *played = (Plan){{move}, .length = 1, .chance = chance_of_move(move, advice, effort)};
    *better = *advice;
    reply.judgement = verdict_on(played, advice);
    if (reply.judgement >= DOUBTFUL) {
        find_better(effort, advice, better);
        played->reason = find_harm(move, better, reply.judgement == MISTAKE ? MOST_GAMES : 0);
    } else if (is_same_plan(played, advice)) {
        played->reason = advice->reason;
    } else {
        coach->explain(played);
    }
}

// Plays a plan's free moves, and gives how many they are.
static int play_free_moves(const Plan *plan) {
    int made = 0;
    while (made < plan->length - 1 && is_free(plan->moves[made])) coach->play(plan->moves[made++]);
    return made;
}

// A choice goes by its first move that is not free, and has the chance that JUDGE gives that move.
// It ends there unless the rest is the best way to go on.
static void weigh_choice(Plan *plan, int free, const Plan *advice, uint32_t effort) {
    static Plan there;
    const PileMove *move = plan->moves + free;
    if (free) list_plans(effort, &there, 1);
    plan->chance = chance_of_move(*move, free ? &there : advice, effort);
    if (plan->chance > advice->chance) plan->chance = advice->chance;
    if (choice_after_moves(move, 1, 0).score !=
        choice_after_moves(move, plan->length - free, 0).score)
        plan->length = free + 1;
}

static void compare(const uint8_t *position, uint32_t effort) {
    static Plan listed[MAX_RANKED];
    uint64_t keys[MAX_PLANS];
    int length = list_plans(effort, listed, MAX_RANKED);
    reply.plans[0] = listed[0];
    reply.length = !listed->length;
    for (Plan *plan = listed; plan < listed + length && plan->length && reply.length < MAX_PLANS;
         plan++) {
        int free = play_free_moves(plan), place = 0;
        keys[reply.length] = is_free(plan->moves[free]) ? (uint64_t)(plan - listed)
                                                        : key_after(plan->moves + free, 1);
        while (keys[place] != keys[reply.length]) place++;
        if (place == reply.length && place) weigh_choice(plan, free, listed, effort);
        coach->begin(position);
        if (place < reply.length) continue;
        coach->explain(plan);
        for (reply.length++; place > 1 && reply.plans[place - 1].chance < plan->chance; place--)
            reply.plans[place] = reply.plans[place - 1];
        reply.plans[place] = *plan;
    }
}

const Reply *answer(const Coach *game_coach, Question question, const uint8_t *position,
                    PileMove move, uint32_t effort) {
    coach = game_coach;
    pins = (Pins){0};
    use_net_of(player = coach->begin(position));
    reply.judgement = NOT_JUDGED;
    reply.length = 1;
    if (question == ADVISE) list_plans(effort, reply.plans, 1);
    else if (question == COMPARE) compare(position, effort);
    else if (question == JUDGE) judge(move, effort);
    else find_hint(reply.plans);
    return &reply;
}
