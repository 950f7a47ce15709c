/* The notes that a guest has asked for, which sound in turn. */
#ifndef PANEL_GUEST_NOTES_H
#define PANEL_GUEST_NOTES_H

#include <stdbool.h>
#include <stdint.h>

/* Ends a batch. Its notes play on, until the first of the next batch cuts in. */
void guest_notes_end_batch(void);

/* A batch holds 16, and any more are dropped. */
void guest_notes_add(uint16_t hertz, uint16_t ms);

/* Whether a note was added since the last batch ended. */
bool guest_notes_are_fresh(void);

/* Forgets those that have not begun. */
void guest_notes_drop(void);

/* Begins the next note if the buzzer is free. Returns whether anything is sounding. */
bool guest_notes_poll(void);

#endif
