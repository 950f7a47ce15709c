/* The three rule sets: what a position is, and what a move does to it. */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "core/cells.h"
#include "flash.h"

typedef enum { RULES_CLASSIC, RULES_MISERE, RULES_THREE, RULES_COUNT } rules_t;

typedef enum ONE_BYTE { PLAYER_1, PLAYER_2, PLAYER_COUNT } player_t;

/* A win has the value of the player who won. */
typedef enum ONE_BYTE {
    OUTCOME_PLAYER_1 = PLAYER_1,
    OUTCOME_PLAYER_2 = PLAYER_2,
    OUTCOME_DRAW,
    OUTCOME_OPEN,
} outcome_t;

enum {
    TRAIL_LENGTH = 6, /* under `three`, the most marks on the board */
    MAX_MOVES = 60,   /* `three` is drawn after this many */
};

/* All that there is to show of a game. */
typedef struct {
    cells_t marks[PLAYER_COUNT];
    uint8_t fading; /* the cell that the next move empties, or NO_CELL */
    player_t mover; /* changes with every move, the last one too */
    outcome_t outcome;
} board_t;

typedef struct {
    board_t board;
    rules_t rules;
    uint8_t moves;
    uint8_t trail[TRAIL_LENGTH]; /* the latest moves, newest first, then NO_CELL */
} position_t;

typedef enum ONE_BYTE { RESULT_WIN, RESULT_DRAW, RESULT_LOSS } result_t;

/* How the game ends for the mover if both sides play perfectly. */
typedef struct {
    result_t result;
    uint8_t moves; /* to the end, by both sides, this one included; 0 for a draw */
} verdict_t;

/* Orders verdicts: a faster win above a slower, then a draw, then a slower loss above a faster. */
static inline int8_t verdict_merit(verdict_t verdict)
{
    const int8_t urgency = (int8_t)(MAX_MOVES - verdict.moves);
    return (int8_t)(verdict.result == RESULT_WIN    ? urgency
                    : verdict.result == RESULT_LOSS ? -urgency
                                                    : 0);
}

static inline player_t rules_opponent(player_t player)
{
    return (player_t)(player ^ 1);
}

static inline cells_t rules_empty_cells(const board_t *board)
{
    return ALL_CELLS ^ board->marks[PLAYER_1] ^ board->marks[PLAYER_2];
}

void rules_start(position_t *position, rules_t rules, player_t starter);

/* Places the mover's mark. The game must be open and the cell empty. */
void rules_play(position_t *position, uint8_t cell);

/* The cells of every complete line in `marks`. */
cells_t rules_lines(cells_t marks);

/* The cells of the lines that the last move made. */
cells_t rules_last_line(const board_t *board);

/* The cells, empty or not, that would complete a line of `marks`. */
cells_t rules_completing(cells_t marks);

/* The empty cells where `player` would complete a line with their next mark. */
cells_t rules_finishing_cells(const position_t *position, player_t player);

#endif
