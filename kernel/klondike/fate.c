#include "fate.h"

typedef struct {
    Fate fate;
    Cards movable;  // would leave as soon as they could be picked up
    Cards at_hand;  // have been on top of a column or of the waste
} Game;

// Goes down a column for as long as each card could leave the one under it.
static void go_down(Game *game, const Column *column, int hidden) {
    bool is_bare = true;
    for (int at = column->length - 1; at >= 0; at--) {
        Cards card = only(column->cards[at]);
        if (is_bare) game->fate.open |= card;
        else if (at < hidden) return;
        is_bare = card & game->movable;
        if (is_bare) game->fate.parted |= card;
    }
    game->fate.has_gap |= is_bare;
}

// Whether a turn can end with the card at this place on top, if so many before it may have gone.
static bool may_stop_at(const Table *table, int place, int gone) {
    int turned = place + 1, ahead = turned - table->waste;
    return turned == table->stock_size || (ahead >= 0 && ahead % table->draw == 0) ||
           (table->passes != 1 && turned % table->draw <= gone);
}

static void go_through_stock(Game *game, const Table *table, uint32_t bounds) {
    uint32_t gone = 0;
    for (int place = 0; place < table->stock_size; place++) {
        if (only(table->stock[place]) & game->movable) gone |= game->fate.turned & 1u << place;
    }
    bool is_bare = false;
    for (int place = table->stock_size - 1; place >= 0; place--) {
        Cards card = only(table->stock[place]);
        is_bare |= may_stop_at(table, place, count(gone & ((1u << place) - 1)));
        if (!(is_bare &= bounds >> place & 1)) continue;
        game->fate.turned |= 1u << place;
        game->at_hand |= card;
        is_bare = card & game->movable;
        if (is_bare) game->fate.parted |= card;
    }
}

Fate fate_of(const Table *table, Cards named, const Fate *bounds) {
    Cards unknown = unknown_cards(table);
    Cards unnamed = ALL_CARDS & ~named & ~unknown;
    Cards entering = other_rules & ANY_GAPS ? ALL_CARDS : KINGS;
    Game game = {.fate = {.founded = table->founded}};
    Fate *fate = &game.fate, before;
    do {
        before = *fate;
        // Once one unknown card shows, it may be any of them.
        if ((~named | fate->open | game.at_hand) & THE_UNKNOWN) unnamed |= unknown;
        Cards places = children_of(with_one((fate->open & bounds->open) | unnamed)) |
                       (fate->has_gap ? entering : 0);
        Cards under_others = previous_in_suit(table->founded & ~fate->open);
        fate->open |= unnamed | (places & (game.at_hand | (fate->founded & ~under_others)));
        game.at_hand |= fate->open;
        for (Cards rising; (rising = next_up(fate->founded) & game.at_hand);)
            fate->founded |= rising;
        game.movable = places | fate->founded | unnamed | THE_UNKNOWN;
        for (int column = 0; column < COLUMNS; column++)
            go_down(&game, &table->columns[column], table->hidden[column]);
        go_through_stock(&game, table, bounds->turned);
        fate->has_gap &= bounds->has_gap;
    } while (fate->founded != ALL_CARDS &&
             (fate->open != before.open || fate->founded != before.founded ||
              fate->turned != before.turned || fate->has_gap != before.has_gap));
    return *fate;
}
