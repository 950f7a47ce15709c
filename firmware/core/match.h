/* One game together with its moves, so that they can be taken back. */
#ifndef CORE_MATCH_H
#define CORE_MATCH_H

#include "core/rules.h"
#include "flash.h"

typedef struct {
    position_t position;
    player_t starter;
    uint8_t history[MAX_MOVES / 2]; /* two cells to a byte, the earlier one low */
} match_t;

typedef enum ONE_BYTE {
    MATCH_OK,
    MATCH_IS_OVER,
    MATCH_CELL_TAKEN,
    MATCH_NOTHING_TO_UNDO,
} match_status_t;

void match_start(match_t *match, rules_t rules, player_t starter);

/* Plays `cell` (0 to 8) for the mover. Any status but MATCH_OK leaves the match as it was. */
match_status_t match_play(match_t *match, uint8_t cell);

/* Takes back exactly `moves` moves, or none. A finished game is final. */
match_status_t match_undo(match_t *match, uint8_t moves);

#endif
