#include "play.h"

void use_net_of(const Player *player) {
    static const Player *loaded;
    if (player != loaded) load_net(player->game->layout, player->weights);
    loaded = player;
    choices.length = 0;
}

int arrange(Cards cards, uint64_t *random, Arrangement *arrangement) {
    int size = 0;
    FOR_EACH_CARD(card, cards) {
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

void play_on(const Game *game, Choice *choice, const Arrangement *arrangement, int passed) {
    View *view = &choice->view;
    for (int place; (place = game->showing(view)) >= 0;)
        game->show(view, arrangement->cards[place]);
    int first = choices.length;
    game->push_choices(view, QUICK_REACH);
    choice->score = LOST;
    for (int place = first; place < choices.length && place <= first + passed; place++) {
        *choice = *bring_best_to(place);
        if (is_end(choice)) break;
    }
    choices.length = first;
}

uint32_t grade(const Player *player, uint32_t games) {
    View start;
    Arrangement truth;
    use_net_of(player);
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
