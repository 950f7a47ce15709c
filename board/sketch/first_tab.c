/* The sketch's table of guests, and the calls of the first tab's three functions. */
#include "board/sketch/first_tab.h"

#include "board/sketch/guard.h"
#include "board/sketch/serial_port.h"
#include "games/game.h"
#include "opponent/screen_opponent.h"
#include "panel/guests.h"

/* From the linker: the first byte after the program. */
extern const FLASH uint8_t program_end[] __asm__("__data_load_end");

static uint8_t identity;

/* A sum of the whole program. So the best outlasts an upload of the same sketch, and 254 times in
 * 255 no other. */
void first_tab_identify(void)
{
    uint16_t sum = 0;
    uint16_t sum_of_sums = 0;
    for (const FLASH uint8_t *byte = program_end; (uintptr_t)--byte != 0;) {
        sum += *byte;
        sum_of_sums += sum;
    }
    identity = (uint8_t)(sum_of_sums % UINT8_MAX);
}

static void call_on_start(void)
{
    guard_begin_call();
    on_start();
    guard_end_call();
}

static void call_on_key(uint8_t key)
{
    guard_begin_call();
    on_key(key);
    guard_end_call();
}

static void call_on_time(uint16_t ms)
{
    guard_begin_call();
    on_time(ms);
    if (!WITH_CONSOLE) {
        serial_port_run_event();
    }
    guard_end_call();
}

const FLASH guest_t guests[] = {
    {.start = call_on_start, .key = call_on_key, .time = call_on_time, .identity = &identity},
#if WITH_OPPONENT && !WITH_CONSOLE
    {.screen = &screen_opponent},
#endif
};
const FLASH uint8_t guest_count = COUNT_OF(guests);
