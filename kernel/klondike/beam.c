// Beam search for short lines. Each level makes one more move on every board of the last, and keeps
// the boards with the lowest estimates. Ever wider sweeps each try to beat the best line so far.
#include "../key_set.h"
#include "counted.h"
#include "estimate.h"
#include "relaxed.h"
#include "solve.h"

enum { FIRST_WIDTH = 16, WIDTH_GROWTH = 4, SEEN_PER_BOARD = 8 };
// A sweep begins only with this much budget left for each of its boards, which bounds the memory.
enum { POSITIONS_PER_WIDTH = 128 };
// Seven columns have a place for at most 16 different cards, and the foundations for four.
enum { MAX_CHILDREN = 20 };
// Turning three, boards with the same unmoved cards are a family. One that looks good would fill
// the level with its members, so a crowded level takes only the best few.
enum { SMALLEST_FAMILY = 2, WIDTH_PER_MEMBER = 1024, FAMILIES_PER_BOARD = 8 };
enum { LONGEST_LINE = 512, SCORES = LONGEST_LINE * ONE_MOVE };
// Lost boards often look the best, and would crowd out the rest.
enum { LEVELS_PER_PROBE = 4, PROBE_POSITIONS = 2000, KEY_SET_BYTES = 4 << 20 };

// How a board was reached: a place in the level before, and a move.
typedef struct {
    uint32_t parent : 25;
    uint32_t card : 6;
    uint32_t up : 1;
} Link;

typedef struct {
    Link link;
    uint32_t next;  // with the same score; 0 is none
    uint32_t family;
} Candidate;

static struct {
    uint32_t width, size, listed;
    int level;
    bool was_full;
    Counted *boards, *next_boards;
    uint64_t *seen;
    uint8_t *family_sizes;
    Candidate *candidates;
    Link *links;  // of every board kept, level after level
    uint32_t level_starts[LONGEST_LINE + 1];
    uint32_t first_with_score[SCORES];
} beam;

static Deal deal;
static Counted start;
static Line best_line;
static int moves_to_beat;

static Move move_of(Link link) { return (Move){link.card, link.up}; }

static void follow(Counted *counted, Link link, Line *line) {
    if (line) record(line, move_of(link));
    count_move(counted, move_of(link));
    count_safe_moves(counted, line);
}

static void record_path(Counted *counted, int level, uint32_t place) {
    if (!level) {
        count_safe_moves(counted, &best_line);
        return;
    }
    Link link = beam.links[beam.level_starts[level] + place];
    record_path(counted, level - 1, link.parent);
    follow(counted, link, &best_line);
}

static void keep_win(uint32_t place) {
    Counted counted = start;
    best_line.length = 0;
    record_path(&counted, beam.level, place);
    moves_to_beat = counted.moves;
    clear_line();
    write_line(&start.board, &best_line);
}

// Families may share a number, which only makes them share their room. Until a sweep has got
// through to a win, the stock alone makes a family, since that is where boards are lost.
static uint32_t family_of(const Board *board) {
    uint64_t layout = best_line.length ? board->layout : board->layout & board->deal->stock_places;
    uint64_t hash = layout * 0x9E3779B97F4A7C15u >> 32;
    return (uint32_t)(hash * (FAMILIES_PER_BOARD * beam.width) >> 32);
}

// Files the children of every board by score. False if the budget ran out.
static bool list_candidates(void) {
    beam.listed = 0;
    __builtin_memset(beam.first_with_score, 0, sizeof beam.first_with_score);
    // Backwards, so that among equal scores the children of the best boards come first.
    for (uint32_t place = beam.size; place--;) {
        const Counted *parent = &beam.boards[place];
        const Board *board = &parent->board;
        if (board->founded == ALL_CARDS && parent->moves < moves_to_beat) keep_win(place);
        Cards staying_up = board->founded & safe_cards(board);
        for (int up = 0; up <= 1; up++) {
            FOR_EACH_CARD(card, up ? movable_up(board) : movable_down(board) & ~staying_up) {
                if (!count_position()) return false;
                Link link = {place, card, up};
                Counted child = *parent;
                follow(&child, link, NULL);
                Estimate left = estimate(&child.board);
                int score = ONE_MOVE * child.moves + left.likely;
                if (child.moves + left.at_least >= moves_to_beat || score >= SCORES) continue;
                ASSERT(beam.listed < MAX_CHILDREN * beam.width);
                beam.candidates[++beam.listed] =
                    (Candidate){link, beam.first_with_score[score], family_of(&child.board)};
                beam.first_with_score[score] = beam.listed;
            }
        }
    }
    return true;
}

// Whether no such board was kept with as few moves. The table may forget, which only wastes room.
static bool is_new(const Counted *counted) {
    const uint64_t moves_bits = 0xFFFF;
    uint64_t hash = board_key(&counted->board, exact_mark(&counted->board)) * 0x9E3779B97F4A7C15u;
    hash = (hash ^ hash >> 32 ^ counted->pairing) * 0xD6E8FEB86659FD93u;
    uint64_t *slot = &beam.seen[(hash >> 32) * (SEEN_PER_BOARD * beam.width) >> 32];
    uint64_t entry = (hash ^ hash >> 32) << 16 | (uint64_t)counted->moves;
    if ((*slot ^ entry) <= moves_bits && *slot <= entry) return false;
    *slot = entry;
    return true;
}

// Makes the best candidates the next level. False if the memory ran out.
static bool keep_best_candidates(void) {
    uint32_t first_link = beam.level_starts[beam.level] + beam.size, size = 0;
    uint64_t used = (uint64_t)((uint8_t *)(beam.links + first_link) - (uint8_t *)table_memory());
    if (!reserve_table_memory(used + beam.width * sizeof(Link))) return false;
    beam.level_starts[++beam.level] = first_link;
    bool probing = beam.level % LEVELS_PER_PROBE == 0;
    uint32_t family_limit =
        SMALLEST_FAMILY + (best_line.length ? beam.width / WIDTH_PER_MEMBER : 0);
    bool limits_families = start.board.draw != 1 && beam.listed > beam.width;
    __builtin_memset(beam.family_sizes, 0, FAMILIES_PER_BOARD * beam.width);
    for (int score = 0; score < SCORES && size < beam.width; score++) {
        uint32_t at = beam.first_with_score[score];
        for (; at && size < beam.width; at = beam.candidates[at].next) {
            uint8_t *family_size = &beam.family_sizes[beam.candidates[at].family];
            if (limits_families && *family_size >= family_limit) {
                beam.was_full = true;
                continue;
            }
            Link link = beam.candidates[at].link;
            Counted *child = &beam.next_boards[size];
            *child = beam.boards[link.parent];
            follow(child, link, NULL);
            if (!is_new(child)) continue;
            ++*family_size;
            if (child->board.passes && is_lost_relaxed(&child->board)) continue;
            if (probing && is_lost_turning_one(&child->board, PROBE_POSITIONS)) continue;
            beam.links[first_link + size++] = link;
        }
    }
    Counted *spare = beam.boards;
    beam.boards = beam.next_boards;
    beam.next_boards = spare;
    beam.size = size;
    beam.was_full |= size == beam.width;
    return true;
}

static bool begin_sweep(uint32_t width) {
    size_t bytes_per_board = 2 * sizeof(Counted) + SEEN_PER_BOARD * sizeof *beam.seen +
                             FAMILIES_PER_BOARD + MAX_CHILDREN * sizeof(Candidate);
    if (!reserve_table_memory(KEY_SET_BYTES + (width + 1ull) * bytes_per_board)) return false;
    beam.width = width;
    beam.boards = (Counted *)((uint8_t *)table_memory() + KEY_SET_BYTES);
    beam.next_boards = beam.boards + width;
    beam.seen = (uint64_t *)(beam.next_boards + width);
    beam.family_sizes = (uint8_t *)(beam.seen + SEEN_PER_BOARD * width);
    beam.candidates = (Candidate *)(beam.family_sizes + FAMILIES_PER_BOARD * width);
    beam.links = (Link *)(beam.candidates + MAX_CHILDREN * width + 1);
    __builtin_memset(beam.seen, 0, SEEN_PER_BOARD * width * sizeof *beam.seen);
    beam.boards[0] = start;
    count_safe_moves(beam.boards, NULL);
    beam.size = 1;
    beam.level = 0;
    beam.was_full = false;
    return true;
}

// Whether it ran to its end, and a wider sweep could do better.
static bool run_sweep(uint32_t width, int weights_for_draw) {
    prepare_estimates(&deal, weights_for_draw);
    if (!begin_sweep(width)) return false;
    while (beam.size) {
        begin_run(UINT32_MAX);
        if (budget_spent() || !list_candidates() || !keep_best_candidates()) return false;
    }
    return beam.was_full;
}

// The budget only decides where the sweeps stop, so a larger one never gives a longer line.
// Turning three, the weights misjudge a few deals at any width, so the other draw's get a try too.
static void run_sweeps(void) {
    int draw = start.board.draw;
    for (uint32_t width = draw == 1 ? FIRST_WIDTH : FIRST_WIDTH * 3 / 4;; width *= WIDTH_GROWTH) {
        uint32_t before = budget.searched;
        if (!run_sweep(width, draw)) return;
        uint32_t spent = budget.searched - before, left = budget.limit - budget.searched;
        if (left / 2 < spent || left / POSITIONS_PER_WIDTH < width * WIDTH_GROWTH) return;
        if (draw == 1) continue;
        // A sweep that the budget cuts short finds nothing.
        if (!run_sweep(width, 1) || (budget.limit - budget.searched) / 3 < spent) return;
    }
}

Verdict short_klondike(uint32_t positions, uint32_t megabytes) {
    Verdict verdict = solve_klondike(positions, megabytes);
    // The beam cannot count the moves that make room in a gap.
    if (verdict != WINNABLE || other_rules & ANY_GAPS) return verdict;
    if (!key_set_reset_within(KEY_SET_BYTES)) return verdict;
    begin_shortening();
    start = start_counting(load_board(given_position(), &deal));
    moves_to_beat = line_length() < LONGEST_LINE ? (int)line_length() : LONGEST_LINE;
    best_line.length = 0;
    run_sweeps();
    return WINNABLE;
}
