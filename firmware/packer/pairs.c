/* Byte-pair packing. */
#include "packer/pairs.h"

#include <string.h>

enum { BYTE_VALUES = UINT8_MAX + 1, PAIR_COST = 2 };

/* Returns how often it occurs. Among equals the first to get there wins. */
static uint32_t find_commonest(const packed_t *packed, size_t text_count, uint8_t pair[2])
{
    static uint32_t counts[BYTE_VALUES][BYTE_VALUES];
    memset(counts, 0, sizeof counts);
    uint32_t most = 0;
    for (size_t i = 0; i < text_count; i++) {
        for (const uint8_t *at = packed->texts[i]; at[0] != 0 && at[1] != 0; at++) {
            if (++counts[at[0]][at[1]] > most) {
                most++;
                memcpy(pair, at, 2);
            }
        }
    }
    return most;
}

static void replace(uint8_t *text, const uint8_t pair[2], uint8_t code)
{
    uint8_t *end = text;
    while (*text != 0) {
        const bool is_pair = text[0] == pair[0] && text[1] == pair[1];
        *end++ = is_pair ? code : *text;
        text += is_pair ? 2 : 1;
    }
    *end = 0;
}

static uint8_t larger(uint8_t one, uint8_t other)
{
    return one > other ? one : other;
}

void pairs_pack(packed_t *packed, const texts_t *texts)
{
    memcpy(packed->texts, texts->plain, sizeof packed->texts);
    uint8_t depths[BYTE_VALUES] = {0};
    for (; packed->pair_count < MOST_PAIRS; packed->pair_count++) {
        uint8_t *const pair = packed->pairs[packed->pair_count];
        if (find_commonest(packed, texts->count, pair) <= PAIR_COST) {
            return;
        }
        const uint8_t code = (uint8_t)(FIRST_PAIR + packed->pair_count);
        for (size_t i = 0; i < texts->count; i++) {
            replace(packed->texts[i], pair, code);
        }
        depths[code] = larger(depths[pair[0]] + 1, depths[pair[1]]);
        packed->depth = larger(packed->depth, depths[code]);
    }
}
