#include "weigh.h"

#include "race.h"

enum { FULL_REACH = 2000, SAMPLES_TO_BLAME = 200 };
enum { EXACT_UNIT = 400 };  // the positions that one unit of effort may spend on a small ending

// Below this chance the net's own choice stands: play-outs would rarely see a win.
static const double SLIM = 0.06;

static uint32_t exact_limit;

static bool is_past_limit(void) { return budget.searched > exact_limit; }

// The chance with the best play, over every arrangement. It means nothing once past the limit.
static double expectation(const Game *game, const View *view, Advice *advice) {
    double chance = 0;
    if (game->showing(view) >= 0) {
        FOR_EACH_CARD(card, view->unseen) {
            View next = *view;
            game->show(&next, (Card)card);
            chance += expectation(game, &next, NULL);
        }
        return chance / count(view->unseen);
    }
    // One of the nearest choices is usually sure to win, which spares listing the rest.
    for (int reach = 0; chance < 1 && !is_past_limit(); reach = EVERY_CHOICE) {
        int first = choices.length;
        bool is_last = game->push_choices(view, reach);
        if (reach && !is_last) exact_limit = 0;
        is_last |= reach || choices.length == first;
        for (int place = first; place < choices.length && chance < 1; place++) {
            const Choice *choice = bring_best_to(place);
            double after = choice->score == WON;
            if (!is_end(choice)) after = expectation(game, &choice->view, NULL);
            if (after > chance || (!reach && place == first)) {
                chance = after;
                if (advice) *advice = (Advice){*choice, reach, chance, true};
            }
            if (is_past_limit()) break;
        }
        choices.length = first;
        if (is_last) break;
    }
    return chance;
}

// Takes the best of the choices on the stack, but only one of those that the net scores alike:
// they are mirror images.
static void enter_best_choices(const Player *player) {
    int32_t last = 0;
    for (int place = 0, rivals = 0; place < choices.length && rivals < player->rivals; place++) {
        const Choice *choice = bring_best_to(place);
        if (rivals && choice->score == last) continue;
        enter_race(choice);
        rivals++;
        last = choice->score;
    }
}

Advice weigh(const Player *player, const View *view, uint32_t effort) {
    const Game *game = player->game;
    Advice advice = {{*view, LOST, NO_NODE}, FULL_REACH, 0, false};
    bool is_showing = game->showing(view) >= 0;
    choices.length = 0;
    if (is_showing) advice.choice.score = score_view(game, view);
    if (count(view->unseen) <= player->few_unseen) {
        Advice exact = advice;
        exact_limit = budget.searched + effort * EXACT_UNIT;
        exact.chance = expectation(game, view, &exact);
        exact.is_exact = !is_past_limit() || !view->unseen;
        if (exact.is_exact) return exact;
    }
    if (is_showing) choices.items[choices.length++] = advice.choice;
    else game->push_choices(view, FULL_REACH);
    if (!choices.length) return advice;
    advice.choice = *bring_best_to(0);
    advice.chance = chance_after(&advice.choice);
    if (advice.chance < SLIM || is_end(&advice.choice)) return advice;
    begin_race(player, 1);
    enter_best_choices(player);
    advice.chance = run_race(effort * player->effort_unit, &advice.choice);
    return advice;
}

double least_loss(const Player *player, const Advice *better, const Advice *worse) {
    if (better->is_exact && worse->is_exact) return better->chance - worse->chance;
    begin_race(player, 2);
    enter_race(&better->choice);
    enter_race(&worse->choice);
    return least_lead_of_first(SAMPLES_TO_BLAME);
}
