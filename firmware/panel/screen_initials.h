/* Where the spelling of a winner's initials stands. docs/playing.md gives the rules. */
#ifndef PANEL_SCREEN_INITIALS_H
#define PANEL_SCREEN_INITIALS_H

#include "core/cells.h"
#include "core/morse.h"
#include "core/scores.h"
#include "flash.h"
#include "io/clock.h"

typedef enum ONE_BYTE {
    INITIALS_UNTOUCHED, /* the draft is the seat's name, which the lights spell */
    INITIALS_OFFER,     /* it is a name from the table, spelt likewise */
    INITIALS_RESTING,   /* it has been edited, and the dial is back on A */
    INITIALS_DIAL,      /* from here on, a letter is in hand: the dial has been turned */
    INITIALS_KEYING,    /* the Morse key is down */
    INITIALS_MORSE,     /* it is up, and a rest will take the letter */
} initials_mode_t;

typedef struct {
    initials_mode_t mode;
    initials_mode_t mode_without_letter; /* UNTOUCHED until the draft is edited, then RESTING */
    name_t draft;
    uint8_t new_letters; /* how many at the draft's end were made here */
    char last_key;       /* '\0' before the first press */
    bool is_first_press; /* that alone has made the letter in hand */
    age_t next_repeat;   /* of the key that is down */

    char dial;
    morse_t code;
    cells_t element; /* the shape of the dot or dash that was keyed last */
    uint8_t offered_place;
} initials_t;

/* Starts afresh, for a new claim. The screen opens when no activity is in its way. */
void screen_initials_begin(void);

/* For a face that describes the screen. The name that leaving would give is seats_offered_name().
 */
const initials_t *screen_initials_state(void);

/* Whether that key would start the next game now. */
bool screen_initials_plays_on(char key);

#endif
