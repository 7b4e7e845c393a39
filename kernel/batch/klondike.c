#include "../klondike/progress.h"
#include "../klondike/table.h"
#include "batch.h"

typedef struct {
    Table table;
    // The same game as the search sees it, to ask for dead ends.
    Board board;
    uint64_t key_with_progress;  // of the last board that was found to be no dead end
    bool is_first_pass;          // of a limited number
    bool hides_stock;
    Deal deal;
} KlondikeTable;

static uint8_t code_of[DECK_SIZE];

static void start(void *any, const uint8_t *position) {
    KlondikeTable *game = any;
    read_table(position, &game->table);
    game->board = load_board(position, &game->deal);
    game->key_with_progress = 0;
    game->is_first_pass = settings.passes && game->table.passes == settings.passes;
    game->hides_stock = game->is_first_pass || !settings.sees_stock;
}

static void turn(KlondikeTable *game) {
    play_move(&game->table, (PileMove){STOCK_PILE, STOCK_PILE});
    game->board.waste = game->table.waste;
    game->board.passes = game->table.passes;
    if (!game->table.waste) game->is_first_pass = game->hides_stock = false;
}

static void play(void *any, int source, int target) {
    KlondikeTable *game = any;
    if (source == STOCK_PILE) {
        turn(game);
        return;
    }
    if (source >= FROM_STOCK) {
        while (waste_top(&game->board) != only(card_from_api(source - FROM_STOCK))) turn(game);
        source = WASTE_PILE;
    }
    PileMove move = {(uint8_t)source, (uint8_t)target};
    make_move(&game->board, (Move){moving_card(&game->table, move), target == FOUNDATION_PILE});
    play_move(&game->table, move);
}

// The cards that each column would take, and that the foundations would.
typedef struct {
    Cards column[COLUMNS], any_column, up;
} Wanted;

static Wanted wanted_by(const KlondikeTable *game) {
    Wanted wanted = {.up = playable(&game->board)};
    for (int at = 0; at < COLUMNS; at++) {
        wanted.column[at] = taken_by(&game->table, at);
        if (game->board.any_gaps && !game->table.columns[at].length) wanted.column[at] = ALL_CARDS;
        wanted.any_column |= wanted.column[at];
    }
    return wanted;
}

// Of a run, the lowest card is on top.
static void allow_from(uint8_t *mask, int source, Cards run, const Wanted *wanted) {
    if (run & -run & wanted->up) allow(mask, source, FOUNDATION_PILE);
    for (int target = 0; run & wanted->any_column && target < COLUMNS; target++) {
        if (run & wanted->column[target]) allow(mask, source, target);
        for (int part = 1; wanted->column[target] == ALL_CARDS && part < count(run); part++)
            allow(mask, source, target + PER_CARD * part);
    }
}

static void show(const void *any, uint8_t *shown, uint8_t *mask) {
    const KlondikeTable *game = any;
    const Table *table = &game->table;
    const Wanted wanted = wanted_by(game);
    uint8_t *stock = shown + COLUMNS * MAX_COLUMN, *gone = stock + MAX_STOCK;
    uint8_t *waste = gone + DECK_SIZE, *passes_left = waste + MAX_STOCK;
    for (int source = 0; source < COLUMNS; source++, shown += MAX_COLUMN) {
        const Column *column = &table->columns[source];
        Cards run = 0;
        for (int at = 0; at < table->hidden[source]; at++) shown[at] = UNSEEN;
        for (int at = table->hidden[source]; at < column->length; at++) {
            shown[at] = code_of[column->cards[at]];
            run |= only(column->cards[at]);
        }
        allow_from(mask, source, run, &wanted);
    }
    Cards seen = 0;
    for (int at = 0; at < table->stock_size; at++) {
        bool is_turned = at < table->waste, is_seen = is_turned || !game->hides_stock;
        *(is_turned ? waste++ : stock++) = is_seen ? code_of[table->stock[at]] : UNSEEN;
        if (is_seen) seen |= only(table->stock[at]);
    }
    FOR_EACH_CARD(card, table->founded) gone[code_of[card] - 1] = true;
    if (table->passes) *passes_left = table->passes;

    if (table->waste) allow_from(mask, WASTE_PILE, only(table->stock[table->waste - 1]), &wanted);
    FOR_EACH_CARD(card, returnable(&game->board) & wanted.any_column) {
        allow_from(mask, FOUNDATION_PILE + api_suit(card), only(card), &wanted);
    }
    FOR_EACH_CARD(card, settings.reaches_stock ? reachable_stock(&game->board) & seen : 0) {
        allow_from(mask, FROM_STOCK + code_of[card] - 1, only(card), &wanted);
    }
    if (can_turn(table)) allow(mask, STOCK_PILE, STOCK_PILE);
}

static int cards_gone(const void *any) {
    return count(((const KlondikeTable *)any)->table.founded);
}

static bool is_dead_end(void *any) {
    KlondikeTable *game = any;
    // To call it a dead end would tell what the unseen cards are.
    if (game->is_first_pass && game->table.waste < game->table.stock_size) return false;
    uint64_t key = board_key(&game->board, stock_mark(&game->board));
    if (key == game->key_with_progress) return false;
    budget = (Budget){.run_end = settings.dead_end_budget, .limit = settings.dead_end_budget};
    if (can_progress(&game->board) == UNWINNABLE) return true;
    game->key_with_progress = key;
    return false;
}

uint32_t batch_klondike(void) {
    static const BatchGame game = {
        sizeof(KlondikeTable), start, play, show, cards_gone, DECK_SIZE, is_dead_end,
    };
    for (Card card = 0; card < DECK_SIZE; card++) code_of[card] = (uint8_t)(api_byte(card) + 1);
    return choose_game(&game);
}
