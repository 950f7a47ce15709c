/* What the opponent needs from outside the firmware. In the sketch board/opponent defines it, and
 * on the host the tests do. */
#ifndef OPPONENT_PORT_H
#define OPPONENT_PORT_H

#include <stdbool.h>
#include <stdint.h>

/* Calls the student's choose_move(). */
uint8_t port_choose_move(void);

/* Waits for what has been printed to go out. What she prints is then dropped, until a port_put().
 */
void port_mute(void);

/* Prints to the Serial Monitor, waiting for room if it must. A line ends in '\n'. */
void port_put(char character);

/* While it is on, an interrupt calls background_beat() every 16 ms, never twice at once, and with
 * the other interrupts allowed. That call need not return. */
void port_set_heartbeat(bool is_on);

#endif
