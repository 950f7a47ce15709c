/* A winner spells their initials, by dialling letters or in Morse code, or picks a name from the
 * table. The panel shows this screen for as long as the app has a claim open. */
#include "panel/screen_initials.h"

#include <string.h>

#include "app/game.h"
#include "app/seats.h"
#include "app/store.h"
#include "core/ascii.h"
#include "panel/cues.h"
#include "panel/font.h"
#include "panel/screen.h"
#include "services/morse_player.h"

enum {
    ACCEPT_UNTOUCHED_MS = 10000,
    LEAVE_MS = 30000,
    LETTER_MS = 600,
    HOLD_MS = 500, /* until the dial repeats, or the names are offered */
    REPEAT_MS = 250,
    DASH_MS = 200,
    MORSE_REST_MS = 700 - DEBOUNCE_RELEASE_MS, /* a release is reported that late */

    DOT_SHAPE = 0020,
    DASH_SHAPE = 0070,
};

static initials_t self;

const initials_t *screen_initials_state(void)
{
    return &self;
}

static bool has_letter_in_hand(void)
{
    return self.mode >= INITIALS_DIAL;
}

static uint8_t letter_count(void)
{
    return (uint8_t)strlen(self.draft.letters);
}

static void empty_hand(void)
{
    self.mode = self.mode_without_letter;
    self.dial = 'A';
    self.code = MORSE_EMPTY;
}

/* Tells the app who gets the win if the screen is left now, in whatever way. */
static void offer_draft(bool does_it_count)
{
    seats_offer_name(does_it_count ? &self.draft : seats_name(seats_last_winner()));
}

static void go_back_to_seats_name(void)
{
    offer_draft(false);
    self.draft = *seats_offered_name();
    self.new_letters = 0;
    self.mode_without_letter = INITIALS_UNTOUCHED;
    empty_hand();
}

void screen_initials_begin(void)
{
    self.last_key = '\0';
    go_back_to_seats_name();
}

/* After an activity it is as it was left, except that the Morse key's release went elsewhere. */
static void enter(void)
{
    if (self.mode == INITIALS_KEYING) {
        empty_hand();
    }
}

static void close_and_spell(const name_t *name)
{
    seats_settle_claim();
    cues_play(CUE_ACCEPT);
    cues_then_spell(name);
}

static void finish(void)
{
    const bool has_letters = !name_is_empty(&self.draft);
    if (!has_letters) {
        seats_give_up_win();
    }
    offer_draft(has_letters);
    close_and_spell(&self.draft);
}

static void set_letter(uint8_t place, char letter)
{
    self.draft.letters[place] = letter;
    self.mode_without_letter = INITIALS_RESTING;
}

/* Adds the letter that was keyed, or else the one on the dial. Returns false for bad Morse. */
static bool add_letter(void)
{
    const char letter = self.mode == INITIALS_MORSE ? morse_decode(self.code) : self.dial;
    const bool is_letter = is_capital(letter);
    if (is_letter) {
        /* Somebody who spells over three letters is not their owner. */
        if (letter_count() == NAME_LETTERS) {
            self.draft = (name_t){0};
            self.new_letters = 0;
        }
        set_letter(letter_count(), letter);
        self.new_letters++;
        cues_play_on(CUE_ACCEPT, font_glyph(letter));
    } else {
        cues_play(CUE_REFUSAL);
    }
    empty_hand();
    return is_letter;
}

/* The first press after a win is often meant for the next game, so its letter does not count yet.
 */
static void take_letter(void)
{
    if (add_letter() && !self.is_first_press) {
        offer_draft(true);
        if (letter_count() == NAME_LETTERS) {
            finish();
        }
    }
}

/* The letter in hand, or else the last one taken. */
static void delete_letter(void)
{
    if (!has_letter_in_hand()) {
        if (name_is_empty(&self.draft)) {
            cues_play(CUE_REFUSAL);
            return;
        }
        set_letter(letter_count() - 1, '\0');
        if (self.new_letters > 0) {
            self.new_letters--;
        }
        offer_draft(self.new_letters > 0);
    }
    empty_hand();
    cues_play_on(CUE_UNDO, ALL_CELLS);
    cues_then_spell(&self.draft);
}

static void turn_dial(char key)
{
    self.mode = INITIALS_DIAL;
    self.code = MORSE_EMPTY;
    if (key == '6') {
        self.dial = self.dial == 'Z' ? 'A' : (char)(self.dial + 1);
    } else {
        self.dial = self.dial == 'A' ? 'Z' : (char)(self.dial - 1);
    }
    cues_play(CUE_CLICK);
}

static void show_offer(uint8_t place)
{
    go_back_to_seats_name();
    if (store_scores()->count == 0) {
        cues_play(CUE_REFUSAL);
        return;
    }
    self.mode = INITIALS_OFFER;
    self.offered_place = place;
    self.draft = store_scores()->entries[place].name;
    cues_play(CUE_TAP); /* the new name may begin like the last */
}

static bool is_arrow(char key)
{
    return key == '4' || key == '6';
}

/* One of 1 2 3 7 8 9, which spell nothing. */
static bool is_spare_digit(char key)
{
    return key_is_cell(key) && (key < '4' || key > '6');
}

/* While spelling, one such digit may be a slip, but two running are not. */
bool screen_initials_plays_on(char key)
{
    return is_spare_digit(key) &&
           (self.mode == INITIALS_UNTOUCHED || is_spare_digit(self.last_key));
}

static void press_to_spell(char key)
{
    if (is_arrow(key)) {
        turn_dial(key);
    } else if (key == '0') {
        self.is_first_press = self.last_key == '\0';
        self.mode = INITIALS_KEYING;
        self.element = DOT_SHAPE;
        sound_hold(MORSE_PITCH);
    } else if (key == '5') {
        self.is_first_press = self.last_key == '\0';
        if (self.mode == INITIALS_UNTOUCHED && !name_is_empty(&self.draft)) {
            finish();
        } else {
            take_letter();
        }
    } else if (key == '*') {
        delete_letter();
    } else if (key == '#') {
        if (!has_letter_in_hand() || add_letter()) {
            finish();
        }
    } else if (screen_initials_plays_on(key)) {
        game_new(FROM_KEYPAD);
    } else {
        cues_play(CUE_REFUSAL);
    }
}

static void press_on_offer(char key)
{
    if (is_arrow(key)) {
        show_offer(scores_step(store_scores(), self.offered_place, key == '6'));
    } else if (key == '5' || key == '#') {
        finish();
    } else {
        go_back_to_seats_name();
        if (key == '0') {
            press_to_spell(key);
        } else if (is_spare_digit(key)) {
            cues_play(CUE_REFUSAL); /* it may be a slip, so only a second one plays on */
        }
    }
}

static void press(char key)
{
    if (self.mode == INITIALS_OFFER) {
        press_on_offer(key);
    } else {
        press_to_spell(key);
    }
    self.last_key = key;
    self.next_repeat = HOLD_MS;
}

static void hold(char key, age_t held_ms)
{
    if (key == '0' && held_ms >= DASH_MS) {
        self.element = DASH_SHAPE;
    }
    if (held_ms < self.next_repeat || held_ms >= AGE_LONG_AGO - REPEAT_MS) {
        return;
    }
    if (key == '*') {
        self.next_repeat = AGE_LONG_AGO;
        show_offer(0);
    } else if (is_arrow(key) && self.mode == INITIALS_DIAL) {
        self.next_repeat = held_ms + REPEAT_MS;
        turn_dial(key);
    }
}

static void release(char key, age_t held_ms)
{
    if (key == '0') {
        sound_hold(0);
    }
    if (self.mode == INITIALS_KEYING) {
        self.mode = INITIALS_MORSE;
        self.code = morse_append(self.code, held_ms >= DASH_MS);
    }
}

/* With no name and no key, it waits for ever. */
static bool has_timed_out(void)
{
    if (self.mode == INITIALS_UNTOUCHED && !name_is_empty(&self.draft)) {
        return screen_has_idled(ACCEPT_UNTOUCHED_MS);
    }
    return self.last_key != '\0' && screen_has_idled(LEAVE_MS);
}

static void tick(void)
{
    /* The name is spelt round and round, once the win has had its cue. */
    if (cues_are_showing() || screen_age() >= (age_t)((letter_count() + 1) * LETTER_MS)) {
        screen_restart_age();
    }
    if (self.mode == INITIALS_MORSE) {
        if (screen_has_idled(MORSE_REST_MS)) {
            take_letter();
        }
    } else if (has_timed_out()) {
        close_and_spell(seats_offered_name());
    }
}

static void draw(void)
{
    const bool shows_name = self.mode < INITIALS_RESTING;
    if (self.mode >= INITIALS_KEYING) {
        canvas_paint(self.element, INK_AMBER,
                     self.mode == INITIALS_KEYING ? BRIGHTNESS_FULL : BRIGHTNESS_THIRD);
    } else if (shows_name && cues_are_showing()) {
        canvas_board(game_board()); /* the win's cue belongs in front of the board that was won */
    } else if (shows_name && !name_is_empty(&self.draft)) {
        canvas_spell(self.draft.letters, screen_age(), LETTER_MS);
    } else {
        canvas_glyph(self.dial);
    }
}

const FLASH screen_t screen_initials = {
    .trace = TABLE_TEXT("screen initials"),
    .enter = enter,
    .press = press,
    .hold = hold,
    .release = release,
    .draw = draw,
    .tick = tick,
    .takes_long_holds = true,
};
