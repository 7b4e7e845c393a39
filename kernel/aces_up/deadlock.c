// A wall is a card in each column, none of which can ever leave. PROOFS.md argues it.
#include "../card_set.h"
#include "../json.h"

enum { ROW = 4 };

// A card's bit is its byte, but for an ace, which goes after its king.
static Cards bit_of(int byte) { return only((Card)(byte % RANKS ? byte - 1 : byte + RANKS - 1)); }

static Cards beaters_of(int byte) {
    return (Cards)0x1FFF << (byte - byte % RANKS) & -(bit_of(byte) << 1);
}

static Cards set_of(const uint8_t *cards, int length) {
    Cards set = 0;
    while (length--) set |= bit_of(*cards++ % ANYWHERE);
    return set;
}

static uint32_t write_wall(const char *kind, const uint8_t wall[ROW]) {
    write_text("[{\"kind\":\"");
    write_text(kind);
    for (int column = 0; column < ROW; column++)
        write_card(column ? "," : "\",\"cards\":[", wall[column]);
    end_json("]}]");
    return ROW;
}

// Digs down each column until no card of the wall can be beaten. False if a column runs out.
static bool find_wall(PileBytes columns[ROW], Cards coming, uint8_t wall[ROW]) {
    Cards bare[ROW] = {0};  // the wall's card and those above it
    for (bool has_dug = true; has_dug;) {
        has_dug = false;
        for (int column = 0; column < ROW; column++) {
            if (!columns[column].length) return false;
            wall[column] = columns[column].cards[columns[column].length - 1];
            bare[column] |= bit_of(wall[column]);
        }
        Cards all = bare[0] | bare[1] | bare[2] | bare[3] | coming;
        for (int column = 0; column < ROW; column++) {
            if (!(beaters_of(wall[column]) & all & ~bare[column])) continue;
            columns[column].length--;
            has_dug = true;
        }
    }
    return true;
}

static bool are_aces(const uint8_t wall[ROW]) {
    return !(wall[0] % RANKS || wall[1] % RANKS || wall[2] % RANKS || wall[3] % RANKS);
}

uint32_t deadlock_aces_up(void) {
    const uint8_t *cursor = begin_search(0, 0);
    PileBytes columns[ROW];
    uint8_t wall[ROW];
    for (int column = 0; column < ROW; column++) columns[column] = read_pile(&cursor);
    PileBytes stock = read_pile(&cursor);
    if (find_wall(columns, set_of(stock.cards, stock.length), wall)) {
        int standing = 0;
        for (int column = 0; column < ROW; column++) standing += columns[column].length;
        if (!are_aces(wall)) return write_wall("wall", wall);
        if (standing > ROW) return write_wall("wall-of-aces", wall);
    }
    for (int row = 0; row < stock.length; row += ROW) {
        const uint8_t *dealt = stock.cards + row;
        if ((dealt[0] | dealt[1] | dealt[2] | dealt[3]) & ANYWHERE) continue;
        Cards beaters = 0;
        for (int column = 0; column < ROW; column++) beaters |= beaters_of(dealt[column]);
        if (!(beaters & set_of(dealt, stock.length - row)) && !are_aces(dealt))
            return write_wall("wall-to-come", dealt);
    }
    return 0;
}
