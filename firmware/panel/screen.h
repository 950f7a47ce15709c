/* The screens of the keypad-and-LED face. Each is a file that fills in one screen_t. */
#ifndef PANEL_SCREEN_H
#define PANEL_SCREEN_H

#include "core/rules.h"
#include "core/settings.h"
#include "flash.h"
#include "io/keys.h"
#include "io/text.h"

/* Keys are named by what is printed on them. Every screen has a `trace` and a `draw`; the other
 * callbacks may be NULL. */
typedef struct {
    text_t trace;
    void (*enter)(void);
    void (*press)(char key);
    void (*hold)(char key, age_t held_ms);    /* every pass, if the press was on this screen */
    void (*release)(char key, age_t held_ms); /* likewise, even if the screen has closed since */
    void (*draw)(void); /* every pass, on a clear canvas; it changes nothing else */
    void (*tick)(void); /* every pass, before drawing: the place for deadlines */

    bool takes_long_holds : 1; /* else a key that is held for 5 s begins the self-test */
    bool outlasts_sleep : 1;   /* else the toy wakes to the game */
    bool leaves_at_once : 1; /* it gets # even in the second after a game, when keys are ignored */
} screen_t;

typedef const FLASH screen_t *screen_ref_t;

extern const FLASH screen_t screen_game; /* in play, and after it */
extern const FLASH screen_t screen_initials;
extern const FLASH screen_t screen_menu;
extern const FLASH screen_t screen_choice;
extern const FLASH screen_t screen_scores;
extern const FLASH screen_t screen_demo;
extern const FLASH screen_t screen_selftest;
extern const FLASH screen_t screen_guest; /* panel/guests.h opens it */

void screen_open(screen_ref_t screen);

/* Returns to the menu if this screen was opened from there, else to the game. */
void screen_back(void);

screen_ref_t screen_current(void);

/* For animation: since the screen was opened or screen_restart_age() was called. */
age_t screen_age(void);
void screen_restart_age(void);

/* A deadline: whether that long has passed since the screen opened, or a key went down or up. */
bool screen_has_idled(age_t ms);

/* A tick for screens that a child may wander into: back to the game after 20 s without a key. */
void screen_leave_if_idle(void);

/* For the panel, when a key goes down or up. */
void screen_note_key(void);

/* Opens screen_choice on the values of `setting`. */
void screen_choice_open(setting_t setting);

/* Opens screen_game on the tally. */
void screen_game_open_tally(void);

/* For a face that describes the screens. */
setting_t screen_choice_setting(void);
uint8_t screen_choice_count(void); /* its values, and any guests that follow them */
uint8_t screen_scores_place(void);

/* The player whose tally the game's screen is showing, or PLAYER_COUNT. */
player_t screen_game_tally(void);

static inline bool key_is_cell(char key)
{
    return key >= '1' && key <= '9';
}

static inline bool key_is_arrow(char key)
{
    return key == '4' || key == '6';
}

static inline bool key_is_back(char key)
{
    return key == '*' || key == '#';
}

#endif
