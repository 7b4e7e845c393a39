#include "batch.h"

enum { MEGABYTES = 16 };

typedef struct {
    uint32_t steps;
    _Alignas(8) uint8_t table[];
} Episode;

Settings settings;
uint16_t action_of[SOURCES][256];

static const BatchGame *game;

Settings *batch_settings(void) { return &settings; }

static uint32_t episode_bytes(void) { return sizeof(Episode) + game->table_bytes; }

uint32_t choose_game(const BatchGame *chosen) {
    game = chosen;
    for (uint32_t action = 0; action < settings.actions; action++)
        action_of[settings.moves[action][0]][settings.moves[action][1]] = (uint16_t)action;
    return episode_bytes();
}

static uint64_t with_digits(uint64_t hash, uint32_t number) {
    if (number >= 10) hash = with_digits(hash, number / 10);
    return (hash ^ ('0' + number % 10)) * 0x100000001B3u;
}

// The permanent shuffle of winnable/shuffle.py, which would take longer there than the whole game
// takes here. A test holds the two equal.
static void deal(uint32_t number) {
    uint64_t state = (uint64_t)settings.key_start[1] << 32 | settings.key_start[0];
    uint8_t deck[DECK_SIZE], *position = position_buffer();
    state = with_digits(state, number);
    for (uint8_t card = 0; card < DECK_SIZE; card++) deck[card] = card;
    for (int place = DECK_SIZE - 1; place > 0; place--) {
        uint64_t mixed = state += 0x9E3779B97F4A7C15u;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu;
        uint8_t *other = &deck[(mixed ^ mixed >> 31) % (place + 1)], card = *other;
        *other = deck[place];
        deck[place] = card;
    }
    for (int at = 0; at < 128; at++) position[at] = (uint8_t)settings.opening[at];
    for (int at = 0; at < DECK_SIZE; at++) position[settings.places[at]] = deck[at];
}

static uint8_t *mask_of(Record *record) {
    return (uint8_t *)record + settings.record_bytes - settings.actions;
}

static void show(const Episode *episode, Record *record) {
    __builtin_memset(record, 0, settings.record_bytes);
    game->show(episode->table, record->shown, mask_of(record));
    // A won game has no moves.
    if (game->cards_gone(episode->table) == game->cards_to_win)
        __builtin_memset(mask_of(record), 0, settings.actions);
}

static void step(Episode *episode, Record *record, int action) {
    int gone_before = game->cards_gone(episode->table);
    bool is_legal = mask_of(record)[action];
    if (is_legal) game->play(episode->table, settings.moves[action][0], settings.moves[action][1]);
    show(episode, record);
    int gone = game->cards_gone(episode->table);
    bool is_won = gone == game->cards_to_win;
    record->reward = (int8_t)(settings.rewards_cards ? gone - gone_before : is_won && is_legal);
    record->terminated = is_won || game->is_dead_end(episode->table);
    record->truncated = ++episode->steps == settings.max_steps;
    record->illegal = !is_legal;
}

static void start(Episode *episode, Record *record) {
    episode->steps = 0;
    game->start(episode->table, begin_search(0, MEGABYTES));
    show(episode, record);
}

void step_batch(uint32_t games, const int32_t *orders, uint8_t *tables, uint8_t *records) {
    for (uint32_t at = 0; at < games; at++) {
        Episode *episode = (Episode *)(tables + at * episode_bytes());
        Record *record = (Record *)(records + at * settings.record_bytes);
        if (orders[at] < 0) deal((uint32_t)-orders[at]);
        if (orders[at] < 0 || orders[at] == START_FROM_POSITION_BUFFER) start(episode, record);
        else if (orders[at] != WAIT) step(episode, record, orders[at]);
    }
}
