/* A snapshot is the two sections that chip_ram.ld and fake_hal.ld make, one after the other. */
#include "tests/model/snapshot.h"

#include <assert.h>
#include <stddef.h>

extern char ram_start[] __asm__("__start_chip_ram");
extern char ram_end[] __asm__("__stop_chip_ram");
extern char hal_start[] __asm__("__start_fake_hal");
extern char hal_end[] __asm__("__stop_fake_hal");

#define RAM_SIZE ((uintptr_t)ram_end - (uintptr_t)ram_start)
#define HAL_SIZE ((uintptr_t)hal_end - (uintptr_t)hal_start)

/* Unchecked, and not memcpy(), because it crosses the sanitizer's gaps between variables. */
__attribute__((no_sanitize("address", "undefined"))) static void copy(void *to, const void *from,
                                                                      size_t size)
{
    volatile uint64_t *const words_to = to;
    const uint64_t *const words_from = from;
    size_t done = 0;
    for (; done < size / sizeof(uint64_t); done++) {
        words_to[done] = words_from[done];
    }
    for (done *= sizeof(uint64_t); done < size; done++) {
        ((volatile char *)to)[done] = ((const char *)from)[done];
    }
}

void snapshot_take(snapshot_t *snapshot)
{
    char *const bytes = (char *)snapshot;
    assert(RAM_SIZE + HAL_SIZE <= sizeof *snapshot);
    copy(bytes, ram_start, RAM_SIZE);
    copy(bytes + RAM_SIZE, hal_start, HAL_SIZE);
}

void snapshot_restore(const snapshot_t *snapshot)
{
    const char *const bytes = (const char *)snapshot;
    copy(ram_start, bytes, RAM_SIZE);
    copy(hal_start, bytes + RAM_SIZE, HAL_SIZE);
}
