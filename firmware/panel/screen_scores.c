/* Spells the highscore table: rank, initials and points, entry after entry. */
#include "app/store.h"
#include "io/decimal.h"
#include "panel/actions.h"
#include "panel/cues.h"
#include "panel/screen.h"

enum { CHARACTER_MS = 500, ENTRY_SIZE = sizeof "16 ABC 65535  " };

static uint8_t place;
static char text[ENTRY_SIZE];

uint8_t screen_scores_place(void)
{
    return place;
}

static void enter(void)
{
    place = 0;
}

static void step(bool forwards)
{
    place = scores_step(store_scores(), place, forwards);
    screen_restart_age();
}

action_t screen_scores_action(char key)
{
    return key_is_back(key)    ? ACTION_BACK
           : key_is_arrow(key) ? ACTION_STEP
           : key_is_cell(key)  ? ACTION_SHOW_GAME
                               : ACTION_REFUSE;
}

static void press(char key)
{
    const action_t action = screen_scores_action(key);
    if (action == ACTION_STEP) {
        step(key == '6');
        cues_play(CUE_TAP); /* the new rank may look like what was showing */
    } else {
        actions_do(action);
    }
}

/* Returns the length. */
static uint8_t write_entry(void)
{
    const score_t *const score = &store_scores()->entries[place];
    char *end = decimal_write(text, place + 1);
    *end++ = ' ';
    for (const char *letter = score->name.letters; *letter != '\0'; letter++) {
        *end++ = *letter;
    }
    *end++ = ' ';
    end = decimal_write(end, score->points);
    *end++ = ' ';
    *end++ = ' ';
    *end = '\0';
    return (uint8_t)(end - text);
}

static void tick(void)
{
    if (place >= store_scores()->count) {
        place = 0; /* the console has removed it */
    }
    if (screen_age() >= write_entry() * CHARACTER_MS) {
        step(true);
        write_entry();
    }
}

static void draw(void)
{
    if (store_scores()->count == 0) {
        canvas_glyph('-');
    } else {
        canvas_spell(text, screen_age(), CHARACTER_MS);
    }
}

const FLASH screen_t screen_scores = {
    .trace = TABLE_TEXT("screen scores"),
    .enter = enter,
    .press = press,
    .draw = draw,
    .tick = tick,
};
