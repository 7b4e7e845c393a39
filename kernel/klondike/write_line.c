// Plays the search's moves on the real table, adding the turns and twin swaps that they imply.
#include "line.h"
#include "table.h"

static Table table;
static bool line_fits;

static void write_move(int source, int target) {
    line_fits &= append_move(source, target);
    play_move(&table, (PileMove){(uint8_t)source, (uint8_t)target});
}

// Where both parents are uncovered, chooses so that the first of them to go up needs no swap. By
// then the card may have left, and its twin have come onto the other parent.
static int column_for(Card card, const Move *coming, const Move *end) {
    int first = 0;
    while (!takes(&table, first, card)) first++;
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

// Brings the move's card to hand, and gives the pile that it then leaves.
static int prepare(const Board *board, const Move *move, const Move *end) {
    if (board->founded & only(move->card)) return FOUNDATION_PILE + api_suit(move->card);
    if (!(board->face_up & only(move->card))) {
        for (int turns = turns_before(board, *move); turns; turns--)
            write_move(STOCK_PILE, STOCK_PILE);
        return WASTE_PILE;
    }
    Place place = place_of(&table, move->card);
    const Column *column = &table.columns[place.column];
    if (move->up && place.depth + 1 < column->length)
        write_move(place.column, column_for(column->cards[place.depth + 1], move, end));
    return place.column;
}

bool write_line(const Board *start, const Line *line) {
    Board board = *start;
    read_table(position_buffer(), &table);
    line_fits = true;
    const Move *end = line->moves + line->length;
    for (const Move *move = line->moves; move < end; move++) {
        int source = prepare(&board, move, end);
        write_move(source, move->up ? FOUNDATION_PILE : column_for(move->card, move, end));
        make_move(&board, *move);
    }
    return line_fits;
}
