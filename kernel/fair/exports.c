#include "api.h"
#include "weigh.h"

enum { SLIP_ONE_IN = 4, FIRST_LOOK = 8 };

static const char aces_up_weights[] =
#include "weights/aces-up.inc"
    ;
static const char turning_one_weights[] =
#include "weights/klondike-1.inc"
    ;
static const char turning_three_weights[] =
#include "weights/klondike-3.inc"
    ;

static const Player aces_up_player = {&aces_up,          aces_up_weights, .rivals = 3,
                                      .horizon = 2,      .trust = 30,     .few_unseen = 4,
                                      .effort_unit = 40, .lift = 0.025};
static const Player klondike_players[] = {
    {&klondike, turning_one_weights, .rivals = 6, .horizon = 6, .trust = 5, .few_unseen = 5,
     .effort_unit = 400, .lift = 0.02},
    {&klondike, turning_three_weights, .rivals = 5, .horizon = 3, .trust = 5, .few_unseen = 4,
     .effort_unit = 400, .lift = 0.045},
};

static const Player *klondike_player(void) { return &klondike_players[*position_buffer() != 1]; }

static const uint8_t *begin(const Player *player, View *view, Arrangement *truth) {
    static const Player *loaded;
    if (player != loaded) load_net((loaded = player)->weights);
    choices.length = 0;
    return player->game->load(begin_search(UINT32_MAX, 0), view, truth);
}

static void write_advice(const Game *game, const View *view, const Advice *advice) {
    if (advice->choice.trail == NO_TRAIL) return;
    game->push_choices(view, advice->reach);  // play-outs have trodden on the trail
    game->write_choice(view, &advice->choice);
}

static uint32_t advise(const Player *player, uint32_t effort) {
    View view;
    Arrangement ignored;
    begin(player, &view, &ignored);
    Advice advice = weigh(player, &view, effort);
    write_advice(player->game, &view, &advice);
    double chance = advice.chance;
    if (!advice.is_exact) chance += 4 * player->lift * chance * (1 - chance);
    return (uint32_t)(chance * CERTAIN + 0.5);
}

// A clear part of a chance: eight points, or two fifths of a small one, but never under two points.
static double clear_part(double chance) {
    return chance > 0.2 ? 0.08 : chance > 0.05 ? 0.4 * chance : 0.02;
}

static Judgement review(const Player *player, uint32_t effort) {
    View before;
    Arrangement ignored;
    const uint8_t *move = begin(player, &before, &ignored);
    View after = before;
    if (!player->game->commit(&after, move[0], move[1])) return FREE;
    // Most moves are so plainly sound that a first look is enough.
    Advice best, played;
    for (int look = 0; look < 2; look++) {
        best = weigh(player, &before, look ? effort : effort / FIRST_LOOK);
        played = weigh(player, &after, look ? effort : effort / FIRST_LOOK);
        if (best.chance - played.chance < clear_part(best.chance) / 2) return SOUND;
    }
    if (least_loss(player, &best, &played) < clear_part(best.chance)) return SOUND;
    write_advice(player->game, &before, &best);
    return MISTAKE;
}

static uint32_t grade(const Player *player, uint32_t games) {
    View start;
    Arrangement truth;
    begin(player, &start, &truth);
    uint64_t random = 1, wins = 0;
    for (uint32_t game = 0; game < games; game++) {
        Choice choice = {.view = start};
        do play_on(player->game, &choice, &truth, !random_below(&random, SLIP_ONE_IN));
        while (!is_end(&choice));
        wins += choice.score == WON;
    }
    return (uint32_t)(wins * CERTAIN / games);
}

uint32_t advise_aces_up(uint32_t effort) { return advise(&aces_up_player, effort); }
uint32_t advise_klondike(uint32_t effort) { return advise(klondike_player(), effort); }
Judgement review_aces_up(uint32_t effort) { return review(&aces_up_player, effort); }
Judgement review_klondike(uint32_t effort) { return review(klondike_player(), effort); }
uint32_t grade_aces_up(uint32_t games) { return grade(&aces_up_player, games); }
uint32_t grade_klondike(uint32_t games) { return grade(klondike_player(), games); }
