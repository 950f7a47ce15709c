/* Stands in for the toy, so that a game's rules can be tested alone. It gives a game the functions
 * of games/game.h, and keeps what the game did with them. */
#ifndef GAMES_TABLE_H
#define GAMES_TABLE_H

#include "games/game.h"

typedef struct {
    char lights[sizeof "123456789"]; /* 'R', 'G' or '.' */
    uint16_t hertz;                  /* of the last note */
    unsigned notes;
    unsigned wins;
    unsigned losses;
} table_t;

extern table_t table;

/* Clears the table and starts a round. random_number() gives the digits of `throws` in turn. */
void table_start(const char *throws);

/* Keys as they are printed. */
void table_press(const char *keys);

#endif
