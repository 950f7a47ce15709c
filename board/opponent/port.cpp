/* The calls of opponent/port.h that need C++: the student's function, and Arduino's Serial. */
#include <Arduino.h>

extern "C" {
#include "opponent/port.h"
}

/* The linker takes a weak function only if there is no other. Only then is its call an error. */
void no_choose_move(void) __attribute__((
    error("The tab opponent.cpp needs uint8_t choose_move(void), written just so.")));

__attribute__((weak)) uint8_t choose_move(void)
{
    no_choose_move();
    return 0;
}

namespace
{

/* A grading asks thousands of times, so a player that prints would take half an hour and bury the
 * report. Serial reaches the port's registers through pointers: while it is muted, they lead to two
 * bytes of RAM. Only a class that derives from HardwareSerial may name them. */
struct Mute : HardwareSerial {
    static void set(bool is_muted)
    {
        static volatile uint8_t data;
        static volatile uint8_t status;
        typedef volatile uint8_t *register_t;
        register_t &data_register = const_cast<register_t &>(Serial.*&Mute::_udr);
        register_t &status_register = const_cast<register_t &>(Serial.*&Mute::_ucsra);

        if (is_muted != (data_register == &data)) {
            Serial.flush();
            UCSR0B &= ~_BV(RXCIE0); /* its handler could not take a byte from the port */
            status = _BV(TXC0);
            data_register = is_muted ? &data : &UDR0;
            status_register = is_muted ? &status : &UCSR0A;
            if (!is_muted) {
                UCSR0B |= _BV(RXCIE0);
            }
        }
    }
};

} // namespace

uint8_t port_choose_move(void)
{
    return choose_move();
}

void port_mute(void)
{
    Mute::set(true);
}

void port_put(char character)
{
    Mute::set(false);
    if (character == '\n') {
        Serial.write('\r');
    }
    Serial.write(character);
}
