#include "view.h"

static const char turning_one_weights[] =
#include "klondike-1.inc"
    ;
static const char turning_three_weights[] =
#include "klondike-3.inc"
    ;

static const Player players[] = {
    {&klondike, turning_one_weights, .rivals = 6, .horizon = 6, .trust = 5, .few_unseen = 5,
     .effort_unit = 400, .lift = 0.02},
    {&klondike, turning_three_weights, .rivals = 5, .horizon = 3, .trust = 5, .few_unseen = 4,
     .effort_unit = 400, .lift = 0.045},
};

const Player *klondike_player(const uint8_t *position) { return &players[*position != 1]; }

uint32_t grade_klondike(uint32_t games) { return grade(klondike_player(position_buffer()), games); }
