/* Pseudo-random numbers without bias. The same seed gives the same numbers on chip and host. */
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

/* Every state is a good seed, zero included. */
typedef struct {
    uint32_t state;
} random_t;

/* Mixes in noise, so that everything drawn afterwards depends on it. */
void random_stir(random_t *random, uint16_t noise);

uint16_t random_next(random_t *random);

/* A number from 0 to bound - 1, each as likely. The bound must be at least 1. */
uint16_t random_wide_below(random_t *random, uint16_t bound);

/* The same number, for a bound that fits a byte. */
static inline uint8_t random_below(random_t *random, uint8_t bound)
{
    return (uint8_t)random_wide_below(random, bound);
}

/* Fills `numbers` with 0 to count - 1, every order as likely. */
void random_shuffle(random_t *random, uint8_t *numbers, uint8_t count);

#endif
