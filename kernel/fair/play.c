#include "play.h"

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
