/* Constants that stay in flash. An AVR copies every other constant to its scarce RAM. */
#ifndef FLASH_H
#define FLASH_H

#ifdef __AVR__
#define FLASH __flash
#else
#define FLASH
#endif

/* A string in flash. It is not interchangeable with a char pointer. */
typedef const FLASH char *text_t;

/* A text_t literal, for use inside a function. */
#define TEXT(literal)                                                                              \
    (__extension__({                                                                               \
        static const FLASH char text_in_flash[] = literal;                                         \
        &text_in_flash[0];                                                                         \
    }))

/* A text_t literal, for use in a table at file scope. */
#define TABLE_TEXT(literal) ((const FLASH char[]){literal})

/* `enum ONE_BYTE { ... }` takes one byte, where an AVR would use two and more code. */
#define ONE_BYTE __attribute__((packed))

/* For a small function with many callers, where avr-gcc wrongly reckons that copies are smaller. */
#define OUT_OF_LINE __attribute__((noinline))

#define COUNT_OF(table) (sizeof(table) / sizeof((table)[0]))

#endif
