#include "../../fair/coach.h"

#include "free_moves.h"
#include "view.h"

static Table table;
static const uint8_t *after_position;

static const Player *begin(const uint8_t *request, View *view) {
    Card ignored[DECK_SIZE];
    after_position = read_table(request, &table, ignored);
    load_stock_of(&table);
    view_table(&table, view);
    return klondike_player(request);
}

static bool view_after_move(View *view) {
    PileMove move = {after_position[0], after_position[1]};
    if (!(board_of(&table).unmoved & only(moving_card(&table, move)))) return false;
    Table after = table;
    play_move(&after, move);
    view_table(&after, view);
    return true;
}

static void write_choice(const View *view, const Choice *choice) {
    static Line plan, line;
    record_choice(view, choice, &plan);
    Board board = board_of(&table), planned = highest_board(&board);
    line.length = 0;
    for (const Move *move = plan.moves; move < plan.moves + plan.length; move++) {
        if (is_lasting(&planned, *move)) {
            walk_to(&board, &planned, &line);
            make_move(&board, *move);
            record(&line, *move);
        }
        make_move(&planned, *move);
    }
    walk_to(&board, &planned, &line);
    // The solver writes moves for a whole deal, so the unseen cards are laid out in any order.
    uint8_t *pile = position_buffer() + 1 + SUITS + COLUMNS;
    Cards unseen = view->unseen;
    for (int column = 0; column < COLUMNS; column++, pile += 1 + *pile) {
        for (int at = 1; at <= table.hidden[column]; at++, unseen &= unseen - 1) {
            pile[at] = (uint8_t)(RANKS * api_suit(lowest(unseen)) + lowest(unseen) / 4);
        }
    }
    const Board start = load_board(position_buffer());
    write_line(&start, &line);
}

static const Coach coach = {begin, view_after_move, write_choice};

uint32_t advise_klondike(uint32_t effort) { return advise(&coach, effort); }
Judgement review_klondike(uint32_t effort) { return review(&coach, effort); }
