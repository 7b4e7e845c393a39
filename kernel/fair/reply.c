// Reads a request and writes its reply, as api.h describes them.
#include "../json.h"
#include "coach.h"

enum { REQUEST_HEADER = 3 };

static void write_reason(const Reason *reason) {
    write_text("{\"kind\":\"");
    write_text(reason->kind);
    write_text("\",\"cards\":[");
    for (int at = 0; at < 3 && reason->cards[at]; at++) {
        write_card(at ? "," : "", reason->cards[at] - 1);
    }
    write_text("],\"columns\":[");
    for (int at = 0; at < 2 && reason->columns[at]; at++)
        write_number(at ? "," : "", reason->columns[at]);
    write_number("],\"count\":", reason->count);
    write_card(",\"stranded\":", (uint8_t)(reason->stranded - 1));
    write_text("}");
}

static void write_plan(const Plan *plan) {
    write_text("{\"moves\":[");
    for (int at = 0; at < plan->length; at++) {
        write_number(at ? ",[" : "[", plan->moves[at].source);
        write_number(",", plan->moves[at].target);
        write_text("]");
    }
    write_number("],\"step\":", plan->step);
    write_number(",\"chance\":", (int)(plan->chance * CERTAIN + 0.5));
    write_text(",\"reason\":");
    if (plan->reason.kind) write_reason(&plan->reason);
    else write_text("null");
    write_text("}");
}

uint32_t serve(const Coach *coach, uint32_t effort) {
    static const char *const judgements[] = {"null", "\"free\"", "\"sound\"", "\"doubtful\"",
                                             "\"mistake\""};
    const uint8_t *request = begin_search(UINT32_MAX, 0);
    answer(coach, request[0], request + REQUEST_HEADER, (PileMove){request[1], request[2]}, effort);
    write_text("{\"judgement\":");
    write_text(judgements[reply.judgement]);
    write_text(",\"plans\":[");
    for (int at = 0; at < reply.length; at++) {
        if (at) write_text(",");
        write_plan(&reply.plans[at]);
    }
    end_json("]}");
    return (uint32_t)reply.length;
}
