#include "play.h"

Pins pins;

void use_net_of(const Player *player) {
    static const Player *loaded;
    if (player != loaded) load_net(player->game->layout, player->weights);
    loaded = player;
    choices.length = 0;
}

int arrange(Cards cards, uint64_t *random, Arrangement *arrangement) {
    int size = 0;
    FOR_EACH_CARD(card, cards & ~pins.cards) {
        int other = (int)random_below(random, size + 1);
        arrangement->cards[size] = (Card)card;
        arrangement->cards[size++] = arrangement->cards[other];
        arrangement->cards[other] = (Card)card;
    }
    return size;
}

const Choice *bring_best_to(int place) {
    Choice *first = choices.items + place, *best = first;
    for (Choice *choice = first; choice < choices.items + choices.length; choice++) {
        if (choice->score > best->score) best = choice;
    }
    Choice displaced = *first;
    *first = *best;
    *best = displaced;
    return first;
}

static Card card_at(const Arrangement *arrangement, int place) {
    if (pins.places >> place & 1) return pins.at[place];
    return arrangement->cards[place - count(pins.places & (only((Card)place) - 1))];
}

void play_on(const Game *game, Choice *choice, const Arrangement *arrangement, int passed) {
    View *view = &choice->view;
    for (int place; (place = game->showing(view)) >= 0;)
        game->show(view, card_at(arrangement, place));
    int first = choices.length;
    game->push_choices(view, QUICK_REACH);
    choice->score = LOST;
    for (int place = first; place < choices.length && place <= first + passed; place++) {
        *choice = *bring_best_to(place);
        if (is_end(choice)) break;
    }
    choices.length = first;
}

double play_out(const Player *player, Choice choice, const Arrangement *arrangement) {
    double sum = 0;
    for (int made = 0; made < player->horizon; made++) {
        if (!is_end(&choice)) play_on(player->game, &choice, arrangement, 0);
        sum += chance_after(&choice);
    }
    return sum / player->horizon;
}

uint32_t grade(const Player *player, uint32_t games) {
    View start;
    Arrangement truth;
    use_net_of(player);
    pins = (Pins){0};
    player->game->load(begin_search(UINT32_MAX, 0), &start, &truth);
    uint64_t random = 1, wins = 0;
    for (uint32_t game = 0; game < games; game++) {
        Choice choice = {.view = start};
        do play_on(player->game, &choice, &truth, !random_below(&random, player->slip_one_in));
        while (!is_end(&choice));
        wins += choice.score == WON;
    }
    return (uint32_t)(wins * CERTAIN / games);
}
