/* What the guard watches. */
#include "board/sketch/guard.h"

#include <avr/interrupt.h>

#include "app/store.h"
#include "board/sketch/halt.h"
#include "board/sketch/heap.h"
#include "board/sketch/serial_port.h"
#include "hal/system.h"
#include "io/journal.h"

enum {
    TOYS_STACK = 280, /* its deepest, with some to spare */
    FENCE = 0x5AC3,
};

static const FLASH char out_of_memory[] = "memory ran out. Use smaller arrays.";
static const FLASH char stray_write[] = "your game wrote outside an array.";

/* The linker puts this section above all other variables, where the stack comes to it first. */
__attribute__((section(".noinit"))) static volatile uint16_t fence;

static uint16_t seal;

OUT_OF_LINE static uint16_t add_bytes(uint16_t sum, const void *start, uint8_t count)
{
    /* Volatile, since the compiler takes it that no array is overrun. */
    const volatile uint8_t *byte = start;
    do {
        sum = (uint16_t)(sum << 1 | sum >> 15) + *byte++;
    } while (--count != 0);
    return sum;
}

/* Of all that a save is made from. */
static uint16_t checksum(void)
{
    uint8_t size = 0;
    const void *const journal = journal_memory(&size);
    return add_bytes(add_bytes(0, journal, size), store_scores(), sizeof(scores_t));
}

OUT_OF_LINE static void check_room(void)
{
    if (fence != FENCE || (uintptr_t)heap_end() > RAMEND - TOYS_STACK) {
        halt(out_of_memory);
    }
}

void guard_start(void)
{
    fence = FENCE;
    check_room();
}

OUT_OF_LINE void guard_seal(void)
{
    seal = checksum();
}

void guard_check(void)
{
    check_room();
    if (checksum() != seal) {
        halt(stray_write);
    }
}

#if WITH_CONSOLE
/* There is no room for the timer below. That build needs an Uno, where the watchdog will do. */
void guard_begin_call(void)
{
    guard_seal();
}

void guard_end_call(void)
{
    guard_check();
}
#else
enum { LONGEST_CALL_TICKS = 1000 }; /* of 1.024 ms */

static const FLASH char endless_call[] = "your game waited in a loop. Go on in on_time().";

static volatile uint16_t ticks;

/* It stands in for the watchdog, whose reset would not say why, and which an old Nano's bootloader
 * does not survive. */
ISR(TIMER0_OVF_vect)
{
    hal_watchdog_feed();
    if (SP < (uintptr_t)heap_end()) {
        halt(out_of_memory);
    }
    if (!serial_port_keep_sending() && ++ticks == LONGEST_CALL_TICKS) {
        halt(endless_call);
    }
}

OUT_OF_LINE void guard_begin_call(void)
{
    guard_seal();
    ticks = 0;
    PRR &= (uint8_t)~_BV(PRTIM0);
    TCCR0A = 0;
    TIMSK0 = _BV(TOIE0);
    TCCR0B = _BV(CS01) | _BV(CS00); /* F_CPU / 64 */
    /* The first tick comes at once. It finds a local array that reaches over the fence. */
    TCNT0 = UINT8_MAX - 1;
}

OUT_OF_LINE void guard_end_call(void)
{
    TCCR0B = 0;
    TIMSK0 = 0;
    guard_check();
}
#endif
