/* Start-up and the watchdog. */
#include "hal/system.h"

#include <avr/interrupt.h>
#include <avr/wdt.h>

#include "hal/avr/devices.h"

void hal_watchdog_feed(void)
{
    wdt_reset();
}

void hal_init(void)
{
    /* After a watchdog reset the watchdog is still running, on 16 ms, and WDRF keeps it so. The C
     * start-up code before this takes under 1 ms. */
    MCUSR = 0;
    wdt_enable(WATCHDOG_TIME);
    free_ram_set_up();

    ACSR = _BV(ACD);
    PRR = _BV(PRTWI) | _BV(PRSPI) | _BV(PRTIM0);

    buzzer_set_up();
    keypad_set_up();
    leds_set_up();
    uart_set_up();
    noise_set_up();
    clock_set_up();
    sei();
}
