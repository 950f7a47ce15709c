/* What the board's description says, for those who tell people about it. */
#ifndef SERVICES_WIRING_H
#define SERVICES_WIRING_H

#include <stdbool.h>
#include <stdint.h>

#include "io/text.h"

text_t wiring_board_name(void);

/* False on a board with no wires. */
bool wiring_can_be_wrong(void);

/* What is printed on key 4 * row + column. */
char wiring_key_legend(uint8_t key);

/* A pin as it is labelled on the Uno, such as D9 or A0. */
typedef struct {
    char letter;
    uint8_t number;
} pin_label_t;

/* Lines 0 to 3 are the keypad's rows, and 4 to 7 its columns. */
pin_label_t wiring_keypad_pin(uint8_t line);

/* Current flows through a cell's LED from the first of these to the second. */
pin_label_t wiring_anode_pin(uint8_t cell, bool green);
pin_label_t wiring_cathode_pin(uint8_t cell, bool green);

pin_label_t wiring_buzzer_pin(void);

#endif
