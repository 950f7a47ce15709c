/* Ways to spare the chip's memories. */
#ifndef FLASH_H
#define FLASH_H

/* For a constant that stays in flash. An AVR copies every other constant to its scarce RAM. */
#ifdef __AVR__
#define FLASH __flash
#else
#define FLASH
#endif

/* `enum ONE_BYTE { ... }` takes one byte, where an AVR would use two and more code. */
#define ONE_BYTE __attribute__((packed))

/* For a small function with many callers, where avr-gcc wrongly reckons that copies are smaller. */
#define OUT_OF_LINE __attribute__((noinline))

#define COUNT_OF(table) (sizeof(table) / sizeof((table)[0]))

#endif
