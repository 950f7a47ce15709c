/* The chip's UART and the USB bridge at its other end, bit by bit on D0 and D1. */
#ifndef SIM_PARTS_UART_H
#define SIM_PARTS_UART_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UART_QUEUE_SIZE = 1 << 17 };

void uart_attach(void);
void uart_reset(void);

/* The bridge takes its rate from the chip. While it is held at 115200 baud, as the tests of the
 * console have it, any other rate breaks a rule. */
void uart_hold_rate(bool is_held);

/* Whether the UART is on, and at another rate than the console's. */
bool uart_has_other_rate(void);

/* Calls `listener` with each byte as its stop bit ends. */
void uart_listen(void (*listener)(uint8_t byte));

/* Queues bytes to go to the chip back to back. Returns false, queueing none, if they do not fit. */
bool uart_send(const void *bytes, size_t count);

/* How many of them have not fully arrived. */
size_t uart_unsent(void);

bool uart_is_transmitting(void);

#endif
