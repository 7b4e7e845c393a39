#include "harms.h"

// After the move the last card has no place in the columns. It could have lain on the card that
// went up, or in the place that the move took.
static Reason harm_to_place(const Table *table, const Story *move, Card victim) {
    Card card = move->last;
    Cards places = move->sent_up ? children_of(class_of(card)) : with_place(table);
    if (card == UNKNOWN_CARD || !(only(victim) & places & ~with_place(&move->end)))
        return (Reason){0};
    if (move->sent_up) return about("needed-below", card, victim);
    if (only(card) & KINGS) return about("takes-gap", card, victim);
    return (Reason){"takes-place", .cards = {name(card), name(move->parent), name(victim)}};
}

static Reason harm_to_reach(const Table *table, const Story *move, Card victim) {
    bool is_turn = move->last == UNKNOWN_CARD;
    if (only(victim) & within_reach(*table) & ~within_reach(move->end)) {
        // Turning could reach the last card before the move, and cannot after it. With "buried" the
        // move is a turn on the last pass.
        if (!is_turn) return about("out-of-reach", move->last, victim);
        return about(table->passes == 1 ? "buried" : "turned-past", victim, UNKNOWN_CARD);
    }
    // The card is on top of the waste and could be played, and the move is a turn.
    Cards top = table->waste ? only(table->stock[table->waste - 1]) : 0;
    if (is_turn && only(victim) & top & (with_place(table) | next_up(table->founded)))
        return about("passed-by", victim, UNKNOWN_CARD);
    return (Reason){0};
}

// The move ends on the column in which the second card is face up. With "pins" that card lies on
// face-down ones.
static Reason harm_by_covering(const Table *table, const Story *move, Card victim) {
    if (!move->placed || place_of(table, victim).column != place_of(&move->end, move->last).column)
        return (Reason){0};
    return about(only(victim) & covering_cards(table) ? "pins" : "covers", move->last, victim);
}

static Reason direct_harm(const Table *table, const Story *move, Card victim) {
    Reason reason = harm_to_place(table, move, victim);
    if (!reason.kind) reason = harm_to_reach(table, move, victim);
    return reason.kind ? reason : harm_by_covering(table, move, victim);
}

// The harm to a card that the victim could land on, or has to follow up to the foundation.
static Reason harm_to_helper(const Table *table, const Story *move, Card victim, Cards known) {
    Cards parents = known & parents_of(class_of(victim));
    FOR_EACH_CARD(parent, parents & (known_stock(table) | table->founded)) {
        Reason reason = direct_harm(table, move, (Card)parent);
        if (reason.kind) return reason;
    }
    FOR_EACH_CARD(lower, known & suit_of(victim) & (only(victim) - 1) & ~table->founded) {
        Reason reason = harm_to_reach(table, move, (Card)lower);
        if (!reason.kind) reason = harm_by_covering(table, move, (Card)lower);
        if (reason.kind) return reason;
    }
    return (Reason){0};
}

// The harm to stranded cards that have not shown. It names none of them.
static Reason harm_to_unknown(const Table *table, const Story *move, Cards stranded) {
    Card card = move->last;
    Cards homeless = unknown_cards(table) & ~with_place(&move->end);
    // The card went up, and `count` cards that could lie on it have not shown and have no place.
    Cards children = homeless & children_of(class_of(card)) & ~next_up(move->end.founded);
    if (move->sent_up && children & stranded)
        return (Reason){"needed-for-unseen", {name(card)}, .count = (uint8_t)count(children)};
    homeless &= with_place(table);
    if (!move->placed || !(homeless & stranded)) return (Reason){0};
    // The king took the last empty column, while `count` kings have not shown.
    if (only(card) & KINGS)
        return (Reason){"takes-gap-from-unseen", {name(card)}, .count = (uint8_t)count(homeless)};
    // The card took the second card, the last place for its twin, which has not shown.
    return about("takes-place-from-unseen", card, move->parent);
}

Reason harm_of(const Table *table, PileMove played, const Plan *better,
               const Stranding *stranding) {
    Story move = tell(table, &played, 1);
    Cards known = ALL_CARDS & ~unknown_cards(table) & ~only(move.last);
    Cards victims = chief_victims(stranding, known);
    Card victim = UNKNOWN_CARD;
    Reason reason = {0};
    // Many cards stay stuck in a lost game, so one that the move touches comes first.
    for (int links = 1; links <= 2; links++) {
        for (Cards rest = victims; rest && !reason.kind; rest ^= only(victim)) {
            victim = most_stranded(stranding, rest);
            reason = links == 1 ? direct_harm(table, &move, victim)
                                : harm_to_helper(table, &move, victim, known);
        }
    }
    if (!reason.kind) {
        // Of so many cards some seem stranded by chance, unless the better plan singles them out.
        Story plan = tell(table, better->moves, better->length);
        victims &= stranding->plain | plan.placed | plan.sent_up;
        victim = UNKNOWN_CARD;
        Cards covering = victims & covering_cards(table);
        if (victims) victim = most_stranded(stranding, covering ? covering : victims);
        reason = harm_to_unknown(table, &move, stranding->clear);
    }
    // Nothing plainer can be said of the card than that it stays stuck.
    if (!reason.kind && victims) reason = about("stays-stuck", victim, UNKNOWN_CARD);
    reason.stranded = name(victim);
    return reason;
}
