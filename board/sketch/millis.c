/* Arduino's millis() and micros(), from the toy's own timer. */
#include <util/atomic.h>

#include "hal/avr/devices.h"
#include "io/clock.h"

enum { US_PER_COUNT = 1000 / TIMER_COUNTS_PER_MS };

unsigned long millis(void);
unsigned long micros(void);

/* While the opponent thinks, an interrupt runs the passes that move the clock on. */
unsigned long millis(void)
{
    uint32_t ms = 0;
    ATOMIC_BLOCK (ATOMIC_RESTORESTATE) {
        ms = clock_uptime_ms();
    }
    return ms;
}

unsigned long micros(void)
{
    uint32_t ms = 0;
    uint8_t counts = 0;
    ATOMIC_BLOCK (ATOMIC_RESTORESTATE) {
        ms = clock_uptime_ms();
        counts = TCNT2;
        /* The timer has started again, and its interrupt has yet to count that. */
        if (bit_is_set(TIFR2, OCF2A) && counts < TIMER_COUNTS_PER_MS / 2) {
            ms++;
        }
    }
    return ms * 1000 + (uint16_t)(counts * US_PER_COUNT);
}
