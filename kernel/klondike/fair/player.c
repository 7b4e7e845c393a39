#include "limited_view.h"

static const char turning_one_weights[] =
#include "klondike-1.inc"
    ;
static const char turning_three_weights[] =
#include "klondike-3.inc"
    ;
static const char one_pass_weights[] =
#include "klondike-1-1.inc"
    ;
static const char three_passes_weights[] =
#include "klondike-3-3.inc"
    ;

static const Player players[] = {
    {&klondike, turning_one_weights, .rivals = 6, .horizon = 6, .trust = 5, .effort_unit = 400,
     .slip_one_in = 4, .lift = 0.02},
    {&klondike, turning_three_weights, .rivals = 5, .horizon = 3, .trust = 5, .effort_unit = 400,
     .slip_one_in = 4, .lift = 0.045},
    {&limited_klondike, one_pass_weights, .rivals = 3, .horizon = 3, .trust = 20, .effort_unit = 50,
     .slip_one_in = 12, .lift = 0},
    {&limited_klondike, three_passes_weights, .rivals = 3, .horizon = 4, .trust = 10,
     .effort_unit = 100, .slip_one_in = 12, .lift = 0},
};

const Player *klondike_player(const uint8_t *position) {
    int draw = *position % 16, passes = *position / 16;
    return &players[(draw != 1) + 2 * (passes != NO_LIMIT)];
}

uint32_t grade_klondike(uint32_t games) { return grade(klondike_player(position_buffer()), games); }
