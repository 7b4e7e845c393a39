// What the batch asks of a game.
#pragma once

#include "api.h"

enum { UNSEEN = DECK_SIZE + 1 };

typedef struct {
    uint32_t table_bytes;
    void (*start)(void *table, const uint8_t *position);
    // The move is legal.
    void (*play)(void *table, int source, int target);
    // Writes an observation and a mask, over zeros.
    void (*show)(const void *table, uint8_t *shown, uint8_t *mask);
    int (*cards_gone)(const void *table);
    int cards_to_win;
    bool (*is_dead_end)(void *table);
} BatchGame;

extern Settings settings;
extern uint16_t action_of[SOURCES][256];

static inline void allow(uint8_t *mask, int source, int target) {
    mask[action_of[source][target]] = true;
}

uint32_t choose_game(const BatchGame *game);
