// Plays the search's moves on the real table, adding the turns and twin swaps that they imply.
#include "line.h"
#include "table.h"

static Table table;
static bool line_fits;

static void write_move(int source, int target) {
    line_fits &= append_move(source, target);
    play_move(&table, (PileMove){(uint8_t)source, (uint8_t)target});
}

// The first column that takes the card under the usual rules, or else COLUMNS.
static int first_taking(Card card) {
    int column = 0;
    while (column < COLUMNS && !takes(&table, column, card)) column++;
    return column;
}

static int first_empty(void) { return first_taking(lowest(KINGS)); }

// With any gaps, the board counts a column as empty if all of it could move onto a parent.
static void make_room_for(Card card) {
    if (first_taking(card) < COLUMNS) return;
    for (int column = 0; column < COLUMNS && first_empty() == COLUMNS; column++) {
        int onto = table.hidden[column] ? COLUMNS : first_taking(table.columns[column].cards[0]);
        if (onto < COLUMNS) write_move(column, onto);
    }
}

// Where both parents are uncovered, chooses so that the first of them to go up needs no swap. By
// then the card may have left, and its twin have come onto the other parent.
static int column_for(Card card, const Move *coming, const Move *end) {
    int first = first_taking(card);
    if (first == COLUMNS) return first_empty();
    if (only(card) & KINGS) return first;
    int second = COLUMNS - 1;
    while (!takes(&table, second, card)) second--;
    for (Cards covers = only(card); coming < end; coming++) {
        Cards moving = only(coming->card);
        if (moving & class_of(card)) covers = coming->up ? covers & ~moving : covers | moving;
        if (!coming->up || !(moving & parents_of(class_of(card)))) continue;
        bool first_goes = coming->card == top_card(&table, first);
        return first_goes == (covers != only(card ^ 1)) ? second : first;
    }
    return first;
}

static int cards_over(Place place) { return table.columns[place.column].length - place.depth - 1; }

static void uncover(Card card, const Move *coming, const Move *end) {
    Place place = place_of(&table, card);
    if (!cards_over(place)) return;
    Card cover = table.columns[place.column].cards[place.depth + 1];
    make_room_for(cover);
    place = place_of(&table, card);
    int onto = column_for(cover, coming, end);
    write_move(place.column,
               table.columns[onto].length ? onto : onto + PER_CARD * cards_over(place));
}

// Brings the move's card to hand, and gives the pile that it then leaves.
static int prepare(const Board *board, const Move *move, const Move *end) {
    if (!move->up) make_room_for(move->card);
    if (board->founded & only(move->card)) return FOUNDATION_PILE + api_suit(move->card);
    if (!(board->face_up & only(move->card))) {
        for (int turns = turns_before(board, *move); turns; turns--)
            write_move(STOCK_PILE, STOCK_PILE);
        return WASTE_PILE;
    }
    if (move->up) uncover(move->card, move, end);
    return place_of(&table, move->card).column;
}

bool write_line(const Board *start, const Line *line) {
    Board board = *start;
    read_table(given_position(), &table);
    line_fits = true;
    const Move *end = line->moves + line->length;
    for (const Move *move = line->moves; move < end; move++) {
        int source = prepare(&board, move, end);
        write_move(source, move->up ? FOUNDATION_PILE : column_for(move->card, move, end));
        make_move(&board, *move);
    }
    return line_fits;
}
