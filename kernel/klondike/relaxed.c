// A card that has once been somewhere counts as being there for good. So every move is made as soon
// as it can be, and there is nothing to search.
#include "relaxed.h"

typedef struct {
    const Deal *deal;
    Cards face_up;   // could have been face up in the columns
    Cards founded;   // could have been on a foundation
    Cards unmoved;   // cannot have moved
    Cards covering;  // were unanchored at the start
    Cards takeable;  // would leave the top of the waste
    uint32_t waste;  // a bit for each place in deal.stock_order
} Relaxed;

static inline void make_every_move(Relaxed *game) {
    while (game->unmoved) {
        Cards stuck = game->covering & ~game->founded, anchors = game->face_up & game->unmoved;
        Cards open = outnumbering(game->face_up, parents_of(stuck));
        Cards fits = children_of(open) | (count(anchors | (stuck & KINGS)) < COLUMNS ? KINGS : 0);
        Cards next = next_up(game->founded);
        Cards top = game->waste ? only(game->deal->stock_order[highest(game->waste)]) : 0;
        Cards up = next & ((game->face_up & open) | top);
        Cards down = fits & (anchors | top | (game->founded & ~game->face_up));
        game->takeable = next | fits;
        if (!(up | down)) return;
        if ((up | down) & top) game->waste ^= 1u << highest(game->waste);
        FOR_EACH_CARD(card, (up | down) & anchors) game->face_up |= game->deal->beneath[card];
        game->unmoved &= ~(up | down);
        game->founded |= up;
        game->face_up |= down;
        // With only unturned cards left, a loss is too rare to be worth looking for.
        if (!game->waste && !(game->unmoved & ~game->deal->stock)) game->unmoved = 0;
    }
}

// Turns through `places`. Turning more than one, each card that may have gone shifts the later
// ones.
static inline void turn_through(Relaxed *game, uint32_t places, int draw) {
    for (int into_turn = 0, maybe_gone = 0; places && game->unmoved; places &= places - 1) {
        if (++into_turn == draw) into_turn = 0;
        Cards card = only(game->deal->stock_order[lowest(places)]);
        bool may_stop = into_turn <= maybe_gone || !(places & (places - 1));
        if (card & game->unmoved) game->waste |= places & -places;
        else maybe_gone++;
        if (!may_stop || !game->waste) continue;
        if (game->takeable & only(game->deal->stock_order[highest(game->waste)]))
            make_every_move(game);
    }
}

bool is_lost_relaxed(const Board *board) {
    uint32_t places = (uint32_t)(board->layout & board->deal->stock_places), unturned = places;
    for (int turned = 0; turned < board->waste; turned++) unturned &= unturned - 1;
    Relaxed game = {
        .deal = board->deal,
        .face_up = board->face_up,
        .founded = board->founded,
        .unmoved = board->unmoved,
        .covering = unanchored(board),
        .waste = places ^ unturned,
    };
    make_every_move(&game);
    turn_through(&game, unturned, board->draw);
    for (int pass = 1; pass != board->passes && game.unmoved; pass++) {
        Cards unmoved = game.unmoved;
        game.waste = 0;
        turn_through(&game, places, board->draw);
        if (game.unmoved == unmoved) break;  // the next pass would go just as this one did
    }
    return game.unmoved;
}
