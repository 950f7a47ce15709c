/* The notes that a guest has asked for. */
#include "panel/guest_notes.h"

#include "io/sound.h"

enum {
    MOST_NOTES = 16,
    LOWEST_HERTZ = 60, /* a slower wave only clicks, and warms the buzzer */
    GAP_MS = 30,       /* or a note that is repeated would join the last */
};

static struct {
    note_t waiting[MOST_NOTES - 1]; /* the first begins at once */
    uint8_t count;
    uint8_t next;
    pitch_t last_pitch;
    bool is_fresh;
} self;

static void play(pitch_t pitch, uint16_t ms)
{
    self.last_pitch = pitch;
    sound_play_note(pitch, ms);
}

void guest_notes_end_batch(void)
{
    self.is_fresh = false;
}

void guest_notes_add(uint16_t hertz, uint16_t ms)
{
    const pitch_t pitch = (pitch_t)(hertz < LOWEST_HERTZ ? 0 : PITCH(hertz));
    if (!self.is_fresh) {
        self.is_fresh = true;
        guest_notes_drop();
        play(pitch, ms);
    } else if (self.count < COUNT_OF(self.waiting)) {
        self.waiting[self.count++] = (note_t){pitch, ms};
    }
}

bool guest_notes_are_fresh(void)
{
    return self.is_fresh;
}

OUT_OF_LINE void guest_notes_drop(void)
{
    self.count = 0;
    self.next = 0;
}

bool guest_notes_poll(void)
{
    if (!sound_is_playing() && self.next < self.count) {
        note_t *const note = &self.waiting[self.next];
        if (note->pitch == self.last_pitch && note->pitch != 0 && note->ms > GAP_MS) {
            note->ms -= GAP_MS;
            play(0, GAP_MS);
        } else {
            self.next++;
            play(note->pitch, note->ms);
        }
    }
    return sound_is_playing();
}
