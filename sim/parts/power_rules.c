/* The rules of power saving. */
#include "sim/parts/power_rules.h"

#include <stddef.h>

#include "sim/parts/chip.h"
#include "sim/parts/eeprom.h"
#include "sim/parts/guard.h"
#include "sim/parts/leds.h"
#include "sim/parts/ports.h"
#include "sim/parts/uart.h"

static const struct {
    const char *name;
    uint8_t stop_bit;
    uint16_t control;
    uint8_t on_bits;
} modules[] = {
    {"the ADC", PRADC, ADCSRA, ADEN}, {"the UART", PRUSART0, UCSR0B, RXEN0 | TXEN0},
    {"timer 0", PRTIM0, TCCR0B, CS},  {"timer 1", PRTIM1, TCCR1B, CS},
    {"timer 2", PRTIM2, TCCR2B, CS},  {"TWI", PRTWI, TWCR, TWEN},
    {"SPI", PRSPI, SPCR, SPE},
};

enum { MODULE_COUNT = sizeof modules / sizeof *modules };

static void check_clocks(void)
{
    for (size_t i = 0; i < MODULE_COUNT; i++) {
        if ((register_get(PRR) & modules[i].stop_bit) &&
            (register_get(modules[i].control) & modules[i].on_bits)) {
            guard_rule("%s is on while PRR stops its clock", modules[i].name);
        }
    }
}

void power_rules_attach(void)
{
    register_after_write(PRR, check_clocks);
    for (size_t i = 0; i < MODULE_COUNT; i++) {
        register_after_write(modules[i].control, check_clocks);
    }
}

void power_rules_check_power_down(void)
{
    if (uart_is_transmitting()) {
        guard_rule("power-down cuts off a byte that is being sent");
    }
    if (eeprom_is_writing()) {
        guard_rule("power-down during an EEPROM write keeps the oscillator running");
    }
    if (register_get(TCCR1A) & COM1B) {
        guard_rule("power-down freezes the buzzer in the middle of a note");
    }
    if (register_get(ADCSRA) & ADEN) {
        guard_rule("the ADC is on in power-down");
    }
    if ((register_get(ACSR) & ACD) == 0) {
        guard_rule("the comparator is on in power-down");
    }
    if (register_get(WDTCSR) & (WDE | WDIE)) {
        guard_rule("the watchdog is on in power-down");
    }
    if (ports_floating() != 0) {
        guard_rule("input %s floats in power-down", first_pin_name(ports_floating()));
    }
    if (!leds_are_parked()) {
        guard_rule("the LED pins are not all driven low in power-down");
    }
}
