// A set of exact, non-zero 64-bit keys. It may forget a key, above all once it can grow no more,
// but it never holds one that was not added.
#pragma once

#include "search.h"

// False if there is no memory even for the smallest set.
bool key_set_reset(void);
bool key_set_has(uint64_t key);
void key_set_add(uint64_t key);
