/* Text on the serial port. */
#include "io/serial.h"

#include <assert.h>

#include "hal/uart.h"
#include "io/decimal.h"

_Static_assert((int)SERIAL_PIECE <= (int)HAL_UART_TX_CAPACITY, "a piece must fit the buffer");

static text_reader_t sentence; /* it rests at a blank */
static bool has_open_blank;

bool serial_has_open_blank(void)
{
    return has_open_blank;
}

static void put(char character)
{
    if (character == '\n') {
        hal_uart_write('\r');
    }
    hal_uart_write((uint8_t)character);
}

/* Prints on, up to the next blank or the end. */
static void close_blank(void)
{
    if (has_open_blank) {
        char character = '\0';
        while ((character = text_read(&sentence)) != '\0' && character != '%') {
            put(character);
        }
        has_open_blank = character == '%';
    }
}

void say(text_t text)
{
    assert(!has_open_blank);
    text_open(&sentence, text);
    has_open_blank = true; /* as if it began with one, which stays empty */
    close_blank();
}

void say_char(char character)
{
    put(character);
    close_blank();
}

void say_word(const char *word)
{
    for (uint8_t length = 0; *word != '\0' && *word != ' '; length++) {
        if (length == SERIAL_LONGEST_WORD) {
            say_text(TEXT("..."));
            return;
        }
        put(*word++);
    }
    close_blank();
}

void say_number(uint16_t number)
{
    char digits[DECIMAL_SIZE];
    decimal_write(digits, number);
    say_word(digits);
}

uint8_t say_field(text_t text, char separator, uint8_t index)
{
    text_reader_t reader;
    text_open(&reader, text);
    uint8_t field = 0;
    uint8_t length = 0;
    for (char character = '\0'; (character = text_read(&reader)) != '\0';) {
        if (character == separator) {
            field++;
        } else if (field == index) {
            put(character);
            length++;
        }
    }
    close_blank();
    return length;
}

OUT_OF_LINE void say_text(text_t text)
{
    say_field(text, '\0', 0);
}
