/* A fake EEPROM that takes time to write, counts its wear and can lose power. */
#include "hal/eeprom.h"

#include <assert.h>

#include "hal/host/host.h"

enum { WRITE_MS = BOARD_HAS_WIRES ? 3 : 0 };

bool hal_eeprom_is_busy(void)
{
    return host_chip.now_ms < host_chip.writing_until_ms;
}

uint8_t hal_eeprom_read(uint16_t address)
{
    assert(!hal_eeprom_is_busy() && address < HAL_EEPROM_SIZE);
    return host_world.eeprom[address];
}

void hal_eeprom_write(uint16_t address, uint8_t value)
{
    assert(!hal_eeprom_is_busy() && address < HAL_EEPROM_SIZE);
    if (host_chip.power_was_cut) {
        return;
    }
    if (host_world.writes_before_cut != HOST_NEVER && host_world.writes_before_cut-- == 0) {
        host_chip.power_was_cut = true;
        value = host_world.torn_value;
    }
    host_world.eeprom[address] = value;
    host_world.eeprom_wear[address]++;
    host_world.eeprom_writes++;
    host_chip.writing_until_ms = host_chip.now_ms + WRITE_MS;
    host_chip.is_called |= !hal_eeprom_is_busy();
}
