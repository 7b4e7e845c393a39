#include "coach.h"

#include "weigh.h"

enum { FIRST_LOOK = 8 };

static const Player *begin(const Coach *coach, View *view) {
    const Player *player = coach->begin(begin_search(UINT32_MAX, 0), view);
    take_seat(player);
    return player;
}

static void write_advice(const Coach *coach, const Game *game, const View *view,
                         const Advice *advice) {
    if (advice->choice.node == NO_NODE) return;
    choices.length = 0;
    game->push_choices(view, advice->reach);  // play-outs have listed other choices since
    coach->write_choice(view, &advice->choice);
}

uint32_t advise(const Coach *coach, uint32_t effort) {
    View view;
    const Player *player = begin(coach, &view);
    Advice advice = weigh(player, &view, effort);
    write_advice(coach, player->game, &view, &advice);
    double chance = advice.chance;
    if (!advice.is_exact) chance += 4 * player->lift * chance * (1 - chance);
    return (uint32_t)(chance * CERTAIN + 0.5);
}

// A clear part of a chance: eight points, or two fifths of a small one, but never under two points.
static double clear_part(double chance) {
    return chance > 0.2 ? 0.08 : chance > 0.05 ? 0.4 * chance : 0.02;
}

Judgement review(const Coach *coach, uint32_t effort) {
    View before, after;
    const Player *player = begin(coach, &before);
    if (!coach->view_after_move(&after)) return FREE;
    // Most moves are so plainly sound that a first look is enough.
    Advice best, played;
    for (int look = 0; look < 2; look++) {
        best = weigh(player, &before, look ? effort : effort / FIRST_LOOK);
        played = weigh(player, &after, look ? effort : effort / FIRST_LOOK);
        if (best.chance - played.chance < clear_part(best.chance) / 2) return SOUND;
    }
    if (least_loss(player, &best, &played) < clear_part(best.chance)) return SOUND;
    write_advice(coach, player->game, &before, &best);
    return MISTAKE;
}
