/* The computer player at its four levels. Every function needs an open position. */
#ifndef CORE_AI_H
#define CORE_AI_H

#include "core/random.h"
#include "core/rules.h"
#include "flash.h"

typedef enum ONE_BYTE { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_PERFECT, LEVEL_COUNT } level_t;

typedef enum ONE_BYTE {
    REASON_FORCED_WIN = RESULT_WIN,
    REASON_BEST_DRAW = RESULT_DRAW,
    REASON_SLOWEST_LOSS = RESULT_LOSS,
    REASON_ANY_CELL,
    REASON_WINS,
    REASON_BLOCKS,
    REASON_CENTRE,
    REASON_MAKES_NO_LINE,
    REASON_LEAVES_TRAPS,
    REASON_NONE, /* a person chose the move */
} reason_t;

/* The cells that a level likes equally well; never none. */
typedef struct {
    cells_t cells;
    reason_t reason;
} ai_options_t;

typedef struct {
    uint8_t cell;
    reason_t reason;
} ai_move_t;

ai_options_t ai_options(const position_t *position, level_t level);

/* One of the options, each as likely. */
ai_move_t ai_choose(const position_t *position, level_t level, random_t *random);

#endif
