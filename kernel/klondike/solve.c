// Depth-first search over steps, with restarts. The key set holds only boards that are proved
// lost, so it stays true from one restart to the next.
#include "../key_set.h"
#include "steps.h"

enum { MAX_STEPS = 16384, FIRST_TURN = 500 };

static Step step_memory[MAX_STEPS];
static Steps steps;
static const Step *winning_step;
static Line line;
static uint32_t random_state;
static int noise;

static int random_below(int limit) {
    random_state = random_state * 1664525 + 1013904223;
    return (int)((uint64_t)random_state * (uint32_t)limit >> 32);
}

static int promise_of(const Step *step) {
    const Board *board = &step->board;
    int promise = 1000 - 40 * count(face_down(board)) - 8 * count(step->brought_down);
    return promise + random_below(noise);
}

static bool is_peer(const Step *step, const Step *node) {
    return step->board.layout == node->board.layout;
}

static bool is_new_peer(const Step *step, const Step *node, const Step *first) {
    if (step->board.founded == node->board.founded) return false;
    for (const Step *other = first; other < step; other++) {
        if (is_peer(other, node) && other->board.founded == step->board.founded) return false;
    }
    return true;
}

// Pushes the steps from `node` and from its peers: the boards that differ from it only in which
// cards are on the foundations. Every other step is final, so the search cannot go in a circle.
static bool expand(const Step *node) {
    Step *first = steps.top;
    if (!push_steps(&steps, node)) return false;
    for (Step *step = first; step < steps.top; step++) {
        if (!is_peer(step, node)) step->promise = (int16_t)promise_of(step);
        else if (is_new_peer(step, node, first) && !push_steps(&steps, step)) return false;
    }
    return true;
}

static Step *take_most_promising(Step *first) {
    Step *best = NULL;
    for (Step *step = first; step < steps.top; step++) {
        if (step->promise > (best ? best->promise : 0)) best = step;
    }
    if (best) best->promise = 0;
    return best;
}

static Verdict explore(const Step *node) {
    if (node->board.founded == ALL_CARDS) {
        winning_step = node;
        return WINNABLE;
    }
    uint64_t key = board_key(&node->board);
    if (key_set_has(key)) return UNWINNABLE;
    Step *first = steps.top;
    if (!expand(node)) return UNKNOWN;
    for (const Step *step; (step = take_most_promising(first));) {
        Verdict verdict = explore(step);
        if (verdict != UNWINNABLE) return verdict;
    }
    key_set_add(key);
    steps.top = first;
    return UNWINNABLE;
}

static Verdict search_for_a_turn(const Board *start, uint64_t positions) {
    begin_turn(positions);
    step_memory[0] = (Step){.board = *start};
    settle(&step_memory[0].board, NULL);
    steps = (Steps){step_memory + 1, step_memory + MAX_STEPS};
    return explore(step_memory);
}

static void record_steps(Board *board, const Step *step) {
    if (!step->before) {
        settle(board, &line);
        return;
    }
    record_steps(board, step->before);
    take_step(board, step, &line);
}

static bool write_winning_line(const Board *start) {
    Board board = *start;
    line.length = 0;
    record_steps(&board, winning_step);
    if (line.length > MAX_MOVES) return false;
    shorten(start, &line);
    return write_line(start, &line);
}

Verdict solve_klondike(uint32_t positions, uint32_t megabytes) {
    const Board start = load_board(begin_search(positions, megabytes));
    if (!key_set_reset()) return UNKNOWN;
    random_state = 1;
    noise = 1;
    Board turning_one = start;
    turning_one.draw = 1;
    bool try_turning_one = start.draw != 1;
    Verdict verdict = UNKNOWN;
    for (uint64_t turn = FIRST_TURN; verdict == UNKNOWN && !budget_spent(); turn += turn / 16) {
        verdict = search_for_a_turn(&start, turn);
        noise = 60;
        if (verdict == UNKNOWN && try_turning_one) {
            Verdict relaxed = search_for_a_turn(&turning_one, turn);
            if (relaxed == UNWINNABLE) return UNWINNABLE;
            try_turning_one = relaxed == UNKNOWN;
        }
    }
    if (verdict != WINNABLE || write_winning_line(&start)) return verdict;
    clear_line();
    return UNKNOWN;
}
