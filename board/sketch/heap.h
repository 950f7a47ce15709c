/* The heap, which String, new and malloc() use. The toy has none of its own. */
#ifndef BOARD_SKETCH_HEAP_H
#define BOARD_SKETCH_HEAP_H

#include <stdint.h>

/* The first byte after the variables and the heap. */
uint8_t *heap_end(void);

#endif
