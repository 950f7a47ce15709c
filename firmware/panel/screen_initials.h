/* Where the naming of a win stands. docs/playing.md gives the rules. */
#ifndef PANEL_SCREEN_INITIALS_H
#define PANEL_SCREEN_INITIALS_H

#include "core/cells.h"
#include "core/morse.h"
#include "core/scores.h"
#include "flash.h"
#include "io/clock.h"

typedef enum ONE_BYTE {
    INITIALS_SEAT,     /* the lights spell the draft, which is the seat's name */
    INITIALS_OFFER,    /* likewise, but it is from the table, or was typed */
    INITIALS_SPELLING, /* they show the dial, or the Morse code */
} initials_mode_t;

typedef struct {
    initials_mode_t mode;
    name_t draft;
    char last_key;       /* '\0' while the initials are untouched */
    bool is_first_press; /* that alone has made the letter in hand */
    age_t next_repeat;   /* of the key that is down */
    uint8_t offered_place;

    /* The letter in hand is on the dial, or in Morse code; or there is none. */
    char dial;
    bool is_dialled;
    bool is_keying; /* the Morse key is down */
    morse_t code;
    cells_t element; /* the shape of the dot or dash that was keyed last; 0 if there is no code */
} initials_t;

/* Starts afresh, for a new claim. The screen opens when no activity is in its way. */
void screen_initials_begin(void);

/* The rest is for the web page. The name that leaving would give is seats_offered_name(). */

const initials_t *screen_initials_state(void);

bool screen_initials_has_letter(void);

/* What taking a letter would add. For bad Morse code it is no capital. */
char screen_initials_letter(void);

/* Where that arrow would turn the dial. */
char screen_initials_turned(char key);

/* Makes none to three typed letters the draft. They count at once, and `#` finishes. */
void screen_initials_type(const name_t *name);

enum { KEY_TYPED = 't' }; /* the `last_key` after that */

#endif
