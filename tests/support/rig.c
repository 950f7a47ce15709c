/* The shipped hex on the virtual board. */
#include "tests/support/rig.h"

#include "sim/files/hex.h"
#include "sim/parts/guard.h"
#include "sim/parts/keypad.h"
#include "sim/parts/leds.h"
#include "sim/parts/uart.h"
#include "sim/parts/uno.h"
#include "tests/support/check.h"

#define START_TIME MILLISECONDS(520)
#define TAP_TIME   MILLISECONDS(65)
#define QUIET_TIME MILLISECONDS(10)

enum { OUTPUT_SIZE = 1 << 20, GLANCES_PER_BLINK = 45 };

static struct {
    char text[OUTPUT_SIZE];
    size_t length;
    uint8_t last_byte;
    ticks_t last_time;
} output;

static void keep_byte(uint8_t byte)
{
    assert_true(output.length < OUTPUT_SIZE - 1);
    assert_true(byte != '\n' || output.last_byte == '\r');
    if (byte != '\r') {
        output.text[output.length++] = (char)byte;
    }
    output.last_byte = byte;
    output.last_time = timeline_now();
}

static void load(const char *hex_path, const char *board, uint64_t seed,
                 void (*on_warning)(const char *line))
{
    static uno_config_t config;
    config.on_warning = on_warning;
    config.model = board_model_named(board);
    assert_non_null(config.model);
    config.noise_seed = seed;
    memset(config.flash, 0xFF, sizeof config.flash);
    text_error_t error;
    if (!hex_parse_program(text_read_file(hex_path, "hex file"), config.flash, FLASH_SIZE,
                           &error)) {
        text_fail(hex_path, &error);
    }
    uno_create(&config);
    uart_hold_rate(on_warning == NULL);
    uart_listen(keep_byte);
    output.length = 0;
    output.last_time = 0;
}

void rig_load(const char *hex_path, const char *board, uint64_t seed)
{
    load(hex_path, board, seed, NULL);
}

void rig_load_lenient(const char *hex_path, void (*on_warning)(const char *line))
{
    load(hex_path, "uno", 0, on_warning);
}

void rig_start(const char *board, uint64_t seed)
{
    char path[64];
    snprintf(path, sizeof path, "build/%s/tictactoe.hex", board);
    rig_load(path, board, seed);
    uno_set_power(true);
    rig_run(START_TIME);
}

void rig_power_cycle(void)
{
    uno_set_power(false);
    uno_set_power(true);
    rig_run(MILLISECONDS(50));
    assert_has(rig_output(), "Tic-tac-toe");
}

void rig_run(ticks_t length)
{
    if (!uno_run(length)) {
        fail_msg("%s", guard_fault());
    }
}

void rig_settle(void)
{
    do {
        rig_run(QUIET_TIME);
    } while (uart_unsent() > 0 || timeline_now() - output.last_time < QUIET_TIME);
}

const char *rig_output(void)
{
    static char text[OUTPUT_SIZE];
    memcpy(text, output.text, output.length);
    text[output.length] = '\0';
    output.length = 0;
    return text;
}

void rig_send(const char *text)
{
    assert_true(uart_send(text, strlen(text)));
}

const char *rig_type(const char *lines)
{
    rig_settle();
    rig_output();
    rig_send(lines);
    rig_send("\r");
    rig_settle();
    const char *const echo_end = strchr(rig_output(), '\n');
    assert_non_null(echo_end);
    return echo_end + 1;
}

void rig_hold(char key, ticks_t length)
{
    keypad_set(key, true);
    rig_run(keypad_bounce_length() + length);
    keypad_set(key, false);
    rig_run(keypad_bounce_length() + TAP_TIME);
}

void rig_press(const char *keys)
{
    for (; *keys != '\0'; keys++) {
        if (*keys == ' ') {
            rig_run(MILLISECONDS(1100));
        } else {
            rig_hold(*keys, TAP_TIME);
        }
    }
}

static char read_mark(unsigned red_glances, unsigned green_glances, unsigned dark_glances)
{
    if (dark_glances == GLANCES_PER_BLINK || red_glances == GLANCES_PER_BLINK) {
        return red_glances == 0 ? '.' : 'X';
    }
    const bool is_o = leds_have_colour() ? green_glances == GLANCES_PER_BLINK
                                         : red_glances > GLANCES_PER_BLINK / 4 &&
                                               dark_glances > GLANCES_PER_BLINK / 4;
    return is_o ? 'O' : '?';
}

const char *rig_marks(void)
{
    unsigned glances[LED_COUNT]['R' + 1] = {0};
    for (int i = 0; i < GLANCES_PER_BLINK; i++) {
        const leds_meter_t start = leds_meter();
        rig_run(LEDS_GLANCE);
        for (uint8_t led = 0; led < LED_COUNT; led++) {
            glances[led][(uint8_t)leds_look_since(&start, led)]++;
        }
    }
    static char marks[LED_COUNT + 1];
    for (uint8_t led = 0; led < LED_COUNT; led++) {
        marks[led] = read_mark(glances[led]['R'], glances[led]['G'], glances[led]['.']);
    }
    return marks;
}
