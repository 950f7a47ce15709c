/* Stops the toy. */
#include "board/sketch/halt.h"

#include <avr/interrupt.h>

#include "hal/avr/devices.h"
#include "hal/buzzer.h"
#include "hal/leds.h"
#include "hal/sleep.h"
#include "hal/system.h"

enum { BLINK_MS = 250, OUTER_COLUMNS = HAL_LED_RED | HAL_LED_RED << 2 };

static const FLASH char opening[] = "\r\nThe toy stopped: ";
static const FLASH char line_end[] = "\r\n";

OUT_OF_LINE static void print(const FLASH char *text)
{
    while (*text != '\0') {
        hal_watchdog_feed();
        if (bit_is_set(UCSR0A, UDRE0)) {
            UDR0 = (uint8_t)*text++;
        }
    }
}

__attribute__((noreturn, noinline)) static void explain(const FLASH char *reason)
{
    hal_buzzer_set(0);
    hal_leds_park(true);
    PCICR = 0;
    TIMSK0 = 0;
    UCSR0B = _BV(TXEN0); /* at the rate that it has, but with no interrupts */
    print(opening);
    print(reason);
    print(line_end);

    for (uint8_t row = 0; row < HAL_LED_ROWS; row++) {
        const hal_led_step_t step = {row == 1 ? HAL_LED_RED << 1 : OUTER_COLUMNS, HAL_LED_PHASES};
        hal_leds_set_row(row, &step);
    }
    for (bool is_dark = false;; is_dark = !is_dark) {
        hal_watchdog_feed();
        hal_leds_park(is_dark);
        hal_sleep_idle(BLINK_MS); /* which enables interrupts again */
    }
}

void halt(const FLASH char *reason)
{
    cli();
    SP = RAMEND;
    explain(reason);
}
