/* Players as a student writes them, against game.h. */
#ifndef OPPONENT_PLAYERS_H
#define OPPONENT_PLAYERS_H

#include <stdint.h>

/* The first empty cell of `order`, which is a text such as "513792468". */
uint8_t first_empty_of(const char *order);

/* The toy's levels. */
uint8_t play_easy(void);
uint8_t play_medium(void);
uint8_t play_hard(void);

#endif
