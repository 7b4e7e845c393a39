#include "weigh.h"

enum { MAX_RIVALS = 32 };
static const int RIVALS = 8, FULL_REACH = 2000, FEWEST_SAMPLES = 12, SAMPLES_TO_BLAME = 200;
// A rival leaves the race once, within so many standard errors, it cannot gain more than a trifle.
static const double ERRORS = 2, TRIFLE = 0.002;
static const double P_MIX = 0, P_PRIOR = 0;

void push_all_choices(const Game *game, const View *view) {
    choices.length = 0;
    game->push_choices(view, FULL_REACH);
}

// ---- Small endings

static uint32_t exact_limit;

// The chance with the best play, over every arrangement. It means nothing once past the limit.
static double expectation(const Game *game, const View *view, Choice *best) {
    double chance = 0;
    if (game->showing(view) >= 0) {
        FOR_EACH_CARD(card, view->unseen) {
            View next = *view;
            game->show(&next, (Card)card);
            chance += expectation(game, &next, NULL);
        }
        return chance / count(view->unseen);
    }
    if (budget.searched > exact_limit) return 0;
    int first = choices.length;
    game->push_choices(view, FULL_REACH);
    for (int place = first; place < choices.length && chance < 1; place++) {
        bring_best_to(place);
        const Choice *choice = &choices.items[place];
        double after =
            is_end(choice) ? choice->score == WON : expectation(game, &choice->view, NULL);
        if (place > first && after <= chance) continue;
        chance = after;
        if (best) *best = *choice;
    }
    choices.length = first;
    return chance;
}

// ---- Play-outs

typedef struct {
    Choice rivals[MAX_RIVALS];
    double sums[MAX_RIVALS];
    double squared_gaps[MAX_RIVALS][MAX_RIVALS];
    uint32_t running;  // a bit for each rival that is still in the race
    int samples;
    uint64_t random;
} Race;

static Race race;

static double play_out(const Player *player, Choice choice, const Arrangement *arrangement) {
    double sum = 0, weight = 1;
    for (int made = 0; made < player->horizon && !is_end(&choice); made++) {
        play_on(player->game, &choice, arrangement, 0);
        if (P_MIX) {
            sum += weight * P_MIX * chance_after(&choice);
            weight *= 1 - P_MIX;
        }
    }
    return sum + weight * chance_after(&choice);
}

// Plays every rival out on the same arrangements: a shuffle and its rotations, so that each card
// lies once in each place.
static void run_lap(const Player *player, Cards unseen) {
    Arrangement arrangement;
    Card *cards = arrangement.cards;
    int size = 0;
    FOR_EACH_CARD(card, unseen) {
        int other = (int)random_below(&race.random, size + 1);
        cards[size++] = (Card)card;
        cards[size - 1] = cards[other];
        cards[other] = (Card)card;
    }
    for (int turn = 0; turn < size; turn++, race.samples++) {
        double chances[MAX_RIVALS];
        FOR_EACH_CARD(rival, race.running) {
            race.sums[rival] += chances[rival] = play_out(player, race.rivals[rival], &arrangement);
            for (Cards other = 0; other < rival; other++) {
                if (!(race.running >> other & 1)) continue;
                double gap = chances[rival] - chances[other];
                race.squared_gaps[other][rival] = race.squared_gaps[rival][other] += gap * gap;
            }
        }
        Card first = cards[0];
        __builtin_memmove(cards, cards + 1, size - 1);
        cards[size - 1] = first;
    }
}

static double merit(int rival) {
    return (race.sums[rival] + P_PRIOR * chance_after(&race.rivals[rival])) /
           (race.samples + P_PRIOR);
}

static int leader(void) {
    int best = lowest(race.running);
    FOR_EACH_CARD(rival, race.running) best = merit(rival) > merit(best) ? (int)rival : best;
    return best;
}

// The least that `rival` may trail `ahead` by, allowing for `errors` standard errors of sampling.
static double least_gap(int ahead, int rival, double errors) {
    double gap = (race.sums[ahead] - race.sums[rival]) / race.samples;
    double variance = race.squared_gaps[ahead][rival] / race.samples - gap * gap;
    return merit(ahead) - merit(rival) -
           errors * __builtin_sqrt(variance > 0 ? variance / race.samples : 0);
}

static double lifted(const Player *player, double chance) {
    return chance + 4 * player->lift * chance * (1 - chance);
}

// Takes the best of the choices on the stack, but only one of those that the net scores alike:
// they are mirror images.
static void enter_rivals(void) {
    race = (Race){.random = 1};
    for (int place = 0, rivals = 0; place < choices.length && rivals < RIVALS; place++) {
        bring_best_to(place);
        if (rivals && choices.items[place].score == race.rivals[rivals - 1].score) continue;
        race.running |= 1u << rivals;
        race.rivals[rivals++] = choices.items[place];
    }
    choices.length = 0;
}

Advice weigh(const Player *player, View view, uint32_t effort) {
    const Game *game = player->game;
    uint32_t positions = effort * player->effort_unit;
    Advice advice = {{view, LOST, NO_TRAIL}, 0, false};
    bool is_showing = game->showing(&view) >= 0;
    choices.length = 0;
    if (is_showing) advice.choice.score = score_view(game, &view);
    if (count(view.unseen) <= player->few_unseen) {
        exact_limit = budget.searched + positions;
        advice.chance = expectation(game, &view, &advice.choice);
        advice.is_exact = budget.searched <= exact_limit || !view.unseen;
        if (advice.is_exact) return advice;
    }
    if (is_showing) choices.items[choices.length++] = advice.choice;
    else push_all_choices(game, &view);
    if (!choices.length) return advice;
    enter_rivals();
    uint32_t limit = budget.searched + positions;
    do {
        run_lap(player, view.unseen);
        int ahead = leader();
        FOR_EACH_CARD(rival, race.samples < FEWEST_SAMPLES ? 0 : race.running ^ only(ahead)) {
            if (least_gap(ahead, rival, ERRORS) > -TRIFLE) race.running ^= only(rival);
        }
    } while (race.samples < FEWEST_SAMPLES || (count(race.running) > 1 && budget.searched < limit));
    return (Advice){race.rivals[leader()], lifted(player, race.sums[leader()] / race.samples),
                    false};
}

double least_loss(const Player *player, const Advice *better, const Advice *worse) {
    if (better->is_exact && worse->is_exact) return better->chance - worse->chance;
    race = (Race){.rivals = {better->choice, worse->choice}, .running = 3, .random = 2};
    while (race.samples < SAMPLES_TO_BLAME) run_lap(player, better->choice.view.unseen);
    return least_gap(0, 1, ERRORS);
}
