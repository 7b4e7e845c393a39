// Writes JSON, in ASCII, to the line buffer.
#pragma once

#include "search.h"

void write_text(const char *text);
void write_number(const char *before, int number);
// A card, numbered as api.h has it, as a string such as "8C"; or null for UNKNOWN_BYTE.
void write_card(const char *before, int byte);
// Writes the last of the text, which may need a space to fill its pair of bytes.
void end_json(const char *text);
