/* The toy's milliseconds, counted on past 65,535. */
#ifndef BOARD_SKETCH_LONG_CLOCK_H
#define BOARD_SKETCH_LONG_CLOCK_H

#include <stdint.h>

/* It must be called at least once in every 65 s. */
uint32_t long_clock_ms(void);

#endif
