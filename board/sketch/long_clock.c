/* Arduino's millis() and micros(), from the toy's own timer. */
#include "board/sketch/long_clock.h"

#include <util/atomic.h>

#include "flash.h"
#include "hal/avr/devices.h"
#include "hal/clock.h"

enum { US_PER_COUNT = 1000 / TIMER_COUNTS_PER_MS };

unsigned long millis(void);
unsigned long micros(void);

OUT_OF_LINE uint32_t long_clock_ms(void)
{
    static uint32_t total;
    uint32_t now = 0;
    ATOMIC_BLOCK (ATOMIC_RESTORESTATE) {
        total += (uint16_t)(hal_clock_ms() - (uint16_t)total);
        now = total;
    }
    return now;
}

unsigned long millis(void)
{
    return long_clock_ms();
}

unsigned long micros(void)
{
    uint32_t ms = 0;
    uint8_t counts = 0;
    ATOMIC_BLOCK (ATOMIC_RESTORESTATE) {
        ms = long_clock_ms();
        counts = TCNT2;
        /* The timer has started again, and its interrupt has yet to count that. */
        if (bit_is_set(TIFR2, OCF2A) && counts < TIMER_COUNTS_PER_MS / 2) {
            ms++;
        }
    }
    return ms * 1000 + (uint16_t)(counts * US_PER_COUNT);
}
