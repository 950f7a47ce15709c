/* The heartbeat of opponent/port.h, from timer 0. The guard looks at each change of hands between
 * the student's code and the toy's. */
#include <avr/interrupt.h>

#include "board/sketch/guard.h"
#include "opponent/background.h"
#include "opponent/port.h"

void port_set_heartbeat(bool is_on)
{
    const bool job_was_running = TIMSK0 != 0;
    TIMSK0 = 0;
    TCCR0B = 0;
    if (job_was_running) {
        guard_check();
    }
    if (is_on) {
        guard_seal();
        PRR &= (uint8_t)~_BV(PRTIM0);
        TCCR0B = _BV(CS02) | _BV(CS00); /* F_CPU / 1024, so 256 counts take 16 ms */
        TIMSK0 = _BV(OCIE0A);
    }
}

ISR(TIMER0_COMPA_vect)
{
    TIMSK0 = 0;
    sei();
    guard_check();
    background_beat();
    guard_seal();
    cli();
    TIMSK0 = _BV(OCIE0A);
}
