// The search tries every move, since the solver's shortcuts keep
// wins but may pass over lesser progress.
#include "progress.h"

#include "../key_set.h"

enum { MAX_PENDING = 16384 };

static Deal deal;
static Board pending[MAX_PENDING];

static bool is_further(const Board *board, const Board *start) {
    return face_down(board) != face_down(start) || count(board->founded) > count(start->founded);
}

Verdict can_progress(const Board *start) {
    if (movable_up(start)) return WINNABLE;
    if (!key_set_reset()) return UNKNOWN;
    int pending_count = 0;
    pending[pending_count++] = *start;
    while (pending_count) {
        const Board board = pending[--pending_count];
        for (int up = 0; up <= 1; up++) {
            FOR_EACH_CARD(card, up ? movable_up(&board) : movable_down(&board)) {
                if (!count_position() || pending_count == MAX_PENDING) return UNKNOWN;
                Board next = board;
                make_move(&next, (Move){card, up});
                if (is_further(&next, start)) return WINNABLE;
                uint64_t key = board_key(&next, stock_mark(&next));
                if (key_set_has(key)) continue;
                key_set_add(key);
                pending[pending_count++] = next;
            }
        }
    }
    return UNWINNABLE;
}

Verdict klondike_can_progress(uint32_t positions, uint32_t megabytes) {
    const Board start = load_board(begin_search(positions, megabytes), &deal);
    return can_progress(&start);
}
