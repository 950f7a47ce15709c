/* Stands in for the console when the port is the student's. It prints nothing and reads nothing. */
#include "board/sketch/serial_port.h"
#include "console/console.h"
#include "services/power.h"

void console_init(void)
{
}

void console_poll(void)
{
    if (serial_port_has_heard() && power_port_is_ready()) {
        power_note_byte();
    }
}

/* A game that prints all the time must not keep the toy awake. Once the toy is dark the game is not
 * called, and what it printed last goes out before the power-down. */
bool console_is_busy(void)
{
    const bool is_sending = serial_port_keep_sending();
    if (power_is_dark() && !is_sending) {
        serial_port_flush();
    }
    return power_is_dark() && is_sending;
}
