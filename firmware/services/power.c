/* When to sleep. */
#include "services/power.h"

#include "flash.h"
#include "hal/leds.h"
#include "hal/sleep.h"
#include "hal/uart.h"
#include "io/clock.h"
#include "io/keys.h"
#include "io/keyscan.h"

enum {
    MINUTE_MS = 60000U,
    IDLE_MINUTES = 3,
    QUIET_MS = 51,
    TYPING_PAUSE_MS = 1500,
    HAND_LANDS_MS = 400, /* no longer, since one of its keys may stay stuck */
};

/* After a power-down. The keypad and the port share one interrupt, and the pulse that woke the chip
 * may be over before it runs, so the cause is judged from what follows. */
typedef enum ONE_BYTE {
    WAKING_IS_OVER,
    WAKING_UNEXPLAINED, /* a spike, or a byte that was lost whole while the crystal started */
    WAKING_BY_KEY,
    WAKING_IN_A_LINE,
    WAKING_AFTER_A_LINE,
} waking_t;

static struct {
    stopwatch_t minute;
    uint8_t idle_minutes;
    bool is_dark;
    bool has_heard_port;
    waking_t untold_loss; /* the waking that lost input, or WAKING_IS_OVER */

    /* The keys of the hand that woke the toy, until they come up. */
    keys_t hand;
    stopwatch_t since_woken;

    waking_t waking;
    keys_t down_before;
    stopwatch_t quiet;
} self;

void power_stay_awake(void)
{
    stopwatch_start(&self.minute);
    self.idle_minutes = 0;
    if (self.is_dark) {
        self.is_dark = false;
        hal_leds_park(false);
    }
}

bool power_admit_key(void)
{
    if (self.is_dark) {
        self.hand = keys_followed();
        stopwatch_start(&self.since_woken);
    }
    power_stay_awake();
    if (self.hand == 0 || stopwatch_ms(&self.since_woken) >= HAND_LANDS_MS) {
        return true;
    }
    self.hand |= keys_followed();
    keys_forget();
    return false;
}

bool power_note_byte(void)
{
    const bool is_first = !self.has_heard_port;
    self.has_heard_port = true;
    power_stay_awake();
    return is_first;
}

bool power_port_is_ready(void)
{
    return self.waking == WAKING_IS_OVER;
}

bool power_take_lost_input(void)
{
    const waking_t loss = self.untold_loss;
    self.untold_loss = WAKING_IS_OVER;
    /* The line is about to be typed again. */
    self.has_heard_port |= loss == WAKING_IN_A_LINE || loss == WAKING_AFTER_A_LINE;
    return loss != WAKING_IS_OVER;
}

bool power_is_dark(void)
{
    return self.is_dark;
}

static void judge_waking(void)
{
    /* A key that woke the chip shows at once. A later one explains nothing. */
    if (self.waking == WAKING_UNEXPLAINED && keys_down() != self.down_before &&
        stopwatch_ms(&self.quiet) < QUIET_MS) {
        self.waking = WAKING_BY_KEY;
    }
    for (int16_t byte = 0; (byte = hal_uart_read()) != HAL_UART_EMPTY;) {
        const bool ends_line = byte == '\r' || byte == '\n' || byte == '\0';
        self.waking = ends_line ? WAKING_AFTER_A_LINE : WAKING_IN_A_LINE;
        stopwatch_start(&self.quiet);
        power_stay_awake();
    }

    /* The rest of a line that has lost its beginning must not run, so wait for its typist. */
    const bool may_go_on = self.waking == WAKING_UNEXPLAINED || self.waking == WAKING_IN_A_LINE;
    if (deadline_has_passed(&self.quiet, may_go_on ? TYPING_PAUSE_MS : QUIET_MS)) {
        if (self.waking != WAKING_BY_KEY) {
            /* If it is unexplained, stay dark, but listen for a while. */
            self.untold_loss = self.waking;
            stopwatch_start(&self.minute);
            self.idle_minutes = 0;
        }
        self.waking = WAKING_IS_OVER;
    }
}

static void power_down(void)
{
    self.down_before = keys_down();
    stopwatch_start(&self.quiet);
    keyscan_listen(keys_down()); /* so that it wakes even if some keys are stuck down */
    self.waking = hal_sleep_power_down() ? WAKING_UNEXPLAINED : WAKING_IS_OVER;
    keyscan_listen(0);
}

void power_sleep(bool busy)
{
    self.hand &= keys_down();
    if (deadline_repeats(&self.minute, MINUTE_MS) && self.idle_minutes < IDLE_MINUTES) {
        self.idle_minutes++;
    }

    if (self.waking != WAKING_IS_OVER) {
        judge_waking();
    } else if (!busy && self.idle_minutes == IDLE_MINUTES) {
        if (!self.is_dark) {
            self.is_dark = true;
            hal_leds_park(true);
        } else if (!self.has_heard_port) {
            /* Waking loses bytes, so this is only for a toy whose console nobody uses. */
            power_down();
            return;
        }
    }
    clock_sleep();
}
