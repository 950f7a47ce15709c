/* Intel HEX files. simavr's reader takes damaged files in silence, so the board has its own.
 * It takes the same programs as the page's, in sim/web/uno/hex.ts. */
#ifndef SIM_FILES_HEX_H
#define SIM_FILES_HEX_H

#include <stdint.h>

#include "sim/files/text.h"
#include "sim/parts/registers.h"

/* Adds a program that starts at 0 to `flash`, which is erased below `end`. A dump of a whole chip
 * may list erased bytes beyond that. */
bool hex_parse_program(span_t text, uint8_t flash[FLASH_SIZE], uint32_t end, text_error_t *error);

/* Adds a bootloader and gives its start. One that overruns the flash, as Debian 12's Optiboot does
 * by 20 bytes, moves down to the next larger boot section. */
bool hex_parse_bootloader(span_t text, uint8_t flash[FLASH_SIZE], uint16_t *start,
                          text_error_t *error);

/* The sections of the latest file that are not flash, such as "EEPROM, fuses", or NULL if none. */
const char *hex_left_out(void);

#endif
