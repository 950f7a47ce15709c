/* The parts of `make bench`. Each prints a table, and checks its figures against the budgets. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <stdbool.h>
#include <stdint.h>

#include "core/settings.h"

void bench_strength(void);
void bench_speed(void);

/* The first sets a process to work for each board, and the second waits for them. */
void bench_pins_begin(void);
void bench_pins(void);

/* Counts a miss, and returns a word for the table. */
const char *bench_verdict(bool is_within_budget);

/* The address of a symbol in a listing by avr-nm. Exits if it is not there. */
uint32_t bench_symbol(const char *listing_path, const char *name);

/* What the console calls that choice of a setting. */
const char *bench_word(setting_t setting, unsigned choice);

#endif
