/* The one match that both faces play. They make requests here and learn the results as events.
 * A computer that is thinking moves first. Beyond that, a request that is refused changes nothing.
 */
#ifndef APP_GAME_H
#define APP_GAME_H

#include "core/match.h"
#include "core/settings.h"
#include "flash.h"

/* The computer answers the console at once, and the keypad after a pause. */
typedef enum ONE_BYTE { FROM_KEYPAD, FROM_CONSOLE } source_t;

/* What became of a finished game's win. */
typedef enum ONE_BYTE {
    CREDIT_NONE,     /* a draw, or the computer won */
    CREDIT_ASSISTED, /* the winner used undo, a hint or `go` */
    CREDIT_UNNAMED,  /* it counts, once the seat has a name */
    CREDIT_NAMED,
    CREDIT_PUZZLE, /* it counts on the tally only */
} credit_t;

const position_t *game_position(void);
const board_t *game_board(void);

/* Whether that seat has had undo, a hint or `go` in this game. */
bool game_was_helped(player_t seat);

/* At a puzzle's starting position, the moves of player 1's that the win takes. Otherwise 0. */
uint8_t game_puzzle_moves(void);

/* In an open game, how far back a person's last move is; 0 if no person has moved. */
uint8_t game_moves_to_undo(void);

/* How many games have ended that way since the tally was cleared. */
uint16_t game_tally(outcome_t outcome);

void game_new(source_t source);
match_status_t game_move(uint8_t cell, source_t source);

/* These three help a seat, so that its win will not count. */
match_status_t game_undo(void);
match_status_t game_hint(uint8_t *best_cell);
match_status_t game_go(void);

settings_status_t game_set(setting_t setting, uint8_t value, source_t source);
void game_set_defaults(source_t source);

/* The rest is for the app alone. */

/* Sets up the board, without an event. */
void game_init(void);
void game_poll(void);

/* Makes the computer find its puzzle, or answer if it is pausing, now. */
void game_finish_thinking(void);

#endif
