/* Which screen is showing. */
#include "panel/screen.h"

#include <assert.h>
#include <stddef.h>

#include "app/events.h"

enum { LEAVE_IDLE_MS = 20000 };

static screen_ref_t current = &screen_game;
static bool came_from_menu;
static stopwatch_t age;
static stopwatch_t idle;

void screen_open(screen_ref_t screen)
{
    assert(screen->trace != NULL && screen->draw != NULL);
    if (screen != current) {
        events_trace(screen->trace, 0);
    }
    came_from_menu = current == &screen_menu;
    current = screen;
    screen_restart_age();
    screen_note_key();
    if (screen->enter != NULL) {
        screen->enter();
    }
}

void screen_back(void)
{
    screen_open(came_from_menu ? &screen_menu : &screen_game);
}

screen_ref_t screen_current(void)
{
    return current;
}

OUT_OF_LINE age_t screen_age(void)
{
    return stopwatch_ms(&age);
}

void screen_restart_age(void)
{
    stopwatch_start(&age);
}

OUT_OF_LINE bool screen_has_idled(age_t ms)
{
    return deadline_has_passed(&idle, ms);
}

void screen_leave_if_idle(void)
{
    if (screen_has_idled(LEAVE_IDLE_MS)) {
        screen_open(&screen_game);
    }
}

void screen_note_key(void)
{
    stopwatch_start(&idle);
}
