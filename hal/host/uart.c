/* A fake serial port that sends at the real rate. */
#include "hal/uart.h"

#include <assert.h>
#include <string.h>

#include "hal/host/host.h"

enum { BYTES_PER_MS = BOARD_HAS_WIRES ? 11 : HAL_UART_TX_CAPACITY };

void host_send(const void *bytes, size_t count)
{
    assert(host_chip.input_length + count <= sizeof host_chip.input);
    memcpy(&host_chip.input[host_chip.input_length], bytes, count);
    host_chip.input_length += count;
    host_chip.is_called = true;
}

int16_t hal_uart_read(void)
{
    if (!hal_uart_has_input()) {
        return HAL_UART_EMPTY;
    }
    const uint8_t byte = host_chip.input[0];
    memmove(host_chip.input, &host_chip.input[1], --host_chip.input_length);
    return byte;
}

bool hal_uart_has_input(void)
{
    return host_chip.input_length > 0;
}

bool hal_uart_holds(uint8_t byte)
{
    return memchr(host_chip.input, byte, host_chip.input_length) != NULL;
}

static uint64_t byte_time(void)
{
    return (uint64_t)host_chip.now_ms * BYTES_PER_MS;
}

static uint8_t unsent(void)
{
    return host_chip.sending_until > byte_time() ? (uint8_t)(host_chip.sending_until - byte_time())
                                                 : 0;
}

uint8_t hal_uart_room(void)
{
    return HAL_UART_TX_CAPACITY - unsent();
}

void hal_uart_write(uint8_t byte)
{
    assert(hal_uart_room() > 0);
    host_chip.sending_until = byte_time() + unsent() + 1;
    if (host_chip.output_length == HOST_TEXT_SIZE - 1) {
        host_chip.output_length = 0;
    }
    host_chip.output[host_chip.output_length++] = (char)byte;
    host_chip.output[host_chip.output_length] = '\0';
}

bool hal_uart_is_sending(void)
{
    return unsent() > 0;
}
