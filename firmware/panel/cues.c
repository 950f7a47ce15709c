/* Short effects in light and sound. */
#include "panel/cues.h"

#include <string.h>

#include "flash.h"
#include "panel/tunes.h"

enum {
    LETTER_MS = 500,
    MODE_MS = 460,
    PLAIN_HINT_BEAT_MS = 60,
    PICTURE_MS = 4,

    MIDDLE_ROW = 0070,
    CORNERS = 0505,
};

typedef enum ONE_BYTE {
    FLASH_OVER,  /* the cells go on and off in front of the screen */
    FLASH_ALONE, /* likewise, with the rest dark */
    CHASE,       /* one cell after another */
} motion_t;

typedef struct {
    tune_t tune;
    uint8_t beats; /* the cells are lit in the first, dark in the second, and so on */
    uint8_t beat_ms;
    motion_t motion;
    uint8_t brightness;
    cells_t shape;
} look_t;

static const FLASH look_t looks[] = {
    [CUE_SWEEP] = {tune_start, 9, 50, CHASE, BRIGHTNESS_FULL, 0},
    [CUE_MODE] = {.tune = tune_start},
    [CUE_NEW_GAME] = {tune_new_game, 1, 120, FLASH_OVER, BRIGHTNESS_THIRD, ALL_CELLS},
    [CUE_PUZZLE] = {.tune = tune_new_game},
    [CUE_MOVE_1] = {.tune = tune_move_1},
    [CUE_MOVE_2] = {.tune = tune_move_2},
    [CUE_CLICK] = {.tune = tune_click},
    [CUE_TAP] = {tune_click, 1, 70, FLASH_ALONE, BRIGHTNESS_THIRD, CORNERS},
    [CUE_TAKEN] = {tune_refusal, 6, 60, FLASH_OVER, BRIGHTNESS_FULL, 0},
    [CUE_REFUSAL] = {tune_refusal, 4, 70, FLASH_ALONE, BRIGHTNESS_FULL, MIDDLE_ROW},
    [CUE_UNDO] = {tune_undo, 1, 200, FLASH_OVER, BRIGHTNESS_THIRD, 0},
    [CUE_HINT] = {tune_hint, 10, 160, FLASH_OVER, BRIGHTNESS_FULL, 0},
    [CUE_ACCEPT] = {tune_accept, 2, 150, FLASH_ALONE, BRIGHTNESS_FULL, ALL_CELLS},
    [CUE_WIN] = {tune_win, 13, 100, FLASH_OVER, BRIGHTNESS_FULL, 0},
    [CUE_ASSISTED_WIN] = {tune_assisted_win, 7, 180, FLASH_OVER, BRIGHTNESS_FULL, 0},
    [CUE_LOSS] = {tune_loss, 5, 250, FLASH_ALONE, BRIGHTNESS_FULL, 0},
    [CUE_DRAW] = {tune_draw, 4, 250, FLASH_ALONE, BRIGHTNESS_FULL, RIM},
};

static struct {
    cue_t cue;
    cells_t cells;
    ink_t ink;
    stopwatch_t watch;
    name_t spelling;
} self;

void cues_cut(void)
{
    self.cue = CUE_NONE;
}

void cues_play_in(cue_t cue, cells_t cells, ink_t ink)
{
    self.ink = ink;
    self.cue = cue;
    self.cells = cells;
    stopwatch_start(&self.watch);
    self.spelling.letters[0] = '\0';
    sound_play(looks[cue].tune);
}

void cues_play_on(cue_t cue, cells_t cells)
{
    cues_play_in(cue, cells, INK_AMBER);
}

void cues_play(cue_t cue)
{
    cues_play_on(cue, looks[cue].shape);
}

void cues_then_spell(const name_t *name)
{
    self.spelling = *name;
}

bool cues_are_showing(void)
{
    return self.cue != CUE_NONE;
}

cue_t cues_current(void)
{
    return self.cue;
}

cells_t cues_cells(void)
{
    return self.cells;
}

static uint16_t beats_ms(void)
{
    return (uint16_t)(looks[self.cue].beats * looks[self.cue].beat_ms);
}

/* One glyph of a mode or a puzzle, or two: either way the game shows within half a second. */
static uint16_t letter_ms(void)
{
    return self.cue != CUE_MODE && self.cue != CUE_PUZZLE ? LETTER_MS
           : self.spelling.letters[1] == '\0'             ? MODE_MS
                                                          : MODE_MS / 2;
}

void cues_tick(void)
{
    if (self.cue == CUE_NONE) {
        return;
    }
    clock_wake_within(PICTURE_MS);
    if (deadline_has_passed(&self.watch,
                            (age_t)(beats_ms() + strlen(self.spelling.letters) * letter_ms()))) {
        cues_cut();
    }
}

static void draw_beat(age_t age)
{
    const FLASH look_t *const look = &looks[self.cue];
    const bool is_fast = self.cue == CUE_HINT && canvas_is_plain();
    const uint8_t beat = (uint8_t)(age / (is_fast ? PLAIN_HINT_BEAT_MS : look->beat_ms));

    if (look->motion != FLASH_OVER) {
        canvas_clear();
    }
    if (look->motion == CHASE) {
        canvas_paint(cells_only(beat), self.ink, look->brightness);
    } else {
        canvas_paint(self.cells, self.ink, (beat & 1) ? BRIGHTNESS_OFF : look->brightness);
    }
}

void cues_draw(void)
{
    if (self.cue == CUE_NONE) {
        return;
    }
    const age_t age = stopwatch_ms(&self.watch);
    if (age < beats_ms()) {
        draw_beat(age);
    } else {
        canvas_spell(self.spelling.letters, age - beats_ms(), letter_ms());
    }
}
