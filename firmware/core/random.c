/* A counter fed through a mixing function. Shifts by 16 cost an AVR nothing. */
#include "core/random.h"

#include <assert.h>

#include "flash.h"

/* Odd, so the counter visits all 2^32 states: 2^32 divided by the golden ratio. */
#define COUNTER_STEP UINT32_C(0x9E3779B9)
#define MULTIPLIER   UINT32_C(0x045D9F3B)

OUT_OF_LINE static uint32_t step(random_t *random)
{
    random->state += COUNTER_STEP;
    uint32_t value = random->state;
    value = (value ^ (value >> 16)) * MULTIPLIER;
    return (value ^ (value >> 16)) * MULTIPLIER;
}

void random_stir(random_t *random, uint16_t noise)
{
    random->state = step(random) + noise;
}

OUT_OF_LINE uint16_t random_next(random_t *random)
{
    return (uint16_t)(step(random) >> 16);
}

uint16_t random_wide_below(random_t *random, uint16_t bound)
{
    assert(bound > 0);
    /* Lemire's method: scale by multiplying, and redraw the 65536 % bound values that would
     * favour some results. The first test spares nearly every draw the slow division. */
    for (;;) {
        const uint32_t scaled = (uint32_t)random_next(random) * bound;
        const uint16_t fraction = (uint16_t)scaled;
        if (fraction >= bound || fraction >= (uint16_t)(0U - bound) % bound) {
            return (uint16_t)(scaled >> 16);
        }
    }
}

void random_shuffle(random_t *random, uint8_t *numbers, uint8_t count)
{
    /* Fisher-Yates, in the form that fills the array as it goes. */
    for (uint8_t next = 0; next < count; next++) {
        const uint8_t place = random_below(random, next + 1);
        numbers[next] = next;
        numbers[next] = numbers[place];
        numbers[place] = next;
    }
}
