/* A terminal that echoes sends the console's own words back, and each refusal of them causes the
 * next. When the input looks like that, this sends one sign and sees whether it returns. If it
 * does, it says so once, and all input is dropped until the same trial finds the echo gone. */
#ifndef CONSOLE_ECHO_GUARD_H
#define CONSOLE_ECHO_GUARD_H

#include <stdint.h>

#include "flash.h"

typedef enum ONE_BYTE {
    ECHO_NONE,
    ECHO_SUSPECTED, /* do not prompt or read yet */
    ECHO_FOUND,     /* likewise, and the line so far was only an echo */
} echo_t;

/* Call it for every byte that is read. */
void echo_guard_see(uint8_t byte);

/* It may print a piece. */
echo_t echo_guard_poll(void);

#endif
