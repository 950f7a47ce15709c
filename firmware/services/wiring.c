/* The board's description, as names. */
#include "services/wiring.h"

#include "board.h"
#include "board/pins.h"
#include "core/cells.h"

text_t wiring_board_name(void)
{
    return TEXT(BOARD_NAME);
}

bool wiring_can_be_wrong(void)
{
    return BOARD_HAS_WIRES;
}

char wiring_key_legend(uint8_t key)
{
    static const FLASH char legends[] = KEYPAD_LEGEND;
    return legends[key];
}

static pin_label_t label(uint8_t pin)
{
    return (pin_label_t){PIN_LETTER(pin), (uint8_t)PIN_NUMBER(pin)};
}

pin_label_t wiring_keypad_pin(uint8_t line)
{
    static const FLASH uint8_t pins[] = {KEYPAD_PINS};
    return label(pins[line]);
}

static pin_label_t led_column_pin(uint8_t cell, bool green)
{
    return label((uint8_t)((green ? PIN_LED_GREEN_ANODES : PIN_LED_RED_ANODES) + cell % SIDE));
}

static pin_label_t led_row_pin(uint8_t cell)
{
    return label(PIN_LED_CATHODES + cell / SIDE);
}

pin_label_t wiring_anode_pin(uint8_t cell, bool green)
{
    return BOARD_COMMON_ANODE ? led_row_pin(cell) : led_column_pin(cell, green);
}

pin_label_t wiring_cathode_pin(uint8_t cell, bool green)
{
    return BOARD_COMMON_ANODE ? led_column_pin(cell, green) : led_row_pin(cell);
}

pin_label_t wiring_buzzer_pin(void)
{
    return label(PIN_BUZZER);
}
