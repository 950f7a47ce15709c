/* Noting the toy's state, and reporting a step that went wrong. */
#include "app/game.h"
#include "app/store.h"
#include "tests/narrator/walk.h"

moment_t before;
moment_t after;

void expect_that(bool is_so, const char *what)
{
    if (!is_so) {
        fail_msg("at %u ms: not %s\nbefore: %s\nkey %c: %s\nnow: %s\nlights: %s", host_chip.now_ms,
                 what, before.caption, before.key, before.promise.press.text, narrated_caption(),
                 toy_leds());
    }
}

void note(moment_t *moment)
{
    snprintf(moment->caption, sizeof moment->caption, "%s", narrated_caption());
    moment->words = *narrator_describe();
    moment->screen = screen_current();
    moment->position = *game_position();
    moment->scores = *store_scores();
    for (setting_t setting = 0; setting < SETTING_COUNT; setting++) {
        moment->settings.values[setting] = store_setting(setting);
    }
}

bool starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool says(const char *words)
{
    return strstr(after.caption, words) != NULL;
}

bool same(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}
