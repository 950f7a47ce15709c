/* Plays tunes on the buzzer. */
#include "io/sound.h"

#include "hal/buzzer.h"
#include "io/clock.h"

static struct {
    tune_t next_note;
    age_t length; /* of the note that is playing */
    stopwatch_t since_note;
    bool is_playing;
    pitch_t wanted;
    pitch_t sounding;
} self;

OUT_OF_LINE void sound_play(tune_t tune)
{
    self.next_note = tune;
    self.length = 0;
    self.is_playing = true;
}

void sound_play_note(pitch_t pitch, uint16_t ms)
{
    static const FLASH note_t end = {0, 0};
    sound_play(&end);
    self.wanted = pitch;
    self.length = ms;
    stopwatch_start(&self.since_note);
}

void sound_hold(pitch_t pitch)
{
    self.is_playing = false;
    self.wanted = pitch;
}

bool sound_is_playing(void)
{
    return self.is_playing;
}

void sound_poll(bool audible)
{
    if (self.is_playing && deadline_has_passed(&self.since_note, self.length)) {
        stopwatch_start(&self.since_note);
        self.wanted = self.next_note->pitch;
        self.length = self.next_note->ms;
        self.is_playing = self.length != 0;
        self.next_note++;
    }

    const pitch_t pitch = audible ? self.wanted : 0;
    if (pitch != self.sounding) {
        self.sounding = pitch;
        hal_buzzer_set(pitch);
    }
}
