/* For clang-tidy only, which cannot parse the assembly in avr-libc's header of this name. */
#ifndef TIDY_AVR_WDT_H
#define TIDY_AVR_WDT_H

#include <stdint.h>

#define WDTO_250MS 4
#define WDTO_1S 6

void wdt_enable(uint8_t timeout);
void wdt_disable(void);
void wdt_reset(void);

#endif
