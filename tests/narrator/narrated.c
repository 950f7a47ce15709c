/* The firmware on the host with the narrator beside it. */
#include "tests/narrator/narrated.h"

#include <string.h>

#include "board/pins.h"

enum { TAP_MS = 60, PAUSE_MS = 1100, LINE_MS = 300 };

void narrated_run(uint32_t ms)
{
    for (; ms > 0; ms--) {
        toy_run(1);
        narrator_poll();
    }
}

void narrated_hold(char key, uint32_t ms)
{
    toy_set_key(key, true);
    narrated_run(ms);
    toy_set_key(key, false);
    narrated_run(TAP_MS);
}

void narrated_press(const char *keys)
{
    for (; *keys != '\0'; keys++) {
        if (*keys == ' ') {
            narrated_run(PAUSE_MS);
        } else {
            narrated_hold(*keys, TAP_MS);
        }
    }
}

void narrated_type(const char *lines)
{
    host_send(lines, strlen(lines));
    host_send("\r", 1);
    narrated_run(LINE_MS);
    toy_output();
}

void narrated_unbox(bool has_colour, const char *lines)
{
    host_reset_world();
    host_world.has_colour = has_colour;
    toy_power_on();
    toy_type(lines);
    narrated_run(LINE_MS);
}

const char *narrated_caption(void)
{
    static char caption[MOST_LINES * sizeof(phrase_t)];
    const description_t *const description = narrator_describe();
    char *end = caption;
    for (uint8_t i = 0; i < description->line_count; i++) {
        if (description->lines[i].tone != TONE_UNSEEN) {
            end = stpcpy(stpcpy(end, i == 0 ? "" : "|"), description->lines[i].words.text);
        }
    }
    return caption;
}

const key_words_t *narrated_key(char key)
{
    static const char legend[] = KEYPAD_LEGEND;
    return &narrator_describe()->keys[strchr(legend, key) - legend];
}
