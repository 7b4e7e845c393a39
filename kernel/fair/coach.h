// Advising and reviewing, for any game.
#pragma once

#include "api.h"
#include "play.h"

typedef struct {
    // Reads the request, and gives the player for its rules.
    const Player *(*begin)(const uint8_t *request, View *view);
    // False if the request's move is free.
    bool (*view_after_move)(View *view);
    // Writes the moves of a choice from the latest listing, which must have been of `view`.
    void (*write_choice)(const View *view, const Choice *choice);
} Coach;

uint32_t advise(const Coach *coach, uint32_t effort);
Judgement review(const Coach *coach, uint32_t effort);
