// What the net is told of an Aces Up table that is about to be dealt on. Nothing names a suit or a
// column, and a card's rank counts only against the cards that are left.
#include "view.h"

// Each group of features starts where the one before it ends.
enum {
    ROUNDS = 0,                    // deals to come
    CARDS = ROUNDS + 13,           // cards on the table
    HEIGHT = CARDS + 21,           // a column's height, by stage
    ACE_PLACE = HEIGHT + 8 * 3,    // cards under an ace, over it, and to come in its suit
    SUIT = ACE_PLACE + 5 * 4 * 3,  // cards to come in a suit, by where its ace is
    BEATEN = SUIT + 13 * 3,        // higher cards to come, by those on the table, by floor
    COVERED = BEATEN + 5 * 5 * 2,  // higher cards to come, by cover, by where the ace is
    TIMELY = COVERED + 5 * 4 * 3,  // higher cards to come, by stage, by floor
    USEFUL = TIMELY + 5 * 3 * 2,   // lower cards to come, by cover
    BURYING = USEFUL + 6 * 3,      // higher cards to come, by what the card lies over
    FEATURE_COUNT = BURYING + 5 * 3,
};
_Static_assert((int)FEATURE_COUNT <= MAX_FEATURES, "the net must have room");
const Layout aces_up_layout = {11,
                               {ROUNDS, CARDS, HEIGHT, ACE_PLACE, SUIT, BEATEN, COVERED, TIMELY,
                                USEFUL, BURYING, FEATURE_COUNT}};

static const Cards ALL_ACES = 0x4000400040004000;

typedef struct {
    const AcesUpView *view;
    Cards table, tops, floors;
    int stage;
} Scene;

// Where the ace of the card's suit is: to come, on the floor of a column, or higher up.
static int ace_state(const Scene *scene, Card card) {
    Cards ace = suit_cards(card) & ALL_ACES;
    return scene->view->unseen & ace ? 0 : scene->floors & ace ? 1 : 2;
}

// Where the handiest of the higher cards on the table is.
static int higher_state(const Scene *scene, Cards higher, Cards column, Cards under) {
    if (higher & scene->tops & ~column) return 4;
    if (higher & scene->table & ~column) return 3;
    return higher & under ? 2 : higher & column ? 1 : 0;
}

static void describe_column(const Scene *scene, int pile, Features *features) {
    static const uint8_t levels[RANKS] = {0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4};
    const Card *cards = scene->view->piles[pile];
    int height = scene->view->heights[pile];
    Cards column = 0, under = 0, unseen = scene->view->unseen;
    for (int at = 0; at < height; at++) column |= only(cards[at]);
    note(features, HEIGHT + at_most(7, height) * 3 + scene->stage);
    for (int at = 0; at < height; under |= only(cards[at++])) {
        Card card = cards[at];
        Cards higher = higher_cards(card);
        int cover = height - 1 - at, lower = count(unseen & suit_cards(card) & ~higher);
        note(features, USEFUL + at_most(5, (lower + 1) / 2) * 3 + at_most(2, cover));
        if (!higher) {
            int place = at_most(4, at) * 4 + at_most(3, cover);
            note(features, ACE_PLACE + place * 3 + at_most(2, (lower + 2) / 3));
            if (under & ALL_ACES) note(features, BURYING + 2);
            continue;
        }
        int coming = levels[count(unseen & higher)];
        note(features,
             BEATEN + (coming * 5 + higher_state(scene, higher, column, under)) * 2 + !at);
        note(features, COVERED + (coming * 4 + at_most(3, cover)) * 3 + ace_state(scene, card));
        note(features, TIMELY + (coming * 3 + scene->stage) * 2 + !at);
        if (under & ALL_ACES) note(features, BURYING + coming * 3);
        if (under & suit_cards(card) & ~higher) note(features, BURYING + coming * 3 + 1);
    }
}

void describe_aces_up(const View *any, Features *features) {
    const AcesUpView *view = (const AcesUpView *)any;
    int rounds = count(view->unseen) / ROW;
    Scene scene = {view, .tops = top_cards(view), .stage = (rounds > 2) + (rounds > 6)};
    for (int pile = 0; pile < ROW; pile++) {
        for (int at = 0; at < view->heights[pile]; at++) scene.table |= only(view->piles[pile][at]);
        if (view->heights[pile]) scene.floors |= only(view->piles[pile][0]);
    }
    note(features, ROUNDS + rounds);
    note(features, CARDS + at_most(20, count(scene.table)));
    for (int pile = 0; pile < ROW; pile++) describe_column(&scene, pile, features);
    for (Card ace = ACE; ace < 16 * SUITS; ace += 16) {
        int coming = count(view->unseen & suit_cards(ace) & ~ALL_ACES);
        note(features, SUIT + coming * 3 + ace_state(&scene, ace));
    }
}
