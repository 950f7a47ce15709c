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

/* Returns whether it stopped at `end`, rather than with the text. */
static bool put_until(text_reader_t *reader, char end)
{
    char character = '\0';
    while ((character = text_read(reader)) != '\0' && character != end) {
        put(character);
    }
    return character != '\0';
}

static void close_blank(void)
{
    if (has_open_blank) {
        has_open_blank = put_until(&sentence, '%');
    }
}

void say(text_t text)
{
    assert(!has_open_blank);
    text_open(&sentence, text);
    has_open_blank = put_until(&sentence, '%');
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

void say_part(text_t text, uint8_t skip, char end)
{
    text_reader_t reader;
    text_open(&reader, text);
    while (skip > 0) {
        skip -= text_read(&reader) == ' ';
    }
    put_until(&reader, end);
    close_blank();
}

OUT_OF_LINE void say_until(text_t text, char end)
{
    say_part(text, 0, end);
}

void say_text(text_t text)
{
    say_until(text, '\0');
}
