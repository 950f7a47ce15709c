/* Seeks a puzzle for the match. */
#include "app/puzzles.h"

#include "app/dice.h"
#include "app/events.h"
#include "app/store.h"
#include "core/puzzle.h"

static struct {
    uint8_t length;
    uint8_t given_moves; /* never 0 once a puzzle is found */
    cells_t last_found;  /* player 1's marks, which the next must not share */
} self;

uint8_t puzzles_length(void)
{
    return self.length;
}

uint8_t puzzles_given_moves(void)
{
    return self.given_moves;
}

bool puzzles_are_seeking(void)
{
    return self.length != 0 && self.given_moves == 0;
}

void puzzles_begin(void)
{
    self.length = 0;
    self.given_moves = 0;
    if (store_setting(SETTING_PLAYERS) == PLAYERS_PUZZLE) {
        const uint8_t level = store_setting(SETTING_LEVEL);
        self.length = level < PUZZLE_LONGEST ? level + 1 : PUZZLE_LONGEST;
    }
}

void puzzles_seek(match_t *match)
{
    const position_t *const position = &match->position;
    if (puzzle_try(match, position->rules, self.length, dice()) &&
        position->board.marks[PLAYER_1] != self.last_found) {
        self.last_found = position->board.marks[PLAYER_1];
        self.given_moves = position->moves;
        events_announce(EVENT_PUZZLE, &position->board, self.length, 0);
    } else {
        match_start(match, position->rules, PLAYER_1); /* so that no face shows the failure */
    }
}
