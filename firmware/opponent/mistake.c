/* Finds a player's mistakes. The perfect player's tables say what a move costs. */
#include "opponent/mistake.h"

#include "core/book.h"

/* `better` is the cells that it should have chosen from. */
static void note(mistake_t *mistake, mistake_kind_t kind, const position_t *position, uint8_t cell,
                 cells_t better)
{
    if (kind < mistake->kind || (kind == mistake->kind && position->moves >= mistake->moves)) {
        return;
    }
    /* A minimax may put off a win that cannot escape it, and that costs it nothing. */
    const result_t result = book_judge(position, cell).result;
    if (result == RESULT_LOSS || (result == RESULT_DRAW && kind == MISTAKE_MISSED_WIN)) {
        mistake->kind = kind;
        mistake->board = position->board;
        mistake->moves = position->moves;
        mistake->played = cell;
        mistake->better = cells_pick(better, 0);
    }
}

void mistake_check_move(mistake_t *mistake, const position_t *position, uint8_t cell)
{
    const cells_t wins = rules_finishing_cells(position, IT);
    const cells_t urgent = wins != 0 ? wins : rules_finishing_cells(position, YOU);
    /* Against two lines no block would help: the mistake came earlier. */
    if ((wins != 0 || cells_count(urgent) == 1) && (urgent & cells_only(cell)) == 0) {
        note(mistake, wins != 0 ? MISTAKE_MISSED_WIN : MISTAKE_NO_BLOCK, position, cell, urgent);
    }
}

void mistake_check_loss(mistake_t *mistake, const moves_t *game)
{
    for (uint8_t before = game->starter == YOU; before < game->count; before += 2) {
        position_t position;
        result_t result = RESULT_DRAW;
        moves_replay(game, before, &position);
        note(mistake, MISTAKE_ALLOWS_FORK, &position, game->cells[before],
             book_best_cells(&position, &result));
    }
}
