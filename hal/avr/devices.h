/* What the files of hal/avr share with each other. */
#ifndef HAL_AVR_DEVICES_H
#define HAL_AVR_DEVICES_H

#include <avr/io.h>
#include <stdbool.h>
#include <stdint.h>

#include "board.h"
#include "board/pins.h"

/* A pin's registers and mask. For a constant pin, setting or clearing it is one instruction, so
 * it cannot undo what an interrupt does to the rest of the port. */
#define PIN_REGISTER(pin, b, c, d)                                                                 \
    (*(PIN_PORT(pin) == 'B' ? &(b) : PIN_PORT(pin) == 'C' ? &(c) : &(d)))
#define PORT_OF(pin)  PIN_REGISTER(pin, PORTB, PORTC, PORTD)
#define DDR_OF(pin)   PIN_REGISTER(pin, DDRB, DDRC, DDRD)
#define INPUT_OF(pin) PIN_REGISTER(pin, PINB, PINC, PIND)
#define MASK_OF(pin)  ((uint8_t)(1U << PIN_BIT(pin)))

/* Timer 2 counts this far in a millisecond. It keeps the time and paces the LEDs. */
#define TIMER_COUNTS_PER_MS (F_CPU / 64 / 1000)

/* For wdt_enable(). */
#define WATCHDOG_TIME WDTO_1S

/* Set by any interrupt that has work for the main loop; see hal/sleep.h. */
extern volatile bool attention_wanted;

void buzzer_set_up(void);
void clock_set_up(void);
void free_ram_set_up(void);
void keypad_set_up(void);
void leds_set_up(void);
void noise_set_up(void);
void uart_set_up(void);

/* For the clock's interrupt: gives the next LED row its turn. */
void leds_next_row(void);

/* For the clock's interrupt: calls for attention if a write has ended. */
void eeprom_watch_write(void);

#endif
