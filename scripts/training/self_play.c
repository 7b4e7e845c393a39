// Plays games by the net and records them for scripts/train_fair_player.py. It is built natively
// with the kernel's sources, and is no part of kernel.wasm.
#include "../../kernel/fair/klondike.h"
#include "../../kernel/fair/play.h"

enum { STRAY_ONE_IN = 12, BLUNDER_ONE_IN = 30 };

// One decision: the features of what was chosen, and the chance of that and of the best choice.
typedef struct {
    Features features;
    float chosen, best;
    int is_last;
} Record;

// People leave the net's own paths, and the review must judge where they get to.
static void play_any_stock_card(Board *board, uint64_t *random) {
    Cards cards = reachable_stock(board) & (playable(board) | fitting(board));
    if (!cards) return;
    for (int skip = random_below(random, count(cards)); skip; skip--) cards &= cards - 1;
    make_move(board, (Move){lowest(cards), only(lowest(cards)) & playable(board)});
}

// Fills `records`, and gives how many. `openings` holds `games` positions, one after another.
int self_play(const Game *game, const char *weights, const uint8_t *openings, int games,
              uint64_t random, int strays, Record *records) {
    Record *record = records;
    load_net(weights);
    while (games--) {
        Arrangement truth;
        Choice choice;
        begin_search(UINT32_MAX, 0);
        openings = game->load(openings, &choice.view, &truth);
        do {
            Choice before = choice;
            play_on(game, &choice, &truth, 0);
            record->best = (float)chance_after(&choice);
            if (strays && !is_end(&choice) && !random_below(&random, STRAY_ONE_IN)) {
                play_on(game, &before, &truth, 1 + random_below(&random, 3));
                choice = before;
            }
            if (strays && game == &klondike && !is_end(&choice) &&
                !random_below(&random, BLUNDER_ONE_IN)) {
                play_any_stock_card(&choice.view.board, &random);
                choice.score = score_view(game, &choice.view);
            }
            record->features.length = 0;
            if (!is_end(&choice)) game->describe(&choice.view, &record->features);
            record->chosen = (float)chance_after(&choice);
            record++->is_last = is_end(&choice);
        } while (!is_end(&choice));
    }
    return (int)(record - records);
}

// Writes how often each feature is active, a row of `width` for each of the records picked.
void count_features(const Record *records, const int *picked, int rows, int width, float *counts) {
    __builtin_memset(counts, 0, sizeof *counts * rows * width);
    for (int row = 0; row < rows; row++, counts += width) {
        const Features *features = &records[picked[row]].features;
        for (int at = 0; at < features->length; at++) counts[features->active[at]]++;
    }
}
