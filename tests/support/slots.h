/* Reads and writes EEPROM slots by the documented layout, with no help from the firmware. */
#ifndef SUPPORT_SLOTS_H
#define SUPPORT_SLOTS_H

#include <stddef.h>
#include <stdint.h>

enum { SLOT_SIZE = 146, SLOT_COUNT = 7, SLOT_RECORD_SIZE = 121, SLOT_LONGEST_RECORD = 139 };
enum { SLOT_SCORES_AT = 9, SLOT_BESTS_AT = 131, SLOT_BESTS_SIZE = 8 }; /* in the record */

uint32_t slots_crc32(const uint8_t *bytes, size_t count);

void slots_write(uint8_t *eeprom, uint8_t slot, uint8_t sequence, const uint8_t *record,
                 uint8_t length);

/* The record of the newest slot whose CRC is right, or NULL. */
const uint8_t *slots_newest(const uint8_t *eeprom);

#endif
