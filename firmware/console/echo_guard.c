/* Finds out whether the terminal echoes. */
#include "console/echo_guard.h"

#include "flash.h"
#include "hal/uart.h"
#include "io/clock.h"
#include "io/serial.h"

enum {
    PROBE = '~',
    ROUND_TRIP_MS = 100, /* through a USB bridge and a busy computer */
};

static enum ONE_BYTE { TRUSTING, DOUBTING, PROBING, DROPPING, WAITING } state;
static bool has_said_so;
static uint8_t recent[2]; /* the last bytes read, newest last */
static stopwatch_t since_byte;

/* A trial holds input up, so a pasted log of the console must not cause one. But only an echo has
 * "unknown command error:,", or shows our line ending as "^M^J". */
void echo_guard_see(uint8_t byte)
{
    if ((recent[0] == 'r' && recent[1] == ':' && byte == ',') ||
        (recent[0] == 'M' && recent[1] == '^' && byte == 'J')) {
        state = DOUBTING;
    }
    recent[0] = recent[1];
    recent[1] = byte;
}

static void judge(void)
{
    /* It was the last byte sent, so the HAL has kept it even if the echo overflowed. */
    const bool has_returned = hal_uart_holds(PROBE);
    if (!has_returned) {
        say(TEXT("\b \b"));
    } else if (!has_said_so) {
        say(TEXT("\nerror: the terminal echoes, switch its echo off\n"));
    }
    has_said_so = has_returned;
    state = has_returned ? DROPPING : TRUSTING;
}

echo_t echo_guard_poll(void)
{
    if (state == DOUBTING || (state == WAITING && hal_uart_has_input())) {
        say_char(PROBE);
        stopwatch_start(&since_byte);
        state = PROBING;
    } else if (state == DROPPING && hal_uart_read() != HAL_UART_EMPTY) {
        stopwatch_start(&since_byte);
    } else if (state == DROPPING && deadline_has_passed(&since_byte, ROUND_TRIP_MS)) {
        state = WAITING;
    } else if (state == PROBING && deadline_has_passed(&since_byte, ROUND_TRIP_MS)) {
        judge();
        return has_said_so ? ECHO_FOUND : ECHO_SUSPECTED;
    }
    return state == TRUSTING ? ECHO_NONE : ECHO_SUSPECTED;
}
