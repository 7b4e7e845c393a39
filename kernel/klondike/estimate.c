#include "estimate.h"

// What each thing is likely to cost beyond the lower bound, in parts of ONE_MOVE.
typedef struct {
    uint8_t card_not_up;
    uint8_t blocker;
    uint8_t blocker_without_parent;
    uint8_t rank_above_lowest_beneath;
    uint8_t card_beneath;
    uint8_t stock_card;
    uint8_t stock_rank;
    uint8_t waste_card;
    uint8_t four_stock_and_face_down_pairs;
} Weights;

// scripts/training/fit_beam.py writes these.
static Weights turning_one = {4, 19, 10, 4, 1, 3, 2, 9, 0};
static Weights turning_three = {13, 8, 0, 2, 6, 12, 2, 4, 2};

void *beam_weights(uint32_t draw) { return draw == 1 ? &turning_one : &turning_three; }

static Weights weights;
// The column cards that were dealt over a lower card of their own suit.
static Cards blockers;

// A card has a fixed cost for as long as it is unmoved. Set b holds the cards whose cost has bit b,
// so that a sum over any cards takes no loop over them.
enum { COST_BITS = 7 };
static Cards with_cost_bit[COST_BITS];

static int rank_of(Card card) { return card / SUITS; }
static bool blocks(Card card, Cards beneath) { return beneath & suit_of(card) & (only(card) - 1); }

static void set_cost(Card card, int cost) {
    if (cost >> COST_BITS) cost = (1 << COST_BITS) - 1;
    for (int bit = 0; bit < COST_BITS; bit++)
        with_cost_bit[bit] |= (Cards)(cost >> bit & 1) << card;
}

static void price_column(const Deal *deal, const Column *column) {
    Cards beneath = only(column->cards[0]);
    for (int at = 1; at < column->length && deal->beneath[column->cards[at]]; at++) {
        Card card = column->cards[at];
        int cost = weights.card_beneath * at, above = rank_of(card) - rank_of(lowest(beneath));
        if (blocks(card, beneath)) {
            blockers |= only(card);
            cost += weights.blocker;
        } else if (above > 0) {
            cost += weights.rank_above_lowest_beneath * above;
        }
        set_cost(card, cost);
        beneath |= only(card);
    }
}

void prepare_estimates(const Deal *deal, int draw) {
    weights = *(const Weights *)beam_weights(draw);
    blockers = 0;
    __builtin_memset(with_cost_bit, 0, sizeof with_cost_bit);
    for (int column = 0; column < COLUMNS; column++) price_column(deal, &deal->columns[column]);
    FOR_EACH_CARD(card, deal->stock) {
        set_cost(card, weights.stock_card + weights.stock_rank * rank_of(card));
    }
}

static int blockers_in_waste(const Board *board) {
    Cards beneath = 0;
    int found = 0;
    uint64_t places = board->layout;
    for (int at = 0; at < board->waste; at++, places &= places - 1) {
        Card card = board->deal->stock_order[lowest(places)];
        found += blocks(card, beneath);
        beneath |= only(card);
    }
    return found;
}

// "The lower bound".
Estimate estimate(const Board *board) {
    Cards blocking = blockers & board->unmoved;
    int not_up = DECK_SIZE - count(board->founded), stock = count(stock_of(board));
    int unturned = stock - board->waste;
    int at_least = not_up + count(blocking) +
                   (board->draw == 1 ? unturned + blockers_in_waste(board)
                                     : (unturned + board->draw - 1) / board->draw);

    Cards without_parent = blocking & ~KINGS & ~children_of(with_one(board->face_up));
    int likely = ONE_MOVE * at_least + weights.card_not_up * not_up +
                 weights.blocker_without_parent * count(without_parent) +
                 weights.waste_card * board->waste +
                 weights.four_stock_and_face_down_pairs * stock * count(face_down(board)) / 4;
    for (int bit = 0; bit < COST_BITS; bit++) {
        likely += count(board->unmoved & with_cost_bit[bit]) << bit;
    }
    return (Estimate){at_least, likely};
}
