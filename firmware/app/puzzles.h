/* The puzzle that a match may be. core/puzzle.h says what makes one. */
#ifndef APP_PUZZLES_H
#define APP_PUZZLES_H

#include "core/match.h"

/* The moves of player 1's that the win takes from the start, or 0 in an ordinary game. */
uint8_t puzzles_length(void);

/* The moves that led to the start. They cannot be undone. */
uint8_t puzzles_given_moves(void);

/* True for a few passes after a new game is asked for, while the board is still empty. */
bool puzzles_are_seeking(void);

/* The rest is for the app alone. */

/* Call it for each new game. If the settings ask for a puzzle, the seeking begins. */
void puzzles_begin(void);

/* One try, short enough for a pass. It leaves `match` empty, or at a puzzle, which it announces. */
void puzzles_seek(match_t *match);

#endif
