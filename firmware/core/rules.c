/* The three rule sets. */
#include "core/rules.h"

#include <assert.h>
#include <string.h>

#include "flash.h"

static const FLASH cells_t lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

void rules_start(position_t *position, rules_t rules, player_t starter)
{
    memset(position, 0, sizeof *position);
    memset(position->trail, NO_CELL, sizeof position->trail);
    position->board.fading = NO_CELL;
    position->board.mover = starter;
    position->board.outcome = OUTCOME_OPEN;
    position->rules = rules;
}

OUT_OF_LINE cells_t rules_lines(cells_t marks)
{
    cells_t complete = 0;
    for (const FLASH cells_t *line = lines; line < lines + COUNT_OF(lines); line++) {
        if ((marks & *line) == *line) {
            complete |= *line;
        }
    }
    return complete;
}

cells_t rules_last_line(const board_t *board)
{
    return rules_lines(board->marks[rules_opponent(board->mover)]);
}

cells_t rules_completing(cells_t marks)
{
    cells_t completing = 0;
    for (const FLASH cells_t *line = lines; line < lines + COUNT_OF(lines); line++) {
        const cells_t missing = *line & (cells_t)~marks;
        if ((missing & (missing - 1)) == 0) {
            completing |= missing;
        }
    }
    return completing;
}

/* The mark that `player` gives up with their next move, or NO_CELL. */
static uint8_t next_to_vanish(const position_t *position, player_t player)
{
    if (position->rules != RULES_THREE) {
        return NO_CELL;
    }
    return position->trail[player == position->board.mover ? TRAIL_LENGTH - 1 : TRAIL_LENGTH - 2];
}

cells_t rules_finishing_cells(const position_t *position, player_t player)
{
    const cells_t staying =
        position->board.marks[player] ^ cells_only(next_to_vanish(position, player));
    return rules_completing(staying) & rules_empty_cells(&position->board);
}

void rules_play(position_t *position, uint8_t cell)
{
    board_t *const board = &position->board;
    const player_t player = board->mover;
    assert(board->outcome == OUTCOME_OPEN && (rules_empty_cells(board) & cells_only(cell)) != 0);

    board->marks[player] ^= cells_only(cell) | cells_only(board->fading);
    board->mover = rules_opponent(player);
    for (uint8_t *older = &position->trail[TRAIL_LENGTH - 1]; older != position->trail; older--) {
        *older = older[-1];
    }
    position->trail[0] = cell;
    position->moves++;

    board->fading = NO_CELL;
    if (rules_lines(board->marks[player]) != 0) {
        board->outcome = (outcome_t)(position->rules == RULES_MISERE ? board->mover : player);
    } else if (rules_empty_cells(board) == 0 || position->moves == MAX_MOVES) {
        board->outcome = OUTCOME_DRAW;
    } else {
        board->fading = next_to_vanish(position, board->mover);
    }
}
