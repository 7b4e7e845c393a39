#include "json.h"

static char half;  // the line buffer takes two bytes at a time

static void write_letter(char letter) {
    if (half) append_move(half, letter);
    half = half ? 0 : letter;
}

void write_text(const char *text) {
    while (*text) write_letter(*text++);
}

void write_number(const char *before, int number) {
    write_text(before);
    if (number > 9) write_number("", number / 10);
    write_letter((char)('0' + number % 10));
}

void write_card(const char *before, int byte) {
    char name[] = {'"', "A23456789TJQK"[byte % RANKS], "CDHS"[byte / RANKS % SUITS], '"', 0};
    write_text(before);
    write_text(byte == UNKNOWN_BYTE ? "null" : name);
}

void end_json(const char *text) {
    write_text(text);
    if (half) write_letter(' ');
}
