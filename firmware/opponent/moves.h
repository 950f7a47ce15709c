/* A game between a person and a student's player, as its list of moves. The rules are `classic`. */
#ifndef OPPONENT_MOVES_H
#define OPPONENT_MOVES_H

#include "core/rules.h"

/* The person's marks are red, and the player's green. The report calls them "you" and "it". */
#define YOU PLAYER_1
#define IT  PLAYER_2

typedef struct {
    player_t starter;
    uint8_t count;
    uint8_t cells[CELL_COUNT];
} moves_t;

/* Who makes the move that has `before` moves before it. */
static inline player_t moves_mover(const moves_t *moves, uint8_t before)
{
    return (player_t)((moves->starter ^ before) & 1);
}

/* Sets `position` to where the game stood after its first `count` moves. */
void moves_replay(const moves_t *moves, uint8_t count, position_t *position);

/* The cell that a player's answer names, if that is empty; else NO_CELL. Answers count from 1. */
uint8_t moves_cell_answered(const board_t *board, uint8_t answer);

#endif
