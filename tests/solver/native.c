// Runs the kernel natively, for the sanitizers. Each request on standard input is a byte naming the
// search, a byte of megabytes and 128 bytes of position; each answer is a line of numbers.
#include <stdio.h>
#include <stdlib.h>

#include "../../kernel/fair/api.h"

typedef Verdict Search(uint32_t budget, uint32_t megabytes);

typedef uint32_t FairQuestion(uint32_t effort);

static Search *const searches[] = {solve_aces_up,         most_discards, solve_klondike,
                                   klondike_can_progress, short_aces_up, short_klondike};
// These are numbered after the searches, and take the second byte as their effort.
static FairQuestion *const questions[] = {coach_aces_up, grade_aces_up, coach_klondike,
                                          grade_klondike};
// And these after those.
static uint32_t (*const proofs[])(void) = {deadlock_aces_up, deadlock_klondike};
enum { SEARCHES = sizeof searches / sizeof *searches };
enum { ASKED = SEARCHES + sizeof questions / sizeof *questions };

int main(int count, char **arguments) {
    if (count != 2) return EXIT_FAILURE;
    uint8_t request[2];
    while (fread(request, sizeof request, 1, stdin) && fread(position_buffer(), 128, 1, stdin)) {
        int verdict = request[0] < SEARCHES
                          ? searches[request[0]]((uint32_t)atol(arguments[1]), request[1])
                      : request[0] < ASKED ? questions[request[0] - SEARCHES](request[1])
                                           : proofs[request[0] - ASKED]();
        printf("%d %u", verdict, nodes_searched());
        for (uint32_t at = 0; at < 2 * line_length(); at++) printf(" %d", line_buffer()[at]);
        printf("\n");
    }
    return EXIT_SUCCESS;
}
