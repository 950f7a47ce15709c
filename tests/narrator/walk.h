/* What the parts of the seeded walk share. */
#ifndef NARRATOR_WALK_H
#define NARRATOR_WALK_H

#include "panel/screen.h"
#include "tests/narrator/narrated.h"
#include "tests/support/check.h"

/* The toy at one moment. */
typedef struct {
    description_t words;
    char caption[512];
    screen_ref_t screen;
    position_t position;
    settings_t settings;
    scores_t scores;
    char key; /* that was then pressed */
    key_words_t promise;
} moment_t;

/* Just before the latest key, and at the moment that is being judged. */
extern moment_t before;
extern moment_t after;

/* moments.c */

void note(moment_t *moment);

#define EXPECT(condition) expect_that(condition, #condition)
void expect_that(bool is_so, const char *what);

/* Whether the caption `after` has these words. */
bool says(const char *words);

bool starts(const char *text, const char *start);
bool same(const char *one, const char *other);

/* lights.c */

/* The cells that toy_leds() shows as one of these. */
cells_t lit_as(const char *looks);
#define ANY_LOOK "RrGgAa"

/* Watches the lights for half a second, and holds them against the words. */
void check_lights(void);

#endif
