// What the fair player needs of a game. It thinks in choices: a choice is a run of moves that ends
// just before cards are shown, or at the end of the game.
#pragma once

#include "../card_set.h"
#include "net.h"

enum { MAX_CHOICES = 4096, EVERY_CHOICE = 1 << 20, WON = 1 << 30, LOST = -WON };

// All that a player knows of a position. Each game lays its own struct over it.
typedef struct {
    Cards unseen;
    uint64_t rest[sizeof(void *) > 4 ? 13 : 12];  // native builds have larger pointers
} View;

#define GAME_VIEW __attribute__((may_alias))

typedef struct {
    View view;      // after the moves
    int32_t score;  // the net's; or WON, or LOST plus a little to tell bad ends apart
    int node;       // where the listing met it, so that the game can find the moves again
} Choice;

// A stack, shared by all depths of a search.
typedef struct {
    Choice items[MAX_CHOICES];
    int length;
} Choices;

extern Choices choices;

// A way that the unseen cards could lie: a card for each place that is not pinned.
typedef struct {
    Card cards[DECK_SIZE];
} Arrangement;

typedef struct {
    // Reads a position with all its cards. Gives the bytes after it, and in `truth` the cards that
    // the view leaves out.
    const uint8_t *(*load)(const uint8_t *position, View *view, Arrangement *truth);
    // The place whose card is about to be shown, or -1.
    int (*showing)(const View *view);
    void (*show)(View *view, Card card);
    // Pushes the choices, and says whether that was all of them. Once it has one, it looks at no
    // more than `reach` positions. Unless that is EVERY_CHOICE, it may pass over poor choices.
    bool (*push_choices)(const View *view, int reach);
    void (*describe)(const View *view, Features *features);
    // The cards that have yet to leave where they were dealt, or in Aces Up the table.
    Cards (*stuck)(const View *view);
    // Differs between any two views that are not the same to the player.
    uint64_t (*key)(const View *view);
    const Layout *layout;
} Game;

static inline bool is_end(const Choice *choice) {
    return choice->score == WON || choice->score < LOST + DECK_SIZE;
}

static inline bool has_room_for_choices(int more) { return choices.length + more <= MAX_CHOICES; }

static inline void push_choice(const View *view, int32_t score, int node) {
    ASSERT(has_room_for_choices(1));
    choices.items[choices.length++] = (Choice){*view, score, node};
}

static inline int32_t score_view(const Game *game, const View *view) {
    Features features;
    features.length = 0;
    game->describe(view, &features);
    return score_of(&features);
}

static inline uint64_t mix(uint64_t key, uint64_t more) {
    key = (key ^ more) * 0x9E3779B97F4A7C15u;
    return key ^ key >> 32;
}

// The positions that one listing of choices has met. Gives the number under which `key` was first
// met, which is `number` if it is new.
enum { MAX_MET = 16384 };
void forget_positions(void);
int meet_position(uint64_t key, int number);
