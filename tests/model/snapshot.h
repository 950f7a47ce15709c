/* Copies of the whole toy on the host: the firmware's variables, and the fake chip and its world.
 */
#ifndef MODEL_SNAPSHOT_H
#define MODEL_SNAPSHOT_H

#include <stdint.h>

enum { SNAPSHOT_SIZE = 1 << 20 };

typedef struct {
    uint64_t words[SNAPSHOT_SIZE / sizeof(uint64_t)];
} snapshot_t;

void snapshot_take(snapshot_t *snapshot);

void snapshot_restore(const snapshot_t *snapshot);

#endif
