/* Finds a player's mistakes. The perfect player's tables say what a move costs. */
#include "opponent/mistake.h"

#include "core/book.h"

void mistake_check_move(mistake_t *mistake, const position_t *position, uint8_t cell)
{
    const mistake_kind_t kind = rules_finishing_cells(position, IT) != 0    ? MISTAKE_MISSED_WIN
                                : rules_finishing_cells(position, YOU) != 0 ? MISTAKE_NO_BLOCK
                                                                            : MISTAKE_ALLOWS_FORK;
    if (kind < mistake->kind || (kind == mistake->kind && position->moves >= mistake->moves)) {
        return;
    }
    /* A minimax may put off a win that cannot escape it, and that costs it nothing. Nor is a move
     * to blame in a game that was lost already. */
    result_t best = RESULT_DRAW;
    const cells_t better = book_best_cells(position, &best);
    const result_t result = book_judge(position, cell).result;
    if (result != best && (result == RESULT_LOSS || kind == MISTAKE_MISSED_WIN)) {
        mistake->kind = kind;
        mistake->board = position->board;
        mistake->moves = position->moves;
        mistake->played = cell;
        mistake->better = cells_pick(better, 0);
    }
}
