/* The guest: a game from firmware/games, which `make GAME=` adds. This is the toy's side of
 * games/game.h. */
#include "app/dice.h"
#include "games/game.h"
#include "io/sound.h"
#include "panel/cues.h"
#include "panel/reactions.h"
#include "panel/screen.h"
#include "services/power.h"

enum {
    TICK_MS = 5,
    LOWEST_HERTZ = 60, /* a slower wave only clicks, and warms the buzzer */
};

static struct {
    cells_t red;
    cells_t green;
    cells_t green_before; /* in the last pass */
    bool is_over;
} self;

static cells_t cell_numbered(uint8_t number)
{
    return number >= 1 && number <= CELL_COUNT ? cells_only(number - 1) : 0;
}

void light(uint8_t cell, colour_t colour)
{
    const cells_t only = cell_numbered(cell);
    self.red = colour == RED ? self.red | only : self.red & ~only;
    self.green = colour == GREEN ? self.green | only : self.green & ~only;
}

colour_t colour_of(uint8_t cell)
{
    const cells_t only = cell_numbered(cell);
    return (self.red & only) != 0 ? RED : (self.green & only) != 0 ? GREEN : OFF;
}

void play_note(uint16_t hertz, uint16_t ms)
{
    if (!self.is_over) {
        sound_play_note((pitch_t)(hertz < LOWEST_HERTZ ? 0 : PITCH(hertz)), ms);
    }
}

uint8_t random_number(uint8_t highest)
{
    return highest == 0 ? 0 : 1 + random_below(dice(), highest);
}

static void end_round(cue_t cue, ink_t ink)
{
    if (!self.is_over) {
        self.is_over = true;
        reactions_note_game_over();
        cues_play_in(cue, ALL_CELLS, ink);
    }
}

void win(void)
{
    end_round(CUE_WIN, INK_GREEN);
}

void lose(void)
{
    end_round(CUE_LOSS, INK_RED);
}

static void begin_round(void)
{
    self.red = 0;
    self.green = 0;
    self.is_over = false;
    on_start();
}

static void press(char key)
{
    if (key == '#') {
        screen_open(&screen_game);
    } else if (!self.is_over) {
        on_key((uint8_t)(key >= '0' && key <= '9' ? key - '0' : key));
    }
}

/* The game's time stands still while the toy is dark, and a long tune is heard to its end. */
static void tick(void)
{
    if (power_is_dark()) {
        return;
    }
    clock_wake_within(TICK_MS);
    if (self.is_over) {
        if (!cues_are_showing() && !sound_is_playing()) {
            begin_round();
        }
    } else if (clock_since_last_pass() != 0) {
        on_time(clock_since_last_pass());
    }
    if ((self.green & ~self.green_before) != 0) {
        canvas_restart_rhythm();
    }
    self.green_before = self.green;
}

static void draw(void)
{
    if (!self.is_over) {
        canvas_marks(self.red, PLAYER_1, BRIGHTNESS_FULL);
        canvas_marks(self.green, PLAYER_2, BRIGHTNESS_FULL);
    }
}

static const FLASH screen_t screen = {
    .trace = TABLE_TEXT("screen guest"),
    .enter = begin_round,
    .press = press,
    .draw = draw,
    .tick = tick,
};

bool screen_guest_is_built(void)
{
    return true;
}

void screen_guest_open(void)
{
    screen_open(&screen);
}

bool screen_guest_is_showing(void)
{
    return screen_current() == &screen;
}
