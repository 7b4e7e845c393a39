#include "key_set.h"

enum { BUCKET_KEYS = 8, FIRST_BUCKETS = 256, MEAN_KEYS_TO_GROW = 3 };

// One cache line. Keys fill it from the front, and zero marks a free place.
typedef struct {
    uint64_t keys[BUCKET_KEYS];
} Bucket;

static Bucket *buckets;
static uint32_t bucket_count;
static uint32_t key_count;
static uint64_t byte_limit;

static uint32_t hash(uint64_t key) {
    return (uint32_t)(((key ^ (key >> 29)) * 0x9E3779B97F4A7C15u) >> 32);
}

static Bucket *bucket_of(uint64_t key) { return &buckets[hash(key) & (bucket_count - 1)]; }

static void place(uint64_t key) {
    Bucket *bucket = bucket_of(key);
    int at = 0;
    while (at < BUCKET_KEYS && bucket->keys[at] && bucket->keys[at] != key) at++;
    bucket->keys[at < BUCKET_KEYS ? (uint32_t)at : key_count % BUCKET_KEYS] = key;
}

// Doubling splits each bucket in two, so it needs no second copy of the set.
static void grow(void) {
    uint32_t old_count = bucket_count;
    uint64_t bytes = 2 * (uint64_t)old_count * sizeof(Bucket);
    if (bytes > byte_limit || !reserve_table_memory(bytes)) return;
    bucket_count *= 2;
    for (uint32_t index = 0; index < old_count; index++) {
        Bucket old = buckets[index];
        buckets[index] = buckets[index + old_count] = (Bucket){0};
        for (int at = 0; at < BUCKET_KEYS && old.keys[at]; at++) place(old.keys[at]);
    }
}

bool key_set_reset(void) { return key_set_reset_within(UINT64_MAX); }

bool key_set_reset_within(uint64_t bytes) {
    if (!reserve_table_memory(FIRST_BUCKETS * sizeof(Bucket))) return false;
    buckets = table_memory();
    bucket_count = FIRST_BUCKETS;
    key_count = 0;
    byte_limit = bytes;
    __builtin_memset(buckets, 0, FIRST_BUCKETS * sizeof(Bucket));
    return true;
}

bool key_set_has(uint64_t key) {
    const Bucket *bucket = bucket_of(key);
    for (int at = 0; at < BUCKET_KEYS && bucket->keys[at]; at++) {
        if (bucket->keys[at] == key) return true;
    }
    return false;
}

void key_set_add(uint64_t key) {
    ASSERT(key);
    if (++key_count == bucket_count * MEAN_KEYS_TO_GROW) grow();
    place(key);
}
