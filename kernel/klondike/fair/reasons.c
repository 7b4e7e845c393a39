#include "reasons.h"

#include "../steps.h"

static uint8_t number(int column) { return (uint8_t)(column + 1); }

// The cards at the bottom of a column, but for kings, which have no need to leave it.
static Cards bases(const Table *table) {
    Cards cards = 0;
    for (const Column *column = table->columns; column < table->columns + COLUMNS; column++) {
        if (column->length) cards |= only(column->cards[0]);
    }
    return cards & ALL_CARDS & ~KINGS;
}

// The covering cards that one move would take away.
static Cards ready_to_uncover(const Table *table) {
    Cards tops = 0;
    for (int column = 0; column < COLUMNS; column++) tops |= only(top_card(table, column));
    return covering_cards(table) & (with_place(table) | (tops & next_up(table->founded)));
}

// A typed board may have unknown cards in its waste too, which a player does not call the stock.
static uint8_t yet_to_turn(const Table *table) {
    return (uint8_t)unknown_from(table, table->waste);
}

static uint8_t depth_of(const Table *table, Card card) { return place_of(table, card).depth; }

// Every kind here says that the plan's last move takes its first card off `count` face-down cards,
// in its first column.
static Reason reason_to_uncover(const Table *table, const Plan *plan, const Story *story) {
    Card card = story->last;
    Place place = place_of(table, card);
    Reason reason = {"uncover", {name(card)}, {number(place.column)}, .count = place.depth};
    Cards from_stock = story->placed & known_stock(table), king = from_stock & KINGS;
    Cards others = ready_to_uncover(table) & ~only(card);
    if (story->brought_down) {
        // The plan brings the second card down from a foundation.
        reason.kind = "bring-down";
        reason.cards[1] = name(lowest(story->brought_down));
    } else if (story->king != UNKNOWN_CARD) {
        // The plan empties the second column, and puts the second card, a king, there.
        reason.kind = "gap-for-king";
        reason.cards[1] = name(story->king);
        reason.columns[1] = number(place_of(table, story->base).column);
    } else if (king && within_reach(*table) & KINGS & ~class_of(highest(king)) &&
               story->placed & children_of(class_of(highest(king)))) {
        // The plan takes the second card, a king, from the stock, and moves the third, a queen,
        // onto it. Turning would also bring up a king of the other colour.
        reason.kind = "choose-king";
        reason.cards[1] = name(highest(king));
        reason.cards[2] = name(lowest(story->placed & children_of(class_of(highest(king)))));
    } else if (from_stock & only(story->parent)) {
        // The card lands on the second card, which the plan takes from the stock.
        reason.kind = "landing-place";
        reason.cards[1] = name(story->parent);
    } else if (plan->length == 1 && story->parent != UNKNOWN_CARD &&
               only(card ^ 1) & (within_reach(*table) | bases(table))) {
        // The second card could take the same place, but would turn nothing up.
        reason.kind = "like-cards";
        reason.cards[1] = name(card ^ 1);
    } else if (plan->length == 1 && others) {
        // One move would open another column too, and every such column hides fewer cards.
        bool is_deepest = true;
        FOR_EACH_CARD(other, others) is_deepest &= depth_of(table, (Card)other) < place.depth;
        if (is_deepest) reason.kind = "deepest-column";
    }
    return reason;
}

static Reason reason_for(const Table *table, const Plan *plan) {
    Story story = tell(table, plan->moves, plan->length);
    Card card = story.last;
    // The moves win the game.
    if (story.end.founded == ALL_CARDS) return (Reason){.kind = "wins"};
    if (card == UNKNOWN_CARD) {
        // The moves turn through the rest of a known stock, and begin the next pass.
        if (story.end.passes < table->passes) return (Reason){.kind = "next-pass"};
        if (!is_showing_unknown(&story.end) || !yet_to_turn(table)) return (Reason){0};
        // The moves turn to one of the `count` stock cards that have not shown. With "look-first",
        // the card could be moved at once to turn another up.
        Cards ready = ready_to_uncover(table);
        Reason reason = {ready ? "look-first" : "look", .count = yet_to_turn(table)};
        if (ready) reason.cards[0] = name(lowest(ready));
        return reason;
    }
    if (only(card) & covering_cards(table)) return reason_to_uncover(table, plan, &story);
    // The card goes up, and whatever could lie on it is up or could go up as soon as it is free.
    // If it comes from the stock, that costs no other card its turn.
    bool is_harmless = !(only(card) & known_stock(table)) || (table->draw == 1 && !table->passes) ||
                       (plan->length == 1 && is_waste_harmless(table));
    if (is_harmless &&
        only(card) & story.end.founded & safe_cards(&(Board){.founded = table->founded})) {
        return (Reason){"safe-up", .cards = {name(card)}};
    }
    if (!(only(card) & known_stock(table))) return (Reason){0};
    // Taking the card from the stock lets turning reach the second, which then has somewhere to go.
    Cards freed = within_reach(story.end) & ~within_reach(*table) &
                  (with_place(&story.end) | next_up(story.end.founded));
    // On the last pass nothing shifts: the second card lay just under the first.
    bool is_last_pass = story.end.passes == 1;
    if (freed && is_last_pass && story.end.waste &&
        freed & only(story.end.stock[story.end.waste - 1]))
        return about("frees-waste", card, story.end.stock[story.end.waste - 1]);
    if (freed && !is_last_pass) return about("shift-stock", card, lowest(freed));
    // The card lands in a column, and the second, which covers face-down cards, could land on it.
    Cards helped =
        story.placed & only(card) ? children_of(class_of(card)) & covering_cards(&story.end) : 0;
    if (helped) return about("makes-place", card, lowest(helped));
    // The card leaves the waste on the last pass, with more of the stock to turn.
    if (is_last_pass)
        return can_turn(&story.end) ? (Reason){"last-pass", .cards = {name(card)}} : (Reason){0};
    // The card leaves the stock, which is the shorter on each later pass.
    return story.end.stock_size ? (Reason){"in-passing", .cards = {name(card)}} : (Reason){0};
}

void explain_plan(const Table *table, Plan *plan) {
    plan->reason = reason_for(table, plan);
    plan->step = plan->length - 1;
    if (tell(table, plan->moves, plan->length).end.founded != ALL_CARDS) return;
    for (plan->step = 0; plan->moves[plan->step].source == STOCK_PILE;) plan->step++;
}
