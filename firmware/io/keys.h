/* The keypad as a stream of events. */
#ifndef IO_KEYS_H
#define IO_KEYS_H

#include <stdbool.h>
#include <stdint.h>

#include "flash.h"
#include "io/clock.h"
#include "io/debounce.h"

/* Every press is reported. Only the latest key is followed further: KEY_HELD once per pass, then
 * KEY_RELEASED when it comes up or another key is pressed. */
typedef enum ONE_BYTE { KEY_PRESSED, KEY_HELD, KEY_RELEASED } key_action_t;

typedef struct {
    key_action_t action;
    uint8_t key;   /* 4 * row + column */
    age_t held_ms; /* from first contact to last: the release delay is not part of it */
} key_event_t;

/* Keys that are already down count as stuck: they give no events until they have been released. */
void keys_init(void);

void keys_poll(void);

/* Takes the next event of this pass, if there is one. */
bool keys_next(key_event_t *event);

keys_t keys_down(void);

/* The key that is being followed, as a set; none once it is released. */
keys_t keys_followed(void);

/* Gives no more events for the key that is being followed. */
void keys_forget(void);

#endif
