#include "reasons.h"

enum { NO_CARD = 0 };

static uint8_t name(Card card) {
    int strength = card & STRENGTH;
    return (uint8_t)(card ? RANKS * (card / 16) + (strength == ACE ? 1 : strength) : 0);
}

static Reason about(const char *kind, Card card, Card other, int count) {
    return (Reason){kind, {name(card), name(other)}, .count = (uint8_t)count};
}

static bool is_ace(Card card) { return (card & STRENGTH) == ACE; }
static Cards lower_cards(Card card) { return suit_cards(card) & (only(card) - 1); }

// A card that goes to a gap.
typedef struct {
    Card card, under;
    int step, depth;  // which move it is, and how many cards lay under it
    int discards;     // that had been made before it
} Shift;

// What some moves do before the next deal.
typedef struct {
    AcesUpView end;
    Cards discarded;
    Card first_discard, first_beater;
    Shift first_shift, ace_shift;
} Story;

static Story tell(const View *start, const PileMove *moves, int length) {
    View view = *start;
    const AcesUpView *table = (AcesUpView *)&view;
    Story story = {0};
    for (int step = 0; step < length && moves[step].source != STOCK_PILE; step++) {
        int pile = moves[step].source, depth = table->heights[pile] - 1;
        Card card = top_of(table, pile);
        if (moves[step].target == DISCARD_PILE) {
            if (!story.discarded)
                story.first_discard = card,
                story.first_beater = highest(top_cards(table) & higher_cards(card));
            story.discarded |= only(card);
        } else {
            Shift shift = {card, table->piles[pile][depth - 1], step, depth,
                           count(story.discarded)};
            if (!story.first_shift.card) story.first_shift = shift;
            if (!story.ace_shift.card && is_ace(card)) story.ace_shift = shift;
        }
        move_card(&view, pile, moves[step].target);
    }
    story.end = *table;
    return story;
}

// A top card that could be discarded, or NO_CARD.
static Card open_discard(const AcesUpView *table) {
    for (int pile = 0; pile < ROW; pile++) {
        if (can_discard(table, pile)) return top_of(table, pile);
    }
    return NO_CARD;
}

static int count_gaps(const AcesUpView *table) { return ROW - count(top_cards(table)); }

// The cards that some moves would discard before the next deal.
static Cards discardable(const View *view) {
    Cards table = table_cards((const AcesUpView *)view), kept = table;
    choices.length = 0;
    aces_up.push_choices(view, EVERY_CHOICE);
    for (int at = 0; at < choices.length; at++)
        kept &= table_cards((AcesUpView *)&choices.items[at].view);
    return table & ~kept;
}

static Reason reason_for(const View *start, const Plan *plan, int *step) {
    const AcesUpView *table = (const AcesUpView *)start;
    Story story = tell(start, plan->moves, plan->length);
    Shift shift = story.first_shift, ace = story.ace_shift;
    int discards = count(story.discarded);
    bool deals = plan->moves[plan->length - 1].source == STOCK_PILE;
    // The moves win the game.
    if (!start->unseen && count(table_cards(&story.end)) == SUITS) return (Reason){.kind = "wins"};
    Card held = deals ? open_discard(&story.end) : NO_CARD;
    Cards lower = held ? lower_cards(held) & (table_cards(&story.end) | start->unseen) : 0;
    if (lower) {
        // The plan deals while the card could be discarded, and `count` lower cards of its suit are
        // still in the game.
        return about("hold", held, NO_CARD, count(lower));
    }
    if (ace.card) {
        // The plan moves the ace to a gap, off the second card and `count` cards in all.
        *step = ace.step;
        return about("free-ace", ace.card, ace.under, ace.depth);
    }
    if (shift.card) {
        // The plan moves the card to a gap, off the second card, and then discards `count` cards.
        *step = shift.step;
        return about(discards > shift.discards ? "gap-chain" : "fill-gap", shift.card, shift.under,
                     discards - shift.discards);
    }
    // The plan discards `count` cards. The first is the card, which the second card beats.
    if (discards) return about("discard", story.first_discard, story.first_beater, discards);
    // Dealing is the only legal move.
    bool can_shift = count_gaps(table) && table_cards(table) != top_cards(table);
    return open_discard(table) || can_shift ? (Reason){0} : (Reason){.kind = "only-deal"};
}

void explain_row(const View *start, Plan *plan) {
    plan->step = 0;
    plan->reason = reason_for(start, plan, &plan->step);
}

static Reason stranding_card(Reason reason, Card victim) {
    reason.stranded = name(victim);
    return reason;
}

// A card with those that lie under it.
static Cards from_down(const AcesUpView *table, Card card) {
    for (int pile = 0; pile < ROW; pile++) {
        Cards cards = 0;
        for (int at = 0; at < table->heights[pile]; at++) {
            cards |= only(table->piles[pile][at]);
            if (table->piles[pile][at] == card) return cards;
        }
    }
    return 0;
}

// The harm to a card that the better plan discards.
static Reason harm_to_discard(const View *start, PileMove played, const Story *better,
                              Card victim) {
    if (played.source == STOCK_PILE) {
        // The card could have been discarded at once, as the second beats it. With "dealt-over",
        // other moves would have come first.
        bool is_first = !better->first_shift.card || better->first_shift.discards;
        if (is_first && victim == better->first_discard)
            return about("dealt-over-discard", victim, better->first_beater,
                         count(better->discarded));
        return about("dealt-over", victim, NO_CARD, 0);
    }
    Card card = top_of((const AcesUpView *)start, played.source);
    View after = *start;
    move_card(&after, played.source, played.target);
    if (discardable(&after) & only(victim)) return (Reason){0};
    // After the move nothing can discard the second card before the next deal. With
    // "discarded-too-soon", the move discards a higher card of its suit.
    bool was_needed = played.target == DISCARD_PILE && only(victim) & lower_cards(card);
    return about(was_needed ? "discarded-too-soon" : "strands", card, victim, 0);
}

// The harm to a card that the better plan moves to a gap, or digs towards by doing so.
static Reason harm_to_gap(const AcesUpView *table, PileMove played, const Story *better,
                          Card victim) {
    Shift ace = better->ace_shift, shift = better->first_shift;
    bool is_helped = from_down(table, shift.card) & only(victim);
    // A column was empty, and the better plan moves the card there, off the second card.
    if (played.source == STOCK_PILE && is_helped && count_gaps(table))
        return about("dealt-over-gap", shift.card, shift.under, 0);
    if (played.target >= ROW) return (Reason){0};
    Card card = top_of(table, played.source);
    // The card takes a gap, and the better plan gives one to the ace, which lies on `count` cards.
    if (from_down(table, ace.card) & only(victim) && !is_ace(card))
        return about("ace-left", card, ace.card, ace.depth);
    // The card takes a gap. The better plan gives its first to the second card, off the third.
    if (is_helped && shift.card != card)
        return (Reason){"other-gap-card",
                        .cards = {name(card), name(shift.card), name(shift.under)}};
    return (Reason){0};
}

Reason harm_in_row(const View *start, PileMove played, const Plan *plan,
                   const Stranding *stranding) {
    const AcesUpView *table = (const AcesUpView *)start;
    Story better = tell(start, plan->moves, plan->length);
    Cards victims = chief_victims(stranding, table_cards(table));
    for (Cards rest = victims; rest;) {
        Card victim = most_stranded(stranding, rest);
        Reason reason = {0};
        if (better.discarded & only(victim))
            reason = harm_to_discard(start, played, &better, victim);
        if (!reason.kind) reason = harm_to_gap(table, played, &better, victim);
        if (reason.kind) return stranding_card(reason, victim);
        rest ^= only(victim);
    }
    victims &= stranding->plain;
    Card victim = victims ? most_stranded(stranding, victims) : NO_CARD;
    Card card = played.target == DISCARD_PILE ? top_of(table, played.source) : NO_CARD;
    Cards lower = card ? lower_cards(card) & (table_cards(&better.end) | start->unseen) : 0;
    // The better plan keeps the card, and `count` lower cards of its suit are still in the game.
    if (lower & stranding->clear && !(better.discarded & only(card)))
        return stranding_card(about("should-hold", card, NO_CARD, count(lower)), victim);
    // Nothing plainer can be said of the card than that it stays stuck.
    return victims ? stranding_card(about("stays-stuck", victim, NO_CARD, 0), victim) : (Reason){0};
}
