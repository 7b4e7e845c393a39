#include "view.h"

static const char weights[] =
#include "aces-up.inc"
    ;

const Player aces_up_player = {&aces_up,    weights,           .rivals = 3,      .horizon = 2,
                               .trust = 30, .effort_unit = 40, .slip_one_in = 4, .lift = 0.025};

uint32_t grade_aces_up(uint32_t games) { return grade(&aces_up_player, games); }
