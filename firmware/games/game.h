/* All that a game needs. A game is one file, in C or C++, that writes the three on_ functions
 * below and calls the rest.
 *
 * Each on_ function does its work and returns at once. It never waits in a loop: the toy would
 * stand still, and restart after a second. */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "io/pitches.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A round begins, with all the lights off. Your variables are as you left them, so set them. */
void on_start(void);

/* A key went down. A digit is its number, 0 to 9, and the others are '*' and 'A' to 'D'.
 * Key # leaves the game. */
void on_key(uint8_t key);

/* `ms` milliseconds have passed since the last call, 5 or so. To wait, add them up. */
void on_time(uint16_t ms);

/* On plain LEDs, RED is steady and GREEN blinks. */
typedef uint8_t colour_t;
enum { OFF, RED, GREEN };

/* A cell has the number of its key:  1 2 3
 *                                    4 5 6
 * Any other number is a light that   7 8 9
 * is always OFF. */
void light(uint8_t cell, colour_t colour);
colour_t colour_of(uint8_t cell);

/* As in play_note(HZ_C5, 200). The notes are HZ_C3 to HZ_B7, and HZ_FS5 is F sharp. Any number of
 * hertz will do, but under 60 is silence. The game goes on while it sounds. */
void play_note(uint16_t hertz, uint16_t ms);

/* A number from 1 to `highest`, as a die would throw. */
uint8_t random_number(uint8_t highest);

/* These end the round. The toy flashes and plays its tune, and then calls on_start() again. */
void win(void);
void lose(void);

#ifdef __cplusplus
}
#endif

#endif
