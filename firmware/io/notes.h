/* For writing tunes:
 *
 *     const FLASH note_t tune_hello[] = TUNE(NOTE(C5, 90), REST(40), NOTE(FS5, 250));
 *
 * Notes run from C3 to B7, with S for sharp; A4 is 440 Hz. A length is 1 to 1000 ms, and any other
 * stops the build. Two NOTEs of one pitch join into one. To hear the second afresh, write it as
 * AGAIN(C5, 90), which takes just as long. */
#ifndef IO_NOTES_H
#define IO_NOTES_H

#include "io/pitches.h"
#include "io/sound.h"

/* clang-format off */

/* The struct is only there because an assertion cannot stand in an expression by itself. */
#define CHECKED_LENGTH(ms, least, complaint)                                                       \
    (uint16_t)((ms) + 0 * sizeof(struct {                                                          \
        _Static_assert((ms) >= (least) && (ms) <= 1000, complaint);                                \
        char unused;                                                                               \
    }))

#define NOTE(name, ms) {PITCH(HZ_##name), CHECKED_LENGTH(ms, 1, "a note lasts 1 to 1000 ms")}
#define REST(ms)       {0, CHECKED_LENGTH(ms, 1, "a rest lasts 1 to 1000 ms")}
#define TUNE(...)      {__VA_ARGS__, {0, 0}}

/* It begins with a silence that is just long enough to hear. */
#define AGAIN_GAP(ms) ((ms) < 60 ? (ms) / 2 : 30)
#define AGAIN(name, ms)                                                                            \
    {0, AGAIN_GAP(ms)},                                                                            \
    {PITCH(HZ_##name), CHECKED_LENGTH(ms, 2, "an AGAIN lasts 2 to 1000 ms") - AGAIN_GAP(ms)}

/* clang-format on */

#endif
