// The features that every Klondike net has, whatever the rules of the stock.
#pragma once

#include "view.h"

enum { TABLE_FEATURES = 859 };

void describe_klondike(const View *view, Features *features);

// Notes the columns that are turning a card up, and keeps them from counting as empty.
void describe_turning_up(KlondikeView *view, Features *features);
// Notes every card. Of the known stock, `usable` is what might be played, and `locked` the rest.
void describe_table(const KlondikeView *view, Cards usable, Cards locked, Features *features);

static inline Cards covering(const KlondikeView *view) {
    return view->covering & view->board.unmoved & ALL_CARDS;
}

// The cards that could go up or onto the columns with the help of `usable` stock cards. It counts
// no places, so it is hopeful.
Cards ready_cards(const KlondikeView *view, Cards usable);
// Turning three, the stock cards that taking `ready` ones could bring to the top.
Cards shifted_stock(const Card *stock, int size, Cards usable, Cards ready);
