// Plays the search's moves on real columns, adding the turns and twin swaps that they imply.
#include "line.h"

enum { STOCK_PILE = 7, WASTE_PILE = 8, FOUNDATION_PILE = 9 };

typedef struct {
    Column columns[COLUMNS];
    Board board;
    bool line_fits;
} Table;

typedef struct {
    int column;
    int depth;
} Place;

static void write_move(Table *table, int source, int target) {
    table->line_fits &= append_move(source, target);
}

static Place place_of(const Table *table, Card card) {
    for (int column = 0;; column++) {
        ASSERT(column < COLUMNS);
        for (int depth = 0; depth < table->columns[column].length; depth++) {
            if (table->columns[column].cards[depth] == card) return (Place){column, depth};
        }
    }
}

static bool takes(const Column *column, Card card) {
    if (!column->length) return only(card) & KINGS;
    return only(column->cards[column->length - 1]) & parents_of(class_of(card));
}

// Where both parents are uncovered, chooses so that the first of them to go up needs no swap. By
// then the card may have left, and its twin have come onto the other parent.
static int column_for(const Table *table, Card card, const Move *coming, const Move *end) {
    int first = 0;
    while (!takes(&table->columns[first], card)) first++;
    if (only(card) & KINGS) return first;
    int second = COLUMNS - 1;
    while (!takes(&table->columns[second], card)) second--;
    const Column *column = &table->columns[first];
    for (Cards covers = only(card); coming < end; coming++) {
        Cards moving = only(coming->card);
        if (moving & class_of(card)) covers = coming->up ? covers & ~moving : covers | moving;
        if (!coming->up || !(moving & parents_of(class_of(card)))) continue;
        bool first_goes = coming->card == column->cards[column->length - 1];
        return first_goes == (covers != only(card ^ 1)) ? second : first;
    }
    return first;
}

static void move_run(Table *table, Place from, int target) {
    Column *source = &table->columns[from.column], *onto = &table->columns[target];
    for (int at = from.depth; at < source->length; at++) {
        onto->cards[onto->length++] = source->cards[at];
    }
    source->length = from.depth;
    write_move(table, from.column, target);
}

static void play_from_column(Table *table, const Move *move, const Move *end) {
    Place place = place_of(table, move->card);
    if (!move->up) {
        move_run(table, place, column_for(table, move->card, move, end));
        return;
    }
    Column *column = &table->columns[place.column];
    Place cover = {place.column, place.depth + 1};
    if (cover.depth < column->length) {
        move_run(table, cover, column_for(table, column->cards[cover.depth], move, end));
    }
    column->length--;
    write_move(table, place.column, FOUNDATION_PILE);
}

static void play_from_outside(Table *table, const Move *move, const Move *end) {
    for (int turns = turns_before(&table->board, *move); turns > 0; turns--) {
        write_move(table, STOCK_PILE, STOCK_PILE);
    }
    bool returning = table->board.founded & only(move->card);
    int target = move->up ? FOUNDATION_PILE : column_for(table, move->card, move, end);
    write_move(table, returning ? FOUNDATION_PILE + api_suit(move->card) : WASTE_PILE, target);
    if (!move->up) table->columns[target].cards[table->columns[target].length++] = move->card;
}

bool write_line(const Board *start, const Line *line) {
    Table table = {.board = *start, .line_fits = true};
    __builtin_memcpy(table.columns, deal.columns, sizeof table.columns);
    const Move *end = line->moves + line->length;
    for (const Move *move = line->moves; move < end; move++) {
        if (table.board.face_up & only(move->card)) play_from_column(&table, move, end);
        else play_from_outside(&table, move, end);
        make_move(&table.board, *move);
    }
    return table.line_fits;
}
