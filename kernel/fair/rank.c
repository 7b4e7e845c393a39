#include "rank.h"

#include "race.h"

enum { FULL_REACH = 2000, HURRIED_REACH = 20, REMEMBERED = 4 };
enum { EXACT_UNIT = 400 };  // the positions that one unit of effort may spend on a small ending

// Below this chance the net's own choice stands: play-outs would rarely see a win.
static const double SLIM = 0.06;

static uint32_t exact_limit;

static bool is_past_limit(void) { return budget.searched > exact_limit; }

// The chance over every arrangement. That is with the best play until the limit is past, and from
// then on with the net's, so it is never too high.
static double expectation(const Game *game, const View *view, Ranked *best) {
    double chance = 0;
    int showing = game->showing(view);
    if (showing >= 0) {
        Cards cards =
            pins.places >> showing & 1 ? only(pins.at[showing]) : view->unseen & ~pins.cards;
        FOR_EACH_CARD(card, cards) {
            View next = *view;
            game->show(&next, (Card)card);
            chance += expectation(game, &next, NULL);
        }
        return chance / count(cards);
    }
    // One of the nearest choices is usually sure to win, which spares listing the rest.
    for (int reach = is_past_limit() ? HURRIED_REACH : 0;; reach = EVERY_CHOICE) {
        int first = choices.length;
        bool is_last = game->push_choices(view, reach) || reach || choices.length == first;
        for (int place = first; place < choices.length && chance < 1; place++) {
            const Choice *choice = bring_best_to(place);
            double after = choice->score == WON;
            if (!is_end(choice)) after = expectation(game, &choice->view, NULL);
            if (after > chance || (reach != EVERY_CHOICE && place == first)) {
                chance = after;
                if (best) *best = (Ranked){*choice, reach, chance};
            }
            if (is_past_limit()) break;
        }
        choices.length = first;
        if (is_last || chance == 1 || is_past_limit()) return chance;
    }
}

// Adds the net's best choices, but only one of those that it scores alike: they are mirror images.
static void add_best_choices(const Game *game, const View *view, Ranking *ranking) {
    choices.length = 0;
    game->push_choices(view, FULL_REACH);
    for (int place = 0; place < choices.length && ranking->length < MAX_RANKED; place++) {
        const Choice *choice = bring_best_to(place);
        bool is_new = true;
        for (int at = 0; at < ranking->length; at++)
            is_new &= ranking->places[at].choice.score != choice->score;
        if (is_new)
            ranking->places[ranking->length++] =
                (Ranked){*choice, FULL_REACH, chance_after(choice)};
    }
}

static void sort(Ranking *ranking) {
    Ranked *places = ranking->places;
    for (int next = 1; next < ranking->length; next++) {
        for (int at = next; at && places[at].chance > places[at - 1].chance; at--) {
            Ranked better = places[at];
            places[at] = places[at - 1];
            places[at - 1] = better;
        }
    }
}

Ranking rank_quickly(const Player *player, const View *view, uint32_t effort) {
    const Game *game = player->game;
    Ranking ranking = {.places = {{{*view, LOST, NO_NODE}, FULL_REACH, 0}}};
    Ranked *best = ranking.places;
    choices.length = 0;
    if (game->showing(view) >= 0) {
        best->choice.score = score_view(game, view);
        best->chance = chance_after(&best->choice);
        ranking.length = 1;
    }
    if (is_ending(view->unseen)) {
        exact_limit = budget.searched + effort * EXACT_UNIT;
        best->chance = expectation(game, view, best);
        ranking.length = best->choice.node != NO_NODE;
    } else if (!ranking.length) {
        add_best_choices(game, view, &ranking);
    }
    return ranking;
}

// Works out the next best choices of an ending too. If the best is known already they only offer a
// shorter way, and get a part of the effort.
static void add_worked_choices(const Player *player, const View *view, uint32_t effort,
                               Ranking *ranking) {
    bool is_known = !is_past_limit() || ranking->places[0].chance == 1;
    add_best_choices(player->game, view, ranking);
    ranking->length = at_most(player->rivals, ranking->length);
    exact_limit = is_known ? budget.searched + effort * EXACT_UNIT / 4 : 0;
    for (int place = 1; place < ranking->length; place++) {
        Ranked *ranked = &ranking->places[place];
        choices.length = 0;
        if (!is_end(&ranked->choice))
            ranked->chance = expectation(player->game, &ranked->choice.view, NULL);
        if (is_known && is_past_limit()) ranking->length = place + 1;
    }
}

static void race_best_choices(const Player *player, uint32_t effort, Ranking *ranking) {
    Ranked *places = ranking->places;
    int rivals = at_most(player->rivals, ranking->length);
    double chances[MAX_RIVALS], last_estimate = places[rivals - 1].chance;
    begin_race(player, 1);
    for (int place = 0; place < rivals; place++) enter_race(&places[place].choice);
    run_race(effort * player->effort_unit, chances);
    // The net alone places the rest, behind the last that it let into the race.
    for (int place = 0; place < ranking->length; place++) {
        places[place].chance = place < rivals
                                   ? chances[place]
                                   : chances[rivals - 1] * places[place].chance / last_estimate;
    }
}

static Ranking rank_afresh(const Player *player, const View *view, uint32_t effort) {
    Ranking ranking = rank_quickly(player, view, effort);
    const Ranked *best = ranking.places;
    if (!ranking.length || best->choice.score == WON) return ranking;
    if (is_ending(view->unseen)) add_worked_choices(player, view, effort, &ranking);
    else if (best->chance >= SLIM || pins.cards) race_best_choices(player, effort, &ranking);
    sort(&ranking);
    return ranking;
}

// Turning the stock, a hint and a review all ask about the same view again and again.
Ranking rank(const Player *player, const View *view, uint32_t effort) {
    static struct {
        uint64_t key;
        uint32_t positions;
        Ranking ranking;
    } remembered[REMEMBERED];
    static int oldest;
    uint64_t key = mix(player->game->key(view), effort);
    FOR_EACH_CARD(place, pins.places) key = mix(key, place << 8 | pins.at[place]);
    for (int at = 0; at < REMEMBERED; at++) {
        if (remembered[at].key != key) continue;
        budget.searched += remembered[at].positions;  // so that no answer shows what came before
        return remembered[at].ranking;
    }
    uint32_t start = budget.searched;
    oldest = (oldest + 1) % REMEMBERED;
    remembered[oldest].key = key;
    remembered[oldest].ranking = rank_afresh(player, view, effort);
    remembered[oldest].positions = budget.searched - start;
    return remembered[oldest].ranking;
}
