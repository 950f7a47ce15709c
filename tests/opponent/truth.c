/* Plays out every game. */
#include "tests/opponent/truth.h"

/* NOLINTNEXTLINE(misc-no-recursion): nine moves deep, and on the host */
static void play_out(const oracle_game_t *game, considers_t *considers, double percent,
                     truth_t *truth)
{
    if (game->winner != ORACLE_OPEN) {
        const int moves = game->counts[0] + game->counts[1];
        truth->wins += game->winner == TRUTH_IT ? percent : 0;
        truth->draws += game->winner == ORACLE_DRAW ? percent : 0;
        truth->losses += game->winner == TRUTH_YOU ? percent : 0;
        if (game->winner == TRUTH_YOU && moves < truth->shortest_loss) {
            truth->shortest_loss = moves;
        }
        return;
    }
    int cells[9];
    int count = 0;
    for (int cell = 0; cell < 9; cell++) {
        if (oracle_owner(game, cell) < 0 && (game->mover == TRUTH_YOU || considers(game, cell))) {
            cells[count++] = cell;
        }
    }
    for (int i = 0; i < count; i++) {
        const oracle_game_t next = oracle_play(*game, cells[i]);
        play_out(&next, considers, percent / count, truth);
    }
}

truth_t truth_of(considers_t *considers, int starter)
{
    const oracle_game_t start = oracle_start(ORACLE_CLASSIC, starter);
    truth_t truth = {.shortest_loss = TRUTH_UNBEATEN};
    play_out(&start, considers, 100, &truth);
    return truth;
}
