/* Arduino's Serial. It takes the place of hal/avr/uart.c. */
#include <Arduino.h>
#include <util/atomic.h>

extern "C" {
#include "board/sketch/serial_port.h"
#include "hal/uart.h"

void uart_set_up(void); /* as in hal/avr/devices.h, whose pins clash with Arduino's */
}

namespace
{

const unsigned long MONITORS_BAUD = 9600;

/* readString() and parseInt() wait this long for more. Arduino's second would stop the toy. */
const unsigned long END_OF_INPUT_MS = 50;

/* Only a class that derives from HardwareSerial may name its members. */
struct Queues : HardwareSerial {
    static uint8_t received()
    {
        return Serial.*&Queues::_rx_buffer_head;
    }

    static bool has_output()
    {
        return Serial.*&Queues::_tx_buffer_head != Serial.*&Queues::_tx_buffer_tail;
    }
};

} // namespace

void uart_set_up(void)
{
    PORTD |= _BV(PD0); /* on a bare chip nothing else keeps the input from floating */
    Serial.begin(MONITORS_BAUD);
    Serial.setTimeout(END_OF_INPUT_MS);
}

int16_t hal_uart_read(void)
{
    return Serial.read();
}

/* Unlike the console's, it waits for room. */
void hal_uart_write(uint8_t byte)
{
    Serial.write(byte);
}

bool serial_port_keep_sending(void)
{
    ATOMIC_BLOCK (ATOMIC_RESTORESTATE) {
        if (Queues::has_output()) {
            UCSR0B |= _BV(UDRIE0);
            return true;
        }
    }
    return false;
}

void serial_port_flush(void)
{
    Serial.flush();
}

bool serial_port_has_heard(void)
{
    static uint8_t seen;
    const uint8_t before = seen;
    seen = Queues::received();
    return seen != before;
}

void serial_port_run_event(void)
{
    serialEventRun();
}
