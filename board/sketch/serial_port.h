/* The port without the console, when Arduino's Serial has it. */
#ifndef BOARD_SKETCH_SERIAL_PORT_H
#define BOARD_SKETCH_SERIAL_PORT_H

#include <stdbool.h>

/* Returns whether bytes are queued. A Serial.begin() leaves them stranded, and this sends them on.
 */
bool serial_port_keep_sending(void);

/* Waits for the last of them to leave the pin. */
void serial_port_flush(void);

/* Whether a byte has come since the last call. It stays for the game to read. */
bool serial_port_has_heard(void);

/* Calls the game's serialEvent(), if it has one and there is something to read. */
void serial_port_run_event(void);

#endif
