#include "story.h"

Cards covering_cards(const Table *table) {
    Cards cards = 0;
    for (int column = 0; column < COLUMNS; column++) {
        if (table->hidden[column])
            cards |= only(table->columns[column].cards[table->hidden[column]]);
    }
    return cards & ALL_CARDS;
}

Cards known_stock(const Table *table) {
    Cards cards = 0;
    for (int at = 0; at < table->stock_size; at++) cards |= only(table->stock[at]);
    return cards & ALL_CARDS;
}

Cards within_reach(Table table) {
    Cards cards = 0;
    for (int turns = 0; turns < 2 * (MAX_STOCK + 1); turns++) {
        if (table.waste) cards |= only(table.stock[table.waste - 1]);
        if (can_turn(&table)) play_move(&table, (PileMove){STOCK_PILE, STOCK_PILE});
    }
    return cards & ALL_CARDS;
}

Cards with_place(const Table *table) {
    Cards cards = 0;
    for (int column = 0; column < COLUMNS; column++) {
        if (!table->columns[column].length) cards |= KINGS;
        else if (top_card(table, column) != UNKNOWN_CARD)
            cards |= children_of(class_of(top_card(table, column)));
    }
    return cards;
}

Story tell(const Table *table, const PileMove *moves, int length) {
    Story story = {*table, .last = UNKNOWN_CARD, .king = UNKNOWN_CARD};
    for (const PileMove *move = moves; move < moves + length; move++) {
        Card card = story.last = moving_card(&story.end, *move);
        story.parent = move->target < COLUMNS ? top_card(&story.end, move->target) : UNKNOWN_CARD;
        if (move->target == FOUNDATION_PILE) story.sent_up |= only(card);
        if (move->source >= FOUNDATION_PILE) story.brought_down |= only(card);
        if (move->target < COLUMNS) {
            story.placed |= only(card);
            const Column *column = &table->columns[move->target];
            if (story.parent == UNKNOWN_CARD && column->length)
                story.king = card, story.base = column->cards[0];
        }
        play_move(&story.end, *move);
    }
    return story;
}
