/* The picture that is drawn afresh in every pass. It knows how each cue looks on each board. */
#ifndef PANEL_CANVAS_H
#define PANEL_CANVAS_H

#include "core/rules.h"
#include "flash.h"
#include "io/clock.h"
#include "io/frame.h"

/* A player's ink has the value of that player. Amber is for whatever is not the game. */
typedef enum ONE_BYTE { INK_RED = PLAYER_1, INK_GREEN = PLAYER_2, INK_AMBER } ink_t;

enum {
    BRIGHTNESS_OFF = 0,
    BRIGHTNESS_FAINT = 1,
    BRIGHTNESS_THIRD = FRAME_FULL / 3,
    BRIGHTNESS_FULL = FRAME_FULL,
};

enum { RIM = 0757 }; /* the sign of a draw */

/* Keeps the blinking and pulsing going round. */
void canvas_tick(void);

/* Restarts them, so that a fresh mark is lit at once even if it blinks. */
void canvas_restart_rhythm(void);

/* Whether the cues for plain LEDs are wanted. */
bool canvas_is_plain(void);

void canvas_clear(void);
void canvas_paint(cells_t cells, ink_t ink, uint8_t brightness);

/* In the player's ink. With the cues for plain LEDs, player 2's blink. */
void canvas_marks(cells_t marks, player_t player, uint8_t brightness);

/* The empty cells pulse in the mover's ink, 0 to 3 times every 2 s. */
void canvas_pulse(const board_t *board, uint8_t count);

/* The marks and the one due to vanish; and every 2 s, whose turn it is or how the game ended. */
void canvas_board(const board_t *board);

void canvas_glyph(char character);

/* Of `text` spelt at `letter_ms` for each character, draws what is due at `age`; after its end,
 * nothing. */
void canvas_spell(const char *text, age_t age, uint16_t letter_ms);

const frame_t *canvas_picture(void);

#endif
