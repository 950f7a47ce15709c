/* A player's true odds, by plain recursion over the oracle's rules. It shares nothing with the
 * grader. The player is the oracle's player 1. */
#ifndef OPPONENT_TRUTH_H
#define OPPONENT_TRUTH_H

#include <stdbool.h>

#include "tests/support/oracle.h"

enum { TRUTH_YOU, TRUTH_IT, TRUTH_UNBEATEN = 10 };

/* Whether the player would consider the empty `cell`, 0 to 8. It picks evenly among those. */
typedef bool considers_t(const oracle_game_t *game, int cell);

typedef struct {
    double wins; /* in percent */
    double draws;
    double losses;
    int shortest_loss; /* in moves, or TRUTH_UNBEATEN */
} truth_t;

truth_t truth_of(considers_t *considers, int starter);

#endif
