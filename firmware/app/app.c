/* Starts and runs everything below the two faces. */
#include "app/app.h"

#include <string.h>

#include "app/activity.h"
#include "app/dice.h"
#include "app/events.h"
#include "app/seats.h"
#include "app/store.h"
#include "board/pins.h"
#include "io/clock.h"
#include "io/sound.h"
#include "services/power.h"
#include "services/wiring.h"

static bool was_dark;

void app_init(void)
{
    keys_init();
    store_init();
    clock_begin_pass();
    power_stay_awake();
    if (keys_down() & (1U << strcspn(KEYPAD_LEGEND, "#"))) {
        store_set_defaults();
    }
    game_init();
}

void app_begin_pass(void)
{
    clock_begin_pass();
    if (store_poll(seats_early_win())) {
        events_trace(TEXT("saved"), 0);
    }
    keys_poll();
    dice_poll();
    game_poll();
    activity_poll();

    if (was_dark != power_is_dark()) {
        was_dark = !was_dark;
        events_trace(was_dark ? TEXT("asleep") : TEXT("awake"), 0);
    }
}

void app_end_pass(bool console_is_busy)
{
    /* The self-test is there to try the buzzer, whatever the setting. */
    const bool is_wanted =
        store_setting(SETTING_SOUND) == SOUND_ON || activity_current() == ACTIVITY_SELFTEST;
    sound_poll(is_wanted && !power_is_dark()); /* a jammed key can hold a tone for ever */
    power_sleep(console_is_busy || store_is_saving() || activity_current() != ACTIVITY_NONE);
}

bool app_next_key(key_event_t *event)
{
    while (keys_next(event)) {
        if (event->action == KEY_PRESSED) {
            events_trace(TEXT("key %"), wiring_key_legend(event->key));
            if (!power_admit_key()) {
                continue;
            }
        }
        if (!activity_takes_key(event)) {
            return true;
        }
    }
    return false;
}

void app_input_arrived(source_t source)
{
    if (source == FROM_KEYPAD) {
        dice_note_input();
    }
    activity_interrupt(source == FROM_KEYPAD ? INTERRUPTION_KEY : INTERRUPTION_LINE);
    game_finish_thinking();
}
