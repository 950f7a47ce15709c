/* A fake keypad, ghosts included. */
#include "hal/keypad.h"

#include "hal/host/host.h"

static uint8_t driven;
static bool is_watching;
static uint8_t columns_seen;

void hal_keypad_drive(uint8_t lines)
{
    driven = lines;
    is_watching = false;
}

uint8_t hal_keypad_read(void)
{
    uint8_t low = driven;
    for (uint8_t before = 0; low != before && host_world.keys_down != 0;) {
        before = low;
        for (uint8_t key = 0; key < HAL_KEYPAD_SIDE * HAL_KEYPAD_SIDE; key++) {
            const uint8_t ends =
                (uint8_t)(0x01 << key / HAL_KEYPAD_SIDE | 0x10 << key % HAL_KEYPAD_SIDE);
            if ((host_world.keys_down >> key & 1) && ((BOARD_HAS_WIRES ? low : driven) & ends)) {
                low |= ends;
            }
        }
    }
    return low;
}

void hal_keypad_watch(void)
{
    is_watching = true;
    columns_seen = hal_keypad_read() & HAL_KEYPAD_COLUMNS;
}

bool host_keypad_has_changed(void)
{
    const uint8_t before = columns_seen;
    columns_seen = hal_keypad_read() & HAL_KEYPAD_COLUMNS;
    return is_watching && columns_seen != before;
}
