/* Where everything is wired, by the names printed on an Uno. A board's board.h may define any of
 * the pins below; the rest are as on `uno`. hal/avr/pin_checks.c says which choices the chip can
 * serve. Data only: the firmware reads it here, and host programs through board/model.h. */
#ifndef BOARD_PINS_H
#define BOARD_PINS_H

/* The build puts a board's folder on the include path. Without one, these are the pins of `uno`. */
#if __has_include("board.h")
#include "board.h"
#endif

/* clang-format off */
enum {
    D0, D1, D2, D3, D4, D5, D6, D7, /* PD0 to PD7 */
    D8, D9, D10, D11, D12, D13,     /* PB0 to PB5 */
    A0, A1, A2, A3, A4, A5,         /* PC0 to PC5 */
    PIN_COUNT
};
/* clang-format on */

/* A pin's port, as 'B', 'C' or 'D', and its bit there. */
#define PIN_PORT(pin) ((pin) < D8 ? 'D' : (pin) < A0 ? 'B' : 'C')
#define PIN_BIT(pin)  ((pin) < D8 ? (pin) - (D0) : (pin) < A0 ? (pin) - (D8) : (pin) - (A0))

/* Its name on the board, as 'D' or 'A' and a number. */
#define PIN_LETTER(pin) ((pin) < A0 ? 'D' : 'A')
#define PIN_NUMBER(pin) ((pin) < A0 ? (pin) - (D0) : (pin) - (A0))

#ifndef PIN_SERIAL_RX
#define PIN_SERIAL_RX D0
#endif
#ifndef PIN_SERIAL_TX
#define PIN_SERIAL_TX D1
#endif

#ifndef PIN_KEYPAD_ROW_1
#define PIN_KEYPAD_ROW_1 D9
#endif
#ifndef PIN_KEYPAD_ROW_2
#define PIN_KEYPAD_ROW_2 D8
#endif
#ifndef PIN_KEYPAD_ROW_3
#define PIN_KEYPAD_ROW_3 D7
#endif
#ifndef PIN_KEYPAD_ROW_4
#define PIN_KEYPAD_ROW_4 D6
#endif
#ifndef PIN_KEYPAD_COLUMN_1
#define PIN_KEYPAD_COLUMN_1 D5
#endif
#ifndef PIN_KEYPAD_COLUMN_2
#define PIN_KEYPAD_COLUMN_2 D4
#endif
#ifndef PIN_KEYPAD_COLUMN_3
#define PIN_KEYPAD_COLUMN_3 D3
#endif
#ifndef PIN_KEYPAD_COLUMN_4
#define PIN_KEYPAD_COLUMN_4 D2
#endif

#ifndef PIN_BUZZER
#define PIN_BUZZER D10
#endif

/* 1 if the LEDs of a row share their anodes, and not their cathodes. */
#ifndef BOARD_COMMON_ANODE
#define BOARD_COMMON_ANODE 0
#endif

/* 0 where no wire can be wrong, as on the web page. */
#ifndef BOARD_HAS_WIRES
#define BOARD_HAS_WIRES 1
#endif

/* The first of three pins in a run: the LED rows, then the red and the green columns. They keep
 * these names with a common anode, where the rows are the anodes and the columns the cathodes. */
#ifndef PIN_LED_CATHODES
#define PIN_LED_CATHODES D11
#endif
#ifndef PIN_LED_RED_ANODES
#define PIN_LED_RED_ANODES A0
#endif
#ifndef PIN_LED_GREEN_ANODES
#define PIN_LED_GREEN_ANODES A3
#endif

/* The keypad's lines in the order of its ribbon, from the left with the keys facing you. */
#define KEYPAD_PINS                                                                                \
    PIN_KEYPAD_ROW_1, PIN_KEYPAD_ROW_2, PIN_KEYPAD_ROW_3, PIN_KEYPAD_ROW_4, PIN_KEYPAD_COLUMN_1,   \
        PIN_KEYPAD_COLUMN_2, PIN_KEYPAD_COLUMN_3, PIN_KEYPAD_COLUMN_4

/* What is printed on the keys, row by row. */
#define KEYPAD_LEGEND "123A456B789C*0#D"

#endif
