#include "reasons.h"

#include "../steps.h"

static uint8_t name(Card card) { return (uint8_t)(RANKS * api_suit(card) + card / 4 + 1); }
static uint8_t number(int column) { return (uint8_t)(column + 1); }
static Reason about(const char *kind, Card card, Card other) {
    return (Reason){kind, .cards = {name(card), name(other)}};
}

// The cards that lie face up on face-down ones.
static Cards covering(const Table *table) {
    Cards cards = 0;
    for (int column = 0; column < COLUMNS; column++) {
        if (table->hidden[column])
            cards |= only(table->columns[column].cards[table->hidden[column]]);
    }
    return cards & ALL_CARDS;
}

// The cards at the bottom of a column, but for kings, which have no need to leave it.
static Cards bases(const Table *table) {
    Cards cards = 0;
    for (const Column *column = table->columns; column < table->columns + COLUMNS; column++) {
        if (column->length) cards |= only(column->cards[0]);
    }
    return cards & ALL_CARDS & ~KINGS;
}

static Cards known_stock(const Table *table) {
    Cards cards = 0;
    for (int at = 0; at < table->stock_size; at++) cards |= only(table->stock[at]);
    return cards & ALL_CARDS;
}

// The known cards that turning alone brings to the top of the waste.
static Cards within_reach(Table table) {
    Cards cards = 0;
    for (int turns = 0; turns < 2 * (MAX_STOCK + 1); turns++) {
        if (table.waste) cards |= only(table.stock[table.waste - 1]);
        if (can_turn(&table)) play_move(&table, (PileMove){STOCK_PILE, STOCK_PILE});
    }
    return cards & ALL_CARDS;
}

// The cards that a column would take as it lies.
static Cards with_place(const Table *table) {
    Cards cards = 0;
    for (int column = 0; column < COLUMNS; column++) {
        if (!table->columns[column].length) cards |= KINGS;
        else if (top_card(table, column) != UNKNOWN_CARD)
            cards |= children_of(class_of(top_card(table, column)));
    }
    return cards;
}

static Cards next_up(const Table *table) { return playable(&(Board){.founded = table->founded}); }

// The covering cards that one move would take away.
static Cards ready_to_uncover(const Table *table) {
    Cards tops = 0;
    for (int column = 0; column < COLUMNS; column++) tops |= only(top_card(table, column));
    return covering(table) & (with_place(table) | (tops & next_up(table)));
}

// A typed board may have unknown cards in its waste too, which a player does not call the stock.
static uint8_t yet_to_turn(const Table *table) {
    return (uint8_t)unknown_from(table, table->waste);
}

static uint8_t depth_of(const Table *table, Card card) { return place_of(table, card).depth; }

// What some moves do.
typedef struct {
    Table end;
    Card last, parent;  // the last card to move and what it lands on, or UNKNOWN_CARD
    Cards sent_up, placed;
    Cards brought_down;
    Card king, base;  // the last king to enter a column that the moves emptied, and who left it
} Story;

static Story tell(const Table *table, const PileMove *moves, int length) {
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

// Every kind here says that the plan's last move takes its first card off `count` face-down cards,
// in its first column.
static Reason reason_to_uncover(const Table *table, const Plan *plan, const Story *story) {
    Card card = story->last;
    Place place = place_of(table, card);
    Reason reason = {"uncover", {name(card)}, {number(place.column)}, place.depth};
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
        if (!is_showing_unknown(&story.end) || !yet_to_turn(table)) return (Reason){0};
        // The moves turn to one of the `count` stock cards that have not shown. With "look-first",
        // the card could be moved at once to turn another up.
        Cards ready = ready_to_uncover(table);
        Reason reason = {ready ? "look-first" : "look", .count = yet_to_turn(table)};
        if (ready) reason.cards[0] = name(lowest(ready));
        return reason;
    }
    if (only(card) & covering(table)) return reason_to_uncover(table, plan, &story);
    // The card goes up, and whatever could lie on it is up or could go up as soon as it is free.
    if (only(card) & story.end.founded & safe_cards(&(Board){.founded = table->founded})) {
        return (Reason){"safe-up", .cards = {name(card)}};
    }
    if (!(only(card) & known_stock(table))) return (Reason){0};
    // Taking the card from the stock lets turning reach the second, which then has somewhere to go.
    Cards freed = within_reach(story.end) & ~within_reach(*table) &
                  (with_place(&story.end) | next_up(&story.end));
    // On the last pass nothing shifts: the second card lay just under the first.
    bool is_last_pass = story.end.passes == 1;
    if (freed && is_last_pass && story.end.waste &&
        freed & only(story.end.stock[story.end.waste - 1]))
        return about("frees-waste", card, story.end.stock[story.end.waste - 1]);
    if (freed && !is_last_pass) return about("shift-stock", card, lowest(freed));
    // The card lands in a column, and the second, which covers face-down cards, could land on it.
    Cards helped =
        story.placed & only(card) ? children_of(class_of(card)) & covering(&story.end) : 0;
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

// Turning could reach the last card before the move, and cannot after it. With "buried" the move is
// a turn on the last pass.
static Reason harm_to_reach(const Table *table, const Story *move, Cards wanted) {
    Cards buried = wanted & within_reach(*table) & ~within_reach(move->end) & ~only(move->last);
    if (!buried) return (Reason){0};
    if (move->last != UNKNOWN_CARD) return about("out-of-reach", move->last, lowest(buried));
    return (Reason){table->passes == 1 ? "buried" : "turned-past", .cards = {name(lowest(buried))}};
}

// After the move the last card has no place in the columns. It could have lain on the card that
// went up, or in the place that the move took.
static Reason harm_to_place(const Table *table, const Story *move, Cards wanted) {
    Card card = move->last;
    Cards homeless = wanted & ~only(card) & ~with_place(&move->end);
    homeless &= move->sent_up ? children_of(class_of(card)) : with_place(table);
    if (!homeless) return (Reason){0};
    Card rival = lowest(homeless & covering(table) ? homeless & covering(table) : homeless);
    if (move->sent_up) return about("needed-below", card, rival);
    if (only(card) & KINGS) return about("takes-gap", card, rival);
    return (Reason){"takes-place", .cards = {name(card), name(move->parent), name(rival)}};
}

// The harm that a move does to cards that have not shown. It names none of them.
static Reason harm_to_unknown(const Table *table, const Story *move) {
    Card card = move->last;
    Cards homeless = unknown_cards(table) & ~with_place(&move->end);
    // The card went up, and `count` cards that could lie on it have not shown and have no place.
    Cards children = homeless & children_of(class_of(card)) & ~next_up(&move->end);
    if (move->sent_up && children)
        return (Reason){"needed-for-unseen", {name(card)}, .count = (uint8_t)count(children)};
    homeless &= with_place(table);
    if (!move->placed || !homeless) return (Reason){0};
    // The king took the last empty column, while `count` kings have not shown.
    if (only(card) & KINGS)
        return (Reason){"takes-gap-from-unseen", {name(card)}, .count = (uint8_t)count(homeless)};
    // The card took the second card, the last place for its twin, which has not shown.
    return about("takes-place-from-unseen", card, move->parent);
}

Reason harm_of(const Table *table, PileMove played, const Plan *better) {
    Story move = tell(table, &played, 1), advice = tell(table, better->moves, better->length);
    Card card = move.last;
    // Harm to a card that the better plan uses comes first, as it is surely the cause.
    Reason reason = harm_to_place(table, &move, advice.placed);
    if (!reason.kind) reason = harm_to_reach(table, &move, advice.placed | advice.sent_up);
    if (reason.kind) return reason;
    // The card lands on the second card, which the better plan sends up.
    if (advice.sent_up & only(move.parent) & ALL_CARDS) return about("covers", card, move.parent);
    Cards stuck = ~next_up(&move.end);
    if ((reason = harm_to_place(table, &move, covering(table) & stuck)).kind) return reason;
    if (only(card) & covering(table) && only(advice.last) & covering(table) &&
        depth_of(table, advice.last) > depth_of(table, card)) {
        // The move opens the first column, and the better plan the second, which hides `count`
        // cards and so more.
        Place opened = place_of(table, advice.last);
        return (Reason){"shallow-column",
                        {name(card), name(advice.last)},
                        {number(played.source), number(opened.column)},
                        opened.depth};
    }
    if (card != UNKNOWN_CARD && (reason = harm_to_unknown(table, &move)).kind) return reason;
    Cards waiting = bases(table) | known_stock(table), usable = with_place(table) | next_up(table);
    if ((reason = harm_to_place(table, &move, waiting & stuck)).kind) return reason;
    if (table->passes == 1) usable = ALL_CARDS;  // burying is the only harm that a turn can do then
    if ((reason = harm_to_reach(table, &move, usable)).kind || card == UNKNOWN_CARD) return reason;
    // The move empties a column, and no king covers face-down cards or is known to be in reach.
    if (only(card) & bases(table) && !((covering(table) | within_reach(*table)) & KINGS)) {
        return (Reason){"gap-without-king", {name(card)}, .columns = {number(played.source)}};
    }
    // The card lands on the second card, which covers face-down cards and has no place to go.
    if (only(move.parent) & covering(table) & ~with_place(table))
        return about("pins", card, move.parent);
    // The better plan is to look: `count` cards of the stock have not shown. Looking is free.
    if (advice.last == UNKNOWN_CARD && better->length && !table->passes && yet_to_turn(table))
        return (Reason){"did-not-look", {name(card)}, .count = yet_to_turn(table)};
    return reason;
}
