/* Lights Out by geometry and brute force. Sets of keys and of lights have a bit for each cell. */
#ifndef GAMES_LIGHTS_OUT_MODEL_H
#define GAMES_LIGHTS_OUT_MODEL_H

#include <stdlib.h>

static inline unsigned flipped_by(unsigned keys)
{
    unsigned cells = 0;
    for (int key = 0; key < 9; key++) {
        for (int cell = 0; cell < 9; cell++) {
            if ((keys >> key & 1) && abs(cell / 3 - key / 3) + abs(cell % 3 - key % 3) <= 1) {
                cells ^= 1U << cell;
            }
        }
    }
    return cells;
}

/* On a board of this size there is always just one such set. */
static inline unsigned keys_that_solve(unsigned lit)
{
    unsigned keys = 0;
    while (flipped_by(keys) != lit) {
        keys++;
    }
    return keys;
}

#endif
