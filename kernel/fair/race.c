#include "race.h"

enum { FEWEST_SAMPLES = 16 };

// A rival drops out once it cannot gain more than EPSILON, within so many standard errors.
static const double EPSILON = 0.002, ERRORS = 2;
// The standard error at which a chance is known well enough.
static const double PRECISION = 0.025;

static struct {
    const Player *player;
    Choice rivals[MAX_RIVALS];
    double sums[MAX_RIVALS], first_estimates[MAX_RIVALS];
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

static void run_sample(const Arrangement *arrangement) {
    double results[MAX_RIVALS];
    choices.length = 0;
    race.samples++;
    for (int rival = 0; rival < race.entered; rival++) {
        if (!race.is_running[rival]) continue;
        race.sums[rival] += results[rival] = play_out(race.player, race.rivals[rival], arrangement);
        race.first_estimates[rival] += chance_after(&race.rivals[rival]);
        for (int other = 0; other <= rival; other++) {
            if (!race.is_running[other]) continue;
            race.products[other][rival] = race.products[rival][other] +=
                results[rival] * results[other];
        }
    }
}

// A lap is a shuffle and its rotations, so that each card lies once in each place.
static void run_lap(void) {
    Arrangement arrangement;
    int size = arrange(race.rivals[0].view.unseen, &race.random, &arrangement), turn = 0;
    do {
        run_sample(&arrangement);
        arrangement.cards[size] = arrangement.cards[0];
        __builtin_memmove(arrangement.cards, arrangement.cards + 1, size);
    } while (++turn < size);
}

static double standard_error(double sum, double squares) {
    double spread = squares - sum * sum / race.samples;
    return __builtin_sqrt(spread > 0 ? spread : 0) / race.samples;
}

// A rival's mean, in which the net's first estimate counts as several samples.
static double merit(int rival) {
    int trust = race.player->trust;
    return (race.sums[rival] + trust * race.first_estimates[rival] / race.samples) /
           (race.samples + trust);
}

static double least_lead(int ahead, int rival) {
    double squares =
        race.products[ahead][ahead] + race.products[rival][rival] - 2 * race.products[ahead][rival];
    return merit(ahead) - merit(rival) -
           ERRORS * standard_error(race.sums[ahead] - race.sums[rival], squares);
}

void run_race(uint32_t positions, double chances[MAX_RIVALS]) {
    double shares[MAX_RIVALS];  // of the leader's chance, when the rival last ran
    for (uint32_t start = budget.searched;;) {
        do run_lap();
        while (race.samples < FEWEST_SAMPLES);
        int ahead = -1, running = 0;
        for (int rival = 0; rival < race.entered; rival++) {
            if (race.is_running[rival] && (ahead < 0 || merit(rival) > merit(ahead))) ahead = rival;
        }
        for (int rival = 0; rival < race.entered; rival++) {
            if (!race.is_running[rival]) continue;
            shares[rival] = merit(rival) / merit(ahead);
            race.is_running[rival] = rival == ahead || least_lead(ahead, rival) <= -EPSILON;
            running += race.is_running[rival];
        }
        bool is_clear = running == 1 &&
                        standard_error(race.sums[ahead], race.products[ahead][ahead]) < PRECISION;
        if (!is_clear && budget.searched - start < positions) continue;
        for (int rival = 0; rival < race.entered; rival++)
            chances[rival] = shares[rival] * merit(ahead);
        return;
    }
}

Duel run_duel(int samples) {
    while (race.samples < samples) run_lap();
    return (Duel){merit(0), merit(1), least_lead(0, 1)};
}

Duel add_to_duel(const Choice *first, const Choice *second) {
    Arrangement arrangement;
    race.entered = 0;
    enter_race(first);
    enter_race(second);
    arrange(first->view.unseen, &race.random, &arrangement);
    run_sample(&arrangement);
    return run_duel(0);
}
