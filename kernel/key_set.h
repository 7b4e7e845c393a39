// A set of exact, non-zero 64-bit keys. It may forget a key, above all once it can grow no more,
// but it never holds one that was not added.
#pragma once

#include "search.h"

// False if there is no memory even for the smallest set.
bool key_set_reset(void);
// The same for a set that keeps to the first `bytes` of the table's memory.
bool key_set_reset_within(uint64_t bytes);
bool key_set_has(uint64_t key);
void key_set_add(uint64_t key);
