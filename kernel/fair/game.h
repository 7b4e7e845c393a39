// What the fair player needs of a game. It thinks in choices: a choice is a run of moves that ends
// just before cards are shown, or at the end of the game.
#pragma once

#include "../klondike/board.h"
#include "net.h"

enum { ROW = 4, MAX_CHOICES = 4096, EVERY_CHOICE = 1 << 20, WON = 1 << 30, LOST = -WON };

// All that a player knows of a position.
typedef struct {
    Cards unseen;
    union {
        struct {
            Board board;
            uint8_t hidden[COLUMNS];  // how many unseen cards each column holds
        };
        struct {
            Card piles[ROW][RANKS];
            uint8_t heights[ROW];
            uint8_t to_deal;  // how many columns await a card
        };
    };
} View;

typedef struct {
    View view;      // after the moves
    int32_t score;  // the net's; or WON, or LOST plus a little to tell bad ends apart
    int trail;      // how the game can find the moves again
} Choice;

// A stack, shared by all depths of a search.
typedef struct {
    Choice items[MAX_CHOICES];
    int length;
} Choices;

extern Choices choices;

// A way that the unseen cards could lie: a card for each place.
typedef struct {
    Card cards[DECK_SIZE];
} Arrangement;

typedef struct {
    // Reads the position. Gives the bytes after the position, and in `truth`
    // whatever the host wrote in the unseen places.
    const uint8_t *(*load)(const uint8_t *position, View *view, Arrangement *truth);
    // The place whose card is about to be shown, or -1.
    int (*showing)(const View *view);
    void (*show)(View *view, Card card);
    // Pushes the choices. Once it has one, it looks at no more than `reach` positions. Unless
    // that is EVERY_CHOICE, it may also leave out choices that are seldom the best.
    void (*push_choices)(const View *view, int reach);
    void (*describe)(const View *view, Features *features);
    // Writes the moves of a choice from the latest listing, which must have been of `view`.
    void (*write_choice)(const View *view, const Choice *choice);
    // Makes a legal move in the position that was loaded, unless it is free.
    bool (*commit)(View *view, int source, int target);
    // Whether `reach` makes a difference.
    bool lists_in_part;
} Game;

extern const Game aces_up, klondike;

static inline bool is_end(const Choice *choice) {
    return choice->score == WON || choice->score < LOST + DECK_SIZE;
}

static inline void push_choice(const View *view, int32_t score, int trail) {
    if (choices.length < MAX_CHOICES)
        choices.items[choices.length++] = (Choice){*view, score, trail};
}

static inline int32_t score_view(const Game *game, const View *view) {
    Features features;
    features.length = 0;
    game->describe(view, &features);
    return score_of(&features);
}

// The positions that one listing of choices has met. Gives the number under which `key` was first
// met, which is `number` if it is new.
enum { MAX_MET = 16384 };
void forget_positions(void);
int meet_position(uint64_t key, int number);
