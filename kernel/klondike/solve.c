// Depth-first search over steps, with restarts. The key set holds only what has been proved, so
// a restart loses nothing but the current path.
#include "solve.h"

#include "../key_set.h"
#include "relaxed.h"
#include "steps.h"

enum { MAX_STEPS = 16384, NOISE = 150 };

// Each run is longer than the last by one part in RUN_GROWTH.
#ifdef RESTART_AT_ONCE  // for tests, whose positions are too small to outlast a real run
enum { FIRST_RUN = 1, RUN_GROWTH = 1, PROBE_DELAY = 0 };
#else
enum { FIRST_RUN = 1000, RUN_GROWTH = 128, PROBE_DELAY = 20000 };
#endif

static Deal deal;
static Step step_memory[MAX_STEPS];
static Steps steps;
static const Step *winning_step;
static Line line;
static uint32_t random_state;
static bool has_restarted;
static bool is_probing;

static int random_below(int limit) {
    random_state = random_state * 1664525 + 1013904223;
    return (int)((uint64_t)random_state * (uint32_t)limit >> 32);
}

// With limited passes, it is best to use up the stock's cards and not its turns.
static int thrift_of(const Board *board) {
    int spare = MAX_STOCK * (board->passes + 1) - board->waste - count(stock_of(board));
    return 30 * spare + 10 * count(board->founded);
}

// Always above zero. Noise makes each restart take another path.
static int priority_of(const Step *step) {
    int priority = 2000 - 40 * count(face_down(&step->board)) - 8 * count(step->brought_down);
    if (step->board.passes) priority += thrift_of(&step->board);
    return has_restarted ? priority + random_below(NOISE) : priority;
}

static bool is_peer(const Step *step, const Step *node) {
    return step->board.layout == node->board.layout && !node->board.no_returns;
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
        if (!is_peer(step, node)) step->priority = (int16_t)priority_of(step);
        else if (is_new_peer(step, node, first) && !push_steps(&steps, step)) return false;
    }
    return true;
}

static Step *take_highest_priority(Step *first) {
    Step *best = NULL;
    for (Step *step = first; step < steps.top; step++) {
        if (step->priority > (best ? best->priority : 0)) best = step;
    }
    if (best) best->priority = 0;
    return best;
}

static Verdict explore(const Step *node);

// Searches the same board under easier rules.
static Verdict probe(Board easier) {
    Step *first = steps.top;
    Step start = {.board = easier};
    bool was_probing = is_probing;
    settle(&start.board, NULL);
    is_probing = true;
    Verdict verdict = explore(&start);
    is_probing = was_probing;
    steps.top = first;
    return verdict;
}

// "Returns are easier".
static Board with_returns(Board board) {
    board.no_returns = false;
    return board;
}

// "Turning one is easier": the whole stock is within reach.
static Board turning_one(Board board) {
    board.draw = 1;
    board.passes = NO_LIMIT;
    return with_returns(board);
}

bool is_lost_turning_one(const Board *board, uint32_t positions) {
    begin_run(positions);
    steps = (Steps){step_memory, step_memory + MAX_STEPS};
    return probe(turning_one(*board)) == UNWINNABLE;
}

// With a limit, a probe pays only while a recycle is left, and only as cards turn up.
static bool is_worth_probing(const Step *node) {
    const Board *board = &node->board;
    if (board->no_returns && !board->passes) return true;
    if (board->any_gaps) return false;
    // The larger the draw, the smaller the search, and the less it is like turning one.
    int beyond = board->draw > 3 ? board->draw - 3 : 0;
    if (budget.searched < (uint32_t)(PROBE_DELAY * beyond * beyond)) return false;
    if (!board->passes) return board->draw != 1;
    if (board->passes == 1) return false;
    return !node->before || face_down(board) != face_down(&node->before->board);
}

// Explores the steps from `first` on that have a priority, and pops them if they all fail.
static Verdict explore_each(Step *first) {
    for (const Step *step; (step = take_highest_priority(first));) {
        Verdict verdict = explore(step);
        if (verdict != UNWINNABLE) return verdict;
    }
    steps.top = first;
    return UNWINNABLE;
}

// With any gaps a board may have hundreds of peers, too many to expand together. They queue at the
// foot of the stack, and each is expanded only once the steps of those before it have failed.
RARE static Verdict explore_peer_by_peer(const Step *node) {
    Step *queue = steps.top, *next = queue;
    for (const Step *from = node; from; from = next < steps.top ? next++ : NULL) {
        Step *first = steps.top;
        if (!push_steps(&steps, from)) return UNKNOWN;
        for (Step *step = first; step < steps.top; step++) {
            if (!is_peer(step, node)) {
                step->priority = (int16_t)priority_of(step);
            } else if (is_new_peer(step, node, queue)) {
                Step peer = *step;
                *step = *first;
                *first++ = peer;
            }
        }
        Verdict verdict = explore_each(first);
        if (verdict != UNWINNABLE) return verdict;
    }
    steps.top = queue;
    return UNWINNABLE;
}

static Verdict explore_steps(const Step *node) {
    const Board *board = &node->board;
    if (!is_stock_free(board) && !board->any_gaps && is_lost_relaxed(board)) return UNWINNABLE;
    if (has_restarted && is_worth_probing(node)) {
        bool keeps_stock = board->no_returns && !board->passes;
        Verdict easier = probe(keeps_stock ? with_returns(*board) : turning_one(*board));
        if (easier != WINNABLE) return easier;
    }
    if (board->any_gaps) return explore_peer_by_peer(node);
    Step *first = steps.top;
    return expand(node) ? explore_each(first) : UNKNOWN;
}

static int won_mark(const Board *board) {
    return board->draw == 1 ? WON_TURNING_ONE : WON_WITH_RETURNS + unaligned_waste(board);
}

static Verdict explore(const Step *node) {
    const Board *board = &node->board;
    if (board->founded == ALL_CARDS) {
        if (!is_probing) winning_step = node;
        return WINNABLE;
    }
    uint64_t unmarked = board_key(board, 0);
    if (key_set_has(unmarked | stock_mark(board))) return UNWINNABLE;
    if (is_probing && key_set_has(unmarked | won_mark(board))) return WINNABLE;

    Verdict verdict = explore_steps(node);
    if (verdict == WINNABLE && is_probing) key_set_add(unmarked | won_mark(board));
    if (verdict == UNWINNABLE) {
        key_set_add(unmarked | stock_mark(board));
        // "A recycle is always possible".
        if (!board->passes && !is_aligned(board))
            key_set_add(unmarked | (board->no_returns ? WITHOUT_RETURNS : ALIGNED));
    }
    return verdict;
}

static Verdict search_with_restarts(const Board *start) {
    step_memory[0] = (Step){.board = *start};
    settle(&step_memory[0].board, NULL);
    random_state = 1;
    has_restarted = false;
    for (uint32_t run = FIRST_RUN;; run += run / RUN_GROWTH) {
        begin_run(run);
        steps = (Steps){step_memory + 1, step_memory + MAX_STEPS};
        Verdict verdict = explore(step_memory);
        if (verdict != UNKNOWN || budget_spent()) return verdict;
        has_restarted = true;
    }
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
    const Board start = load_board(begin_search(positions, megabytes), &deal);
    if (!key_set_reset()) return UNKNOWN;
    Verdict verdict = search_with_restarts(&start);
    if (verdict != WINNABLE || write_winning_line(&start)) return verdict;
    clear_line();
    return UNKNOWN;
}
