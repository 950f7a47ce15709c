/* Where the heap ends, and the measure of free RAM. It takes the place of hal/avr/free_ram.c,
 * which would paint over a global String. */
#include "board/sketch/heap.h"

#include <stddef.h>

#include "flash.h"
#include "hal/avr/devices.h"
#include "hal/system.h"

enum { UNTOUCHED = 0xC5 };

extern uint8_t heap_start[] __asm__("__heap_start");
/* malloc()'s own. It is weak, so as not to bring malloc() into a sketch that has no use for it. */
extern uint8_t *heap_break __asm__("__brkval") __attribute__((weak));

OUT_OF_LINE uint8_t *heap_end(void)
{
    return &heap_break != NULL && heap_break != NULL ? heap_break : heap_start;
}

/* Only the console's `info` asks. */
void free_ram_set_up(void)
{
    if (!WITH_CONSOLE) {
        return;
    }
    for (volatile uint8_t *byte = heap_end(); (uintptr_t)byte < SP; byte++) {
        *byte = UNTOUCHED;
    }
}

/* The heap may have been larger than it is now, so the marks need not begin at its end. */
uint16_t hal_least_free_ram(void)
{
    uint16_t count = 0;
    for (const volatile uint8_t *byte = heap_end(); (uintptr_t)byte < SP; byte++) {
        count += *byte == UNTOUCHED;
    }
    return count;
}
