/* What the toy is doing besides the game. One activity runs at a time, and this is its only owner:
 * beginning one ends the last, and each says here what interrupts it. */
#ifndef APP_ACTIVITY_H
#define APP_ACTIVITY_H

#include <stdbool.h>

#include "flash.h"
#include "io/keys.h"

typedef enum ONE_BYTE {
    ACTIVITY_NONE,
    ACTIVITY_DEMO,
    ACTIVITY_SELFTEST,
    ACTIVITY_MORSE
} activity_t;

activity_t activity_current(void);

void activity_begin_demo(void);

/* The message is as for morse_player_start(). */
void activity_begin_morse(const char *message);

/* Returns false, and changes nothing, in a build that has no self-test. */
bool activity_begin_selftest(void);

/* The rest is for the app alone. */

typedef enum ONE_BYTE {
    INTERRUPTION_KEY = 1 << 0,
    INTERRUPTION_LINE = 1 << 1, /* typed, refused or cancelled */
    INTERRUPTION_PLAY = 1 << 2, /* the board changed */
} interruption_t;

/* Ends the activity if it gives way to this. */
void activity_interrupt(interruption_t interruption);

/* Returns true if the activity has the keypad to itself, and so took the event. */
bool activity_takes_key(const key_event_t *event);

void activity_poll(void);

#endif
