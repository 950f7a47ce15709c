/* Packs texts by byte pairs: the commonest two neighbours become one new byte, again and again. */
#ifndef PACKER_PAIRS_H
#define PACKER_PAIRS_H

#include <stdint.h>

#include "packer/texts.h"

/* ASCII leaves these bytes free. */
enum { FIRST_PAIR = 0x80, MOST_PAIRS = 0x80 };

typedef struct {
    uint8_t texts[MOST_TEXTS][TEXT_SIZE];
    uint8_t pairs[MOST_PAIRS][2]; /* either half may be an earlier pair */
    size_t pair_count;
    uint8_t depth; /* the most halves that wait at once, while a byte is unpacked */
} packed_t;

/* `packed` must be all zeros. */
void pairs_pack(packed_t *packed, const texts_t *texts);

#endif
