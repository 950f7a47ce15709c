/* Plays tunes on the buzzer in the background. */
#ifndef IO_SOUND_H
#define IO_SOUND_H

#include <stdbool.h>
#include <stdint.h>

#include "flash.h"

/* Half a period in microseconds; 0 is silence. */
typedef uint16_t pitch_t;

#define PITCH(hz) ((pitch_t)(500000UL / (hz)))

typedef struct {
    pitch_t pitch;
    uint16_t ms;
} note_t;

/* A list of notes that ends with one of no length. io/notes.h has the way to write it. */
typedef const FLASH note_t *tune_t;

/* Each of these replaces whatever was sounding. */
void sound_play(tune_t tune);
void sound_play_note(pitch_t pitch, uint16_t ms);
void sound_hold(pitch_t pitch);

/* Whether a tune or a note has yet to end. */
bool sound_is_playing(void);

/* Call it last in a pass. A tune runs its course whether or not it is audible. */
void sound_poll(bool audible);

#endif
