// Plays games by the net and records them for scripts/train_fair_player.py. It is built natively
// with the kernel's sources, and is no part of kernel.wasm.
#include "../../kernel/klondike/fair/limited_view.h"

enum { STRAY_ONE_IN = 12, BLUNDER_ONE_IN = 30 };

int features_size(void) { return sizeof(Features); }

// Writes the hash that the game's weights begin with, and gives how many features it has.
int describe_layout(const Game *game, char *letters) {
    write_layout_hash(game->layout, letters);
    return game->layout->starts[game->layout->length - 1];
}

// People leave the net's own paths, and the review must judge where they get to.
static void play_any_stock_card(Board *board, uint64_t *random) {
    Cards cards = reachable_stock(board) & (playable(board) | fitting(board));
    if (!cards) return;
    for (int skip = random_below(random, count(cards)); skip; skip--) cards &= cards - 1;
    make_move(board, (Move){lowest(cards), only(lowest(cards)) & playable(board)});
}

// The net's estimate. A lost game of limited passes counts as `mercy` to the power of the cards
// that are still face down or in the stock.
static float worth(const Game *game, const Choice *choice, float mercy) {
    if (game != &limited_klondike || !is_end(choice) || choice->score == WON)
        return (float)chance_after(choice);
    const LimitedView *view = (const LimitedView *)&choice->view;
    int left = view->stock_size;
    for (int column = 0; column < COLUMNS; column++) left += view->columns.hidden[column];
    float power = 1;
    while (left--) power *= mercy;
    return power;
}

// Fills the arrays with an entry for each decision, and gives how many. `openings` holds `games`
// positions, one after another.
int self_play(const Game *game, const char *weights, const uint8_t *openings, int games,
              uint64_t random, int strays, float mercy, int room, Features *features, float *chosen,
              float *best, bool *is_last) {
    int at = 0;
    load_net(game->layout, weights);
    while (games--) {
        Arrangement truth;
        Choice choice;
        begin_search(UINT32_MAX, 0);
        openings = game->load(openings, &choice.view, &truth);
        do {
            Choice before = choice;
            play_on(game, &choice, &truth, 0);
            ASSERT(at < room);
            best[at] = worth(game, &choice, mercy);
            if (strays && !is_end(&choice) && !random_below(&random, STRAY_ONE_IN)) {
                play_on(game, &before, &truth, 1 + random_below(&random, 3));
                choice = before;
            }
            if (strays && game == &klondike && !is_end(&choice) &&
                !random_below(&random, BLUNDER_ONE_IN)) {
                play_any_stock_card(&((KlondikeView *)&choice.view)->board, &random);
                choice.score = score_view(game, &choice.view);
            }
            features[at].length = 0;
            if (!is_end(&choice)) game->describe(&choice.view, &features[at]);
            chosen[at] = worth(game, &choice, mercy);
            is_last[at++] = is_end(&choice);
        } while (!is_end(&choice));
    }
    return at;
}

// Writes how often each feature is active, a row of `width` for each of the decisions picked.
void count_features(const Features *decisions, const int *picked, int rows, int width,
                    float *counts) {
    __builtin_memset(counts, 0, sizeof *counts * rows * width);
    for (int row = 0; row < rows; row++, counts += width) {
        const Features *features = &decisions[picked[row]];
        for (int at = 0; at < features->length; at++) counts[features->active[at]]++;
    }
}
