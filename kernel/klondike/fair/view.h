// Klondike for the fair player, on the solver's board. The solver is told only of the stock. The
// view keeps the columns itself, so that no step can lean on a face-down card.
#pragma once

#include "../../fair/play.h"
#include "../steps.h"
#include "../table.h"

typedef struct GAME_VIEW {
    Cards unseen;
    Board board;
    Cards covering;           // the anchored cards that lay on face-down ones when last one showed
    uint8_t hidden[COLUMNS];  // how many unseen cards each column holds
    Card anchors[COLUMNS];    // each column's first face-up card, or UNKNOWN_CARD
} KlondikeView;
_Static_assert(sizeof(KlondikeView) <= sizeof(View), "the view must have room");

extern const Game klondike;
const Player *klondike_player(const uint8_t *position);
extern const Layout klondike_layout;

// The covering cards that have left, each of which turns a card up.
static inline Cards uncovered(const KlondikeView *view, const Board *board) {
    return view->covering & ~board->unmoved;
}

static inline bool is_turning_up(const KlondikeView *view, int column) {
    return view->hidden[column] && !(view->board.unmoved & only(view->anchors[column]));
}

// The table with its stock filled in from the cards that have not shown. A guess does not depend on
// how far the stock has been turned.
Table guess_stock(const Table *table, uint32_t guess);

// Tells the solver of a table's stock, in which every card must be known.
void load_stock_of(const Table *table);
// The board of that table, or of one that was played on from it.
Board board_of(const Table *table);
// Its view, which is the same for all tables that moves which can be taken back lead to.
void view_table(const Table *table, View *view);

// A view's key, but for the order of the stock.
uint64_t columns_key(const KlondikeView *view);

// Pushes the choice that a step gives, if any, under the number `node`. True if the step shows a
// card or wins, so that nothing can follow it.
typedef bool Offer(const View *view, const Step *step, int node);
// As a Game's `push_choices`.
bool search_choices(const View *view, int reach, Offer *offer);

// Records the steps of a choice from the latest listing, as far as the first card that turns up.
void record_choice(const View *view, const Choice *choice, Line *plan);
