/* The one activity. */
#include "app/activity.h"

#include "app/demo.h"
#include "services/has_console.h"
#include "services/morse_player.h"
#include "services/selftest.h"

static activity_t current;
static uint8_t gives_way_to; /* a set of interruption_t */

activity_t activity_current(void)
{
    return current;
}

/* The only place where the activity changes. */
static void change_to(activity_t next, uint8_t interruptions)
{
    switch (current) {
    case ACTIVITY_SELFTEST:
        selftest_stop();
        break;
    case ACTIVITY_MORSE:
        if (has_console()) {
            morse_player_stop();
        }
        break;
    case ACTIVITY_DEMO:
    case ACTIVITY_NONE:
        break;
    }
    current = next;
    gives_way_to = interruptions;
    clock_wake_within(0); /* a face's turn in this pass may be over */
}

static void end(void)
{
    change_to(ACTIVITY_NONE, 0);
}

void activity_begin_demo(void)
{
    change_to(ACTIVITY_DEMO, INTERRUPTION_KEY | INTERRUPTION_LINE);
    demo_start();
}

void activity_begin_morse(const char *message)
{
    change_to(ACTIVITY_MORSE, INTERRUPTION_KEY | INTERRUPTION_PLAY);
    morse_player_start(message);
}

bool activity_begin_selftest(void)
{
    if (!selftest_is_built()) {
        return false;
    }
    change_to(ACTIVITY_SELFTEST, INTERRUPTION_LINE);
    selftest_start();
    return true;
}

void activity_interrupt(interruption_t interruption)
{
    if (gives_way_to & interruption) {
        end();
    }
}

bool activity_takes_key(const key_event_t *event)
{
    if (current != ACTIVITY_SELFTEST) {
        return false;
    }
    if (!selftest_key(event)) {
        end();
    }
    return true;
}

static bool goes_on(void)
{
    switch (current) {
    case ACTIVITY_DEMO:
        return demo_poll();
    case ACTIVITY_SELFTEST:
        return selftest_poll();
    case ACTIVITY_MORSE:
        return has_console() && morse_player_poll();
    case ACTIVITY_NONE:
        break;
    }
    return true;
}

void activity_poll(void)
{
    if (!goes_on()) {
        end();
    }
}
