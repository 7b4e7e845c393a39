#include "table.h"

static Card read_card(int byte) { return byte < DECK_SIZE ? card_from_api(byte) : UNKNOWN_CARD; }

const uint8_t *read_table(const uint8_t *position, Table *table) {
    const uint8_t *heights = position + 1, *hidden = heights + SUITS, *cursor = hidden + COLUMNS;
    *table = (Table){.draw = position[0] % 16, .passes = position[0] / 16};
    for (int card = 0; card < DECK_SIZE; card++) {
        if (card % RANKS < heights[card / RANKS]) table->founded |= only(card_from_api(card));
    }
    for (int column = 0; column < COLUMNS; column++) {
        PileBytes pile = read_pile(&cursor);
        table->hidden[column] = hidden[column];
        table->columns[column].length = pile.length;
        for (int at = 0; at < pile.length; at++)
            table->columns[column].cards[at] = read_card(pile.cards[at]);
    }
    PileBytes stock = read_pile(&cursor), waste = read_pile(&cursor);
    table->waste = (uint8_t)waste.length;
    table->stock_size = (uint8_t)(waste.length + stock.length);
    for (int at = 0; at < table->stock_size; at++) {
        table->stock[at] =
            read_card(at < waste.length ? waste.cards[at] : stock.cards[at - waste.length]);
    }
    return cursor;
}

void hide_face_down(Table *table, Card *face_down) {
    for (int column = 0; column < COLUMNS; column++) {
        for (int at = 0; at < table->hidden[column]; at++) {
            *face_down++ = table->columns[column].cards[at];
            table->columns[column].cards[at] = UNKNOWN_CARD;
        }
    }
}

// Where in its column the leading card of a move lies.
static int moving_place(const Table *table, PileMove move) {
    const Column *from = &table->columns[move.source];
    if (move.target == FOUNDATION_PILE) return from->length - 1;
    if (move.target >= PER_CARD) return from->length - move.target / PER_CARD;
    const Column *onto = &table->columns[move.target];
    int first = table->hidden[move.source];
    return onto->length ? first + from->cards[first] / 4 + 1 - onto->cards[onto->length - 1] / 4
                        : first;
}

Card moving_card(const Table *table, PileMove move) {
    if (move.source == STOCK_PILE) return UNKNOWN_CARD;
    if (move.source == WASTE_PILE) return table->stock[table->waste - 1];
    if (move.source < COLUMNS) return table->columns[move.source].cards[moving_place(table, move)];
    return highest(table->founded &
                   suit_of(card_from_api(RANKS * (move.source - FOUNDATION_PILE))));
}

void play_move(Table *table, PileMove move) {
    if (move.source == STOCK_PILE) {
        bool is_spent = table->waste == table->stock_size;
        if (is_spent && table->passes) table->passes--;
        table->waste =
            (uint8_t)(is_spent ? 0 : at_most(table->stock_size, table->waste + table->draw));
        return;
    }
    Card card = moving_card(table, move);
    const Card *run = &card;
    int length = 1;
    if (move.source == WASTE_PILE) {
        Card *top = table->stock + --table->waste;
        __builtin_memmove(top, top + 1, --table->stock_size - table->waste);
    } else if (move.source < COLUMNS) {
        Column *from = &table->columns[move.source];
        int place = moving_place(table, move);
        run = from->cards + place;
        length = from->length - place;
        from->length = place;
        if (place && place == table->hidden[move.source]) table->hidden[move.source]--;
    } else {
        table->founded ^= only(card);
    }
    if (move.target == FOUNDATION_PILE) {
        table->founded |= only(card);
        return;
    }
    Column *onto = &table->columns[move.target % PER_CARD];
    while (length--) onto->cards[onto->length++] = *run++;
}

Place place_of(const Table *table, Card card) {
    for (uint8_t column = 0; column < COLUMNS; column++) {
        for (uint8_t depth = 0; depth < table->columns[column].length; depth++) {
            if (table->columns[column].cards[depth] == card) return (Place){column, depth};
        }
    }
    return (Place){COLUMNS, 0};
}

bool is_showing_unknown(const Table *table) {
    for (int column = 0; column < COLUMNS; column++) {
        if (table->columns[column].length && top_card(table, column) == UNKNOWN_CARD) return true;
    }
    return table->waste && table->stock[table->waste - 1] == UNKNOWN_CARD;
}

int unknown_from(const Table *table, int first) {
    int unknown = 0;
    for (int at = first; at < table->stock_size; at++) unknown += table->stock[at] == UNKNOWN_CARD;
    return unknown;
}

Cards unknown_cards(const Table *table) {
    Cards known = table->founded;
    for (int at = 0; at < table->stock_size; at++) known |= only(table->stock[at]);
    for (const Column *column = table->columns; column < table->columns + COLUMNS; column++) {
        for (int at = 0; at < column->length; at++) known |= only(column->cards[at]);
    }
    return ALL_CARDS & ~known;
}
