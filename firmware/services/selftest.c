/* The wiring self-test. */
#include "services/selftest.h"

#include <string.h>

#include "core/cells.h"
#include "hal/leds.h"
#include "io/keyscan.h"
#include "io/notes.h"
#include "services/has_console.h"
#include "services/wiring.h"

enum {
    ASK_MS = 2000,
    SHOW_MS = 900,
    LED_MS = 400,
    STILL_DOWN_MS = 4000,
    LEAVE_HOLD_MS = 2000,
    LEAVE_PRESSES = 3,
    GIVE_UP_MS = 30000,

    KEY_1 = 0,
    KEY_1_REVERSED_4X4 = 15, /* D */
    KEY_1_REVERSED_4X3 = 10, /* 9 */

    QUEUE_SIZE = 8,
};

static const FLASH note_t start_tune[] = TUNE(NOTE(C5, 150), NOTE(C6, 150), NOTE(C7, 150));
static const FLASH note_t key_tune[] = TUNE(NOTE(G6, 60));
static const FLASH note_t fault_tune[] = TUNE(NOTE(G3, 250), REST(50), NOTE(G3, 250));

static struct {
    uint8_t last_key;
    uint8_t presses; /* of that key, running; 0 until a key is seen */
    bool has_named_all_leds;
    stopwatch_t since_input;

    selftest_view_t view;
    uint8_t next_led;
    char fault; /* shown again after each round of the LEDs */
    stopwatch_t since_view;
    uint16_t view_length;

    keys_t suspects; /* down ever since the start, and not yet reported */
    stopwatch_t since_suspected;
    uint8_t next_line;
    uint8_t shorted_lines;
    uint8_t silent_lines;
} test;

/* Outlives the test, which ends with reports of its own. */
static struct {
    report_t reports[QUEUE_SIZE];
    uint8_t oldest;
    uint8_t count;
    uint8_t silent_lines;
    bool end_is_untold;
} queue;

static void report(report_kind_t kind, uint8_t subject)
{
    if (has_console() && queue.count < QUEUE_SIZE) {
        queue.reports[(uint8_t)(queue.oldest + queue.count++) % QUEUE_SIZE] =
            (report_t){kind, subject};
    }
}

static uint8_t lowest_bit(uint16_t bits)
{
    return cells_pick(bits, 0);
}

bool selftest_next_report(report_t *taken)
{
    if (queue.count > 0) {
        *taken = queue.reports[queue.oldest++ % QUEUE_SIZE];
        queue.count--;
    } else if (queue.silent_lines != 0) {
        *taken = (report_t){REPORT_SILENT_LINE, lowest_bit(queue.silent_lines)};
        queue.silent_lines &= queue.silent_lines - 1;
    } else if (queue.end_is_untold) {
        *taken = (report_t){REPORT_ENDED, 0};
        queue.end_is_untold = false;
    } else {
        return false;
    }
    return true;
}

OUT_OF_LINE static void show(char character, uint16_t length)
{
    test.view.character = character;
    stopwatch_start(&test.since_view);
    test.view_length = length;
}

static void report_fault(report_kind_t kind, uint8_t subject, char letter)
{
    report(kind, subject);
    test.fault = letter;
    show(letter, ASK_MS);
    sound_play(fault_tune);
}

bool selftest_is_built(void)
{
    return true;
}

void selftest_start(void)
{
    memset(&test, 0, sizeof test);
    stopwatch_start(&test.since_input);
    test.suspects = keys_down();
    /* Keys that started the test get time to come up. There may be several, through a short. */
    if (keys_followed() != 0) {
        stopwatch_start(&test.since_suspected);
    }
    test.silent_lines = UINT8_MAX;
    report(REPORT_BEGUN, 0);
    show('1', ASK_MS);
    sound_play(start_tune);
}

void selftest_stop(void)
{
    keys_forget(); /* no screen saw that key go down */
    if (has_console()) {
        queue.silent_lines = test.presses != 0 ? test.silent_lines : 0;
        queue.end_is_untold = true;
    }
}

selftest_view_t selftest_view(void)
{
    return test.view;
}

static void check_ribbon(uint8_t key)
{
    if (key == KEY_1) {
        report(REPORT_RIBBON_GOOD, 0);
    } else if (key == KEY_1_REVERSED_4X4 || key == KEY_1_REVERSED_4X3) {
        report_fault(REPORT_RIBBON_REVERSED, 0, 'R');
    } else {
        report(REPORT_WRONG_KEY, 0);
    }
}

bool selftest_key(const key_event_t *event)
{
    if (event->action == KEY_PRESSED) {
        report(REPORT_KEY, event->key);
        show(wiring_key_legend(event->key), SHOW_MS);
        sound_play(key_tune);
        if (test.presses == 0) {
            check_ribbon(event->key);
        }
        test.presses = event->key == test.last_key ? test.presses + 1 : 1;
        test.last_key = event->key;
        stopwatch_start(&test.since_input);
        const unsigned heard = 1U << (event->key / HAL_KEYPAD_SIDE) |
                               1U << (HAL_KEYPAD_SIDE + event->key % HAL_KEYPAD_SIDE);
        test.silent_lines &= (uint8_t)~heard;
    }
    return test.presses == 0 || (test.presses < LEAVE_PRESSES && event->held_ms < LEAVE_HOLD_MS);
}

static void look_for_stuck_keys(void)
{
    test.suspects &= keys_down();
    if (test.suspects != 0 && deadline_has_passed(&test.since_suspected, STILL_DOWN_MS)) {
        const uint8_t key = lowest_bit(test.suspects);
        test.suspects ^= (keys_t)(1U << key);
        report_fault(REPORT_STUCK_KEY, key, 'K');
    }
}

/* A key joins a row to a column. Two rows or two columns joined with no key involved must touch. */
static void look_for_shorts(void)
{
    const uint8_t line = test.next_line++ % KEYSCAN_LINES;
    const uint8_t own_kind = line < HAL_KEYPAD_SIDE ? HAL_KEYPAD_ROWS : (uint8_t)~HAL_KEYPAD_ROWS;
    const uint8_t joined = keyscan_joined_to(line);
    const uint8_t unreported = joined & (uint8_t)~test.shorted_lines;
    if (unreported != 0 && (joined & ~own_kind) == 0) {
        const uint8_t other = lowest_bit(unreported);
        test.shorted_lines |= (uint8_t)(1U << line | 1U << other);
        report_fault(REPORT_SHORT, (uint8_t)(line * KEYSCAN_LINES + other), 'S');
    }
}

static void light_next_led(void)
{
    if (test.next_led == (hal_leds_have_colour() ? 2 * CELL_COUNT : CELL_COUNT)) {
        test.next_led = 0;
        test.has_named_all_leds = true;
        if (test.fault != '\0') {
            show(test.fault, ASK_MS);
            return;
        }
    }
    test.view.led = test.next_led++;
    show('\0', LED_MS);
    if (!test.has_named_all_leds) {
        report(REPORT_LED, test.view.led);
    }
}

bool selftest_poll(void)
{
    clock_wake_within(1); /* a short wakes nothing */

    /* What can wait does, so that the queue keeps room for keys. */
    if (!has_console() || queue.count == 0) {
        look_for_stuck_keys();
        look_for_shorts();
    }
    if (deadline_has_passed(&test.since_view, test.view_length)) {
        light_next_led();
    }
    return !deadline_has_passed(&test.since_input, GIVE_UP_MS);
}
