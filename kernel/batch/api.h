// Many games in step, for the vector environment. These are built into envs/batch.wasm, so the
// page never loads them. The host sets aside the memory, before any search takes its own.
#pragma once

#include "../search.h"

// A move's source is a pile as in ../api.h, or FROM_STOCK plus a card that turning can reach.
enum { FROM_STOCK = 16, SOURCES = FROM_STOCK + DECK_SIZE, MAX_ACTIONS = 2048 };

// What the host says once, in 32-bit numbers.
typedef struct {
    uint32_t record_bytes;  // the distance from one game's Record to the next
    uint32_t max_steps;     // 0 for no limit
    uint32_t dead_end_budget;
    uint32_t rewards_cards;
    uint32_t sees_stock;
    uint32_t reaches_stock;
    uint32_t passes;             // in a whole game; 0 for no limit
    uint32_t key_start[2];       // the shuffle's hash of a key up to its number, low half first
    uint32_t opening[128];       // the bytes of a position that has just been dealt
    uint32_t places[DECK_SIZE];  // where each card of a deck line stands in those bytes
    uint32_t actions;
    uint32_t moves[MAX_ACTIONS][2];
} Settings;

// What a step gives for one game.
typedef struct {
    int8_t reward;
    bool terminated, truncated, illegal;
    // The parts of envs/observation.py in their order. The record ends with a byte for each action.
    uint8_t shown[];
} Record;

Settings *EXPORT(batch_settings)(void);

// Each chooses the game, and gives the bytes that one of its tables takes.
uint32_t EXPORT(batch_aces_up)(void);
uint32_t EXPORT(batch_klondike)(void);

// Gives each game an order: an action, or minus the number of a deal to start, or one of these.
enum { WAIT = 0x10000, START_FROM_POSITION_BUFFER = 0x10001 };
void EXPORT(step_batch)(uint32_t games, const int32_t *orders, uint8_t *tables, uint8_t *records);
