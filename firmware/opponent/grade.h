/* Grades a player, against a person who picks any empty cell. docs/design.md has the method. */
#ifndef OPPONENT_GRADE_H
#define OPPONENT_GRADE_H

#include "flash.h"
#include "opponent/mistake.h"
#include "opponent/moves.h"

/* What a player's answers were seen to depend on. Unless it is the board alone, it is sampled. */
typedef enum ONE_BYTE {
    BASIS_BOARD,
    BASIS_CHANCE,
    BASIS_MEMORY, /* it answered one board in two ways */
} basis_t;

typedef struct {
    uint8_t number; /* what choose_move() returned */
    bool used_chance;
    uint16_t ms; /* how long it thought */
} answer_t;

enum { GRADE_DONE = CELL_COUNT };

/* Asks the player for a move; it need not return. `progress` climbs from 0 to GRADE_DONE, and falls
 * back once if sampling begins. */
typedef answer_t ask_t(const board_t *board, uint8_t progress);

typedef struct {
    /* By who began and by outcome. In a walk, a game counts in proportion to its chance. */
    uint16_t games[PLAYER_COUNT][OUTCOME_OPEN];
    basis_t basis;
    bool is_rough;       /* it is so slow that the sample was cut short */
    moves_t losing_game; /* a shortest; of no moves if there is none */
    mistake_t mistake;
} grade_t;

/* Returns false, with no grade, as soon as `ask` gives an answer that is no empty cell. */
bool grade_player(grade_t *grade, ask_t *ask);

/* All the games that `starter` began. */
uint16_t grade_total(const grade_t *grade, player_t starter);

#endif
