/* EEPROM slots, as the manual describes them. */
#include "tests/support/slots.h"

#include <string.h>

uint32_t slots_crc32(const uint8_t *bytes, size_t count)
{
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < 8 * count; bit++) {
        const uint32_t feedback = (crc ^ (uint32_t)(bytes[bit / 8] >> bit % 8)) & 1;
        crc = crc >> 1 ^ feedback * 0xEDB88320;
    }
    return ~crc;
}

void slots_write(uint8_t *eeprom, uint8_t slot, uint8_t sequence, const uint8_t *record,
                 uint8_t length)
{
    uint8_t *const bytes = &eeprom[(size_t)slot * SLOT_SIZE];
    bytes[0] = sequence;
    bytes[1] = 1;
    bytes[2] = length;
    memcpy(&bytes[3], record, length);
    const uint32_t crc = slots_crc32(bytes, 3U + length);
    for (int i = 0; i < 4; i++) {
        bytes[3 + length + i] = (uint8_t)(crc >> 8 * i);
    }
}

const uint8_t *slots_newest(const uint8_t *eeprom)
{
    const uint32_t crc_with_its_own_crc = 0x2144DF1C;
    const uint8_t *newest = NULL;
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        const uint8_t *const bytes = &eeprom[slot * SLOT_SIZE];
        if (bytes[1] == 1 && bytes[2] <= SLOT_LONGEST_RECORD &&
            slots_crc32(bytes, 3U + bytes[2] + 4) == crc_with_its_own_crc &&
            (newest == NULL || (int8_t)(bytes[0] - newest[0]) > 0)) {
            newest = bytes;
        }
    }
    return newest != NULL ? &newest[3] : NULL;
}
