/* The measure of free RAM. */
#include "hal/avr/devices.h"
#include "hal/system.h"

enum { UNTOUCHED = 0xC5 };

/* From the linker: the first byte after the variables. */
extern uint8_t first_free_byte[] __asm__("__heap_start");

void free_ram_set_up(void)
{
    for (volatile uint8_t *byte = first_free_byte; (uintptr_t)byte < SP; byte++) {
        *byte = UNTOUCHED;
    }
}

uint16_t hal_least_free_ram(void)
{
    const volatile uint8_t *byte = first_free_byte;
    while (*byte == UNTOUCHED) {
        byte++;
    }
    return (uint16_t)(byte - first_free_byte);
}
