#include "race.h"

enum { FEWEST_SAMPLES = 16 };

// A rival drops out once it cannot gain more than EPSILON, within so many standard errors.
static const double EPSILON = 0.002, ERRORS = 2;
// The standard error at which a chance is known well enough.
static const double PRECISION = 0.025;

static struct {
    const Player *player;
    Choice rivals[MAX_RIVALS];
    double sums[MAX_RIVALS];
    double products[MAX_RIVALS][MAX_RIVALS];  // of two rivals' results, summed
    bool is_running[MAX_RIVALS];
    int entered;
    int samples;
    uint64_t random;
} race;

void begin_race(const Player *player, uint64_t seed) {
    __builtin_memset(&race, 0, sizeof race);
    race.player = player;
    race.random = seed;
}

void enter_race(const Choice *choice) {
    ASSERT(race.entered < MAX_RIVALS);
    race.is_running[race.entered] = true;
    race.rivals[race.entered++] = *choice;
}

// The mean of the net's estimates along the way, which is far steadier than the last of them.
static double play_out(Choice choice, const Arrangement *arrangement) {
    double sum = 0;
    for (int made = 0; made < race.player->horizon; made++) {
        if (!is_end(&choice)) play_on(race.player->game, &choice, arrangement, 0);
        sum += chance_after(&choice);
    }
    return sum / race.player->horizon;
}

// A lap is a shuffle and its rotations, so that each card lies once in each place.
static void run_lap(void) {
    Arrangement arrangement;
    Card *cards = arrangement.cards;
    int size = 0;
    choices.length = 0;
    FOR_EACH_CARD(card, race.rivals[0].view.unseen) {
        int other = (int)random_below(&race.random, size + 1);
        cards[size] = (Card)card;
        cards[size++] = cards[other];
        cards[other] = (Card)card;
    }
    for (int turn = 0; turn < size; turn++, race.samples++) {
        double results[MAX_RIVALS];
        for (int rival = 0; rival < race.entered; rival++) {
            if (!race.is_running[rival]) continue;
            race.sums[rival] += results[rival] = play_out(race.rivals[rival], &arrangement);
            for (int other = 0; other <= rival; other++) {
                if (!race.is_running[other]) continue;
                race.products[other][rival] = race.products[rival][other] +=
                    results[rival] * results[other];
            }
        }
        cards[size] = cards[0];
        __builtin_memmove(cards, cards + 1, size);
    }
}

static double standard_error(double sum, double squares) {
    double spread = squares - sum * sum / race.samples;
    return __builtin_sqrt(spread > 0 ? spread : 0) / race.samples;
}

// A rival's mean, in which the net's first estimate counts as several samples.
static double merit(int rival) {
    int trust = race.player->trust;
    return (race.sums[rival] + trust * chance_after(&race.rivals[rival])) / (race.samples + trust);
}

static double least_lead(int ahead, int rival) {
    double squares =
        race.products[ahead][ahead] + race.products[rival][rival] - 2 * race.products[ahead][rival];
    return merit(ahead) - merit(rival) -
           ERRORS * standard_error(race.sums[ahead] - race.sums[rival], squares);
}

double run_race(uint32_t positions, Choice *winner) {
    for (uint32_t start = budget.searched;;) {
        do run_lap();
        while (race.samples < FEWEST_SAMPLES);
        int ahead = -1, running = 0;
        for (int rival = 0; rival < race.entered; rival++) {
            if (race.is_running[rival] && (ahead < 0 || merit(rival) > merit(ahead))) ahead = rival;
        }
        for (int rival = 0; rival < race.entered; rival++) {
            if (rival != ahead && least_lead(ahead, rival) > -EPSILON)
                race.is_running[rival] = false;
            running += race.is_running[rival];
        }
        bool is_clear = running == 1 &&
                        standard_error(race.sums[ahead], race.products[ahead][ahead]) < PRECISION;
        if (!is_clear && budget.searched - start < positions) continue;
        *winner = race.rivals[ahead];
        return merit(ahead);
    }
}

double least_lead_of_first(int samples) {
    while (race.samples < samples) run_lap();
    return least_lead(0, 1);
}
