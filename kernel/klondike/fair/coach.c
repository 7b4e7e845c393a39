// Klondike's advice and its hint. README.md in kernel/fair/ says why neither goes in a circle.
#include "../fate.h"
#include "free_moves.h"
#include "harms.h"
#include "limited_view.h"
#include "plan.h"
#include "reasons.h"

enum { MAX_INTENTS = MAX_RANKED + 4 + 2 * COLUMNS };
// While part of the stock is unknown: how many guesses suggest intents, how many each suggests, and
// after how many an intent that is far behind drops out.
enum { SUGGESTING_GUESSES = 3, SUGGESTIONS = 3, FIRST_GUESSES = 6 };

// Each is a share of the chance, for turning one and turning three.
// What one move more is worth giving up:
static const double MOVE_PRICE[] = {0.0002, 0.004};
// To take a card as the stock passes it:
static const double PASSING_PRICE[] = {0.002, 0.015};
// To play now rather than look further through the stock:
static const double LOOK_PRICE[] = {0.006, 0.006};
// To give the plain hint rather than the advice:
static const double HINT_PRICE[] = {0.01, 0.01};
static const double FAR_BEHIND = 0.04;

typedef struct {
    Line line;
    bool is_look;  // it only turns the stock, so its line is empty
    bool is_aside;
    Plan plan;
    double chance, merit;
} Intent;

static Table table;
static const Player *player;
static Intent intents[MAX_INTENTS];
static Intent *order[MAX_INTENTS];  // best first, once sorted
static int intent_count;
static const Line *aim;  // of the advice that was given last

static double price(const double prices[]) { return prices[table.draw != 1]; }

static const Player *begin(const uint8_t *position) {
    read_table(position, &table);
    __builtin_memset(pins.at, UNKNOWN_CARD, sizeof pins.at);
    hide_face_down(&table, pins.at);
    for (Card place = 0; place < DECK_SIZE; place++) {
        if (pins.at[place] != UNKNOWN_CARD) pin(place, pins.at[place]);
    }
    return player = klondike_player(position);
}

static Cards unknown_now(void) { return unknown_cards(&table); }

static void play(PileMove move) { play_move(&table, move); }

static bool is_lost_after(const PileMove *moves, int length) {
    Table after = table;
    for (int column = 0, place = 0; column < COLUMNS; column++) {
        for (int at = 0; at < after.hidden[column]; at++)
            after.columns[column].cards[at] = pins.at[place++];
    }
    for (int at = 0; at < length; at++) play_move(&after, moves[at]);
    return is_deadlocked(&after);
}

static bool view_after(const PileMove *moves, int length, uint32_t guess, View *view) {
    if (table.passes) {
        view_limited(&table, moves, length, view);
        return false;
    }
    Table after = guess_stock(&table, guess);
    load_stock_of(&after);
    for (int at = 0; at < length; at++) play_move(&after, moves[at]);
    view_table(&after, view);
    // The net is trained on boards whose safe cards have gone up.
    if (klondike.showing(view) >= 0) settle(&((KlondikeView *)view)->board, NULL);
    return unknown_in_stock(&table);
}

// The board as it lies, on the first guess.
static Board board_now(void) {
    Table guessed = guess_stock(&table, 0);
    load_stock_of(&guessed);
    return board_of(&guessed);
}

static Board highest_now(void) {
    Board board = board_now();
    return highest_board(&board);
}

static Intent *new_intent(void) {
    ASSERT(intent_count < MAX_INTENTS);
    Intent *intent = order[intent_count] = &intents[intent_count];
    intent->line.length = 0;
    intent->is_look = intent->is_aside = false;
    intent_count++;
    return intent;
}

static void sort_intents(void) {
    for (int next = 1; next < intent_count; next++) {
        for (int at = next; at && order[at]->merit > order[at - 1]->merit; at--) {
            Intent *better = order[at];
            order[at] = order[at - 1];
            order[at - 1] = better;
        }
    }
}

// Makes the newest intent the advice, in place of one whose chance it keeps.
static void promote_newest(void) {
    Intent *newest = order[intent_count - 1];
    newest->is_aside = true;
    newest->chance = order[0]->chance;
    newest->merit = order[0]->merit + 1;
    sort_intents();
}

static void record_intent(const View *view, const Choice *choice, const Board *highest,
                          Line *line) {
    (table.passes ? record_limited_choice : record_choice)(view, choice, line);
    if (choice->score == WON) shorten(highest, line);
    else if (line->length) drop_needless(highest, line);
}

// The view in which the best intent ends, if `extra` is played first. False if it then fails.
static bool view_with(const View *start, Board board, const Move *extra, View *view) {
    if (extra) make_move(&board, *extra);
    if (!follow(&board, &order[0]->line, 0)) return false;
    settle(&board, NULL);
    *view = *start;
    ((KlondikeView *)view)->board = board;
    return true;
}

// A card left in the stock keeps most options open, but may cost a whole pass to come back to. So
// the advice stops for one that it passes on its way, if that loses next to nothing.
static void take_card_in_passing(const View *start, const Board *highest, uint32_t effort) {
    const Line *line = &order[0]->line;
    const Move *first = line->moves;
    while (first < line->moves + line->length && !is_lasting(highest, *first)) first++;
    View view;
    if (first == line->moves + line->length || !start->unseen) return;
    view_with(start, *highest, NULL, &view);
    double least = chance_of(score_view(&klondike, &view)) * (1 - price(PASSING_PRICE));
    Table turned = table;
    for (int turns = turns_before(highest, *first); turns; turns--) {
        for (int up = 1; up >= 0 && turned.waste; up--) {
            Move move = {turned.stock[turned.waste - 1], up};
            if (!is_legal(highest, move) || !view_with(start, *highest, &move, &view)) continue;
            if (chance_of(score_view(&klondike, &view)) < least) continue;
            if (is_ending(view.unseen) &&
                rank(player, &view, effort).places[0].chance < order[0]->chance)
                continue;
            record(&new_intent()->line, move);
            promote_newest();
            return;
        }
        play_move(&turned, (PileMove){STOCK_PILE, STOCK_PILE});
    }
}

static void list_knowing_stock(const View *view, uint32_t effort) {
    Board highest = highest_now();
    Ranking ranking = rank(player, view, effort);
    // A small ending is known exactly, so length only breaks ties there.
    double move_price =
        is_ending(view->unseen) ? 1e-7 : price(MOVE_PRICE) * ranking.places[0].chance;
    for (int place = 0, reach = -1; place < ranking.length; place++) {
        const Ranked *ranked = &ranking.places[place];
        choices.length = 0;
        if (reach != ranked->reach) player->game->push_choices(view, reach = ranked->reach);
        Intent *intent = new_intent();
        record_intent(view, &ranked->choice, &highest, &intent->line);
        intent->is_look = !intent->line.length && ranked->choice.score != WON;
        if (intent->is_look) write_look(table, &intent->plan);
        intent->chance = ranked->chance;
        intent->merit = ranked->chance - move_price * cost_of(highest, &intent->line);
    }
    sort_intents();
    if (!intent_count) return;
    order[0]->chance = ranking.places[0].chance;
    if (!table.passes) take_card_in_passing(view, &highest, effort);
}

// Keeps the newest intent only as far as it uses known cards, and only if it is new.
static void keep_if_known(Cards unknown, const Board *highest) {
    Intent *intent = order[--intent_count];
    Line *line = &intent->line;
    int length = 0;
    for (int at = 0; at < line->length && !(unknown & only(line->moves[at].card)); at++) {
        if (is_lasting(highest, line->moves[at])) length = at + 1;
    }
    line->length = length;
    if (!length) return;
    intent->merit = -price(MOVE_PRICE) * cost_of(*highest, line);
    board_now();
    write_intent(&table, line, &intent->plan);
    for (int other = 0; other < intent_count; other++) {
        if (is_same_plan(&intent->plan, &order[other]->plan)) return;
    }
    intent_count += intent->plan.length > 0;
}

static void suggest_moves_of(Card card, Cards unknown) {
    for (int up = 1; up >= 0; up--) {
        Board highest = highest_now();
        if (!is_legal(&highest, (Move){card, up})) continue;
        record(&new_intent()->line, (Move){card, up});
        keep_if_known(unknown, &highest);
    }
}

// The intents that need no unknown card: a look, the waste's card, a card that would turn another
// up, and what some guesses suggest.
static void suggest_intents(void) {
    Cards unknown = unknown_cards(&table);
    Intent *look = new_intent();
    look->is_look = true;
    write_look(table, &look->plan);
    look->merit = -price(LOOK_PRICE);
    intent_count = look->plan.length > 0;
    if (!is_showing_unknown(&table)) {
        if (table.waste) suggest_moves_of(table.stock[table.waste - 1], unknown);
        for (int column = 0; column < COLUMNS; column++) {
            int depth = table.hidden[column];
            if (depth) suggest_moves_of(table.columns[column].cards[depth], unknown);
        }
    }
    for (uint32_t guess = 0; guess < SUGGESTING_GUESSES; guess++) {
        View view;
        view_after(NULL, 0, guess, &view);
        choices.length = 0;
        klondike.push_choices(&view, QUICK_REACH);
        for (int place = 0; place < SUGGESTIONS && place < choices.length; place++) {
            view_after(NULL, 0, guess, &view);
            Board highest = ((KlondikeView *)&view)->board;
            highest.waste = table.waste;
            record_intent(&view, bring_best_to(place), &highest, &new_intent()->line);
            keep_if_known(unknown, &highest);
        }
    }
}

// Each intent is scored by the net on many guesses, as if the stock were learned straight after it.
static void list_guessing_stock(uint32_t effort) {
    double sums[MAX_INTENTS] = {0}, gaps[MAX_INTENTS] = {0};
    int guesses = 2 * FIRST_GUESSES + (int)effort / 4, leader = 0;
    suggest_intents();
    for (int guess = 1; guess <= guesses; guess++) {
        for (int at = 0; at < intent_count; at++) {
            if (gaps[at]) continue;
            sums[at] += chance_on_guess(&order[at]->plan, (uint32_t)guess);
        }
        if (guess % FIRST_GUESSES) continue;
        for (int at = 0; at < intent_count; at++) leader = sums[at] > sums[leader] ? at : leader;
        for (int at = 0; at < intent_count; at++) {
            if (gaps[at] || sums[leader] - sums[at] <= FAR_BEHIND * sums[leader]) continue;
            gaps[at] = 1 - sums[at] / sums[leader];
        }
    }
    double best = sums[leader] / guesses;
    for (int at = 0; at < intent_count; at++) {
        order[at]->chance = gaps[at] ? best * (1 - gaps[at]) : sums[at] / guesses;
        order[at]->merit = order[at]->chance + (best + 1e-9) * order[at]->merit;
    }
    sort_intents();
    if (intent_count && order[0]->chance < best) order[0]->chance = best;
}

// Whether a free move up would only have to be taken back before the advice's next lasting move.
static bool is_detour(Card card) {
    Board board = board_now(), after = board;
    make_move(&after, (Move){card, true});
    return !is_lasting(&board, (Move){card, true}) && detour_of(after, aim) > detour_of(board, aim);
}

// A person sends a safe card up before thinking further.
static bool write_safe_move(Plan *plan) {
    Board board = board_now();
    for (uint8_t pile = 0; pile <= WASTE_PILE; pile++) {
        if (pile == STOCK_PILE || (pile == WASTE_PILE && !is_waste_harmless(&table))) continue;
        Card card = pile == WASTE_PILE ? table.stock[table.waste - 1] : top_card(&table, pile);
        if (!(only(card) & playable(&board) & safe_cards(&board)) || is_detour(card)) continue;
        *plan = (Plan){
            {{pile, FOUNDATION_PILE}}, .length = 1, .chance = order[0]->chance, .is_aside = true};
        return true;
    }
    return false;
}

static void explain(Plan *plan) { explain_plan(&table, plan); }

static int list_plans(uint32_t effort, Plan *plans, int most) {
    View view;
    intent_count = 0;
    if (view_after(NULL, 0, 0, &view)) list_guessing_stock(effort);
    else list_knowing_stock(&view, effort);
    if (!intent_count) return 0;
    aim = &order[0]->line;
    int length = (view.unseen || unknown_in_stock(&table)) && write_safe_move(plans);
    board_now();
    for (int at = 0; at < intent_count && length < most; at++) {
        Plan *plan = &plans[length];
        if (order[at]->is_look) *plan = order[at]->plan;
        else write_intent(&table, &order[at]->line, plan);
        plan->chance = order[at]->chance;
        plan->is_aside = order[at]->is_aside;
        int same = 0;
        while (!is_same_plan(&plans[same], plan)) same++;
        length += same == length && plan->length;
    }
    for (int at = 0; at < length; at++) explain(&plans[at]);
    return length;
}

static Reason harm(PileMove played, const Plan *better, const Stranding *stranding) {
    return harm_of(&table, played, better, stranding);
}

// Takes the move as the hint if it is legal and sound.
static bool try_hint(Plan *advice, uint8_t source, uint8_t target, Card card) {
    PileMove move = {source, target};
    Board board = board_now();
    if (card == UNKNOWN_CARD) return false;
    if (target == FOUNDATION_PILE) {
        if (!(only(card) & playable(&board))) return false;
        if (source != WASTE_PILE && card != top_card(&table, source)) return false;
    } else if (!takes(&table, target, card)) {
        return false;
    }
    if (is_same_move(move, advice->moves[0])) return true;
    if (is_lasting(&board, (Move){card, false}) ? share_lost(advice, move) > price(HINT_PRICE)
                                                : is_detour(card))
        return false;
    *advice = (Plan){{move}, .length = 1, .chance = advice->chance};
    explain(advice);
    return true;
}

static bool try_hint_to_columns(Plan *advice, uint8_t source, Card card) {
    // Where two columns take a card, the advice knows the better one.
    PileMove advised = advice->moves[0];
    if (advised.source == source && advised.target < COLUMNS &&
        try_hint(advice, source, advised.target, card))
        return true;
    uint8_t target = 0;
    while (target < COLUMNS && !takes(&table, target, card)) target++;
    return target < COLUMNS && try_hint(advice, source, target, card);
}

// The first sound move that turns a card up, deepest column first; or sends one up; or plays the
// waste. If there is none, the advice stands.
static void hint(Plan *advice) {
    Card waste = table.waste ? table.stock[table.waste - 1] : UNKNOWN_CARD;
    for (int depth = COLUMNS - 1; depth > 0; depth--) {
        for (uint8_t column = 0; column < COLUMNS; column++) {
            if (table.hidden[column] != depth) continue;
            Card card = table.columns[column].cards[depth];
            if (try_hint(advice, column, FOUNDATION_PILE, card) ||
                try_hint_to_columns(advice, column, card))
                return;
        }
    }
    for (uint8_t column = 0; column < COLUMNS; column++) {
        bool was_tried =
            table.hidden[column] && table.hidden[column] == table.columns[column].length - 1;
        if (!was_tried && try_hint(advice, column, FOUNDATION_PILE, top_card(&table, column)))
            return;
    }
    if (!try_hint(advice, WASTE_PILE, FOUNDATION_PILE, waste))
        try_hint_to_columns(advice, WASTE_PILE, waste);
}

const Coach klondike_coach = {begin,      unknown_now, play, is_lost_after, view_after,
                              list_plans, explain,     harm, hint};

uint32_t coach_klondike(uint32_t effort) { return serve(&klondike_coach, effort); }
