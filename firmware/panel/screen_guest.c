/* Runs one of the guests. This is the toy's side of games/game.h. */
#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "app/dice.h"
#include "app/store.h"
#include "games/game.h"
#include "io/decimal.h"
#include "io/sound.h"
#include "panel/cues.h"
#include "panel/guest_notes.h"
#include "panel/guests.h"
#include "panel/reactions.h"
#include "panel/screen.h"
#include "services/power.h"

enum {
    TICK_MS = 5,
    LETTER_MS = 900,
    LAST_PICTURE_MS = 500,
    BEFORE_DIGITS_MS = 200, /* dark, to set them off from the game's own lights */
    DIGIT_MS = 600,
};

/* A round goes through these in turn. A number that is being spelt holds up any of them. */
typedef enum ONE_BYTE {
    PHASE_LETTER, /* only in the first round, and a key cuts it short */
    PHASE_PLAY,
    PHASE_LAST_PICTURE,
    PHASE_CUE,
    PHASE_SCORE,
} phase_t;

static struct {
    uint8_t index;
    phase_t phase;
    colour_t lights[CELL_COUNT];
    cells_t green_before; /* in the last pass */
    char digits[DECIMAL_SIZE];

    /* How the round ends. */
    cue_t cue;
    ink_t ink;
    bool awaits_notes;
    bool has_score;
    uint16_t score;
} self;

/* Where only one uses this screen, the compiler drops whatever that one does not need: some 250
 * bytes, which it misses if this is a function. */
#define CURRENT (guest_count > 1 && !guests[1].screen ? self.index : 0)

static bool is_over(void)
{
    return self.phase > PHASE_PLAY;
}

static bool is_spelling(void)
{
    return self.digits[0] != '\0';
}

static void enter_phase(phase_t phase)
{
    self.phase = phase;
    screen_restart_age();
}

static best_owner_t owner_of(uint8_t index)
{
    const uint8_t *const identity = guests[index].identity;
    return (best_owner_t){guests[index].best_place, identity != NULL ? *identity : 0};
}

/* What a game calls. */

void light(uint8_t cell, colour_t colour)
{
    if (cell >= 1 && cell <= CELL_COUNT) {
        self.lights[cell - 1] = colour <= AMBER ? colour : OFF;
    }
}

colour_t colour_of(uint8_t cell)
{
    return cell >= 1 && cell <= CELL_COUNT ? self.lights[cell - 1] : OFF;
}

void play_note(uint16_t hertz, uint16_t ms)
{
    if (!is_over()) {
        guest_notes_add(hertz, ms);
    }
}

uint16_t random_number(uint16_t highest)
{
    return highest == 0 ? 0 : 1 + random_wide_below(dice(), highest);
}

void spell_number(uint16_t number)
{
    decimal_write(self.digits, number);
    screen_restart_age();
}

/* Only a round's first ending counts. */
OUT_OF_LINE static void end_round(cue_t cue, ink_t ink)
{
    if (!is_over()) {
        self.cue = cue;
        self.ink = ink;
        self.awaits_notes = guest_notes_are_fresh();
        enter_phase(PHASE_LAST_PICTURE);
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

void end_in_draw(void)
{
    end_round(CUE_DRAW, INK_AMBER);
}

void end_with_winner(colour_t colour)
{
    if (colour == OFF) {
        end_in_draw();
    } else {
        end_round(CUE_WIN, colour == RED ? INK_RED : colour == GREEN ? INK_GREEN : INK_AMBER);
    }
}

static void end_with(uint16_t score, bool less_is_better)
{
    if (!is_over()) {
        const bool is_best = store_offer_best(owner_of(CURRENT), score, less_is_better);
        self.has_score = true;
        self.score = score;
        end_round(is_best ? CUE_WIN : CUE_ACCEPT, is_best ? INK_GREEN : INK_AMBER);
    }
}

void end_with_score(uint16_t score)
{
    end_with(score, false);
}

void end_with_low_score(uint16_t score)
{
    end_with(score, true);
}

uint16_t stored_best(void)
{
    return guest_best(CURRENT);
}

/* The screen. */

static void begin_round(phase_t phase)
{
    memset(self.lights, OFF, sizeof self.lights);
    self.digits[0] = '\0';
    self.has_score = false;
    enter_phase(phase);
    guest_notes_drop();
    guest_notes_end_batch();
    guests[CURRENT].start();
}

static void enter(void)
{
    begin_round(guests[CURRENT].letter != '\0' ? PHASE_LETTER : PHASE_PLAY);
}

static void press(char key)
{
    if (key == '#') {
        screen_open(&screen_game);
    } else if (guest_takes_keys()) {
        self.phase = PHASE_PLAY;
        guest_notes_end_batch();
        guests[CURRENT].key((uint8_t)(key >= '0' && key <= '9' ? key - '0' : key));
    }
}

static void move_on(bool is_sounding)
{
    switch (self.phase) {
    case PHASE_LETTER:
        if (screen_age() >= LETTER_MS) {
            self.phase = PHASE_PLAY;
        }
        break;
    case PHASE_PLAY:
        if (clock_since_last_pass() != 0) {
            guest_notes_end_batch();
            guests[CURRENT].time(clock_since_last_pass());
        }
        break;
    case PHASE_LAST_PICTURE:
        if (screen_age() >= LAST_PICTURE_MS && !(self.awaits_notes && is_sounding)) {
            self.phase = PHASE_CUE;
            guest_notes_drop();
            cues_play_in(self.cue, self.cue == CUE_DRAW ? RIM : ALL_CELLS, self.ink);
        }
        break;
    case PHASE_CUE: /* a long tune is heard to its end */
        if (!cues_are_showing() && !is_sounding) {
            self.phase = PHASE_SCORE;
            if (self.has_score) {
                spell_number(self.score);
            }
        }
        break;
    case PHASE_SCORE:
        begin_round(PHASE_PLAY);
        break;
    }
}

static cells_t cells_in(colour_t colour)
{
    cells_t cells = 0;
    for (uint8_t cell = CELL_COUNT; cell > 0; cell--) {
        cells = (cells_t)(cells << 1 | (self.lights[cell - 1] == colour));
    }
    return cells;
}

/* The game's time stands still while the toy is dark. */
static void tick(void)
{
    if (power_is_dark()) {
        return;
    }
    clock_wake_within(TICK_MS);
    const bool is_sounding = guest_notes_poll();
    if (!is_spelling()) {
        move_on(is_sounding);
    } else if (screen_age() >= BEFORE_DIGITS_MS + strlen(self.digits) * DIGIT_MS) {
        self.digits[0] = '\0';
        screen_restart_age();
    }
    if (self.phase == PHASE_LAST_PICTURE) {
        reactions_note_game_over(); /* so hasty keys cut neither the last notes nor the cue */
    }

    const cells_t green = cells_in(GREEN);
    if ((green & ~self.green_before) != 0) {
        canvas_restart_rhythm();
    }
    self.green_before = is_spelling() || self.phase == PHASE_LETTER ? 0 : green;
}

static void draw(void)
{
    if (is_spelling()) {
        if (screen_age() >= BEFORE_DIGITS_MS) {
            canvas_spell(self.digits, screen_age() - BEFORE_DIGITS_MS, DIGIT_MS);
        }
    } else if (self.phase == PHASE_LETTER) {
        canvas_glyph(guests[CURRENT].letter);
    } else if (self.phase <= PHASE_LAST_PICTURE) {
        canvas_marks(cells_in(RED), PLAYER_1, BRIGHTNESS_FULL);
        canvas_marks(cells_in(GREEN), PLAYER_2, BRIGHTNESS_FULL);
        canvas_paint(cells_in(AMBER), INK_AMBER, BRIGHTNESS_FULL);
    }
}

const FLASH screen_t screen_guest = {
    .trace = TABLE_TEXT("screen guest"),
    .enter = enter,
    .press = press,
    .draw = draw,
    .tick = tick,
    .takes_long_holds = true,
    .outlasts_sleep = true,
    .leaves_at_once = true,
};

void guest_open(uint8_t index)
{
    assert(index < guest_count);
    self.index = index;
    const screen_ref_t own = guests[index].screen;
    screen_open(own ? own : &screen_guest);
}

uint8_t guest_current(void)
{
    return self.index;
}

uint16_t guest_best(uint8_t index)
{
    return store_best(owner_of(index));
}

bool guest_takes_keys(void)
{
    return !is_over() && !is_spelling();
}

const char *guest_spelling(void)
{
    return self.digits;
}
