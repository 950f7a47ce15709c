/* The toy on the host, with the opponent on # 2 5 as in the sketch. */
#ifndef OPPONENT_HOST_PORT_H
#define OPPONENT_HOST_PORT_H

#include <stdbool.h>
#include <stdint.h>

/* A fresh toy, in a game against `player`. */
void host_port_begin(uint8_t (*player)(void), bool has_colour);

/* For a player: lets time pass, with the heartbeat. It need not return. */
void host_port_think(uint32_t ms);

/* For a player: prints as Serial does. */
void host_port_print(const char *text);

/* What was printed since the last call. */
const char *host_port_output(void);

/* Presses 0, and returns the report. */
const char *host_port_grade(void);

#endif
