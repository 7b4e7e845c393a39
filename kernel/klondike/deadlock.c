// Cuts a proof of loss down to the few cards that it needs, and says how they lie.
#include "../json.h"
#include "fate.h"

// How many orders of freeing the cards are tried, and a size that no order is likely to beat.
enum { ORDERS = 12, SMALL = 4 };
// A larger deadlock cannot be seen at a glance, so a fact about the whole table stands for a part.
enum { MOST_SHOWN = 6 };
enum { TRUST_GAPS = 1, TRUST_PLACES = 2, TRUST_STOCK = 4, TRUSTS };

// A card whose fate is the best possible might as well be free.
static Cards held_back(const Fate *fate, const Fate *bounds) {
    return ~(fate->open & bounds->open & fate->founded);
}

// Frees each card in turn, unless that breaks the proof. A stride of any size meets every bit.
static Cards needed_cards(const Table *table, Cards named, const Fate *bounds, int stride) {
    for (int step = 0, bit = UNKNOWN_CARD; step < 64; step++, bit = (bit + stride) % 64) {
        if (!(named & only((Card)bit))) continue;
        Fate fate = fate_of(table, named ^ only((Card)bit), bounds);
        if (fate.founded != ALL_CARDS) named = (named ^ only((Card)bit)) & held_back(&fate, bounds);
    }
    return named;
}

static Cards fewest_cards(const Table *table, const Fate *whole, const Fate *bounds) {
    Cards all = EVERY_CARD & ~unknown_cards(table) & held_back(whole, bounds), fewest = EVERY_CARD;
    for (int order = 0; order < ORDERS && count(fewest) > SMALL; order++) {
        Cards named = needed_cards(table, all, bounds, (63 + 22 * order) % 64);
        if (count(named) < count(fewest)) fewest = named;
    }
    return fewest;
}

static int clauses;

// The first card is left out if it is UNKNOWN_CARD.
static void write_clause(const char *kind, Card first, Cards rest) {
    write_text(clauses++ ? ",{\"kind\":\"" : "[{\"kind\":\"");
    write_text(kind);
    write_text("\",\"cards\":[");
    const char *separator = "";
    if (first != UNKNOWN_CARD) write_card("", api_byte(first)), separator = ",";
    FOR_EACH_CARD(card, rest) write_card(separator, api_byte((Card)card)), separator = ",";
    write_text("]}");
}

// Gives the cards that it wrote.
static Cards write_columns(const Table *table, Cards named, const Fate *fate) {
    Cards written = 0, hiding = 0;
    for (const Column *column = table->columns; column < table->columns + COLUMNS; column++) {
        // The highest of the cards that never leave covers the rest.
        Card top = UNKNOWN_CARD;
        Cards seen = 0, under = 0;
        for (const Card *card = column->cards; card < column->cards + column->length; card++) {
            if (only(*card) & named & ALL_CARDS & ~fate->parted) top = *card, under = seen;
            seen |= only(*card) & named;
        }
        if (under == THE_UNKNOWN) hiding |= only(top);
        else if (under) write_clause("lies-on", top, under);
        if (under) written |= only(top) | under;
    }
    if (hiding) write_clause("lies-on-hidden", UNKNOWN_CARD, hiding);
    return written;
}

// Gives the cards that it wrote.
static Cards write_stock(const Table *table, Cards named, const Fate *fate, bool is_bounded) {
    Cards written = 0, under = 0;
    for (int place = 0; place < table->stock_size; place++) {
        Cards card = only(table->stock[place]) & named;
        if (!(fate->turned >> place & 1)) {
            under |= card;
        } else if (under && card & ~fate->parted && !is_bounded) {
            write_clause("covers-in-waste", table->stock[place], under);
            written |= card | under;
            under = 0;
        }
    }
    if (under) write_clause("never-turned", UNKNOWN_CARD, under);
    return written | under;
}

static void write_deadlock(const Table *table, Cards named, const Fate *bounds) {
    Fate fate = fate_of(table, named, bounds);
    ASSERT(fate.founded != ALL_CARDS);
    bool is_stock_bounded = bounds->turned != UINT32_MAX;
    clauses = 0;
    Cards left = named & ALL_CARDS & ~write_columns(table, named, &fate);
    left &= ~write_stock(table, named, &fate, is_stock_bounded);
    Cards stuck = left & fate.open & ~fate.parted & bounds->open;
    if (stuck) write_clause("never-moves", UNKNOWN_CARD, stuck);
    if (left ^ stuck) write_clause("never-free", UNKNOWN_CARD, left ^ stuck);
    if (!bounds->has_gap) write_clause("no-gap", UNKNOWN_CARD, 0);
    else if (!is_stock_bounded && bounds->open == ALL_CARDS)
        write_clause(clauses > 1 ? "block" : "needs-one", UNKNOWN_CARD, 0);
    end_json("]");
}

uint32_t deadlock_klondike(void) {
    Table table;
    read_table(begin_search(0, 0), &table);
    Fate whole = fate_of(&table, EVERY_CARD, &NO_BOUNDS);
    if (whole.founded == ALL_CARDS) return 0;
    // The less that a deadlock takes on trust the better, so long as it is small.
    Fate tried[TRUSTS], *best = tried;
    for (int at = 0; at < TRUSTS; at++) {
        tried[at] = NO_BOUNDS;
        if (at & TRUST_GAPS) tried[at].has_gap = whole.has_gap;
        if (at & TRUST_PLACES) tried[at].open = whole.open;
        if (at & TRUST_STOCK) tried[at].turned = whole.turned;
    }
    Cards named = EVERY_CARD;
    for (Fate *bounds = tried; bounds < tried + TRUSTS && count(named) > MOST_SHOWN; bounds++) {
        Cards fewer = fewest_cards(&table, &whole, bounds);
        if (count(fewer) < count(named)) named = fewer, best = bounds;
    }
    write_deadlock(&table, named, best);
    return (uint32_t)count(named & ALL_CARDS);
}
