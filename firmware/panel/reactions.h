/* How the panel answers the app's events. */
#ifndef PANEL_REACTIONS_H
#define PANEL_REACTIONS_H

#include <stdbool.h>

/* Plays the power-on cue. */
void reactions_show_mode(void);

/* Reads every waiting event, and starts the cue and opens the screen that it calls for. */
void reactions_catch_up(void);

/* True in the first second after a game, so that a hasty press does not wipe the result away. */
bool reactions_ignore_keys(void);

/* Starts that second. */
void reactions_note_game_over(void);

#endif
