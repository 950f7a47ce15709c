/* Seeds the random choices. */
#include "app/dice.h"

#include "flash.h"
#include "hal/clock.h"
#include "hal/noise.h"
#include "io/clock.h"

static random_t generator;
static bool is_seeded;

OUT_OF_LINE static void stir(uint16_t noise)
{
    if (!is_seeded) {
        random_stir(&generator, noise);
    }
}

void dice_poll(void)
{
    uint16_t sample = 0;
    if (hal_noise_is_running()) {
        clock_wake_within(0);
    }
    if (hal_noise_read(&sample)) {
        stir(sample);
    }
}

void dice_note_input(void)
{
    stir(hal_clock_jitter());
}

void dice_seed(uint16_t seed)
{
    generator.state = seed;
    is_seeded = true;
}

random_t *dice(void)
{
    return &generator;
}
