#include "stranding.h"

// In how many more games of a hundred a card stays stuck, and by how many standard errors.
enum { CLEAR_LEAD = 5, PLAIN_LEAD = 15, SURE_LEAD = 30 };
enum { CLEAR_ERRORS = 2, SURE_ERRORS = 3 };

static int lead_of(const Stranding *stranding, Card card) {
    return stranding->worse[card] - stranding->better[card];
}

static bool leads_by(const Stranding *stranding, Card card, int least, int errors) {
    int lead = lead_of(stranding, card);
    return 100 * lead >= least * stranding->games &&
           lead * lead >= errors * errors * (stranding->worse[card] + stranding->better[card]);
}

static Cards stuck_after(const Game *game, Choice choice, const Arrangement *arrangement) {
    choices.length = 0;
    while (!is_end(&choice)) play_on(game, &choice, arrangement, 0);
    return game->stuck(&choice.view);
}

void add_games(Stranding *stranding, const Game *game, Choice played, Choice better) {
    Arrangement arrangement;
    uint64_t random = mix(3, (uint64_t)++stranding->games);
    arrange(played.view.unseen, &random, &arrangement);
    Cards after_move = stuck_after(game, played, &arrangement);
    Cards after_plan = stuck_after(game, better, &arrangement);
    stranding->clear = stranding->plain = 0;
    for (Card card = 0; card < 64; card++) {
        stranding->worse[card] += (after_move & ~after_plan) >> card & 1;
        stranding->better[card] += (after_plan & ~after_move) >> card & 1;
        if (leads_by(stranding, card, CLEAR_LEAD, CLEAR_ERRORS)) stranding->clear |= only(card);
        if (leads_by(stranding, card, PLAIN_LEAD, CLEAR_ERRORS)) stranding->plain |= only(card);
    }
}

Card most_stranded(const Stranding *stranding, Cards among) {
    Card most = lowest(among);
    FOR_EACH_CARD(card, among) {
        if (lead_of(stranding, (Card)card) > lead_of(stranding, most)) most = (Card)card;
    }
    return most;
}

bool is_close(const Stranding *stranding) {
    return !leads_by(stranding, most_stranded(stranding, ~(Cards)0), SURE_LEAD, SURE_ERRORS);
}

Cards chief_victims(const Stranding *stranding, Cards among) {
    Cards victims = among &= among & stranding->plain ? stranding->plain : stranding->clear;
    FOR_EACH_CARD(card, among) {
        if (2 * lead_of(stranding, (Card)card) <
            lead_of(stranding, most_stranded(stranding, among)))
            victims ^= only(card);
    }
    return victims;
}
