/* Drawing on the nine LEDs. */
#include "panel/canvas.h"

#include <assert.h>
#include <string.h>

#include "app/store.h"
#include "flash.h"
#include "hal/leds.h"
#include "panel/font.h"

/* Powers of two, so that no division is needed in a pass that only waits. */
enum {
    BLINK_MS = 512,
    BLINK_LIT_MS = 320,
    SHIMMER_MS = 128,
};

enum {
    TURN_CUE_MS = 2000,
    PULSE_BEGINS_MS = 1400, /* late in the round, so that it never muddles a fresh move */
    PULSE_MS = 140,
    LETTER_GAP_MS = 80, /* dark, so that a double letter shows as two */
};

static frame_t picture;
static stopwatch_t since_blink; /* SHIMMER_MS divides its round too */
static stopwatch_t since_turn_cue;

void canvas_tick(void)
{
    deadline_repeats(&since_blink, BLINK_MS);
    deadline_repeats(&since_turn_cue, TURN_CUE_MS);
}

void canvas_restart_rhythm(void)
{
    stopwatch_start(&since_blink);
    stopwatch_start(&since_turn_cue);
}

bool canvas_is_plain(void)
{
    return store_setting(SETTING_MARKS) == MARKS_BLINK;
}

void canvas_clear(void)
{
    memset(&picture, 0, sizeof picture);
}

void canvas_paint(cells_t cells, ink_t ink, uint8_t brightness)
{
    assert(cells <= ALL_CELLS && brightness <= BRIGHTNESS_FULL);
    if (ink == INK_AMBER && canvas_is_plain() &&
        stopwatch_ms(&since_blink) % SHIMMER_MS >= SHIMMER_MS / 2) {
        brightness /= 2;
    }
    pixel_t colour = {brightness, 0};
    if (hal_leds_have_colour() && ink != INK_RED) {
        colour.red = ink == INK_AMBER ? brightness / 2 : 0;
        colour.green = brightness - colour.red;
    }
    for (pixel_t *pixel = picture.pixels; cells != 0; pixel++, cells >>= 1) {
        if (cells & 1) {
            *pixel = colour;
        }
    }
}

void canvas_marks(cells_t marks, player_t player, uint8_t brightness)
{
    if (player == PLAYER_1 || !canvas_is_plain() || stopwatch_ms(&since_blink) < BLINK_LIT_MS) {
        canvas_paint(marks, (ink_t)player, brightness);
    }
}

static bool turn_cue_is_within(age_t begins, age_t length)
{
    return (age_t)(stopwatch_ms(&since_turn_cue) - begins) < length;
}

void canvas_pulse(const board_t *board, uint8_t count)
{
    /* A third goes in front, because the round has no room for it behind. */
    age_t begins = count > 2 ? PULSE_BEGINS_MS - 2 * PULSE_MS : PULSE_BEGINS_MS;
    for (; count > 0; count--, begins += 2 * PULSE_MS) {
        if (turn_cue_is_within(begins, PULSE_MS)) {
            canvas_paint(rules_empty_cells(board), (ink_t)board->mover, BRIGHTNESS_FAINT);
        }
    }
}

/* The line alone, in its owner's colour, or a draw's rim. */
static void recall_result(const board_t *board)
{
    const player_t last_mover = rules_opponent(board->mover);
    if (board->outcome == OUTCOME_DRAW) {
        canvas_paint(RIM, INK_AMBER, BRIGHTNESS_FULL);
    } else {
        canvas_paint(rules_last_line(board), (ink_t)last_mover, BRIGHTNESS_FULL);
    }
}

void canvas_board(const board_t *board)
{
    if (board->outcome == OUTCOME_OPEN) {
        canvas_pulse(board, canvas_is_plain() && board->mover == PLAYER_2 ? 2 : 1);
    } else if (turn_cue_is_within(PULSE_BEGINS_MS - PULSE_MS, 2 * PULSE_MS)) {
        recall_result(board);
        return;
    }
    for (player_t player = PLAYER_1; player < PLAYER_COUNT; player++) {
        const cells_t marks = board->marks[player];
        canvas_marks(marks, player, BRIGHTNESS_FULL);
        canvas_marks(marks & cells_only(board->fading), player, BRIGHTNESS_THIRD);
    }
}

void canvas_glyph(char character)
{
    canvas_paint(font_glyph(character), INK_AMBER, BRIGHTNESS_FULL);
}

void canvas_spell(const char *text, age_t age, uint16_t letter_ms)
{
    for (; *text != '\0'; text++, age -= letter_ms) {
        if (age < letter_ms) {
            canvas_clear();
            if (age < letter_ms - LETTER_GAP_MS) {
                canvas_glyph(*text);
            }
            return;
        }
    }
}

const frame_t *canvas_picture(void)
{
    return &picture;
}
