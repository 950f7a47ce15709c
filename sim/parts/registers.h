/* The ATmega328P's registers and vectors that the board models, by the datasheet's names, and how
 * a part takes a register over.
 * Registers are data-space addresses, and bits are masks. */
#ifndef SIM_PARTS_REGISTERS_H
#define SIM_PARTS_REGISTERS_H

#include <stdint.h>

enum {
    FLASH_SIZE = 0x8000,
    RAM_START = 0x100,
    RAM_END = 0x8FF,
};

/* clang-format off */
enum {
    PINB = 0x23, /* then DDRB and PORTB, and likewise for C and D */
    TIFR0 = 0x35, TIFR1 = 0x36, TIFR2 = 0x37, PCIFR = 0x3B,
    EECR = 0x3F,   EERE = 0x01, EEPE = 0x02, EEMPE = 0x04, EERIE = 0x08, EEPM = 0x30,
    EEDR = 0x40, EEARL = 0x41, EEARH = 0x42,
    TCCR0B = 0x45, CS = 0x07,
    SPCR = 0x4C,   SPE = 0x40,
    ACSR = 0x50,   ACD = 0x80,
    SMCR = 0x53,   SE = 0x01, SM = 0x0E,
    MCUSR = 0x54,  PORF = 0x01, EXTRF = 0x02,
    MCUCR = 0x55,  BODSE = 0x20, BODS = 0x40,
    WDTCSR = 0x60, WDE = 0x08, WDIE = 0x40,
    PRR = 0x64,    PRADC = 0x01, PRUSART0 = 0x02, PRSPI = 0x04, PRTIM1 = 0x08, PRTIM0 = 0x20,
                   PRTIM2 = 0x40, PRTWI = 0x80,
    PCICR = 0x68,
    PCMSK0 = 0x6B, /* for port B, then C and D */
    TIMSK0 = 0x6E, TIMSK1 = 0x6F, TIMSK2 = 0x70,
    ADCSRA = 0x7A, ADEN = 0x80,
    DIDR0 = 0x7E,
    TCCR1A = 0x80, COM1B = 0x30,
    TCCR1B = 0x81,
    TCCR2B = 0xB1,
    TWCR = 0xBC,   TWEN = 0x04,
    UCSR0A = 0xC0, U2X0 = 0x02, DOR0 = 0x08, FE0 = 0x10, UDRE0 = 0x20, TXC0 = 0x40, RXC0 = 0x80,
    UCSR0B = 0xC1, TXEN0 = 0x08, RXEN0 = 0x10, UDRIE0 = 0x20, TXCIE0 = 0x40, RXCIE0 = 0x80,
    UCSR0C = 0xC2, FRAME_8N1 = 0x06,
    UBRR0L = 0xC4, UBRR0H = 0xC5, UDR0 = 0xC6,
};
/* clang-format on */

typedef enum {
    VECTOR_PCINT0 = 3, /* then PCINT1 and PCINT2 */
    VECTOR_USART_RX = 18,
    VECTOR_USART_UDRE = 19,
    VECTOR_USART_TX = 20,
    VECTOR_EE_READY = 22,
    VECTOR_COUNT = 26,
} vector_t;

struct avr_t;

/* For a new chip: forgets every hook. */
void registers_attach(struct avr_t *avr);

uint8_t register_get(uint16_t address);
void register_put(uint16_t address, uint8_t value);

/* These replace simavr's handling of a register. With NULL it becomes plain memory. */
void register_on_read(uint16_t address, uint8_t (*read)(uint16_t address));
void register_on_write(uint16_t address, void (*write)(uint16_t address, uint8_t value));

/* This keeps simavr's handling, and calls `notice` afterwards. One for each register. */
void register_after_write(uint16_t address, void (*notice)(void));

#endif
