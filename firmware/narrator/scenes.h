/* The words for each screen. To give a screen words, add a function here and a row in narrator.c.
 */
#ifndef NARRATOR_SCENES_H
#define NARRATOR_SCENES_H

#include "core/settings.h"
#include "narrator/description.h"
#include "panel/cues.h"

/* The latest cue since a key was pressed or the toy moved on, or CUE_NONE. */
typedef struct {
    cue_t cue;
    cells_t cells;
} notice_t;

typedef void teller_t(description_t *description, const notice_t *notice);

/* tell_game.c */
teller_t tell_game;
teller_t tell_demo;
void tell_scoreboard(description_t *description);

/* tell_initials.c */
teller_t tell_initials;

/* tell_menu.c */
teller_t tell_menu;
teller_t tell_choice;
teller_t tell_scores;
teller_t tell_selftest;

/* players.c: what the tellers share. */

/* "X" or "O", as the page draws them, whatever icons the console uses. */
const char *mark_of(player_t player);

/* As "You win!", or for a game that is open, "Your turn". */
phrase_t state_of_play(void);

/* The wins that have no name to be saved under. */
uint16_t nameless_wins(player_t seat);

/* As "2 wins for X, 1 for O and 0 draws". */
phrase_t tally_in_words(void);

bool tally_is_empty(void);

/* By both sides, without those that led to a puzzle. */
uint8_t moves_played(void);

bool game_is_under_way(void);

void tell_losses(description_t *description);

/* settings.c: the words of core/settings.h. */

const char *name_of_setting(setting_t setting);
phrase_t name_of_choice(setting_t setting, uint8_t choice);

#endif
