/* The UART. simavr's own is too deep, too slow and deaf to sleep modes, so this replaces it. */
#include "sim/parts/uart.h"

#include <string.h>

#include "sim/parts/chip.h"
#include "sim/parts/guard.h"
#include "sim/parts/interrupts.h"
#include "sim/parts/noise.h"
#include "sim/parts/ports.h"

enum {
    FRAME_BITS = 10,
    BRIDGE_BIT_TICKS = 136, /* the Uno's bridge makes 115200 baud as 117,647 too */
    TOLERANCE_TICKS = 4,    /* 3 % */
    RECEIVE_DEPTH = 3,      /* two in the buffer and one in the shift register */
};

static struct {
    uint8_t bytes[UART_QUEUE_SIZE];
    size_t oldest;
    size_t count;
    uint8_t bit;
    ticks_t bit_began;
    bool was_heard; /* the chip was listening at this byte's start bit */
    bool is_held;   /* at 115200 baud */
    void (*listener)(uint8_t byte);
} bridge;

static struct {
    struct {
        uint8_t byte;
        uint8_t faults;
    } received[RECEIVE_DEPTH];
    uint8_t received_count;
    bool has_overrun;
    bool double_speed;

    bool has_waiting_byte;
    uint8_t waiting_byte;
    bool is_shifting;
    uint8_t shifting_byte;
    uint8_t bit;
    ticks_t bit_began;
    bool is_complete;
} uart;

static bool frame_bit(uint8_t byte, uint8_t bit)
{
    return (0x200U | (unsigned)byte << 1) >> bit & 1;
}

static ticks_t bit_ticks(void)
{
    const ticks_t divisor =
        (ticks_t)((register_get(UBRR0H) & 0x0F) << 8 | register_get(UBRR0L)) + 1;
    return divisor * (uart.double_speed ? 8 : 16);
}

static bool is_on(void)
{
    return (register_get(UCSR0B) & (RXEN0 | TXEN0)) != 0;
}

bool uart_has_other_rate(void)
{
    return is_on() && (bit_ticks() + TOLERANCE_TICKS < BRIDGE_BIT_TICKS ||
                       bit_ticks() > BRIDGE_BIT_TICKS + TOLERANCE_TICKS);
}

void uart_hold_rate(bool is_held)
{
    bridge.is_held = is_held;
}

static ticks_t bridge_bit_ticks(void)
{
    return !bridge.is_held && uart_has_other_rate() ? bit_ticks() : BRIDGE_BIT_TICKS;
}

static void check_format(void)
{
    if (bridge.is_held && uart_has_other_rate()) {
        guard_rule("the UART is not set to 115200 8N1");
    } else if (register_get(UCSR0C) != FRAME_8N1) {
        guard_rule("the UART is not set to 8N1");
    }
}

static void update_interrupts(void)
{
    const uint8_t control = register_get(UCSR0B);
    interrupts_set_level(VECTOR_USART_RX, (control & RXCIE0) && uart.received_count > 0);
    interrupts_set_level(VECTOR_USART_UDRE, (control & UDRIE0) && !uart.has_waiting_byte);
    interrupts_set_level(VECTOR_USART_TX, (control & TXCIE0) && uart.is_complete);
}

static void clear_complete(void)
{
    uart.is_complete = false;
    update_interrupts();
}

static bool is_listening(void)
{
    return chip_state() == CHIP_CLOCKED && (register_get(UCSR0B) & RXEN0);
}

static void deliver(uint8_t byte)
{
    if (!is_listening() || uart.received_count == RECEIVE_DEPTH) {
        return;
    }
    check_format();
    /* A receiver that starts in the middle of a byte makes garbage of the rest. */
    uart.received[uart.received_count].byte = bridge.was_heard ? byte : noise_byte();
    uart.received[uart.received_count++].faults =
        (uart.has_overrun ? DOR0 : 0) | (bridge.was_heard ? 0 : FE0);
    uart.has_overrun = false;
    update_interrupts();
}

static void receive_bit(void)
{
    if (bridge.bit == FRAME_BITS) {
        deliver(bridge.bytes[bridge.oldest]);
        bridge.oldest = (bridge.oldest + 1) % UART_QUEUE_SIZE;
        bridge.bit = 0;
        if (--bridge.count == 0) {
            return;
        }
    }
    if (bridge.bit == 0) {
        bridge.was_heard = is_listening();
        if (uart.received_count == RECEIVE_DEPTH) {
            uart.received_count--; /* the new byte overwrites the one in the shift register */
            uart.has_overrun = true;
        }
    }
    const pins_t pin = ONLY_PIN(PIN_SERIAL_RX);
    const bool is_high = frame_bit(bridge.bytes[bridge.oldest], bridge.bit++);
    ports_pull(pin, is_high ? 0 : pin, is_high ? pin : 0);
    bridge.bit_began += bridge_bit_ticks();
    timeline_set(ALARM_RECEIVE, bridge.bit_began, receive_bit);
}

bool uart_send(const void *bytes, size_t count)
{
    if (count > UART_QUEUE_SIZE - bridge.count) {
        return false;
    }
    if (bridge.count == 0 && count > 0) {
        bridge.bit_began = timeline_now();
        timeline_set(ALARM_RECEIVE, bridge.bit_began, receive_bit);
    }
    for (size_t i = 0; i < count; i++) {
        bridge.bytes[(bridge.oldest + bridge.count++) % UART_QUEUE_SIZE] =
            ((const uint8_t *)bytes)[i];
    }
    return true;
}

static void load_shift_register(void)
{
    check_format();
    uart.shifting_byte = uart.waiting_byte;
    uart.has_waiting_byte = false;
    uart.is_shifting = true;
    uart.bit = 0;
}

static void transmit_bit(void)
{
    if (uart.bit == FRAME_BITS) {
        if (bridge.listener != NULL) {
            bridge.listener(uart.shifting_byte);
        }
        if (!uart.has_waiting_byte) {
            uart.is_shifting = false;
            uart.is_complete = true;
            update_interrupts();
            return;
        }
        load_shift_register();
        update_interrupts();
    }
    ports_override(PIN_SERIAL_TX, true, frame_bit(uart.shifting_byte, uart.bit++));
    uart.bit_began += bit_ticks();
    timeline_set(ALARM_TRANSMIT, uart.bit_began, transmit_bit);
}

static void write_data(uint16_t address, uint8_t value)
{
    (void)address;
    if (uart.has_waiting_byte || (register_get(UCSR0B) & TXEN0) == 0) {
        guard_trip("a byte was written to the UART while it could not take one");
        return;
    }
    uart.waiting_byte = value;
    uart.has_waiting_byte = true;
    if (!uart.is_shifting) {
        load_shift_register();
        /* The bit clock runs on through a pause, and the start bit waits for it. */
        uart.bit_began =
            timeline_now() + bit_ticks() - (timeline_now() - uart.bit_began) % bit_ticks();
        timeline_set(ALARM_TRANSMIT, uart.bit_began, transmit_bit);
    }
    update_interrupts();
}

static uint8_t read_data(uint16_t address)
{
    (void)address;
    const uint8_t byte = uart.received[0].byte;
    if (uart.received_count > 0) {
        memmove(&uart.received[0], &uart.received[1],
                --uart.received_count * sizeof *uart.received);
        update_interrupts();
    }
    return byte;
}

static uint8_t read_status(uint16_t address)
{
    (void)address;
    return (uint8_t)((uart.received_count > 0 ? RXC0 | uart.received[0].faults : 0) |
                     (uart.is_complete ? TXC0 : 0) | (uart.has_waiting_byte ? 0 : UDRE0) |
                     (uart.double_speed ? U2X0 : 0));
}

static void write_status(uint16_t address, uint8_t value)
{
    (void)address;
    uart.double_speed = value & U2X0;
    if (value & TXC0) {
        clear_complete();
    }
}

static void write_control(uint16_t address, uint8_t value)
{
    register_put(address, value);
    if ((value & RXEN0) == 0) {
        uart.received_count = 0;
    }
    if (!uart.is_shifting) {
        ports_override(PIN_SERIAL_TX, value & TXEN0, true);
    }
    update_interrupts();
}

void uart_attach(void)
{
    memset(&bridge, 0, sizeof bridge);
    ports_pull(ONLY_PIN(PIN_SERIAL_RX), 0, ONLY_PIN(PIN_SERIAL_RX));
    register_on_read(UDR0, read_data);
    register_on_write(UDR0, write_data);
    register_on_read(UCSR0A, read_status);
    register_on_write(UCSR0A, write_status);
    register_on_read(UCSR0B, NULL);
    register_on_write(UCSR0B, write_control);
    register_on_write(UBRR0L, NULL);
    interrupts_on_entry(VECTOR_USART_TX, clear_complete);
}

void uart_reset(void)
{
    memset(&uart, 0, sizeof uart);
    bridge.was_heard = false;
    register_put(UCSR0B, 0);
    register_put(UCSR0C, FRAME_8N1);
    timeline_set(ALARM_TRANSMIT, NEVER, NULL);
}

void uart_listen(void (*listener)(uint8_t byte))
{
    bridge.listener = listener;
}

size_t uart_unsent(void)
{
    return bridge.count;
}

bool uart_is_transmitting(void)
{
    return uart.is_shifting;
}
