/* Stands in for the console under `make WITHOUT=console`. It refuses whatever is typed. */
#include "console/console.h"

#include "hal/uart.h"
#include "io/clock.h"
#include "io/serial.h"
#include "services/has_console.h"

/* A refusal that a terminal echoes comes back sooner than this, and gets no answer. */
enum { BETWEEN_REFUSALS_MS = 200 };

static stopwatch_t since_refusal;

bool has_console(void)
{
    return false;
}

void console_init(void)
{
}

void console_poll(void)
{
    for (int16_t byte = 0; (byte = hal_uart_read()) != HAL_UART_EMPTY;) {
        if ((byte == '\r' || byte == '\n') && stopwatch_ms(&since_refusal) >= BETWEEN_REFUSALS_MS) {
            stopwatch_start(&since_refusal);
            say(TEXT("error: this build has no console\n"));
        }
    }
}

bool console_is_busy(void)
{
    return stopwatch_ms(&since_refusal) < BETWEEN_REFUSALS_MS;
}
