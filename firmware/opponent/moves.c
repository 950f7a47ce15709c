/* A game as its list of moves. */
#include "opponent/moves.h"

void moves_replay(const moves_t *moves, uint8_t count, position_t *position)
{
    rules_start(position, RULES_CLASSIC, moves->starter);
    while (position->moves < count) {
        rules_play(position, moves->cells[position->moves]);
    }
}

uint8_t moves_cell_answered(const board_t *board, uint8_t answer)
{
    const uint8_t cell = answer - 1;
    return cell < CELL_COUNT && (rules_empty_cells(board) & cells_only(cell)) != 0 ? cell : NO_CELL;
}
